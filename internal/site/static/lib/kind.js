// The one place that knows that there are two kinds of game. The pages ask it what a game has.

/** @import { BoardView, Game, Side, Team } from "#api" */

/**
 * @typedef {object} Kind
 * @property {string} page what the path of its page begins with
 * @property {string} setUpPage
 * @property {string} rulesPage
 * @property {string} [lessonPage]
 * @property {string} [label] its name, where the players' names do not say enough
 * @property {string} [next] the name of the game that follows it in a session
 * @property {boolean} coached whether it has hints, a review and the ladder
 * @property {boolean} playsForced whether a move that is no choice plays itself
 * @property {boolean} wide whether its board needs the room of the sidebar
 * @property {number} throwsAtOnce how many are thrown before any is played
 * @property {number[]} heldThrows those of them that wait for the rest, or to be played
 * @property {Team["players"]} [players] if a side has several
 * @property {(board: BoardView, side: Side) => Actor} playerToAct
 */

/**
 * Who throws or moves for a side.
 * @typedef {object} Actor
 * @property {string} label
 * @property {boolean} [computer] plays for a side that people hold
 * @property {boolean} [alone] is the only one who plays on this device
 */

/** @param {Game} game */
export function kindOf(game) {
  return game.team ? inTeams(game, game.team) : forTwo(game);
}

/**
 * @param {Game} game
 * @returns {Kind}
 */
function forTwo({ rules, seats, you, by_message }) {
  return {
    page: "g",
    setUpPage: "/",
    rulesPage: `/rules?rules=${rules}`,
    lessonPage: `/learn?rules=${rules}`,
    coached: true,
    playsForced: !!by_message,
    wide: false,
    throwsAtOnce: 1,
    heldThrows: [],
    playerToAct: (_, side) => ({ label: seats[side].label, alone: you.length === 1 && you[0] === side }),
  };
}

/**
 * @param {Game} game
 * @param {Team} team
 * @returns {Kind}
 */
function inTeams({ rules, seats, phase }, { label, next, throws, players }) {
  return {
    page: "t",
    setUpPage: "/teams",
    rulesPage: `/teams/rules?rules=${rules}`,
    label,
    next,
    coached: false,
    playsForced: true,
    wide: true,
    throwsAtOnce: 2,
    heldThrows: throws,
    players,
    playerToAct: ({ road }, side) => (road && phase !== "opening" ? players[side][road.mover.player - 1] : seats[side]),
  };
}
