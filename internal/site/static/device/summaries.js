// What each finished game adds to progress. It is a cache, so failures lose only time.

import { openDatabase, result } from "./database.js";

// A version that summarises games differently takes the next number, and so starts afresh.
const key = 2;

const database = openDatabase("puluc-summaries", 1, (db) => db.createObjectStore("summaries"));

/** @param {IDBTransactionMode} mode */
const open = async (mode) => (await database()).transaction("summaries", mode).objectStore("summaries");

export const summaries = {
  /** @returns {Promise<string>} */
  read: () =>
    open("readonly")
      .then(async (store) => (await result(store.get(key))) ?? "")
      .catch(() => ""),

  /** @param {string} json */
  keep: (json) =>
    open("readwrite")
      .then((store) => [store.clear(), store.put(json, key)])
      .catch(() => {}),
};
