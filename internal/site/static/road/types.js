// What the road is given, for the type checker. No page loads this file.

/** @import { Side } from "../lib/types.js" */

/** @typedef {{side: Side, player: number}} Player numbered from 1 */

/** @typedef {Player & {row: number, heading: Side, carries: Player[]}} Runner */

/** @typedef {{runners: Runner[]}} RoadView */

/**
 * @typedef {object} RoadMove
 * @property {Side} side
 * @property {number} player whose runner moves
 * @property {number} from 0 for the hand
 * @property {number[]} [path] the places stepped on; absent for a pass
 * @property {number} [captured]
 * @property {number} [rescued]
 * @property {number} [claimed]
 * @property {number} [burnt]
 * @property {boolean} [sting]
 * @property {boolean} [strike]
 */

export {};
