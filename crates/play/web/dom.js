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
    index % 2 ? make("code", {}, part) : part,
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

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties).append(...children);
  return made;
}

/**
 * Fills a fieldset with radio buttons, unless it has these already. The first is then checked.
 * @param {string} id
 * @param {[value: string, label: string][]} choices
 */
export function offer(id, choices) {
  const fieldset = element(id);
  if (fieldset.dataset.choices === `${choices}`) return;
  fieldset.dataset.choices = `${choices}`;
  const radios = choices.map(([value, label], index) =>
    make("label", {}, make("input", { type: "radio", name: id, value, checked: !index }), label),
  );
  fieldset.replaceChildren(...radios);
}
