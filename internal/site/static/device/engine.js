// The Worker that answers a page's requests, with the handlers that a server would run.

import { ask, loadWords, runGo, scope } from "./go.js";

// What internal/store/indexeddb takes for the GameStore of store.js, which is in the page.
scope.games = { call: (/** @type {string[]} */ ...args) => ask("games", ...args) };

/**
 * Fills an array with a piece of a table, and reports whether there is one. Go would hold on to
 * each piece that it was shown, and so to a second copy of the table.
 * @type {(table: object, number: number, array: Uint8Array) => Promise<boolean>}
 */
scope.readPiece = async (table, number, array) => {
  /** @type {any} */
  const piece = await ask("tables", "read", table, number);
  if (!piece || piece.length > array.length) return false;
  array.set(piece);
  piece.buffer.transfer?.(0); // frees it at once
  return true;
};

addEventListener("message", ({ data }) => data.notice && scope.games.heard?.(data.notice));

runGo(loadWords());
