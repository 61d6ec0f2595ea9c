// Starts the page, and opens what its address names: `#3`, `#enemy` or `#grid/size/wide`.

import { redraw, sheet, showSheet } from "./board.js";
import { fetchCases, list, makeTabs, showCases } from "./cases.js";
import { startControls } from "./controls.js";
import { chosen, element, on, say } from "./dom.js";
import { startKeys } from "./keys.js";
import { startPointer } from "./pointer.js";
import { showReplay, startReplay } from "./replay.js";
import { startSaving } from "./save.js";
import { call, onEachSave, wordsOf } from "./server.js";
import { startStage } from "./stage.js";

/**
 * @import { Board, Sheet } from "./board.js"
 * @import { Assignment, Preset, Tab } from "./cases.js"
 */

const FIRST_SCENE = "1";

/** @type {{ course: string, assignments: Assignment[], scenes: Preset[], saves: number }} */
const outline = await call("outline");
const tabs = makeTabs(outline.assignments, outline.scenes);
/** @type {Map<string, Sheet>} By address, so that looking elsewhere loses no drawing. */
const sheets = new Map();
/** @type {Map<Tab, string>} */
const lastOpened = new Map();
let tab = tabs[0];
/** Counts them, so that a slow one does not land on top of a later one. */
let openings = 0;

/**
 * Opening what is already open reads its case again.
 * @param {string} wanted An address.
 */
async function open(wanted) {
  const opening = ++openings;
  const head = wanted.split("/")[0];
  const next = tabs.find((tab) => tab.assignments.includes(head)) ?? tabs[0];
  if (next !== tab) clearStage();
  tab = next;
  const listings = await fetchCases(tab);
  if (opening !== openings) return;
  showCases(tab, listings);
  const isListed = (/** @type {string} */ address) => [...list.options].some((it) => it.value === address);
  // A scene shows the tab's first assignment at once, and the others only after a click.
  const named = Math.max(tab.assignments.indexOf(head), 0);
  const first = tab.presets.length && !named ? FIRST_SCENE : `${tab.assignments[named]}/${listings[named].first}`;
  const address = [wanted, lastOpened.get(tab) ?? "", first].find(isListed);
  if (!address) throw new Error(`\`${head}\` has no case to show`);
  list.value = address;
  lastOpened.set(tab, address);
  history.replaceState(null, "", `#${encodeURI(address)}`);
  for (const key of element("scenes").children) key.ariaPressed = `${key.textContent === address}`;

  const [assignment, ...id] = address.split("/");
  const name = { assignment, id: id.join("/") };
  /** @type {{ about: string, board: Board | null }} */
  const { about, board } = id.length ? await call("open", name) : ofPreset(tab.presets[Number(address)]);
  if (opening !== openings) return;
  say("about", about);
  showReplay(board ? undefined : name);
  const opened = board ? sheetOf(address, board) : undefined;
  if (opened === sheet) redraw();
  else showSheet(opened);
}

/** Another assignment may take seconds to build, and this one's answers are not its. */
function clearStage() {
  showSheet(undefined);
  showReplay(undefined);
  for (const id of ["picture", "caption", "outcomes"]) element(id).replaceChildren();
}

/** @param {Preset} preset */
function ofPreset({ about, scene }) {
  return { about, board: { scene, search: { moves: 8, cut_corners: true } } };
}

/**
 * The one that is kept, unless the case itself has changed since.
 * @param {string} address
 * @param {Board} original
 * @returns {Sheet}
 */
function sheetOf(address, original) {
  const kept = sheets.get(address);
  if (kept && JSON.stringify(kept.original) === JSON.stringify(original)) return kept;
  const made = { original, board: structuredClone(original), history: [] };
  sheets.set(address, made);
  return made;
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
    go("");
  }
}

/** @param {1 | -1} by */
function goAlong(by) {
  list.selectedIndex = (list.selectedIndex + by + list.length) % list.length;
  reopen();
}

element("course").textContent = `playground, ${outline.course} course`;
outline.scenes.forEach(({ name }, digit) => {
  const key = Object.assign(document.createElement("button"), { textContent: `${digit}`, title: name });
  key.dataset.key = `${digit}`;
  key.addEventListener("click", () => go(`${digit}`));
  element("scenes").append(key);
});
on("tabs", "change", () => go(chosen("tabs")));
on("case", "change", reopen);
on("previous-case", "click", () => goAlong(-1));
on("next-case", "click", () => goAlong(1));
addEventListener("hashchange", followAddress);
// `check` may have saved shrunk cases meanwhile.
addEventListener("focus", () => relist().catch(() => {}));
[startStage, startPointer, startControls, startReplay, startKeys].forEach((start) => start());
startSaving(outline.assignments.map(({ id }) => id), relist);
followAddress();
onEachSave(outline.saves, reopen);
