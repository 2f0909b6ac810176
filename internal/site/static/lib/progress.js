// The current person's progress, which the server works out from their games. The home page
// needs only the level to offer, so that is kept until the games change.

import { api } from "./api.js";
import { ownNames, people, personal } from "./person.js";
import { recall, remember } from "./storage.js";

/** @import { Progress } from "#api" */

export const firstLevel = "easy";

export async function fetchProgress() {
  const key = personal("ladder");
  const progress = await api("GET /api/progress", { name: ownNames() });
  remember(key, { level: progress.next.bot, sure: progress.pending === 0 });
  remember("people", progress.names);
  return progress;
}

/** @returns {string} the level that the ladder offers, as far as is known */
export function ladderLevel() {
  return recall(personal("ladder"))?.level ?? firstLevel;
}

export async function refreshLadder() {
  if (!recall(personal("ladder"))?.sure) await fetchProgress();
}

/** Has everyone's ladder worked out again, after games have come or gone. */
export function gamesChanged() {
  for (const key of ["ladder", ...people().map((name) => `ladder.${name.toLowerCase()}`)]) {
    if (recall(key)) remember(key, { ...recall(key), sure: false });
  }
}

/** The mistakes that the current person has yet to put right, those that they last missed at the end. */
export function unsolved(/** @type {Progress} */ { mistakes }) {
  const { solved, missed } = triedMistakes();
  return mistakes.filter(({ id }) => !solved.includes(id)).sort((a, b) => missed.indexOf(a.id) - missed.indexOf(b.id));
}

/** @returns {{solved: string[], missed: string[]}} */
function triedMistakes() {
  return { solved: [], missed: [], ...recall(personal("mistakes")) };
}

const rememberedMistakes = 400; // twice as many as the server offers

/**
 * @param {string} id
 * @param {"solved" | "missed"} outcome
 */
export function noteMistake(id, outcome) {
  const tried = triedMistakes();
  tried[outcome] = [...tried[outcome].filter((other) => other !== id), id].slice(-rememberedMistakes);
  remember(personal("mistakes"), tried);
}
