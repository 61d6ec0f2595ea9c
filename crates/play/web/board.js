// The board: what the user has made of a scene or a graph, and its picture from the server.

import { element, say } from "./dom.js";
import { call, drawNext } from "./server.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{ origin: Point, size: Point, cell: number, obstacles: Point[][] }} Scene
 *
 * @typedef {object} Search The keys of a `search.path` case that the page reads or changes.
 * @property {string} [map]
 * @property {Point[]} [nodes]
 * @property {number} [moves]
 * @property {boolean} [cut_corners]
 * @property {string | null} [g]
 * @property {string | null | number[]} [h]
 * @property {number} [budget]
 * @property {boolean} [resume]
 * @property {object} [earlier]
 * @property {boolean} [exact_ties]
 *
 * @typedef {object} Board As the server's type of that name.
 * @property {Scene} [scene]
 * @property {Search} search
 * @property {Point} [start]
 * @property {Point} [goal]
 * @property {number} [step]
 * @property {boolean} [walk]
 * @property {boolean} [adjacency]
 * @property {boolean} [hide_obstacles]
 *
 * @typedef {object} Drawn
 * @property {string} picture
 * @property {string} outcomes
 * @property {[Point, Point]} view
 * @property {Point | null} agent
 * @property {{ step: number, steps: number, caption: string } | null} progress
 *
 * @typedef {object} Sheet One case's board. It is kept while other cases are looked at.
 * @property {Board} board
 * @property {Board} original
 * @property {Board[]} history For undoing.
 * @property {number} [selected] An obstacle's index.
 * @property {Drawn} [drawn]
 */

const MOST_UNDONE = 200;

/** @type {Sheet | undefined} */
export let sheet;
/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher Called when the sheet changes, and when its picture does. */
export function watch(watcher) {
  watchers.push(watcher);
}

export function notify() {
  watchers.forEach((watcher) => watcher());
}

/** @param {Sheet | undefined} next */
export function showSheet(next) {
  sheet = next;
  // Until its picture comes, the one on the stage is another's.
  delete next?.drawn;
  redraw();
}

/**
 * Changes the board in a way that can be undone.
 * @param {(board: Board, sheet: Sheet) => void} change
 */
export function edit(change) {
  if (!sheet) return;
  sheet.history = [...sheet.history.slice(-MOST_UNDONE), structuredClone(sheet.board)];
  adjust(change);
}

/**
 * Changes how the board is looked at, or goes on with the last edit.
 * @param {(board: Board, sheet: Sheet) => void} change
 */
export function adjust(change) {
  if (!sheet) return;
  change(sheet.board, sheet);
  redraw();
}

export function undo() {
  adjust((board, sheet) => {
    sheet.board = sheet.history.pop() ?? board;
    if (sheet.board.scene?.obstacles.length !== board.scene?.obstacles.length) delete sheet.selected;
  });
}

export function reset() {
  edit((_, sheet) => {
    sheet.board = structuredClone(sheet.original);
    delete sheet.selected;
  });
}

export function redraw() {
  notify();
  const asked = sheet;
  if (!asked) return;
  drawNext(async () => {
    const board = { ...asked.board };
    // The agent sets off once, and not again with every later picture.
    asked.board.walk = false;
    /** @type {Drawn} */
    const drawn = await call("board", board);
    if (sheet !== asked) return;
    asked.drawn = drawn;
    // The server has escaped all that came from a user.
    Object.assign(element("picture"), { className: "board", innerHTML: drawn.picture });
    element("outcomes").innerHTML = drawn.outcomes;
    say("caption", drawn.progress?.caption ?? "");
    for (const motion of element("picture").querySelectorAll("animate")) {
      motion.setAttribute("repeatCount", "1");
      motion.setAttribute("fill", "freeze");
      if (!board.walk) motion.parentElement?.setAttribute("d", motion.getAttribute("values") ?? "");
    }
    notify();
  });
}
