// What the pointer does on the board: drags an obstacle or one of its handles, or picks a place.

import { adjust, edit, notify, sheet } from "./board.js";
import { chosen, element, input } from "./dom.js";
import { cellCorner, centre, moved, rounded, snapped, turned } from "./obstacles.js";
import { place, toggleWall, walkTo, watchSearchFor } from "./search.js";
import { pointOf } from "./stage.js";

/**
 * @import { Point, Scene } from "./board.js"
 * @typedef {(to: Point, scene: Scene) => Point[]} Reshape The outline, with the pointer at `to`.
 */

/** A turn that snaps is a whole number of these. */
export const TURN = Math.PI / 12;
/** A hand that only clicks may still move this many pixels. */
const TREMBLE = 3;

/** @type {Record<string, (point: Point) => void>} */
const TOOLS = { walk: walkTo, watch: watchSearchFor, place, wall: toggleWall };

/** @type {{ press: PointerEvent, index: number, reshape: Reshape, hasMoved: boolean } | undefined} */
let drag;

export function startPointer() {
  const picture = element("picture");
  picture.addEventListener("pointerdown", press);
  picture.addEventListener("pointermove", move);
  picture.addEventListener("lostpointercapture", () => (drag = undefined));
  picture.addEventListener("contextmenu", (event) => sheet && event.preventDefault());
}

/** @param {PointerEvent} event */
function press(event) {
  const [point, { target }] = [pointOf(event), event];
  if (!sheet || !point || !(target instanceof SVGElement) || !target.closest(".drawing > svg")) return;
  // On a Mac, a click with Control is a right-click.
  if (event.button === 2 || event.ctrlKey) return watchSearchFor(point);
  if (event.button !== 0) return;
  if (event.shiftKey) return place(point);

  const { obstacle } = target.dataset;
  if (obstacle) sheet.selected = Number(obstacle);
  else if (!target.closest(".handles")) delete sheet.selected;
  const { selected: index, board } = sheet;
  if (index === undefined || !board.scene) return TOOLS[chosen("tool")](point);

  const reshape = reshapeBy(target, board.scene.obstacles[index], point);
  drag = { press: event, index, reshape, hasMoved: false };
  // The picture is replaced with each answer, so its frame holds the pointer.
  element("picture").setPointerCapture(event.pointerId);
  notify();
}

/** @param {PointerEvent} event */
function move(event) {
  const to = pointOf(event);
  // A key may have deleted the obstacle, or opened another scene.
  if (!drag || !to || sheet?.selected !== drag.index) return;
  const { press, index, reshape, hasMoved } = drag;
  if (!hasMoved && Math.hypot(event.x - press.x, event.y - press.y) < TREMBLE) return;
  drag.hasMoved = true;
  (hasMoved ? adjust : edit)(({ scene }) => scene?.obstacles.splice(index, 1, reshape(to, scene)));
}

/**
 * @param {SVGElement} handle
 * @param {Point[]} outline
 * @param {Point} from
 * @returns {Reshape}
 */
function reshapeBy(handle, outline, from) {
  const snaps = () => input("snap").checked;
  if (handle.dataset.corner) {
    return (to, scene) => {
      /** @type {Point} */
      const corner = snaps() ? cellCorner(to, scene) : [rounded(to[0]), rounded(to[1])];
      return outline.map((old, index) => (index === Number(handle.dataset.corner) ? corner : old));
    };
  }
  if (handle.classList.contains("turner")) {
    const [x, y] = centre(outline);
    return (to) => {
      const angle = Math.atan2(to[1] - y, to[0] - x) - Math.atan2(from[1] - y, from[0] - x);
      return turned(outline, snaps() ? Math.round(angle / TURN) * TURN : angle);
    };
  }
  return (to, scene) => {
    const free = moved(outline, [to[0] - from[0], to[1] - from[1]]);
    return snaps() ? snapped(free, scene) : free;
  };
}
