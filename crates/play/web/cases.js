// The tabs, and the list of the scenes and cases in each.

import { byId, choose, element, make, offer, say } from "./dom.js";
import { call } from "./server.js";

/**
 * @import { Scene } from "./types.js"
 * @typedef {{ name: string, about: string, scene: Scene }} Preset
 * @typedef {{ id: string, has_board: boolean }} Assignment
 * @typedef {{ assignments: string[], presets: Preset[] }} Tab
 * @typedef {{ id: string, label: string, topic: string, kind: string }} Listed
 * @typedef {{ cases: Listed[], first: string | null, problems: string[] }} Listing
 */

export const list = byId("case", HTMLSelectElement);
/** @type {Map<string, Record<string, string>>} By assignment and then by id, the verdicts of the failing cases. */
const failures = new Map();
/** @type {Map<string, Promise<void>>} */
const gradings = new Map();

/**
 * The assignments of the board share the first tab.
 * @param {Assignment[]} assignments
 * @param {Preset[]} presets
 * @returns {Tab[]}
 */
export function makeTabs(assignments, presets) {
  const shared = assignments.filter((it) => it.has_board).map((it) => it.id);
  const others = assignments.filter((it) => !it.has_board);
  const tabs = [
    ...(shared.length ? [{ assignments: shared, presets }] : []),
    ...others.map(({ id }) => ({ assignments: [id], presets: [] })),
  ];
  offer("tabs", tabs.map(({ assignments }) => [assignments[0], assignments.join(" + ")]));
  return tabs;
}

/** @param {Tab} tab */
export function fetchCases({ assignments }) {
  return Promise.all(
    assignments.map((assignment) => /** @type {Promise<Listing>} */ (call("cases", { assignment }))),
  );
}

/**
 * Has a tab's cases run, unless that has been done since the last save.
 * @param {Tab} tab
 */
export function findFailures({ assignments }) {
  const grade = (/** @type {string} */ assignment) => {
    /** @type {Promise<void>} */
    const grading = call("failures", { assignment }).then((found) => {
      if (gradings.get(assignment) === grading) failures.set(assignment, found);
    });
    gradings.set(assignment, grading);
    return grading;
  };
  return Promise.all(assignments.map((assignment) => gradings.get(assignment) ?? grade(assignment)));
}

export function forgetFailures() {
  gradings.clear();
}

/** The addresses of the failing cases in the list. */
export const failing = () => [...list.options].filter((it) => it.className === "failing").map((it) => it.value);

/**
 * An entry's value is its address: a scene's digit, or `assignment/id`.
 * @param {Tab} tab
 * @param {Listing[]} listings One for each of its assignments.
 */
export function showCases({ assignments, presets }, listings) {
  /** @type {Map<string, HTMLOptGroupElement>} */
  const groups = new Map();
  /** @type {(label: string, option: HTMLOptionElement) => void} */
  const add = (label, option) => {
    if (!groups.has(label)) groups.set(label, make("optgroup", { label }));
    groups.get(label)?.append(option);
  };
  presets.forEach(({ name }, digit) => add("Scenes", new Option(`${digit}: ${name}`, `${digit}`)));
  assignments.forEach((assignment, index) => {
    for (const { id, label, topic, kind } of listings[index].cases) {
      const verdict = failures.get(assignment)?.[id];
      const option = new Option(verdict ? `✗ ${label} (${verdict})` : label, `${assignment}/${id}`);
      option.classList.toggle("failing", Boolean(verdict));
      option.dataset.kind = kind;
      add(`${assignment}: ${topic}`, option);
    }
  });
  const values = (/** @type {Iterable<Element>} */ all) => [...all].map((it) => it.outerHTML).join();
  // Replacing the entries would close the list under the user's hand.
  if (values(groups.values()) !== values(list.children)) list.replaceChildren(...groups.values());
  say("problems", [...new Set(listings.flatMap((listing) => listing.problems))].join("\n"));
  choose("tabs", assignments[0]);
  element("scene-keys").hidden = !presets.length;
  const { length } = failing();
  element("next-failure").hidden = !length;
  element("failure-count").textContent = length ? `${length} failing` : "";

  const kinds = presets.length ? [] : [...new Set(listings[0].cases.map(({ kind }) => kind))];
  offer("kinds", kinds.map((kind) => [kind, kind.slice(kind.indexOf(".") + 1)]));
  element("kinds").hidden = kinds.length < 2;
}
