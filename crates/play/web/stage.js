// Lays handles over the server's picture, and tells where in the scene the pointer is.

import { sheet, watch } from "./board.js";
import { element } from "./dom.js";
import { centre } from "./obstacles.js";

/** @import { Point, Scene } from "./board.js" */

/** The longer side of a figure, in the units of its SVG. */
const PAGE = 1000;
/** Of the margin that a figure has for a report, where it is much smaller. */
const CROP = 35;
const HANDLE_RADIUS = 5.5;
const STALK = 28;

const handles = shape("g", { class: "handles" });

export function startStage() {
  watch(drawHandles);
}

/**
 * @param {MouseEvent} event
 * @returns {Point | undefined} Nothing until the board has been drawn.
 */
export function pointOf(event) {
  const toScreen = handles.isConnected ? handles.getScreenCTM() : null;
  if (!toScreen) return undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  return [x, y];
}

function drawHandles() {
  const picture = element("picture").querySelector(".drawing > svg");
  if (!sheet?.drawn || !picture) return handles.remove();
  const [[left, bottom], [right, top]] = sheet.drawn.view;
  const scale = PAGE / Math.max(right - left, top - bottom);
  handles.setAttribute("transform", `scale(${scale} ${-scale}) translate(${-left} ${-top})`);
  if (handles.parentNode !== picture) {
    const [width, height] = [right - left, top - bottom].map((side) => side * scale - 2 * CROP);
    picture.setAttribute("viewBox", `${CROP} ${CROP} ${width} ${height}`);
    picture.append(handles);
  }

  const { scene, hide_obstacles: isHidden } = sheet.board;
  handles.replaceChildren(...(scene ? [canvas(scene)] : []));
  if (!scene || isHidden) return;
  const { selected } = sheet;
  scene.obstacles.forEach((outline, index) => {
    const look = index === selected ? "body selected" : "body";
    handles.append(shape("polygon", { class: look, points: outline.join(" "), "data-obstacle": index }));
  });
  if (selected !== undefined) handles.append(...grips(scene.obstacles[selected], scale));
}

/** @param {Scene} scene */
function canvas({ origin: [x, y], size: [width, height] }) {
  return shape("rect", { class: "canvas", x, y, width: Math.max(width, 0), height: Math.max(height, 0) });
}

/**
 * One for each corner, and one on a stalk to turn it by.
 * @param {Point[]} outline
 * @param {number} scale
 */
function grips(outline, scale) {
  const [r, [x, y]] = [HANDLE_RADIUS / scale, centre(outline)];
  const top = Math.max(...outline.map((corner) => corner[1])) + STALK / scale;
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
