// IndexedDB with promises.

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
export function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("aborted", "AbortError"));
  });
}

/**
 * Returns a function that gives a database, and opens it again if the browser has closed it.
 * @param {string} name
 * @param {number} version
 * @param {(db: IDBDatabase, transaction: IDBTransaction) => void} upgrade
 * @returns {() => Promise<IDBDatabase>}
 */
export function openDatabase(name, version, upgrade) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  const forget = () => {
    opened = undefined;
  };
  const open = async () => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => upgrade(request.result, /** @type {IDBTransaction} */ (request.transaction));
    const db = await result(request);
    db.onclose = forget;
    // A newer version, in another tab, cannot upgrade it until this one lets go.
    db.onversionchange = () => {
      db.close();
      forget();
    };
    return db;
  };
  return () => {
    opened ??= open();
    opened.catch(forget);
    return opened;
  };
}
