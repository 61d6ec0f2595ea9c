// A form for any case's input, made from the schema of its keys.

import { element, make } from "./dom.js";
import { removeAt, setAt, valueAt } from "./paths.js";
import { firstValue, fits, isFixed, isNumeric, itemOf, nameOf, shapesOf, variantOf } from "./schema.js";
import { adjust, board, edit, sheet, watch } from "./sheet.js";

/**
 * @import { Path, Schema } from "./types.js"
 * @typedef {{ schema: Schema, path: Path, unit?: string }} Field
 */

/** A longer list begins folded. */
const SHORT_LIST = 8;
/** Of a list's items, so many more are shown at a time. */
const PAGE = 100;
const NAMED_NUMBER = /^(-?inf|NaN|-?\d+)$/;

/** @type {Map<string, number>} By sheet and place, how many of a list's items are shown. */
const unfolded = new Map();
/** What the form was last made of. */
let shown = "";

export function startForm() {
  watch(() => {
    // A field that is being typed in must stay as it is.
    if (!document.activeElement?.matches("#form :is(input:not([type=checkbox]), textarea)")) show();
  });
  // A field that was left half typed goes back to its value.
  element("form").addEventListener("focusout", ({ relatedTarget }) => {
    if (!relatedTarget) setTimeout(() => element("form").contains(document.activeElement) || show(true));
  });
}

function show(isForced = false) {
  const now = JSON.stringify([sheet?.address, sheet && valueAt(sheet.draft, sheet.formRoot)]);
  if (now === shown && !isForced) return;
  shown = now;
  const focused = document.activeElement?.closest("#form [name]")?.getAttribute("name");
  element("form").replaceChildren(...(sheet ? [control({ schema: sheet.schema, path: sheet.formRoot })] : []));
  const again = focused && element("form").querySelector(`[name="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement) again.focus();
}

/**
 * @param {Path} path
 * @param {unknown} value `undefined` removes it.
 * @param {(changing: (draft: any) => void) => void} [change]
 */
function set(path, value, change = edit) {
  change((draft) => {
    if (value === undefined) removeAt(draft, path);
    else setAt(draft, path, value);
    // An end that was clicked on the board would outrank the one that is typed.
    if (board() && path[0] === "search" && ["start", "goal"].includes(`${path[1]}`)) delete draft[path[1]];
  });
}

/**
 * @param {Field} field
 * @returns {HTMLElement}
 */
function control({ schema, path, unit: outerUnit }) {
  const [value, shapes] = [valueAt(sheet?.draft, path), shapesOf(schema)];
  const shape = shapes.find((it) => "const" in it && it.const === value) ?? shapes.find((it) => fits(it, value)) ?? shapes[0];
  const field = { schema: shape, path, unit: shape.unit ?? outerUnit };
  if (shapes.length === 1) return controlOfShape(field, value);

  const name = `${path.join("/")}:shape`;
  const choice = make("select", { name, ariaLabel: path.join(" ") }, ...shapes.map((it) => new Option(nameOf(it))));
  choice.selectedIndex = shapes.indexOf(shape);
  choice.addEventListener("change", () => set(path, firstValue(shapes[choice.selectedIndex])));
  const variant = variantOf(shape);
  const rest = variant
    ? control({ ...field, schema: shape.properties?.[variant] ?? {}, path: [...path, variant] })
    : controlOfShape(field, value);
  return make("div", { className: "row", title: shape.description ?? "" }, choice, rest);
}

/**
 * @param {Field} field
 * @param {any} value
 * @returns {HTMLElement}
 */
function controlOfShape(field, value) {
  const { schema, path, unit } = field;
  if ("const" in schema) return make("span");
  if (schema.type === "object") return keys(field, value ?? {});
  if (schema.type === "array") return isFixed(schema) ? tuple(field, value ?? []) : list(field, value ?? []);
  if (schema.type === "boolean") {
    const box = make("input", { type: "checkbox", checked: value, name: path.join("/"), ariaLabel: path.join(" ") });
    box.addEventListener("change", () => set(path, box.checked));
    return box;
  }
  const typed = scalar(field, value);
  return unit && isNumeric(schema.type) ? make("span", { className: "numbers" }, typed, make("small", {}, unit)) : typed;
}

/**
 * All that is typed in one visit to a field is undone at once.
 * @param {Field} field
 * @param {string | number} value
 */
function scalar({ schema, path }, value) {
  const properties = { name: path.join("/"), ariaLabel: path.join(" "), value: `${value}`, spellcheck: false };
  const isNumber = isNumeric(schema.type);
  const lines = `${value}`.split("\n").length;
  const box = lines > 1 ? make("textarea", { ...properties, rows: Math.min(lines, 14), wrap: "off" }) : make("input", properties);
  if (box instanceof HTMLInputElement && typeof value === "number") Object.assign(box, { type: "number", step: "any" });
  let change = edit;
  box.addEventListener("focus", () => (change = edit));
  box.addEventListener("input", () => {
    // The form no longer shows what it was made of, so even an undo must make it anew.
    shown = "";
    const number = box.value.trim() ? Number(box.value) : NaN;
    const isExact = Math.abs(number) <= Number.MAX_SAFE_INTEGER || (schema.type === "number" && Number.isFinite(number));
    // A number may be half typed.
    if (isNumber && !isExact && !NAMED_NUMBER.test(box.value)) return;
    set(path, isNumber && isExact ? number : box.value, change);
    change = adjust;
  });
  return box;
}

/**
 * @param {Field} field
 * @param {unknown[]} items
 */
function tuple({ schema, path, unit }, items) {
  const isFlat = items.every((item) => typeof item === "number");
  const parts = items.map((_, index) =>
    control({ schema: itemOf(schema, index), path: [...path, index], unit: isFlat ? undefined : unit }),
  );
  if (!isFlat) return make("div", { className: "stack" }, ...parts);
  return make("span", { className: "numbers" }, ...parts, ...(unit ? [make("small", {}, unit)] : []));
}

/**
 * @param {Field} field
 * @param {unknown[]} items
 */
function list({ schema, path, unit }, items) {
  const place = `${sheet?.address} ${path.join("/")}`;
  // A list of polygons is better dragged than read.
  const isBulky = items.length > SHORT_LIST || Array.isArray(valueAt(items, [0, 0]));
  const count = unfolded.get(place) ?? (isBulky ? 0 : PAGE);
  /** @type {(count: number) => void} */
  const unfold = (count) => {
    unfolded.set(place, count);
    show(true);
  };
  const rows = items.slice(0, count).map((_, index) =>
    make(
      "div",
      { className: "item" },
      control({ schema: itemOf(schema, index), path: [...path, index], unit }),
      action("×", `Remove item ${index}`, [...path, index], () => set([...path, index], undefined)),
    ),
  );
  const next = () => structuredClone(items.at(-1)) ?? firstValue(itemOf(schema, 0), 0);
  const heading = make(
    "div",
    { className: "row" },
    action(`${count ? "▾" : "▸"} ${items.length} ${items.length === 1 ? "item" : "items"}`, "Show or hide", path, () => unfold(count ? 0 : PAGE)),
    action("+", "Add an item", path, () => {
      unfolded.set(place, Math.max(count, items.length + 1));
      set(path, [...items.map((_, index) => valueAt(sheet?.draft, [...path, index])), next()]);
    }),
  );
  const more = count && count < items.length ? [action("more", "Show more", path, () => unfold(count + PAGE))] : [];
  return make("div", { className: "stack" }, heading, ...rows, ...more);
}

/**
 * @param {Field} field
 * @param {Record<string, unknown>} value
 */
function keys({ schema: { properties = {}, required = [] }, path, unit }, value) {
  const all = Object.entries(properties);
  const rows = all.filter(([key]) => key in value).map(([key, schema]) => {
    const remove = required.includes(key) ? [] : [action("×", `Leave out ${key}`, [...path, key], () => set([...path, key], undefined))];
    const name = make("span", { title: schema.description ?? "" }, key);
    // Leaving out a key says the same as `null`, except of an answer.
    const shapes = shapesOf(schema).filter((shape) => shape.const !== null);
    const isPlain = remove.length && shapes.length === 1 && value[key] !== null && key !== "expected";
    const field = control({ schema: isPlain ? shapes[0] : schema, path: [...path, key], unit });
    return make("div", { className: "key" }, name, field, ...remove);
  });
  const absent = all.filter(([key]) => !(key in value)).map(([key, schema]) =>
    action(`+ ${key}`, schema.description ?? "", [...path, key], () => set([...path, key], firstValue(schema))),
  );
  return make("div", { className: "stack" }, ...rows, ...(absent.length ? [make("div", { className: "row" }, ...absent)] : []));
}

/**
 * @param {string} words
 * @param {string} title
 * @param {Path} path
 * @param {() => void} onclick
 */
function action(words, title, path, onclick) {
  return make("button", { type: "button", name: `${path.join("/")}:${words[0]}`, title, onclick }, words);
}
