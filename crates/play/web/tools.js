// What a press on an empty spot does. Each tool gives what a drag from there goes on to do.

import { chosen } from "./dom.js";
import { isSame, placedAt, setAt, valueAt } from "./paths.js";
import { showEnd } from "./replay.js";
import { place, walkTo, watchSearchFor } from "./search.js";
import { adjust, board, edit, sheet } from "./sheet.js";

/**
 * @import { Add, Paint, Point } from "./types.js"
 * @typedef {(to: Point) => void} Drag
 * @typedef {(at: Point) => Drag | void} Use
 */

/** @returns {Map<string, Use>} Those of the open sheet, by name. */
export function tools() {
  /** @type {[string, Use][]} */
  const first = board() ? [["walk", walkTo], ["watch", watchSearchFor], ["place", place]] : [["move", () => {}]];
  /** @type {[string, Use][]} */
  const ofTheCase = (sheet?.drawn?.editor.tools ?? []).map((tool) => [
    tool.name,
    (at) => (tool.action === "paint" ? paint(tool, at) : add(tool, at)),
  ]);
  return new Map([...first, ...ofTheCase]);
}

/** @type {Use} */
export const useTool = (at) => tools().get(chosen("tool"))?.(at);

/** Whether the chosen tool adds to the case. A press on a point is then for the tool. */
export const isAdding = () => Boolean(sheet?.drawn?.editor.tools.some(({ name }) => name === chosen("tool")));

/**
 * @param {Add} tool
 * @param {Point} at
 * @returns {Drag}
 */
function add({ list, items, points, frame }, at) {
  const added = structuredClone(items);
  /** @type {(place: string, to: Point) => void} */
  const move = (place, to) => setAt(added, place.split("/"), placedAt(valueAt(added, place.split("/")), to, frame));
  points.forEach((place) => move(place, at));
  const before = [...(valueAt(sheet?.draft, list.split("/")) ?? [])];
  if (added.length > 1 && isSame(before.at(-1), added.at(-1))) before.pop();
  const put = (/** @type {unknown} */ draft) => setAt(draft, list.split("/"), [...before, ...structuredClone(added)]);
  edit(put);
  showEnd();
  return (to) => {
    move(points[points.length - 1], to);
    adjust(put);
  };
}

/**
 * A drag gives every cell that it crosses the new state of the first.
 * @param {Paint} tool
 * @param {Point} at
 * @returns {Drag | void}
 */
function paint({ place, frame, rows, columns }, at) {
  const path = place.split("/");
  /** @type {string | (string | boolean[])[]} A picture, its lines, or rows of flags. */
  const given = valueAt(sheet?.draft, path) ?? "";
  const lines = typeof given === "string" ? given.trim().split(/\s+/) : given;
  const isFlags = Array.isArray(lines[0]);
  const [filled, empty] = isFlags ? [true, false] : ["#", lines.join("").includes(" ") ? " " : "."];
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => [...(lines[row] ?? [])][column] ?? empty),
  );
  const [firstRow, firstColumn] = placedAt([0, 0], at, frame);
  if (cells[firstRow]?.[firstColumn] === undefined) return;
  const state = cells[firstRow][firstColumn] === filled ? empty : filled;

  /** @type {(to: Point, change: typeof edit) => void} */
  const fill = (to, change) => {
    const [row, column] = placedAt([0, 0], to, frame);
    if ([undefined, state].includes(cells[row]?.[column])) return;
    cells[row][column] = state;
    const written = cells.map((row) => (isFlags ? [...row] : row.join("")));
    change((draft) => setAt(draft, path, typeof given === "string" ? `${written.join("\n")}\n` : written));
  };
  fill(at, edit);
  return (to) => fill(to, adjust);
}
