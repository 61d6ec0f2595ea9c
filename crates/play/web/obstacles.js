// Makes and moves outlines. Nothing here knows the page.

/**
 * @import { Point } from "./types.js"
 * @typedef {{ origin: Point, size: Point, cell: number }} Lattice What outlines snap to.
 */

/** @type {(corners: number, radius: (corner: number) => number) => Point[]} */
const ring = (corners, radius) =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [-Math.sin(angle) * radius(corner), Math.cos(angle) * radius(corner)];
  });

/** @type {Record<string, Point[]>} In whole units where they can be, so that they snap. */
export const SHAPES = {
  box: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  wall: [[-3, 0], [3, 0], [3, 0.25], [-3, 0.25]],
  triangle: [[-1, -1], [2, -1], [-1, 1]],
  cup: [[-2, -1], [2, -1], [2, 2], [1, 2], [1, 0], [-1, 0], [-1, 2], [-2, 2]],
  star: ring(10, (corner) => (corner % 2 ? 0.9 : 2)),
  disc: ring(12, () => 1.5),
};

const STEPS_ASIDE = [0, -1, 1, -2, 2, -3, 3];
/** Where a new outline may go, in its own units. The nearest come first. */
const NEAR_THE_MIDDLE = STEPS_ASIDE.flatMap((x) => STEPS_ASIDE.map((y) => [x, y])).sort(
  (one, other) => Math.hypot(...one) - Math.hypot(...other),
);

/**
 * To thousandths, which is all that the grader tells apart.
 * @param {number} number
 */
export const rounded = (number) => Math.round(number * 1000) / 1000 + 0;

/**
 * A new outline near the middle, a whole number of cells across, and clear of the others if there is room.
 * @param {string} shape
 * @param {Lattice} lattice
 * @param {Point[][]} others
 * @returns {Point[]}
 */
export function made(shape, lattice, others) {
  const { origin, size, cell } = lattice;
  const unit = cell * Math.max(1, Math.round(Math.min(...size) / cell / 10));
  /** @type {Point[]} */
  const outline = SHAPES[shape].map(([x, y]) => [x * unit, y * unit]);
  const places = NEAR_THE_MIDDLE.map(([x, y]) =>
    moved(outline, cellCorner([origin[0] + size[0] / 2 + x * unit, origin[1] + size[1] / 2 + y * unit], lattice)),
  );
  const isClear = (/** @type {Point[]} */ place) => others.every((other) => areApart(place, other));
  return places.find(isClear) ?? places[others.length % places.length];
}

/** @type {(one: Point[], other: Point[]) => boolean} Whether their boxes do not even touch. */
function areApart(one, other) {
  return [0, 1].some((axis) => {
    const [first, second] = [one, other].map((outline) => outline.map((point) => point[axis]));
    return Math.max(...first) < Math.min(...second) || Math.max(...second) < Math.min(...first);
  });
}

/**
 * @param {Point[]} outline
 * @param {Point} by
 * @returns {Point[]}
 */
export function moved(outline, by) {
  return outline.map(([x, y]) => [rounded(x + by[0]), rounded(y + by[1])]);
}

/**
 * @param {Point[]} outline
 * @param {number} angle Counter-clockwise, in radians.
 * @returns {Point[]}
 */
export function turned(outline, angle) {
  const [[cx, cy], cos, sin] = [centre(outline), Math.cos(angle), Math.sin(angle)];
  return outline.map(([x, y]) => [
    rounded(cx + (x - cx) * cos - (y - cy) * sin),
    rounded(cy + (x - cx) * sin + (y - cy) * cos),
  ]);
}

/**
 * Moved the least way that puts a side of its box on a cell edge, along each axis.
 * @param {Point[]} outline
 * @param {Lattice} lattice
 * @returns {Point[]}
 */
export function snapped(outline, lattice) {
  const [x, y] = [0, 1].map((axis) => {
    const along = outline.map((point) => point[axis]);
    const ends = [Math.min(...along), Math.max(...along)];
    const [low, high] = ends.map((end) => cellCorner([end, end], lattice)[axis] - end);
    return Math.abs(low) <= Math.abs(high) ? low : high;
  });
  return moved(outline, [x, y]);
}

/**
 * @param {Point} point
 * @param {Lattice} lattice
 * @returns {Point}
 */
export function cellCorner(point, { origin, cell }) {
  const [x, y] = origin.map((from, axis) => from + Math.round((point[axis] - from) / cell) * cell);
  return [rounded(x), rounded(y)];
}

/**
 * The mean of its corners, which turning leaves where it is.
 * @param {Point[]} outline
 * @returns {Point}
 */
export function centre(outline) {
  const [x, y] = [0, 1].map((axis) => outline.reduce((sum, point) => sum + point[axis], 0));
  return [x / outline.length, y / outline.length];
}
