// The controls for what has a handle: select, add, move, turn, raise and delete.

import { button, byId, element, make, offer, on } from "./dom.js";
import { SHAPES, made, moved, rounded, snapped, turned } from "./obstacles.js";
import { inFigure, isSame, placedAt, removeAt, setAt, valueAt } from "./paths.js";
import { TURN, lattice, snaps } from "./pointer.js";
import { adjust, edit, isEdited, redraw, reset, sheet, undo, watch } from "./sheet.js";
import { grabbable } from "./stage.js";
import { tools } from "./tools.js";

/** @import { Frame, Point } from "./types.js" */

/** Of a cell, for an arrow key while nothing snaps. */
const NUDGE = 0.1;
/** The slider that goes up and down with a point. */
const LAYER = "Layer";

export function startSelection() {
  const shape = byId("shape", HTMLSelectElement);
  shape.append(...Object.keys(SHAPES).map((name) => new Option(name)));
  on("add", "click", () => addPolygon(shape.value));
  on("delete", "click", () =>
    edit((draft, sheet) => {
      removeAt(draft, listItem() ?? []);
      delete sheet.selected;
    }),
  );
  on("next-handle", "click", () => {
    const all = grabbable();
    if (sheet) sheet.selected = all[(all.findIndex(({ path }) => isSame(path, sheet?.selected?.path)) + 1) % all.length];
    redraw();
  });
  on("turn-left", "click", () => reshape((outline) => turned(outline, TURN)));
  on("turn-right", "click", () => reshape((outline) => turned(outline, -TURN)));
  on("raise", "click", () => lift(1));
  on("lower", "click", () => lift(-1));
  for (const arrow of element("nudges").querySelectorAll("button")) {
    const [x, y] = (arrow.dataset.by ?? "").split(" ").map(Number);
    arrow.addEventListener("click", () => reshape((value, frame) => nudged(value, frame, [x, y])));
  }
  on("undo", "click", undo);
  on("reset", "click", reset);
  watch(show);
}

/** The handle of a list of polygons. */
const polygons = () => sheet?.drawn?.editor.handles.find((it) => it.is_polygon && /^[^*]*\*$/.test(it.place));

/** The innermost item of a list that holds what is selected. */
function listItem() {
  const depth = sheet?.selected?.handle.place.split("/").lastIndexOf("*") ?? -1;
  return depth < 0 ? undefined : sheet?.selected?.path.slice(0, depth + 1);
}

/** @param {string} shape */
function addPolygon(shape) {
  const handle = polygons();
  if (!handle) return;
  edit((draft, sheet) => {
    const path = handle.place.split("/").slice(0, -1);
    const list = valueAt(draft, path) ?? [];
    setAt(draft, path, [...list, made(shape, lattice(), list)]);
    sheet.selected = { path: [...path, list.length], handle };
  });
}

/** @param {(value: any, frame: Frame) => unknown} change Of what is selected. */
function reshape(change) {
  edit((draft, { selected }) => {
    if (selected) setAt(draft, selected.path, change(valueAt(draft, selected.path), selected.handle.frame));
  });
}

/**
 * @param {any} value A point or a polygon.
 * @param {Frame} frame
 * @param {Point} way
 */
function nudged(value, frame, way) {
  const by = lattice().cell * (snaps() ? 1 : NUDGE);
  if (Array.isArray(value[0])) {
    const free = moved(value, [way[0] * by, way[1] * by]);
    return snaps() ? snapped(free, lattice()) : free;
  }
  const [x, y] = inFigure(value, frame).map(
    (at, axis) => at + way[axis] * Math.max(by, frame.step) * Math.abs(frame.axes[axis].scale),
  );
  return placedAt(value, [x, y], frame);
}

/** @param {1 | -1} way */
function lift(way) {
  if (sheet && LAYER in sheet.sliders) sheet.sliders[LAYER] = Math.max(sheet.sliders[LAYER] + way, 0);
  reshape((/** @type {number[]} */ point, { depth }) =>
    point.map((at, index) => (index === depth?.index ? rounded(at + way * depth.lift) : at)),
  );
}

function show() {
  const { handles = [], sliders = [] } = sheet?.drawn?.editor ?? {};
  // The form may have removed it.
  if (sheet?.selected && !Array.isArray(valueAt(sheet.draft, sheet.selected.path))) delete sheet.selected;
  const selected = sheet?.selected?.handle;
  element("sheet-controls").hidden = !sheet;
  element("edited").hidden = !sheet || !isEdited(sheet);
  offer("tool", [...tools().keys()].map((name) => [name, name]));
  element("tool-row").hidden = tools().size < 2;
  element("handle-controls").hidden = !grabbable().length && !polygons();
  element("polygon-controls").hidden = !polygons();
  element("depth-controls").hidden = !handles.some(({ frame }) => frame.depth);
  for (const arrow of element("nudges").querySelectorAll("button")) arrow.disabled = !selected;
  for (const id of ["turn-left", "turn-right"]) button(id).disabled = !selected?.is_polygon;
  for (const id of ["raise", "lower"]) button(id).disabled = !selected?.frame.depth;
  button("delete").disabled = !listItem();
  button("undo").disabled = !sheet?.history.length;

  const rows = element("sliders");
  // A slider that was replaced would slip from under the pointer.
  if (!isSame([...rows.querySelectorAll("input")].map((it) => it.name), sliders.map((it) => it.name))) {
    rows.replaceChildren(...sliders.map(({ name }) => sliderRow(name)));
  }
  rows.querySelectorAll("input").forEach((range, index) => {
    const { name, most, value, caption } = sliders[index];
    Object.assign(range, { max: most, value: sheet?.sliders[name] ?? value });
    range.nextElementSibling?.replaceChildren(caption);
  });
}

/** @param {string} name */
function sliderRow(name) {
  const range = make("input", { type: "range", name });
  range.addEventListener("input", () => adjust((_, sheet) => (sheet.sliders[name] = range.valueAsNumber)));
  return make("label", { className: "row" }, make("span", {}, name), range, make("output"));
}
