// Sends the board's agent on its way, and chooses how it searches.

import { END, pause, play } from "./replay.js";
import { edit, sheet } from "./sheet.js";

/** @import { Board, Point, Search } from "./types.js" */

/** @param {Point} goal */
export function walkTo(goal) {
  pause();
  edit((/** @type {Board} */ board) => {
    aim(board, goal);
    Object.assign(board, { walk: true, step: undefined });
    delete board.search.budget;
  });
}

/** @param {Point} goal */
export function watchSearchFor(goal) {
  edit((/** @type {Board} */ board) => {
    aim(board, goal);
    board.step = undefined;
  });
  play();
}

/** @param {Point} start */
export function place(start) {
  edit((/** @type {Board} */ board) => {
    allowSearch(board.search);
    board.start = start;
  });
}

/** @param {Search} search */
export function methodOf({ g, h }) {
  return h === null ? "dijkstra" : g === null ? "greedy" : "astar";
}

/**
 * The search is made again, between the same ends. With the case's own method it is that case again.
 * @param {string} method
 * @param {number | undefined} moves
 */
export function searchBy(method, moves) {
  edit((/** @type {Board} */ board, { original, drawn }) => {
    const { search, scene, start, goal } = board;
    /** @type {Search} */
    const own = original.search;
    if (!scene && method === methodOf(own) && moves === own.moves && !goal) {
      const { g, h, cut_corners, exact_ties } = own;
      board.search = { ...own, ...search, g, h, moves, cut_corners, exact_ties: start ? undefined : exact_ties };
    } else {
      // It is fair only for the estimate that it was written for.
      delete search.exact_ties;
      search.g = method === "greedy" ? null : "euclidean";
      search.h = method === "dijkstra" ? null : moves === 4 ? "manhattan" : "euclidean";
      search.moves = moves;
      search.cut_corners = moves === 8 && Boolean(scene ?? own.cut_corners);
    }
    if (board.step !== undefined && board.step >= (drawn?.progress?.steps ?? 0)) board.step = END;
  });
}

/**
 * @param {Board} board
 * @param {Point} goal
 */
function aim(board, goal) {
  allowSearch(board.search);
  // A table of estimates is for the goal that it was written for.
  if (Array.isArray(board.search.h)) delete board.search.h;
  Object.assign(board, { start: sheet?.drawn?.agent ?? board.start, goal });
}

/**
 * Drops what would have a search between other ends refused.
 * @param {Search} search
 */
function allowSearch(search) {
  delete search.resume;
  delete search.exact_ties;
}
