// Talks to `pathgrade play`.

import { element, say } from "./dom.js";

const GONE = "The playground has stopped. Run `pathgrade play` again to go on.";
const POLL_MILLISECONDS = 250;

/**
 * Fails with a sentence for the user.
 * @template Answer
 * @param {string} name
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
export async function call(name, body = {}) {
  const request = fetch(`api/${name}`, { method: "POST", body: JSON.stringify(body) });
  const response = await request.catch(() => Promise.reject(new Error(GONE)));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {unknown} error */
export function wordsOf(error) {
  const words = error instanceof Error ? error.message : String(error);
  return /[.?]$/.test(words) ? words : `${words}.`;
}

/** @type {(() => Promise<void>) | undefined} */
let waiting;
let isBusy = false;

/**
 * Runs one drawing at a time, and of those that wait only the newest. So however slow the
 * student's code is, the picture is never more than one answer behind the pointer.
 * @param {() => Promise<void>} drawing
 */
export async function drawNext(drawing) {
  waiting = drawing;
  if (isBusy) return;
  isBusy = true;
  while (waiting) {
    const next = waiting;
    waiting = undefined;
    element("stage").ariaBusy = "true";
    await next().then(
      () => say("refusal", ""),
      (error) => say("refusal", wordsOf(error)),
    );
    element("stage").ariaBusy = "false";
    // Reading the layout starts the wait for the "busy" notice afresh.
    element("stage").getBoundingClientRect();
  }
  isBusy = false;
}

/**
 * @param {number} saves How many there have been so far.
 * @param {() => void} action
 */
export async function onEachSave(saves, action) {
  for (let seen = saves; ; ) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    /** @type {number} */
    const now = await call("saves").catch(() => -1);
    if (now < 0) say("refusal", GONE);
    else if (now !== seen) action();
    seen = now;
  }
}
