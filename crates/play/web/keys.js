// A key works the visible control whose `data-key` names it, so no key is without one.

export function startKeys() {
  let isByPointer = false;
  addEventListener("pointerdown", () => (isByPointer = true));
  addEventListener("keydown", (event) => {
    isByPointer = false;
    press(event);
  });
  // A control that has been clicked would otherwise keep Space and Tab for itself.
  addEventListener("click", () => isByPointer && !isTyping() && leaveControl());
  addEventListener("change", ({ target }) => {
    if (isByPointer && target instanceof HTMLSelectElement) leaveControl();
  });
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  if (key === "escape") return leaveControl();
  // Some keyboards need AltGr for a bracket, which Windows reports as Control with Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && !/[[\]]/.test(key));
  // Shift-Tab leads into the controls, and among them these keys do what they always do.
  const isAmongControls = document.activeElement !== document.body || event.shiftKey;
  if (isShortcut || isTyping() || (isAmongControls && /^(tab|space|arrow)/.test(key))) return;

  // Where no control has taken Space, it plays and pauses.
  const control = controlOf(key) ?? (key === "space" ? controlOf("p") : undefined);
  if (!(control instanceof HTMLElement) || control.matches(":disabled")) return;
  event.preventDefault();
  const radios = [...control.querySelectorAll("input")];
  const next = radios[(radios.findIndex((radio) => radio.checked) + 1) % radios.length];
  (next ?? control).click();
}

/** @param {string} key */
function controlOf(key) {
  const isNamed = (/** @type {Element} */ control) =>
    control.getAttribute("data-key")?.split(" ").includes(key) && !control.closest("[hidden]");
  return [...document.querySelectorAll("[data-key]")].find(isNamed);
}

function isTyping() {
  return Boolean(document.activeElement?.matches("select, textarea, input:not([type]), [type=number]"));
}

function leaveControl() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
