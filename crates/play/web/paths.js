// Finds and changes values in a draft. Nothing here knows the page.

/** @import { Frame, Path, Point } from "./types.js" */

/**
 * @param {any} root
 * @param {Path} path
 * @returns {any}
 */
export function valueAt(root, path) {
  return path.reduce((value, key) => (value instanceof Object ? Object(value)[key] : undefined), root);
}

/**
 * @param {any} root
 * @param {Path} path
 * @param {unknown} value
 */
export function setAt(root, path, value) {
  valueAt(root, path.slice(0, -1))[path[path.length - 1]] = value;
}

/**
 * Takes an item out of its list, or a key out of its object.
 * @param {any} root
 * @param {Path} path
 */
export function removeAt(root, path) {
  const [parent, key] = [valueAt(root, path.slice(0, -1)), path[path.length - 1]];
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

/**
 * The lists that a place such as `steps/3/add` stands for. A `*` is every item of a list.
 * @param {any} root
 * @param {string} place
 * @returns {Path[]}
 */
export function pathsOf(root, place) {
  /** @type {Path[]} */
  let paths = [[]];
  for (const key of place.split("/")) {
    paths = paths.flatMap((path) => {
      const value = valueAt(root, path);
      if (key !== "*") return [[...path, key]];
      return Array.isArray(value) ? value.map((_, index) => [...path, index]) : [];
    });
  }
  return paths.filter((path) => Array.isArray(valueAt(root, path)));
}

/**
 * @param {number[]} value
 * @param {Frame} frame
 * @returns {Point}
 */
export function inFigure(value, { axes }) {
  const [x, y] = axes.map(({ index, offset, scale }) => offset + scale * value[index]);
  return [x, y];
}

/**
 * `value`, with the two coordinates that put it nearest to a point of the figure.
 * @param {number[]} value
 * @param {Point} point
 * @param {Frame} frame
 */
export function placedAt(value, point, { axes, step }) {
  const placed = [...value];
  axes.forEach(({ index, offset, scale }, axis) => {
    const steps = Math.round((point[axis] - offset) / scale / step);
    placed[index] = Number((steps * step).toPrecision(12)) + 0;
  });
  return placed;
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
