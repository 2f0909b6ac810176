/** @import { Mark } from "../board/marks.js" */
/** @import { RankedMove } from "#api" */

const mostArrows = 4; // more would hide the beads

/**
 * @param {RankedMove} move
 * @returns {Mark}
 */
export function arrow(move) {
  const sound = move.loss === 0 ? "best" : "good";
  return { move, tone: move.grade === "good" ? sound : "bad", label: move.percent };
}

/** @param {RankedMove[]} moves best first */
export function arrows(moves) {
  return moves.slice(0, mostArrows).map(arrow);
}
