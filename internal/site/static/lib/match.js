/** @import { Game } from "#api" */

/**
 * Reports whether a game's match, or session, is still to be decided.
 * @param {Game} game
 */
export function matchGoesOn({ match }) {
  return (match.to > 0 || match.session) && match.result === "*";
}
