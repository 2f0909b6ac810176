// What the pages ask about a game's match, or session.

import { routeAddress } from "./api.js";

/** @import { Game } from "#api" */

/**
 * Reports whether a game is one of a match or a session, and not of plain rematches.
 * @param {Game} game
 */
export function inMatch({ match }) {
  return match.to > 0 || match.session;
}

/**
 * Reports whether the opponent is a person on another device.
 * @param {Game} game
 */
export function isApart({ by_link, by_message }) {
  return by_link || !!by_message;
}

/**
 * Returns the word that ends the keys of sentences about a game's match.
 * @param {Game} game
 */
export function matchOrSession({ match }) {
  return match.session ? "session" : "match";
}

/**
 * Reports whether a game is over, and its match waits for the next.
 * @param {Game} game
 */
export function betweenGames({ status, match, rematch }) {
  return status === "over" && match.goes_on && !rematch;
}

/**
 * Returns the address of the file that holds a game, with the rest of any match.
 * @param {Game} game
 */
export function downloadAddress(game) {
  return routeAddress(`/api/games/${game.id}/${inMatch(game) ? "match" : "record"}?keep=true`);
}
