// Remembers the solves that this device could not finish.
//
// One that takes all the memory kills its tab without a word. So a solve is noted in the tab's
// own storage while it runs. That is still there when the tab is loaded again after a crash,
// and is gone when the browser has been quit, which is no failure.

import { recall, remember } from "../lib/storage.js";

/** @typedef {"memory" | "space"} Lack */
/** @typedef {{size: number, lack: Lack, at: number}} Failure */

const hour = 60 * 60 * 1000;

/** How many failures stop further attempts, and for how long. One crash may be chance. */
const patience = { memory: { failures: 2, time: 7 * 24 * hour }, space: { failures: 1, time: hour } };

/** @returns {Failure[]} */
function failures() {
  const noted = recall("solves");
  /** @param {Failure} failure */
  const isRecent = (failure) => Math.abs(Date.now() - failure?.at) < patience[failure?.lack]?.time;
  return Array.isArray(noted) ? noted.filter(isRecent) : [];
}

/**
 * @param {number} size
 * @param {Lack} lack
 */
export function noteFailure(size, lack) {
  remember("solves", [...failures(), { size, lack, at: Date.now() }]);
}

/**
 * Returns why a table is not worth trying, if it is not. Failures count against any of about their size, or larger.
 * @param {number} size
 */
export function obstacle(size) {
  const against = failures().filter((failure) => failure.size <= 2 * size);
  return /** @type {Lack[]} */ (Object.keys(patience)).find(
    (lack) => against.filter((failure) => failure.lack === lack).length >= patience[lack].failures,
  );
}

export function forgetFailures() {
  remember("solves", null);
}

/**
 * Does work that may kill the tab.
 * @template T
 * @param {number} size of the table
 * @param {() => Promise<T>} work
 */
export async function guarded(size, work) {
  // Phones kill hidden tabs for any reason, and nobody sees it.
  const noteIfSeen = () => remember("solving", document.hidden ? null : size, "tab");
  noteIfSeen();
  document.addEventListener("visibilitychange", noteIfSeen);
  try {
    return await work();
  } finally {
    document.removeEventListener("visibilitychange", noteIfSeen);
    clearNote();
  }
}

function clearNote() {
  remember("solving", null, "tab");
}

/** Counts the solve that the page before this one did not survive, if there was one. */
export function noticeCrash() {
  const size = recall("solving", "tab");
  if (size) noteFailure(size, "memory");
  clearNote();
  addEventListener("pagehide", clearNote);
}
