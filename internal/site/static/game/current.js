// The address of any game of a match leads to where the match is now, unless it ends in ?only.

import { gamePath, linkTo } from "../lib/address.js";
import { api } from "../lib/api.js";

/** @import { Game } from "#api" */

/**
 * Goes on from a game that was just opened, if its players have. Reports whether it does.
 * @param {Game} game
 */
export async function goToCurrent(game) {
  if (game.status !== "over" || !game.rematch || new URLSearchParams(location.search).has("only")) return false;
  // The game is worth showing even so, and its result leads on too.
  const current = await api("GET /api/games/{id}/current", { id: game.id }).catch(() => game);
  if (current.id !== game.id) location.replace(linkTo(gamePath(current)) + location.hash);
  return current.id !== game.id;
}

/**
 * Goes to a later game. The Back button then shows this one, as it was left.
 * @param {string} path
 */
export function goOnTo(path) {
  const here = new URL(location.href);
  if (!here.searchParams.has("only")) here.search += here.search ? "&only" : "only";
  history.replaceState(null, "", here);
  location.assign(linkTo(path));
}
