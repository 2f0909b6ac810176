// Remembers the solves that this device did not survive. One that takes all the memory
// kills its tab without a word, so each is noted as a failure first and cleared after.

import { recall, remember } from "../lib/storage.js";

/** @typedef {{id: number, size: number, at: number}} Attempt */

const mostFailures = 2; // one may be chance
const forgiveAfter = 7 * 24 * 60 * 60 * 1000;

/** @returns {Attempt[]} */
function failures() {
  const noted = recall("solves");
  return Array.isArray(noted) ? noted.filter((attempt) => Math.abs(Date.now() - attempt?.at) < forgiveAfter) : [];
}

/**
 * Reports whether a table is worth trying. Failures count against any of about their size, or larger.
 * @param {number} size
 */
export function mayAttempt(size) {
  return failures().filter((failure) => failure.size <= 2 * size).length < mostFailures;
}

/**
 * @param {number} size
 * @returns {(() => void) | undefined} clears the note; there is none if it could not be kept
 */
export function noteFailure(size) {
  const id = Math.random();
  remember("solves", [...failures(), { id, size, at: Date.now() }]);
  if (!failures().some((failure) => failure.id === id)) return undefined;
  return () => {
    const others = failures().filter((failure) => failure.id !== id);
    remember("solves", others.length ? others : null);
  };
}

/** @param {number} size of a table that there is no space for */
export function giveUp(size) {
  for (let i = 0; i < mostFailures && mayAttempt(size); i++) noteFailure(size);
}
