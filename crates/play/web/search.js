// Sends the agent on its way, and steps through its search.

import { adjust, edit, notify, sheet } from "./board.js";

/** @import { Board, Point, Search } from "./board.js" */

const TICK_MILLISECONDS = 40;
/** A search unfolds in about this long, unless it is too short to be followed at that pace. */
const UNFOLDING_SECONDS = 6;
const LEAST_STEPS_A_SECOND = 4;
const LAST_STEP = 2 ** 32 - 1;

/** @type {number | undefined} */
let timer;

/** @param {Point} goal */
export function walkTo(goal) {
  pause();
  edit((board) => {
    aim(board, goal);
    Object.assign(board, { walk: true, step: undefined });
    delete board.search.budget;
  });
}

/** @param {Point} goal */
export function watchSearchFor(goal) {
  edit((board) => {
    aim(board, goal);
    board.step = undefined;
  });
  unfold();
}

/** @param {Point} start */
export function place(start) {
  edit((board) => {
    asPlainSearch(board.search);
    board.start = start;
  });
}

/**
 * Blocks or frees a cell of a map.
 * @param {Point} point
 */
export function toggleWall(point) {
  const rows = sheet?.board.search.map?.trimEnd().split("\n").map((row) => [...row]) ?? [];
  const [x, row] = [Math.round(point[0]), rows[rows.length - 1 - Math.round(point[1])]];
  if (!row?.[x]) return;
  row[x] = row[x] === "#" ? "." : "#";
  edit(({ search }) => {
    asPlainSearch(search);
    search.map = rows.map((cells) => `${cells.join("")}\n`).join("");
  });
}

/** @param {Search} search */
export function methodOf({ g, h }) {
  return h === null ? "dijkstra" : g === null ? "greedy" : "astar";
}

/**
 * The search is made again, between the same ends.
 * @param {string} method
 * @param {number | undefined} moves
 */
export function searchBy(method, moves) {
  edit((board, { original, drawn }) => {
    const { search, scene } = board;
    asPlainSearch(search);
    search.g = method === "greedy" ? null : "euclidean";
    search.h = method === "dijkstra" ? null : moves === 4 ? "manhattan" : "euclidean";
    search.moves = moves;
    search.cut_corners = moves === 8 && Boolean(scene ?? original.search.cut_corners);
    if (board.step !== undefined && board.step >= (drawn?.progress?.steps ?? 0)) board.step = LAST_STEP;
  });
}

/** @param {number} step */
export function showStep(step) {
  adjust((board) => {
    const { scene } = board;
    if (scene) board.goal ??= [scene.origin[0] + scene.size[0] * 0.95, scene.origin[1] + scene.size[1] * 0.9];
    // One node a call, as a game would ask for it. A case that is left as it was keeps its own.
    if (board.goal) board.search.budget = 1;
    board.step = step;
  });
}

/**
 * From the end, or from a path alone, a step forward begins again.
 * @param {1 | -1} by
 */
export function stepBy(by) {
  pause();
  const [step, steps] = position();
  showStep(by > 0 ? (step < steps ? step : 0) + 1 : Math.max(step - 1, 0));
}

export function unfold() {
  pause();
  const [unfolding, [step, steps]] = [sheet, position()];
  let reached = step < steps ? step : 0;
  showStep(reached);
  const before = sheet?.drawn;
  timer = setInterval(() => {
    // Its length is not known until the student's code has answered.
    const progress = sheet?.drawn === before ? undefined : sheet?.drawn?.progress;
    if (sheet !== unfolding) return pause();
    if (!progress) return;
    const pace = Math.max(LEAST_STEPS_A_SECOND, progress.steps / UNFOLDING_SECONDS);
    reached += (pace * TICK_MILLISECONDS) / 1000;
    const next = reached < progress.steps ? Math.floor(reached) : LAST_STEP;
    if (next === LAST_STEP) pause();
    if (next !== sheet?.board.step) showStep(next);
  }, TICK_MILLISECONDS);
  notify();
}

export function pause() {
  clearInterval(timer);
  timer = undefined;
  notify();
}

export const isUnfolding = () => timer !== undefined;

/** @returns {[number, number]} The step that is asked for, and how many there are. */
export function position() {
  const steps = sheet?.drawn?.progress?.steps ?? LAST_STEP;
  return [Math.min(sheet?.board.step ?? LAST_STEP, steps), steps];
}

/**
 * @param {Board} board
 * @param {Point} goal
 */
function aim(board, goal) {
  asPlainSearch(board.search);
  // A table of estimates is for the goal that it was written for.
  if (Array.isArray(board.search.h)) delete board.search.h;
  Object.assign(board, { start: sheet?.drawn?.agent ?? board.start, goal });
}

/**
 * Drops what a case has only to test one rule, and would not fit another search.
 * @param {Search} search
 */
function asPlainSearch(search) {
  delete search.resume;
  delete search.earlier;
  delete search.exact_ties;
}
