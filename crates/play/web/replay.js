// Shows a case that has no board, as the reports draw it, and pauses or steps what moves in it.

import { element, on, say } from "./dom.js";
import { call, drawNext } from "./server.js";

/** @typedef {{ assignment: string, id: string }} CaseName */

/** @type {CaseName | undefined} */
let shown;

export function startReplay() {
  on("pause", "click", () => setPaused(!pictures()[0]?.animationsPaused()));
  on("rewind", "click", () => pictures().forEach((picture) => picture.setCurrentTime(0)));
  on("frame", "click", () => {
    setPaused(true);
    for (const picture of pictures()) {
      const motion = picture.querySelector("animate");
      const frames = motion?.getAttribute("values")?.split(";").length ?? 1;
      picture.setCurrentTime(picture.getCurrentTime() + (motion?.getSimpleDuration() ?? 0) / frames);
    }
  });
}

/** @param {CaseName | undefined} name */
export function showReplay(name) {
  shown = name;
  if (!name) {
    element("replay-controls").hidden = true;
    element("verdict").replaceChildren();
    return say("hint", "");
  }
  drawNext(async () => {
    /** @type {{ picture: string, outcomes: string, hint: string | null }} */
    const drawn = await call("replay", name);
    if (shown !== name) return;
    // The server has escaped all that came from a user.
    Object.assign(element("picture"), { className: "replay", innerHTML: drawn.picture });
    element("verdict").innerHTML = drawn.outcomes;
    // A compiler's words need the wider column.
    element("outcomes").replaceChildren(...element("verdict").querySelectorAll(".outcome:has(> pre)"));
    say("caption", "");
    say("hint", drawn.hint ? `Hint: ${drawn.hint}` : "");
    element("replay-controls").hidden = !pictures().length;
    setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
  });
}

/** @returns {SVGSVGElement[]} Those in which something moves. */
function pictures() {
  return [...element("picture").querySelectorAll("svg")].filter((svg) => svg.querySelector("animate"));
}

/** @param {boolean} isPaused */
function setPaused(isPaused) {
  pictures().forEach((picture) => (isPaused ? picture.pauseAnimations() : picture.unpauseAnimations()));
  element("pause-word").textContent = isPaused ? "Play" : "Pause";
}
