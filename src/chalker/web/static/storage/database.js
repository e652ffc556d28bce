// IndexedDB as promises.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function requested(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
export function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser cancelled the write"));
  });
}

/**
 * Gives a function that opens the database when first called, and again after the browser has closed it.
 * @param {string} name
 * @param {((database: IDBDatabase, transaction: IDBTransaction) => void)[]} versions each makes the next from the last
 */
export function lazyDatabase(name, versions) {
  /** @type {IDBDatabase | null} */
  let database = null;
  return async () => {
    if (database) return database;
    const request = indexedDB.open(name, versions.length);
    request.onupgradeneeded = ({ oldVersion }) => {
      for (const upgrade of versions.slice(oldVersion))
        upgrade(request.result, /** @type {IDBTransaction} */ (request.transaction));
    };
    const opened = await requested(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      database = null;
    };
    database = opened;
    return opened;
  };
}
