// What Share does, wherever there is a game. Its dialog is loaded when it is first pressed.

import { toast } from "../lib/announce.js";
import { lazy } from "../lib/lazy.js";

/** @import { Side } from "#api" */

/**
 * A game to share.
 * @typedef {object} Subject
 * @property {() => Promise<Blob>} record
 * @property {number} [game] which of the record's, from 1
 * @property {Side} [side] that it is looked at from
 * @property {boolean} [own] the sharer played it, and so can dare a friend
 * @property {number} [plies] how many have been played in the moment on show
 * @property {boolean} [reviewed] the whole game's link is to its review
 * @property {string} [board] finds the board for the picture, if the page has several
 */

const loadDialog = lazy(() => import("./dialog.js"));

let opening = false;

/** @param {Subject} subject */
export async function shareGame(subject) {
  if (opening) return;
  opening = true;
  await loadDialog()
    .then(({ open }) => open(subject))
    .catch(toast);
  opening = false;
}
