// Solved tables in IndexedDB. They are a cache, in a database apart from the games'.
// A browser copies a value several times over as it stores or reads it, so they are in pieces.
//
//   pieces  by [rules, number from 0]: bytes, as internal/device/tables packs them
//   uses    by rules: its size, when it was last used, and whether it is `whole`

import { Database, result } from "./database.js";

/** @typedef {{rules: string, size: number}} Table */

const mostBytes = 120e6;

const database = new Database("puluc-tables", 2, (db) => {
  for (const name of [...db.objectStoreNames]) db.deleteObjectStore(name);
  db.createObjectStore("pieces");
  db.createObjectStore("uses", { keyPath: "rules" });
});

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(pieces: IDBObjectStore, uses: IDBObjectStore) => Promise<T> | T} work
 */
function transact(mode, work) {
  return database.transact(["pieces", "uses"], mode, work);
}

/** @type {(pieces: IDBObjectStore, uses: IDBObjectStore, rules: string) => void} */
function erase(pieces, uses, rules) {
  pieces.delete(IDBKeyRange.bound([rules, 0], [rules, Infinity]));
  uses.delete(rules);
}

/** @param {Table} table */
export function isKept({ rules }) {
  return transact("readonly", async (_, uses) => Boolean((await result(uses.get(rules)))?.whole));
}

/**
 * @param {Table} table
 * @param {number} number
 */
export function readPiece({ rules }, number) {
  return transact("readonly", (pieces) => result(pieces.get([rules, number])));
}

/**
 * Makes way for a table, by removing those used least lately if they do not all fit.
 * @param {Table} table
 */
export function begin(table) {
  return transact("readwrite", async (pieces, uses) => {
    const others = (await result(uses.getAll())).filter(({ rules }) => rules !== table.rules);
    let total = table.size;
    for (const { rules, size } of others.sort((a, b) => b.at - a.at)) {
      total += size;
      if (total > mostBytes) erase(pieces, uses, rules);
    }
    uses.put({ ...table, at: Date.now() });
  });
}

/**
 * @param {Table} table
 * @param {number} number
 * @param {Uint8Array} bytes
 */
export function keepPiece({ rules }, number, bytes) {
  return transact("readwrite", async (pieces, uses) => {
    if (!(await result(uses.count(rules)))) throw new Error("the table's space has been taken back");
    pieces.put(bytes, [rules, number]);
  });
}

/**
 * Notes that a table is whole, and has just been used, unless it has been removed.
 * @param {Table} table
 */
export function noteUse(table) {
  return transact("readwrite", async (_, uses) => {
    if (await result(uses.count(table.rules))) uses.put({ ...table, at: Date.now(), whole: true });
  });
}

/** @param {Table} table */
export function remove({ rules }) {
  return transact("readwrite", (pieces, uses) => erase(pieces, uses, rules));
}

/** @returns {Promise<Table[]>} those that there were */
export function removeAll() {
  return transact("readwrite", async (pieces, uses) => {
    const kept = await result(uses.getAll());
    for (const store of [pieces, uses]) store.clear();
    return kept;
  });
}
