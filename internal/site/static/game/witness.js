// What this browser saw of a game's dice before their secret was out.

import { randomHex } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";

/** @import { Game, Side } from "../lib/types.js" */

/**
 * @typedef {object} Sighting
 * @property {string} id
 * @property {string} [commitment] as first seen
 * @property {string} [entropy] what this browser gave, after seeing it
 * @property {Side[]} [sides] those that it gave it for
 */

const gamesKept = 300;

/** @type {Sighting | undefined} This page's, which outlasts a browser that stores nothing. */
let latest;

/** @returns {Sighting[]} */
const stored = () => recall("dice") ?? [];

/** @param {Game} game */
export function sightingOf(game) {
  return stored().find(({ id }) => id === game.id) ?? latest;
}

/** @param {Sighting} sighting */
function keep(sighting) {
  latest = sighting;
  remember("dice", [...stored().filter(({ id }) => id !== sighting.id), sighting].slice(-gamesKept));
}

/**
 * Notes the commitment of an unfinished game, unless one has been noted.
 * @param {Game} game
 */
export function witness(game) {
  const { commitment, secret } = game.dice;
  if (commitment && !secret && !sightingOf(game)) keep({ id: game.id, commitment });
}

/**
 * Returns this player's randomness for a game, chosen after its commitment was noted.
 * @param {Game} game
 * @param {Side[]} sides
 */
export function entropyFor(game, sides) {
  witness(game);
  const sighting = { id: game.id, entropy: randomHex(), ...sightingOf(game), sides };
  keep(sighting);
  return sighting.entropy;
}
