// The controls that only the board has.

import { byId, choose, chosen, element, input, on } from "./dom.js";
import { methodOf, searchBy } from "./search.js";
import { adjust, board, edit, watch } from "./sheet.js";

export function startControls() {
  const searchAsChosen = () => searchBy(chosen("method"), board()?.search.nodes ? undefined : Number(chosen("ways")));
  on("method", "change", searchAsChosen);
  on("ways", "change", searchAsChosen);
  on("adjacency", "change", () => adjust((board) => (board.adjacency = input("adjacency").checked)));
  on("hide", "change", () =>
    adjust((board, sheet) => {
      board.hide_obstacles = input("hide").checked;
      delete sheet.selected;
    }),
  );
  on("finer", "click", () => edit(({ scene }) => (scene.cell /= 2)));
  on("coarser", "click", () => edit(({ scene }) => (scene.cell *= 2)));
  watch(show);
}

function show() {
  const shown = board();
  element("search-controls").hidden = !shown;
  element("scene-controls").hidden = !shown?.scene;
  if (!shown) return;
  const { search, adjacency = false, hide_obstacles: isHidden = false } = shown;
  input("hide").checked = isHidden;
  choose("method", methodOf(search));
  choose("ways", `${search.moves ?? ""}`);
  byId("ways", HTMLFieldSetElement).disabled = Boolean(search.nodes);
  Object.assign(input("adjacency"), { checked: adjacency, disabled: Boolean(search.nodes) });
}
