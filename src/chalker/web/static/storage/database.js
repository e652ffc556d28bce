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
 * @param {(database: IDBDatabase) => void} create
 */
export function lazyDatabase(name, create) {
  /** @type {IDBDatabase | null} */
  let database = null;
  return async () => {
    if (database) return database;
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => create(request.result);
    const opened = await requested(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      database = null;
    };
    database = opened;
    return opened;
  };
}
