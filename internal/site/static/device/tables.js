// Gets the engine its solved tables, for internal/device/tables.

import { scope } from "./go.js";
import { isKept, keep, noteUse, readBytes, remove, removeAll } from "./tables-store.js";

/** @import { Table } from "./tables-store.js" */

const lock = "puluc-solve";
const longestLockWait = 60_000; // a phone freezes a hidden tab, lock and all
const spaceForGames = 20e6;

/**
 * @param {"mayAttempt" | "solve" | "giveUp"} ask of solver-client.js
 * @param {Table} table
 * @returns {Promise<any>}
 */
function askPage(ask, table) {
  const { port1, port2 } = new MessageChannel();
  scope.postMessage({ ask, table }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/** @param {Table} table */
async function hasSpace({ size }) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= size + spaceForGames;
}

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Lets one solve run at a time in this tab and, where there are locks, on this device.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  const turn = lastTurn.then(() => (navigator.locks ? withLock(work) : work()));
  lastTurn = turn.catch(() => {});
  return turn;
}

/** @param {() => Promise<void>} work */
async function withLock(work) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), longestLockWait);
  /** @type {Promise<void> | undefined} */
  let working;
  const start = () => {
    clearTimeout(timer);
    working = work();
    return working;
  };
  // A request also fails when its lock is stolen, and its work then goes on.
  await navigator.locks
    .request(lock, { signal: deadline.signal }, start)
    .catch(() => working ?? navigator.locks.request(lock, { steal: true }, start))
    .catch(() => working);
}

/** @type {Record<string, (table: Table) => Promise<unknown>>} */
const methods = {
  async obtainable(table) {
    if (await isKept(table)) return true;
    if (!(await hasSpace(table))) return false;
    // A solve under way is still noted as a failure.
    return (
      (await askPage("mayAttempt", table)) || (await navigator.locks?.query())?.held?.some(({ name }) => name === lock)
    );
  },

  /** Gives an empty array, which fails its check, for a table whose bytes are lost. */
  async read(table) {
    if (!(await isKept(table))) return undefined;
    const bytes = await readBytes(table).catch(() => undefined);
    noteUse(table).catch(() => {}); // a full disk can still be read
    return new Uint8Array(bytes instanceof ArrayBuffer ? bytes : new ArrayBuffer(0));
  },

  remove,

  async solve(table) {
    if (await isKept(table)) return;
    await inTurn(async () => {
      if ((await isKept(table)) || !(await hasSpace(table))) return;
      const bytes = await askPage("solve", table);
      if (bytes) await keep(table, bytes).catch(() => askPage("giveUp", table));
    });
  },
};

export const tables = {
  /**
   * Runs one of the methods. It never rejects, since play goes on without a table.
   * @param {string} method
   * @param {Table} table
   */
  call: (method, table) => methods[method](table).catch((error) => console.warn(`tables: ${method}: ${error}`)),

  /** Gives up the tables' space, for a game that could not be stored, and reports whether they had any. */
  async makeRoom() {
    const removed = await removeAll().catch(() => []);
    for (const table of removed) await askPage("giveUp", table);
    return removed.length > 0;
  },
};
