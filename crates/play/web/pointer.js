// What the pointer does on the first figure: drags a point or a polygon, or uses the chosen tool.

import { element, input } from "./dom.js";
import { cellCorner, centre, moved, rounded, snapped, turned } from "./obstacles.js";
import { inFigure, placedAt, setAt, valueAt } from "./paths.js";
import { place, watchSearchFor } from "./search.js";
import { adjust, board, edit, redraw, sheet } from "./sheet.js";
import { holdView, pointOf, valueUnder } from "./stage.js";
import { isAdding, useTool } from "./tools.js";

/**
 * @import { Lattice } from "./obstacles.js"
 * @import { Drag } from "./tools.js"
 * @import { Frame, Point, Sheet } from "./types.js"
 */

/** A turn that snaps is a whole number of these. */
export const TURN = Math.PI / 12;
/** A hand that only clicks may still move this many pixels. */
const TREMBLE = 3;

/** @type {{ press: PointerEvent, on: Sheet, follow: Drag, hasMoved: boolean, click?: () => void } | undefined} */
let drag;

export function startPointer() {
  const picture = element("picture");
  picture.addEventListener("pointerdown", press);
  picture.addEventListener("pointermove", move);
  picture.addEventListener("pointerup", () => drag?.hasMoved || drag?.click?.());
  picture.addEventListener("lostpointercapture", () => {
    drag = undefined;
    holdView(false);
  });
  picture.addEventListener("contextmenu", (event) => board() && event.preventDefault());
}

/** @returns {Lattice} The board's cells, or else whole units over all that is in view. */
export function lattice() {
  const [low, high] = sheet?.drawn?.view ?? [[0, 0], [10, 10]];
  const size = /** @type {Point} */ ([high[0] - low[0], high[1] - low[1]]);
  return board()?.scene ?? { origin: [Math.floor(low[0]), Math.floor(low[1])], size, cell: 1 };
}

export const snaps = () => input("snap").checked;

/** @param {PointerEvent} event */
function press(event) {
  const [point, { target }] = [pointOf(event), event];
  if (!sheet || !point || !(target instanceof SVGElement) || !target.closest("svg:has(> .handles)")) return;
  // On a Mac, a click with Control is a right-click.
  if (board() && (event.button === 2 || event.ctrlKey)) return watchSearchFor(point);
  if (event.button !== 0) return;
  if (board() && event.shiftKey) return place(point);

  sheet.selected = isAdding() ? undefined : valueUnder(target);
  const { selected } = sheet;
  // A board's node is dragged like any point, and clicked like any other spot of the board.
  const click = board() && selected && !selected.handle.is_polygon ? () => void useTool(point) : undefined;
  const follow = selected ? dragOf(sheet, selected, target, point) : useTool(point);
  if (follow) {
    drag = { press: event, on: sheet, follow, hasMoved: false, click };
    // The picture is replaced with each answer, so its frame holds the pointer.
    element("picture").setPointerCapture(event.pointerId);
    holdView(true);
  }
  redraw();
}

/** @param {PointerEvent} event */
function move(event) {
  const to = pointOf(event);
  // A key may have opened another sheet.
  if (!drag || !to || sheet !== drag.on) return;
  if (!drag.hasMoved && Math.hypot(event.x - drag.press.x, event.y - drag.press.y) < TREMBLE) return;
  drag.hasMoved = true;
  drag.follow(to);
}

/**
 * @param {Sheet} on
 * @param {NonNullable<Sheet["selected"]>} selected
 * @param {SVGElement} grip
 * @param {Point} from
 * @returns {Drag}
 */
function dragOf(on, selected, grip, from) {
  const { path, handle } = selected;
  const value = valueAt(on.draft, path);
  const reshape = handle.is_polygon ? reshapeBy(grip, value, from) : moveFrom(value, handle.frame, from);
  let change = edit;
  return (to) => {
    // A key may have deleted it.
    if (on.selected !== selected) return;
    change((draft) => setAt(draft, path, reshape(to)));
    change = adjust;
  };
}

/**
 * @param {number[]} value
 * @param {Frame} frame
 * @param {Point} from
 * @returns {(to: Point) => number[]}
 */
function moveFrom(value, frame, from) {
  const [x, y] = inFigure(value, frame);
  return (to) => {
    const step = snaps() ? Math.max(frame.step, 1) : frame.step;
    return placedAt(value, [x + to[0] - from[0], y + to[1] - from[1]], { ...frame, step });
  };
}

/**
 * @param {SVGElement} grip
 * @param {Point[]} outline
 * @param {Point} from
 * @returns {(to: Point) => Point[]}
 */
function reshapeBy(grip, outline, from) {
  if (grip.dataset.corner) {
    return (to) => {
      /** @type {Point} */
      const corner = snaps() ? cellCorner(to, lattice()) : [rounded(to[0]), rounded(to[1])];
      return outline.map((old, index) => (index === Number(grip.dataset.corner) ? corner : old));
    };
  }
  if (grip.classList.contains("turner")) {
    const [x, y] = centre(outline);
    return (to) => {
      const angle = Math.atan2(to[1] - y, to[0] - x) - Math.atan2(from[1] - y, from[0] - x);
      return turned(outline, snaps() ? Math.round(angle / TURN) * TURN : angle);
    };
  }
  return (to) => {
    const free = moved(outline, [to[0] - from[0], to[1] - from[1]]);
    return snaps() ? snapped(free, lattice()) : free;
  };
}
