// Starts the page, and opens what its address names: `#3`, `#enemy` or `#grid/size/wide`.

import { failing, fetchCases, findFailures, forgetFailures, list, makeTabs, showCases } from "./cases.js";
import { startControls } from "./controls.js";
import { choose, chosen, element, make, on, say } from "./dom.js";
import { startForm } from "./form.js";
import { startKeys } from "./keys.js";
import { startPointer } from "./pointer.js";
import { startReplay } from "./replay.js";
import { startSaving } from "./save.js";
import { startSelection } from "./selection.js";
import { call, onEachSave, wordsOf } from "./server.js";
import { sheetOf, showSheet } from "./sheet.js";
import { startStage } from "./stage.js";

/**
 * @import { Assignment, Preset, Tab } from "./cases.js"
 * @import { Board, Schema } from "./types.js"
 * @typedef {{ about: string, hint: string, board?: Board, case?: { kind: string, keys: object, schema: Schema } }} Opened
 */

const FIRST_SCENE = "1";

/** @type {{ course: string, assignments: Assignment[], scenes: Preset[], board_schema: Record<string, Schema>, saves: number }} */
const outline = await call("outline");
const tabs = makeTabs(outline.assignments, outline.scenes);
/** @type {Map<Tab, string>} */
const lastOpened = new Map();
let tab = tabs[0];
/** Counts them, so that a slow one does not land on top of a later one. */
let openings = 0;
/** Counts keys and clicks. After one, the page no longer moves by itself. */
let touches = 0;

/**
 * Opening what is already open reads its case again.
 * @param {string} wanted An address.
 */
async function open(wanted) {
  const [opening, touched, head] = [++openings, touches, wanted.split("/")[0]];
  const next = tabs.find((tab) => tab.assignments.includes(head)) ?? tabs[0];
  // Another assignment may take seconds to build, and this one's answers are not its.
  if (next !== tab) showSheet(undefined);
  tab = next;
  const listings = await fetchCases(tab);
  if (opening !== openings) return;
  showCases(tab, listings);
  const isListed = (/** @type {string} */ address) => [...list.options].some((it) => it.value === address);
  // A scene shows the tab's first assignment at once, and the others only after a click.
  const named = Math.max(tab.assignments.indexOf(head), 0);
  const first = tab.presets.length && !named ? FIRST_SCENE : `${tab.assignments[named]}/${listings[named].first}`;
  const isUnnamed = !wanted || tab.assignments.includes(wanted);
  const isFirstVisit = isUnnamed && !lastOpened.has(tab);
  const address = [wanted, lastOpened.get(tab) ?? "", first].find(isListed);
  if (!address) throw new Error(`\`${head}\` has no case to show`);
  say("notice", isUnnamed || address === wanted ? "" : `There is no case \`${wanted}\`, so another is shown.`);
  await show(address, opening);

  await findFailures(tab);
  if (opening !== openings) return;
  await relist();
  const failure = failing().find((it) => it.startsWith(`${head}/`)) ?? failing()[0];
  if (failure && isFirstVisit && touched === touches && opening === openings) await open(failure);
}

/**
 * @param {string} address One that is in the list.
 * @param {number} opening
 */
async function show(address, opening) {
  list.value = address;
  lastOpened.set(tab, address);
  history.replaceState(null, "", `#${encodeURI(address)}`);
  for (const key of element("scenes").children) key.ariaPressed = `${key.textContent === address}`;
  choose("kinds", list.selectedOptions[0].dataset.kind ?? "");

  const [assignment, ...rest] = address.split("/");
  const id = rest.join("/");
  /** @type {Opened} */
  const opened = id ? await call("open", { assignment, id }) : ofPreset(tab.presets[Number(address)]);
  if (opening !== openings) return;
  say("about", opened.about);
  say("hint", opened.hint && `Hint: ${opened.hint}`);
  if (opened.case) {
    const { kind, keys: original, schema } = opened.case;
    return showSheet(sheetOf({ address, case: { assignment, id, kind }, original, schema, formRoot: [] }));
  }
  const part = opened.board?.scene ? "scene" : "search";
  showSheet(sheetOf({ address, original: opened.board, schema: outline.board_schema[part], formRoot: [part] }));
}

/** @type {(preset: Preset) => Opened} */
function ofPreset({ about, scene }) {
  return { about, hint: "", board: { scene, search: { moves: 8, cut_corners: true } } };
}

/** @param {string} address */
const go = (address) => open(address).catch((error) => say("refusal", wordsOf(error)));
const reopen = () => go(list.value || tab.assignments[0]);

async function relist() {
  const [opening, listings] = [openings, await fetchCases(tab)];
  const address = lastOpened.get(tab);
  if (opening !== openings || !address) return;
  showCases(tab, listings);
  list.value = address;
}

function followAddress() {
  try {
    go(decodeURIComponent(location.hash.slice(1)));
  } catch {
    go(location.hash.slice(1));
  }
}

/**
 * Opens the next entry of the list that suits, from the open one round to it again.
 * @param {1 | -1} by
 * @param {(option: HTMLOptionElement) => boolean} [suits]
 */
function goAlong(by, suits = () => true) {
  const all = [...list.options];
  const onwards = [...all.slice(list.selectedIndex + 1), ...all.slice(0, list.selectedIndex)];
  const next = (by > 0 ? onwards : onwards.reverse()).find(suits);
  if (next) go(next.value);
}

element("course").textContent = `${outline.course} course`;
outline.scenes.forEach(({ name }, digit) => {
  const key = make("button", { title: name, onclick: () => go(`${digit}`) }, `${digit}`);
  key.dataset.key = `${digit}`;
  element("scenes").append(key);
});
on("tabs", "change", () => go(chosen("tabs")));
on("kinds", "change", () => go([...list.options].find((it) => it.dataset.kind === chosen("kinds"))?.value ?? ""));
on("case", "change", reopen);
on("previous-case", "click", () => goAlong(-1));
on("next-case", "click", () => goAlong(1));
on("next-failure", "click", () => goAlong(1, (option) => option.className === "failing"));
addEventListener("hashchange", followAddress);
for (const touch of ["keydown", "pointerdown"]) addEventListener(touch, () => touches++, { capture: true });
// `check` may have saved shrunk cases meanwhile.
addEventListener("focus", () => relist().catch(() => {}));
[startSelection, startStage, startPointer, startControls, startForm, startReplay, startKeys].forEach((start) => start());
startSaving(outline.assignments.map(({ id }) => id), relist);
followAddress();
onEachSave(outline.saves, () => {
  forgetFailures();
  reopen();
});
