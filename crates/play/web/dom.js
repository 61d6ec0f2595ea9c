// The few things that every part of the page does with its elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => byId(id, HTMLElement);
/** @param {string} id */
export const input = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
export const button = (id) => byId(id, HTMLButtonElement);

/**
 * Shows a sentence as text, with what is between backticks set as code.
 * @param {string} id
 * @param {string} sentence
 */
export function say(id, sentence) {
  const parts = sentence.split("`");
  const nodes = (parts.length % 2 ? parts : [sentence]).map((part, index) =>
    index % 2 ? Object.assign(document.createElement("code"), { textContent: part }) : part,
  );
  element(id).replaceChildren(...(sentence ? nodes : []));
}

/**
 * The value of the checked radio button in a fieldset.
 * @param {string} id
 * @returns {string}
 */
export function chosen(id) {
  return [...element(id).querySelectorAll("input")].find((radio) => radio.checked)?.value ?? "";
}

/**
 * @param {string} id
 * @param {string} value
 */
export function choose(id, value) {
  for (const radio of element(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * @param {string} id
 * @param {"click" | "change" | "input"} event
 * @param {() => void} action
 */
export function on(id, event, action) {
  element(id).addEventListener(event, action);
}
