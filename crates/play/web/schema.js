// Reads a JSON Schema for the form: which shapes a value may take, and a first value of each.

/** @import { Schema } from "./types.js" */

/**
 * One schema for each shape, without alternatives of its own.
 * @param {Schema} schema
 * @returns {Schema[]}
 */
export function shapesOf(schema) {
  const { anyOf, oneOf, enum: words, type, ...rest } = schema;
  const alternatives = anyOf ?? oneOf;
  if (alternatives) return alternatives.flatMap((it) => shapesOf({ ...rest, ...it }));
  if (words) return words.map((word) => ({ ...rest, const: word }));
  // Beside a number, text is only for those that JSON lacks, and the same field takes both.
  const types = [type ?? "string"].flat().filter((it, at, all) => it !== "string" || !at || !isNumeric(all[0]));
  return types.map((type) => (type === "null" ? { ...rest, const: null } : { ...rest, type }));
}

/** @param {unknown} type */
export const isNumeric = (type) => type === "number" || type === "integer";

/**
 * @param {Schema} shape
 * @param {unknown} value
 */
export function fits(shape, value) {
  if ("const" in shape) return shape.const === value;
  if (Array.isArray(value)) return shape.type === "array";
  if (value instanceof Object) return (shape.required ?? []).every((key) => key in value) && shape.type === "object";
  return isNumeric(shape.type) ? ["number", "string"].includes(typeof value) : shape.type === typeof value;
}

/**
 * The key of an enum's variant, such as `wait` in `wait: 1`.
 * @param {Schema} shape
 */
export function variantOf({ properties = {}, required = [] }) {
  return Object.keys(properties).length === 1 ? required[0] : undefined;
}

/** @param {Schema} shape */
export function nameOf(shape) {
  if ("const" in shape) return `${shape.const ?? "none"}`;
  const names = { array: "list", object: "value", string: "text", integer: "number", boolean: "yes or no" };
  return variantOf(shape) ?? Object(names)[`${shape.type}`] ?? `${shape.type}`;
}

/**
 * @param {Schema} list
 * @param {number} index
 * @returns {Schema}
 */
export function itemOf({ items = {} }, index) {
  return Array.isArray(items) ? items[index] : items;
}

/** @param {Schema} list */
export const isFixed = (list) => list.minItems !== undefined && list.minItems === list.maxItems;

/**
 * @param {Schema} schema
 * @param {number} [number] For each number in it. A length of 0 would be refused, and a coordinate is not.
 * @returns {unknown}
 */
export function firstValue(schema, number = 1) {
  const [shape] = shapesOf(schema);
  if ("const" in shape) return shape.const;
  if (shape.examples) return structuredClone(shape.examples[0]);
  if (shape.type === "array") return Array.from({ length: shape.minItems ?? 0 }, (_, at) => firstValue(itemOf(shape, at), 0));
  if (shape.type !== "object") return isNumeric(shape.type) ? number : shape.type === "boolean" ? false : "";
  return Object.fromEntries((shape.required ?? []).map((key) => [key, firstValue(shape.properties?.[key] ?? {})]));
}
