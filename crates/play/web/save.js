// "Save as case"

import { sheet, watch } from "./board.js";
import { list } from "./cases.js";
import { byId, element, input, say } from "./dom.js";
import { call, wordsOf } from "./server.js";

const part = byId("part", HTMLSelectElement);

/**
 * @param {string[]} assignments The course's.
 * @param {() => Promise<void>} relist Renews the list of cases.
 */
export function startSaving(assignments, relist) {
  watch(() => {
    const { scene, goal } = sheet?.board ?? {};
    for (const option of part.options) {
      const isThere = option.value === "grid" ? scene : goal || !scene;
      option.disabled = !isThere || !assignments.includes(option.value);
    }
    if (part.selectedOptions[0]?.disabled ?? true) {
      part.selectedIndex = [...part.options].findIndex((option) => !option.disabled);
    }
    input("name").placeholder = unusedName();
  });
  element("save").addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = input("name").value || unusedName();
    try {
      /** @type {{ message: string }} */
      const saved = await call("save", { name, part: part.value || "search", board: sheet?.board });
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
