// The clock, the slider and the buttons that play a case's moments, or a board's search.

import { button, element, input, on, say } from "./dom.js";
import { adjust, board, notify, sheet, watch } from "./sheet.js";

/** @import { Board, Sheet } from "./types.js" */

const TICK_MILLISECONDS = 30;
/** A search unfolds in about this long, unless it is too short to be followed at that pace. */
const SEARCH_SECONDS = 6;
const LEAST_STEPS_A_SECOND = 4;
/** Past the end of any replay, so that it stays at its end while the case grows. */
export const END = 2 ** 32 - 1;

/** @type {number | undefined} */
let timer;
/** Of a case. A board keeps its own step. */
let moment = END;
/** @type {Sheet | undefined} The last one that began to play. */
let begun;

export function startReplay() {
  on("step", "click", () => stepBy(1));
  on("back", "click", () => stepBy(-1));
  on("play", "click", () => (timer ? pause() : play()));
  on("mistake", "click", () => stopAt(position().mistake ?? END));
  on("progress", "input", () => stopAt(input("progress").valueAsNumber));
  element("picture").addEventListener("pointerdown", () => sheet?.drawn?.replay?.is_loop || !timer || board() || stopAt(END));
  watch(show);
}

function position() {
  const replay = sheet?.drawn?.replay;
  if (!replay) {
    const [at, last] = searchPosition();
    const pace = Math.max(LEAST_STEPS_A_SECOND, last / SEARCH_SECONDS);
    return { at, last, pace, mistake: sheet?.drawn?.progress?.mistake ?? null, isLoop: false };
  }
  const last = replay.moments.length - 1;
  return { at: Math.min(moment, last), last, pace: (last + 1) / replay.seconds, mistake: replay.mistake, isLoop: replay.is_loop };
}

/** @param {number} step */
function showStep(step) {
  adjust((/** @type {Board} */ board) => {
    const { scene } = board;
    if (scene) board.goal ??= [scene.origin[0] + scene.size[0] * 0.95, scene.origin[1] + scene.size[1] * 0.9];
    // One node a call, as a game would ask for it. A case that is left as it was keeps its own.
    if (board.goal) board.search.budget = 1;
    board.step = step;
  });
}

/** @returns {[number, number]} The step that is asked for, and how many there are. */
function searchPosition() {
  const steps = sheet?.drawn?.progress?.steps ?? END;
  return [Math.min(board()?.step ?? END, steps), steps];
}

/** @param {number} to */
function goTo(to) {
  if (board()) return showStep(to);
  moment = to;
  show();
}

/** @param {number} to */
function stopAt(to) {
  pause();
  goTo(to);
}

/** So that a step which is added to a case can be seen. A loop comes to it anyway. */
export function showEnd() {
  if (sheet?.drawn?.replay?.is_loop === false) stopAt(END);
}

/**
 * From the end, a step forward begins again.
 * @param {1 | -1} by
 */
function stepBy(by) {
  const { at, last } = position();
  const first = board() ? 1 : 0;
  stopAt(by < 0 ? Math.max(at - 1, 0) : at < last ? at + 1 : first);
}

export function play() {
  clearInterval(timer);
  const [playing, from] = [sheet, position()];
  let reached = from.at < from.last ? from.at : 0;
  goTo(reached);
  const before = board() && sheet?.drawn;
  timer = setInterval(() => {
    if (sheet !== playing) return pause();
    // A search's length is not known until the student's code has answered.
    if (sheet?.drawn === before) return;
    const { at, last, pace, isLoop } = position();
    reached += (pace * TICK_MILLISECONDS) / 1000;
    if (isLoop) reached %= last + 1;
    else if (reached >= last) return stopAt(END);
    if (Math.floor(reached) !== at) goTo(Math.floor(reached));
  }, TICK_MILLISECONDS);
  notify();
}

export function pause() {
  clearInterval(timer);
  timer = undefined;
  notify();
}

function show() {
  const { replay, progress } = sheet?.drawn ?? {};
  const moves = Boolean(replay && replay.moments.length > 1);
  if (sheet?.drawn && sheet !== begun) {
    [begun, moment] = [sheet, END];
    if (moves && !matchMedia("(prefers-reduced-motion: reduce)").matches) return play();
  }
  element("replay-controls").hidden = !board() && !moves;
  const { at, last, mistake } = replay || progress ? position() : { at: 0, last: 0, mistake: null };
  Object.assign(input("progress"), { max: last, value: at, disabled: !last });
  button("back").disabled = !at;
  button("mistake").disabled = mistake === null;
  element("play-word").textContent = timer ? "Pause" : "Play";
  element("clock").textContent = replay?.moments[at].clock ?? (progress ? `${at} / ${last}` : "");
  say("caption", replay?.moments[at].state ?? progress?.caption ?? "");
  for (const group of element("picture").querySelectorAll(".timed")) {
    const [from, until] = ["data-from", "data-until"].map((name) => Number(group.getAttribute(name)));
    group.classList.toggle("now", from <= at && at < until);
  }
}
