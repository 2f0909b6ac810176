// The days whose puzzle this device has solved.

import { recall, remember } from "./storage.js";

/** Returns the player's own date, such as "2026-01-05". */
export function localDate(day = new Date()) {
  return new Date(day.getTime() - day.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {string[]} dates, the earliest first */
export function solvedDays() {
  return recall("daily") ?? [];
}

/** @param {string} date */
export function markSolved(date) {
  remember("daily", [...new Set([...solvedDays(), date])].sort());
}
