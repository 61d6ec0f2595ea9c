// "Save as case"

import { list } from "./cases.js";
import { byId, element, input, say } from "./dom.js";
import { call, wordsOf } from "./server.js";
import { board, sheet, watch } from "./sheet.js";

const part = byId("part", HTMLSelectElement);

/**
 * @param {string[]} assignments The course's.
 * @param {() => Promise<void>} relist Renews the list of cases.
 */
export function startSaving(assignments, relist) {
  let [address, failing] = ["", ""];
  watch(() => {
    if (sheet?.address !== address) say("saved", "");
    address = sheet?.address ?? "";
    input("name").placeholder = unusedName();
    const { scene, goal, adjacency } = board() ?? {};
    part.hidden = !scene;
    for (const option of part.options) {
      const isThere = { grid: scene, adjacency: scene && adjacency, search: goal || !scene }[option.value];
      option.disabled = !isThere || !assignments.includes(option.value === "search" ? "search" : "grid");
    }
    // The part that has just gone wrong is the one worth keeping.
    if (sheet?.drawn?.failing && sheet.drawn.failing !== failing) part.value = sheet.drawn.failing;
    failing = sheet?.drawn?.failing ?? "";
    if (part.selectedOptions[0]?.disabled ?? true) {
      part.selectedIndex = [...part.options].findIndex((option) => !option.disabled);
    }
  });
  element("save").addEventListener("submit", async (event) => {
    event.preventDefault();
    const draft = sheet?.case
      ? { assignment: sheet.case.assignment, edited: { kind: sheet.case.kind, keys: sheet.draft } }
      : { part: part.value || "search", board: board() };
    try {
      /** @type {{ message: string }} */
      const saved = await call("save", { name: input("name").value || unusedName(), ...draft });
      input("name").value = "";
      input("name").blur();
      await relist();
      input("name").placeholder = unusedName();
      tell(saved.message, "");
    } catch (error) {
      tell(`Not saved: ${wordsOf(error)}`, "failed");
    }
  });
}

/** @type {(sentence: string, look: string) => void} */
function tell(sentence, look) {
  say("saved", sentence);
  element("saved").className = look;
  element("saved").scrollIntoView({ block: "nearest" });
}

function unusedName() {
  const numbers = [...list.options].map(({ value }) => Number(/\/drawn-(\d{1,9})$/.exec(value)?.[1] ?? 0));
  return `drawn-${Math.max(0, ...numbers) + 1}`;
}
