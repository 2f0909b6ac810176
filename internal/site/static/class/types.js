// The shapes of the class routes, which /api/openapi.json describes.

/** @import { BySide, Game } from "../lib/types.js" */

/** @typedef {{id: string, code: string, name: string, rules: string, language: string, created: string, keep_days: number, teacher: boolean}} Class */
/** @typedef {"outside" | "removed" | "waiting" | "playing" | "resting" | "ready" | "lab" | "finished"} PupilState */
/** @typedef {{number: number, name: string, sharer: number | null, here: boolean, state: PupilState, place: number, wins: number, draws: number, losses: number, skill: number | null}} Pupil */
/** @typedef {{guess: number, kernels: number[], real: number[], die: number[]}} Throws */
/** @typedef {{ended: boolean, door_closed: boolean, paused: boolean, mode: "free" | "rounds" | "lab", round: number, pupils: Pupil[]}} Progress */
/** @typedef {Progress & {meeting: number, state: PupilState, game: string | null, again: string | null, throws: Throws}} Place */
/** @typedef {{game: string, round: number, pupils: BySide<number | null>, result: string, score: BySide<number>}} Pairing */
/** @typedef {Progress & {number: number, began: string, expires: string, pairings: Pairing[], pool: import("../lab/pool.js").Pooled}} Meeting */
/** @typedef {{stamp: string, meeting: Meeting, games: Game[]}} MeetingNews */

export {};
