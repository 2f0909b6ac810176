// IndexedDB with promises, and with no endless wait. It is used on the page's own thread:
// ending a Worker that has transactions under way can hang WebKit's IndexedDB for good.

import { Watchdog } from "./watchdog.js";

const longestWait = 15; // seconds

/** What browsers call a connection that has broken. */
const broken = ["UnknownError", "InvalidStateError"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Waits for a transaction to commit. A full disk shows only here.
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("aborted", "AbortError"));
  });
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
function inTime(work) {
  return new Promise((resolve, reject) => {
    const watchdog = new Watchdog(longestWait, () => reject(new DOMException("no answer came", "StuckError")));
    work.then(resolve, reject).finally(() => watchdog.stop());
  });
}

/** @type {Set<Database>} */
const databases = new Set();

/** Lets go of everything, since a page that is frozen for the Back button could keep it locked. */
export function closeAll() {
  for (const database of databases) database.close();
}

/**
 * A database that opens itself whenever it is needed. Besides the browser's errors, it gives
 * a LostError if it has worked and cannot be opened again, and a StuckError if it does not
 * answer, or cannot be opened for no reason that the browser gives.
 */
export class Database {
  /** @type {(() => void) | undefined} hears that the browser has closed it */
  onClose;
  hasWorked = false;
  #name;
  #version;
  #upgrade;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;
  /** @type {Set<IDBTransaction>} */
  #underWay = new Set();

  /**
   * @param {string} name
   * @param {number} version
   * @param {(db: IDBDatabase, transaction: IDBTransaction) => void} upgrade
   */
  constructor(name, version, upgrade) {
    this.#name = name;
    this.#version = version;
    this.#upgrade = upgrade;
    databases.add(this);
  }

  /**
   * Returns once the work is stored, or undone. If the connection breaks, it is done again on another.
   * @template T
   * @param {string[]} names of the stores that the work is given
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => Promise<T> | T} work
   * @param {IDBTransactionOptions} [options]
   * @returns {Promise<T>}
   */
  async transact(names, mode, work, options) {
    const attempt = async () => {
      const transaction = (await inTime(this.#open())).transaction(names, mode, options);
      const stores = names.map((name) => transaction.objectStore(name));
      this.#underWay.add(transaction);
      try {
        const [, value] = await inTime(Promise.all([finished(transaction), (async () => work(...stores))()]));
        return value;
      } catch (error) {
        abort(transaction);
        throw error;
      } finally {
        this.#underWay.delete(transaction);
      }
    };
    return attempt().catch((error) => {
      if (!broken.includes(error?.name)) throw error;
      this.#disconnect();
      return attempt();
    });
  }

  close() {
    for (const transaction of this.#underWay) abort(transaction);
    this.#disconnect();
  }

  #disconnect() {
    this.#opened?.then((db) => db.close()).catch(() => {});
    this.#opened = undefined;
  }

  #open() {
    this.#opened ??= this.#connect().catch((error) => {
      this.#opened = undefined;
      if (this.hasWorked) throw new DOMException(error.message, "LostError");
      throw error.name === "UnknownError" ? new DOMException(error.message, "StuckError") : error;
    });
    return this.#opened;
  }

  async #connect() {
    const request = indexedDB.open(this.#name, this.#version);
    request.onupgradeneeded = () => this.#upgrade(request.result, /** @type {IDBTransaction} */ (request.transaction));
    const db = await result(request);
    this.hasWorked = true;
    db.onclose = () => {
      this.#disconnect();
      this.onClose?.();
    };
    // A newer version, in another tab, cannot upgrade it until this one lets go.
    db.onversionchange = () => this.#disconnect();
    return db;
  }
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}
