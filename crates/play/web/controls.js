// The board's buttons and fields: what each does, and what each shows.

import { adjust, edit, notify, reset, sheet, undo, watch } from "./board.js";
import { button, byId, choose, chosen, element, input, on } from "./dom.js";
import { SHAPES, made, moved, snapped, turned } from "./obstacles.js";
import { TURN } from "./pointer.js";
import { isUnfolding, methodOf, pause, position, searchBy, showStep, stepBy, unfold } from "./search.js";

/** @import { Point, Scene, Sheet } from "./board.js" */

const CANVAS_FIELDS = ["origin-x", "origin-y", "width", "height", "cell"];
/** Of a cell, for an arrow key while nothing snaps. */
const NUDGE = 0.1;

export function startControls() {
  startSceneControls();
  const searchAsChosen = () =>
    searchBy(chosen("method"), sheet?.board.search.nodes ? undefined : Number(chosen("ways")));
  on("method", "change", searchAsChosen);
  on("ways", "change", searchAsChosen);
  on("adjacency", "change", () => adjust((board) => (board.adjacency = input("adjacency").checked)));
  on("step", "click", () => stepBy(1));
  on("back", "click", () => stepBy(-1));
  on("unfold", "click", () => (isUnfolding() ? pause() : unfold()));
  on("progress", "input", () => {
    const step = input("progress").valueAsNumber;
    pause();
    showStep(step);
  });
  on("undo", "click", undo);
  on("reset", "click", reset);
  watch(show);
}

function startSceneControls() {
  const shape = byId("shape", HTMLSelectElement);
  shape.append(...Object.keys(SHAPES).map((name) => new Option(name)));
  on("add", "click", () =>
    editScene((scene, sheet) => {
      sheet.selected = scene.obstacles.push(made(shape.value, scene)) - 1;
      sheet.board.hide_obstacles = false;
    }),
  );
  on("delete", "click", () =>
    editScene((scene, sheet) => {
      scene.obstacles = scene.obstacles.filter((_, index) => index !== sheet.selected);
      delete sheet.selected;
    }),
  );
  on("next-obstacle", "click", () => {
    if (sheet) sheet.selected = ((sheet.selected ?? -1) + 1) % (sheet.board.scene?.obstacles.length ?? 1);
    notify();
  });
  on("turn-left", "click", () => reshape((outline) => turned(outline, TURN)));
  on("turn-right", "click", () => reshape((outline) => turned(outline, -TURN)));
  for (const arrow of element("nudges").querySelectorAll("button")) {
    const [x, y] = (arrow.dataset.by ?? "").split(" ").map(Number);
    arrow.addEventListener("click", () =>
      reshape((outline, scene) => {
        const by = scene.cell * (input("snap").checked ? 1 : NUDGE);
        const free = moved(outline, [x * by, y * by]);
        return input("snap").checked ? snapped(free, scene) : free;
      }),
    );
  }
  on("hide", "change", () =>
    adjust((board, sheet) => {
      board.hide_obstacles = input("hide").checked;
      delete sheet.selected;
    }),
  );
  on("canvas", "input", () => {
    const numbers = CANVAS_FIELDS.map((id) => input(id).valueAsNumber);
    const [x, y, width, height, cell] = numbers;
    // A field may be half typed.
    if (!numbers.every(Number.isFinite)) return;
    editScene((scene) => Object.assign(scene, { origin: [x, y], size: [width, height], cell }));
  });
  element("canvas").addEventListener("focusout", () => setTimeout(show));
  on("finer", "click", () => editScene((scene) => (scene.cell /= 2)));
  on("coarser", "click", () => editScene((scene) => (scene.cell *= 2)));
}

/** @param {(scene: Scene, sheet: Sheet) => void} change */
function editScene(change) {
  edit(({ scene }, sheet) => scene && change(scene, sheet));
}

/** @param {(outline: Point[], scene: Scene) => Point[]} change Of the selected obstacle. */
function reshape(change) {
  editScene((scene, { selected }) => {
    if (selected !== undefined) scene.obstacles[selected] = change(scene.obstacles[selected], scene);
  });
}

function show() {
  element("search-controls").hidden = !sheet;
  element("scene-controls").hidden = !sheet?.board.scene;
  if (!sheet) return;
  const { scene, search, adjacency = false, hide_obstacles: isHidden = false } = sheet.board;
  (scene ? [...scene.origin, ...scene.size, scene.cell] : []).forEach((number, index) => {
    const field = input(CANVAS_FIELDS[index]);
    if (field !== document.activeElement) field.value = `${number}`;
  });
  const arrows = element("nudges").querySelectorAll("button");
  for (const control of [...["delete", "turn-left", "turn-right"].map(button), ...arrows]) {
    control.disabled = sheet.selected === undefined;
  }
  button("next-obstacle").disabled = isHidden || !scene?.obstacles.length;
  button("undo").disabled = !sheet.history.length;
  input("hide").checked = isHidden;

  choose("method", methodOf(search));
  choose("ways", `${search.moves ?? ""}`);
  byId("ways", HTMLFieldSetElement).disabled = Boolean(search.nodes);
  Object.assign(input("adjacency"), { checked: adjacency, disabled: Boolean(search.nodes) });
  element("wall").hidden = !search.map;
  if (!search.map && chosen("tool") === "wall") choose("tool", "walk");
  const [step, steps] = sheet.drawn?.progress ? position() : [0, 0];
  Object.assign(input("progress"), { max: steps, value: step, disabled: !steps });
  button("back").disabled = !step;
  element("unfold-word").textContent = isUnfolding() ? "Pause" : "Play";
}
