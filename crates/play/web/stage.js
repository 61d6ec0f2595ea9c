// Lays handles over the server's first figure, and tells where in it the pointer is.

import { element } from "./dom.js";
import { centre } from "./obstacles.js";
import { inFigure, isSame, pathsOf, valueAt } from "./paths.js";
import { board, sheet, watch } from "./sheet.js";

/** @import { Handle, Path, Point, Scene } from "./types.js" */

/** The longer side of a figure, in the units of its SVG. */
const PAGE = 1000;
/** Of the margin that a figure has for a report, where it is much smaller. */
const CROP = 25;
const CORNER_RADIUS = 5.5;
const POINT_RADIUS = 14;
const STALK = 28;
/** More would bury the picture. The form still reaches the rest. */
const MOST_HANDLES = 1000;

const handles = shape("g", { class: "handles" });
/** @type {WeakMap<Element, { path: Path, handle: Handle }>} */
const grabbed = new WeakMap();
/** @type {[Point, Point] | undefined} */
let heldView;

export function startStage() {
  watch(drawHandles);
}

/**
 * A figure grows to fit its case. During a drag that would move the ground under the pointer.
 * @param {boolean} isHeld
 */
export function holdView(isHeld) {
  heldView = (isHeld && sheet?.drawn?.view) || undefined;
  drawHandles();
}

/**
 * @param {MouseEvent} event
 * @returns {Point | undefined} Nothing until a figure has been drawn.
 */
export function pointOf(event) {
  const toScreen = handles.isConnected ? handles.getScreenCTM() : null;
  if (!toScreen) return undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  return [x, y];
}

/** @param {Element} target */
export const valueUnder = (target) => grabbed.get(target);

/** All that has a handle now, polygons first. */
export function grabbable() {
  const all = (sheet?.drawn?.editor.handles ?? []).flatMap((handle) =>
    pathsOf(sheet?.draft, handle.place).map((path) => ({ path, handle })),
  );
  const shown = all.filter(({ path, handle: { frame } }) => {
    const height = frame.depth && valueAt(sheet?.draft, path)[frame.depth.index];
    return !frame.depth || (frame.depth.shown[0] <= height && height < frame.depth.shown[1]);
  });
  return shown.sort((a, b) => Number(b.handle.is_polygon) - Number(a.handle.is_polygon)).slice(0, MOST_HANDLES);
}

function drawHandles() {
  const picture = element("picture").querySelector(".drawing > svg");
  if (!sheet?.drawn?.view || !picture) return handles.remove();
  const [[left, bottom], [right, top]] = sheet.drawn.view;
  const scale = PAGE / Math.max(right - left, top - bottom);
  handles.setAttribute("transform", `scale(${scale} ${-scale}) translate(${-left} ${-top})`);
  const [low, high] = heldView ?? sheet.drawn.view;
  const unit = Math.max(high[0] - low[0], high[1] - low[1]) / PAGE;
  const box = [low[0] - left, top - high[1], high[0] - low[0], high[1] - low[1]];
  picture.setAttribute("viewBox", box.map((it, at) => (it + CROP * unit * (at < 2 ? 1 : -2)) * scale).join(" "));
  if (handles.parentNode !== picture) picture.append(handles);

  const scene = board()?.scene;
  handles.replaceChildren(...(scene ? [canvas(scene)] : []));
  /** @type {SVGElement[]} */
  const onTop = [];
  for (const found of grabbable()) {
    const { path, handle } = found;
    const [value, isSelected] = [valueAt(sheet.draft, path), isSame(path, sheet.selected?.path)];
    const look = { class: isSelected ? "body selected" : "body", "data-place": path.join("/") };
    const [cx, cy] = handle.is_polygon ? [0, 0] : inFigure(value, handle.frame);
    const body = handle.is_polygon
      ? shape("polygon", { ...look, points: value.join(" ") })
      : shape("circle", { ...look, cx, cy, r: POINT_RADIUS * unit });
    body.appendChild(shape("title", {})).textContent = path.join(" ");
    const grips = isSelected && handle.is_polygon ? gripsOf(value, unit) : [];
    [body, ...grips].forEach((part) => grabbed.set(part, found));
    handles.append(body);
    onTop.push(...grips);
  }
  handles.append(...onTop);
}

/** @param {Scene} scene */
function canvas({ origin: [x, y], size: [width, height] }) {
  return shape("rect", { class: "canvas", x, y, width: Math.max(width, 0), height: Math.max(height, 0) });
}

/**
 * One for each corner, and one on a stalk to turn it by.
 * @param {Point[]} outline
 * @param {number} unit
 */
function gripsOf(outline, unit) {
  const [r, [x, y]] = [CORNER_RADIUS * unit, centre(outline)];
  const top = Math.max(...outline.map((corner) => corner[1])) + STALK * unit;
  return [
    shape("line", { class: "stalk", x1: x, y1: y, x2: x, y2: top }),
    shape("circle", { class: "turner", cx: x, cy: top, r: r * 1.3 }),
    ...outline.map(([cx, cy], index) => shape("circle", { cx, cy, r, "data-corner": index })),
  ];
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}
