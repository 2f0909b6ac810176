// The shapes of internal/api/openapi.json, for the type checker. No page loads this file.

/** @typedef {"south" | "north"} Side */

/**
 * @template T
 * @typedef {{south: T, north: T}} BySide
 */

/** @typedef {BySide<number> & {top: Side, heading: Side}} Row */

/**
 * @typedef {object} BoardView
 * @property {string} position
 * @property {(Row | null)[]} rows from row 1
 * @property {BySide<number>} base
 * @property {BySide<number>} claimed by the side that carried them off
 * @property {Side} turn
 * @property {import("../road/types.js").RoadView & {hands: BySide<number[]>, mover: import("../road/types.js").Player}} [road] of a team game
 */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {string} after
 * @property {Side} side
 * @property {number} throw
 * @property {number} from 0 for the mover's base
 * @property {number} to 0 for the mover's base
 * @property {number[]} [path] absent for a pass
 * @property {number} [captured]
 * @property {number} [rescued]
 * @property {number} [claimed]
 * @property {boolean} [ran_off]
 * @property {boolean} [wrapped]
 * @property {(Move & {player: number, board?: BoardView})[]} [steps] of a team's turn
 * @property {string} [text] of a team's turn that is on offer
 */

/**
 * @typedef {object} Obstacle
 * @property {number} from 0 for the mover's base
 * @property {string} [reason]
 * @property {string} text why that bead cannot move
 */

/**
 * @typedef {object} Seat
 * @property {"human" | "open" | "bot"} kind
 * @property {string} name
 * @property {string} label
 * @property {string} colour
 * @property {string} [bot]
 * @property {boolean} present
 */

/**
 * The score of a match, or the tally of plain rematches, with this game's result.
 * @typedef {object} Match
 * @property {number} to the wins that take it; 0 in a tally or a session
 * @property {boolean} session
 * @property {number} game from 1
 * @property {BySide<number>} wins
 * @property {Side | "draw" | "*"} result
 * @property {string} text empty for a game that stands alone
 */

/** @typedef {{name: string, computer: boolean}} Place */

/**
 * @typedef {object} Team
 * @property {string} game
 * @property {string} label
 * @property {string} own_name
 * @property {string} about
 * @property {number} fire its row, or 0
 * @property {number[]} throws that wait to be played
 * @property {BySide<(Place & {label: string, captures?: number})[]>} players
 * @property {string} [next] the label of the session's next game
 */

/** @typedef {{action: "undo" | "count" | "rematch", by: Side}} Offer */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {number} revision
 * @property {"waiting" | "playing" | "over"} status
 * @property {"opening" | "throwing" | "moving" | "over"} phase
 * @property {string} rules
 * @property {string} dice_kind
 * @property {boolean} by_link
 * @property {Team} [team]
 * @property {string} [class]
 * @property {BySide<Seat>} seats
 * @property {Side[]} you
 * @property {string[]} can
 * @property {Side} turn
 * @property {string} position
 * @property {BoardView} board
 * @property {number | null} throw
 * @property {number[]} faces
 * @property {number[] | null} enter_throw
 * @property {Move[]} moves
 * @property {Obstacle[]} obstacles
 * @property {Move | null} last_move
 * @property {number[]} opening
 * @property {BySide<number>} score
 * @property {Side | "draw" | "*"} result
 * @property {string | null} ending
 * @property {string} [ending_text]
 * @property {Offer | null} offer
 * @property {Offer | null} declined
 * @property {string | null} rematch
 * @property {Match} match
 * @property {number | null} abandon_in
 * @property {number | null} forfeit_in
 * @property {boolean} [damaged]
 * @property {string[]} assisted
 * @property {{real: boolean, commitment?: string, secret?: string, entropy: BySide<string>}} dice
 * @property {string} updated
 */

/**
 * Which fields an event has depends on its type.
 * @typedef {object} GameEvent
 * @property {number} version
 * @property {string} type
 * @property {number} plies
 * @property {string} text
 * @property {Side} side
 * @property {number} throw
 * @property {number[]} [faces]
 * @property {number} index of the throw, in the game
 * @property {Move} move
 * @property {boolean} [chosen] of a team's turn: by a person, among several
 * @property {BoardView} board
 * @property {string} [ending]
 */

export {};
