// The tabs, and the list of the scenes and cases in each.

import { byId, choose, element, say } from "./dom.js";
import { call } from "./server.js";

/**
 * @import { Scene } from "./board.js"
 * @typedef {{ name: string, about: string, scene: Scene }} Preset
 * @typedef {{ id: string, has_board: boolean }} Assignment
 * @typedef {{ assignments: string[], presets: Preset[] }} Tab
 * @typedef {{ id: string, label: string, topic: string }} Listed
 * @typedef {{ cases: Listed[], first: string | null, problems: string[] }} Listing
 */

export const list = byId("case", HTMLSelectElement);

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
  for (const { assignments } of tabs) {
    const label = element("tabs").appendChild(document.createElement("label"));
    const radio = { type: "radio", name: "tab", value: assignments[0] };
    label.append(Object.assign(document.createElement("input"), radio), assignments.join(" + "));
  }
  return tabs;
}

/** @param {Tab} tab */
export function fetchCases({ assignments }) {
  return Promise.all(
    assignments.map((assignment) => /** @type {Promise<Listing>} */ (call("cases", { assignment }))),
  );
}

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
    if (!groups.has(label)) groups.set(label, Object.assign(document.createElement("optgroup"), { label }));
    groups.get(label)?.append(option);
  };
  presets.forEach(({ name }, digit) => add("Scenes", new Option(`${digit}: ${name}`, `${digit}`)));
  assignments.forEach((assignment, index) => {
    for (const { id, label, topic } of listings[index].cases) {
      add(`${assignment}: ${topic}`, new Option(label, `${assignment}/${id}`));
    }
  });
  const values = (/** @type {Iterable<Element>} */ all) => [...all].map((it) => it.outerHTML).join();
  // Replacing the entries would close the list under the user's hand.
  if (values(groups.values()) !== values(list.children)) list.replaceChildren(...groups.values());
  say("problems", [...new Set(listings.flatMap((listing) => listing.problems))].join("\n"));
  choose("tabs", assignments[0]);
  element("scene-keys").hidden = !presets.length;
}
