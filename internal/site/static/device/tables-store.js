// Solved tables in IndexedDB. They are a cache, in a database apart from the games'.
//
//   tables  by rules: the bytes
//   uses    by rules: its size and when it was last used, to be read without the bytes

import { finished, openDatabase, result } from "./database.js";

/** @typedef {{rules: string, size: number}} Table */

const mostBytes = 120e6;

const database = openDatabase("puluc-tables", 1, (db) => {
  db.createObjectStore("tables");
  db.createObjectStore("uses", { keyPath: "rules" });
});

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: IDBObjectStore, uses: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const transaction = (await database()).transaction(["tables", "uses"], mode);
  const working = work(transaction.objectStore("tables"), transaction.objectStore("uses"));
  return (await Promise.all([finished(transaction), working]))[1];
}

/** @param {Table} table */
export function isKept({ rules }) {
  return transact("readonly", async (_, uses) => (await result(uses.count(rules))) > 0);
}

/** @param {Table} table */
export function readBytes({ rules }) {
  return transact("readonly", (tables) => result(tables.get(rules)));
}

/** @param {Table} table */
export function noteUse(table) {
  return transact("readwrite", async (_, uses) => {
    if (await result(uses.count(table.rules))) uses.put({ ...table, at: Date.now() });
  });
}

/**
 * Keeps a table, in place of those used least lately if they do not all fit.
 * @param {Table} table
 * @param {ArrayBuffer} bytes
 */
export function keep(table, bytes) {
  return transact("readwrite", async (tables, uses) => {
    const others = (await result(uses.getAll())).filter(({ rules }) => rules !== table.rules);
    let total = table.size;
    for (const { rules, size } of others.sort((a, b) => b.at - a.at)) {
      total += size;
      if (total > mostBytes) for (const store of [tables, uses]) store.delete(rules);
    }
    tables.put(bytes, table.rules);
    uses.put({ ...table, at: Date.now() });
  });
}

/** @param {Table} table */
export function remove({ rules }) {
  return transact("readwrite", async (tables, uses) => {
    for (const store of [tables, uses]) store.delete(rules);
  });
}

/** @returns {Promise<Table[]>} those that there were */
export function removeAll() {
  return transact("readwrite", async (tables, uses) => {
    const kept = await result(uses.getAll());
    for (const store of [tables, uses]) store.clear();
    return kept;
  });
}
