// The open sheet: what the user has made of a scene or a case, and its picture from the server.

import { element } from "./dom.js";
import { isSame } from "./paths.js";
import { call, drawNext } from "./server.js";

/** @import { Board, Drawn, Sheet } from "./types.js" */

const MOST_UNDONE = 200;
/** The keys of a board that change only how it is looked at. */
const VIEW_KEYS = ["step", "walk", "adjacency", "hide_obstacles"];

/** @type {Sheet | undefined} */
export let sheet;
/** @type {Map<string, Sheet>} By address, so that looking elsewhere loses no drawing. */
const sheets = new Map();
/** @type {(() => void)[]} */
const watchers = [];

/** @returns {Board | undefined} */
export const board = () => (sheet?.case ? undefined : sheet?.draft);

/** @param {() => void} watcher Called when the sheet changes, and when its picture does. */
export function watch(watcher) {
  watchers.push(watcher);
}

export function notify() {
  watchers.forEach((watcher) => watcher());
}

/**
 * The sheet that is kept for an address, even over a reload, unless the case itself has changed.
 * @param {Pick<Sheet, "address" | "case" | "original" | "schema" | "formRoot">} opened
 */
export function sheetOf(opened) {
  const { address, original } = opened;
  const kept = sheets.get(address);
  if (kept && isSame(kept.original, original)) return kept;
  const stored = JSON.parse(sessionStorage.getItem(address) ?? "{}");
  const draft = isSame(stored.original, original) ? stored.draft : structuredClone(original);
  /** @type {Sheet} */
  const made = { ...opened, draft, history: [], sliders: {} };
  sheets.set(address, made);
  return made;
}

/** @param {Sheet | undefined} next */
export function showSheet(next) {
  if (next !== sheet) {
    sheet = next;
    // The picture on the stage is another's.
    paint(next?.drawn);
  }
  redraw();
}

/** @param {Sheet} of */
export function isEdited({ case: name, draft, original }) {
  /** @type {(all: object) => unknown[]} */
  const edits = (all) => Object.entries(all).filter(([key]) => name || !VIEW_KEYS.includes(key));
  return !isSame(edits(draft), edits(original));
}

/**
 * Changes the draft in a way that can be undone.
 * @param {(draft: any, sheet: Sheet) => void} change
 */
export function edit(change) {
  if (!sheet) return;
  sheet.history = [...sheet.history.slice(-MOST_UNDONE), structuredClone(sheet.draft)];
  adjust(change);
}

/**
 * Changes how the draft is looked at, or goes on with the last edit.
 * @param {(draft: any, sheet: Sheet) => void} change
 */
export function adjust(change) {
  if (!sheet) return;
  /** @type {(draft: object) => string} */
  const question = (draft) => JSON.stringify({ ...draft, expected: undefined });
  const [draft, asked] = [sheet.draft, question(sheet.draft)];
  change(draft, sheet);
  // A stated answer is right only for the input that it was written for.
  if (sheet.draft === draft && question(draft) !== asked) delete draft.expected;
  redraw();
}

export function undo() {
  adjust((draft, sheet) => {
    sheet.draft = sheet.history.pop() ?? draft;
    delete sheet.selected;
  });
}

export function reset() {
  edit((_, sheet) => {
    sheet.draft = structuredClone(sheet.original);
    delete sheet.selected;
  });
}

addEventListener("pagehide", () => {
  for (const { address, original, draft } of sheets.values()) {
    if (isSame(draft, original)) sessionStorage.removeItem(address);
    else sessionStorage.setItem(address, JSON.stringify({ original, draft }));
  }
});

export function redraw() {
  notify();
  const asked = sheet;
  if (!asked) return;
  drawNext(async () => {
    const draft = structuredClone(asked.draft);
    // The agent sets off once, and not again with every later picture.
    if (!asked.case) asked.draft.walk = false;
    try {
      await draw(asked, draft);
    } catch (refusal) {
      // A draft that is refused needs some picture under its handles, to be mended on.
      if (!asked.drawn) await draw(asked, asked.original);
      if (sheet === asked) throw refusal;
    }
  });
}

/**
 * @param {Sheet} asked
 * @param {any} draft
 */
async function draw(asked, draft) {
  const { case: name, original, sliders, selected } = asked;
  const edited = name && !isSame(draft, original) ? { kind: name.kind, keys: draft } : undefined;
  const settings = { sliders, selected: selected?.path.join("/") };
  /** @type {Drawn} */
  const drawn = await (name ? call("case", { ...name, edited, settings }) : call("board", draft));
  asked.drawn = drawn;
  // Otherwise the view would move on to whatever the server finds most worth seeing next.
  for (const { name, value } of drawn.editor.sliders) sliders[name] ??= value;
  if (sheet !== asked) return;
  paint(drawn, draft.walk);
  notify();
}

/**
 * @param {Drawn | undefined} drawn
 * @param {boolean} [walks]
 */
function paint(drawn, walks) {
  // The server has escaped all that came from a user.
  const className = sheet?.case ? "case" : "board";
  Object.assign(element("picture"), { className, innerHTML: drawn?.picture ?? "" });
  element("outcomes").innerHTML = drawn?.outcomes ?? "";
  element("yaml").textContent = drawn?.input ?? "";
  for (const motion of element("picture").querySelectorAll("animate")) {
    motion.setAttribute("repeatCount", "1");
    motion.setAttribute("fill", "freeze");
    if (!walks) motion.parentElement?.setAttribute("d", motion.getAttribute("values")?.split(";").pop() ?? "");
  }
}
