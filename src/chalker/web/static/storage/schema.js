// The browser's database, and how each earlier version of it becomes this one.
//
// journal       by log and place   a line of a match or a competition: line 0 is a save, and the rest follow it
// matches       by id              a match's summary and last snapshot, to show before the engine has started
// details       by id              what its pages need that never changes
// outlines      by id              its summary alone, so that thousands can be listed at once
// records       by id              what Form has read from it; disposable
// competitions  by id              a competition's summary
// games         by name            a preset saved, or a rulebook opened, in the app
// players       by name            a file from `chalker train`
// drafts        by name            a rulebook in the editor
// club          by name            the roster, as the text of its file, and whatever else the club keeps
import { finished, lazyDatabase, requested } from "./database.js";

/** @param {IDBDatabase} database */
function createFirstVersion(database) {
  database.createObjectStore("journal", { keyPath: ["match", "seq"] });
  database.createObjectStore("matches", { keyPath: "id" });
  database.createObjectStore("details");
  database.createObjectStore("games", { keyPath: "name" });
}

/**
 * It only adds, and all in one transaction. The outlines lack a result until the engine has replayed their matches.
 * @param {IDBDatabase} database
 * @param {IDBTransaction} transaction
 */
function addClubStores(database, transaction) {
  const outlines = database.createObjectStore("outlines", { keyPath: "id" });
  database.createObjectStore("records");
  database.createObjectStore("competitions", { keyPath: "id" });
  database.createObjectStore("club");
  const reading = transaction.objectStore("matches").openCursor();
  reading.onsuccess = () => {
    if (!reading.result) return;
    const { snapshot, ...summary } = reading.result.value;
    const { family, game, players } = snapshot?.view ?? {};
    const names = Array.isArray(players) ? players.map((player) => String(player?.name)) : [];
    outlines.put({ ...summary, family, game, players: names });
    reading.result.continue();
  };
}

/** @param {IDBDatabase} database */
function addDesignerStores(database) {
  database.createObjectStore("drafts", { keyPath: "name" });
  database.createObjectStore("players", { keyPath: "name" });
}

export const database = lazyDatabase("chalker", [createFirstVersion, addClubStores, addDesignerStores]);

/** @param {string} store @param {IDBValidKey} key @returns {Promise<Json>} */
export const readOne = async (store, key) =>
  requested((await database()).transaction(store).objectStore(store).get(key));

/** @param {string} store @returns {Promise<Json[]>} */
export const readAll = async (store) => requested((await database()).transaction(store).objectStore(store).getAll());

/**
 * All of the work or none, and on the disk by the time this resolves.
 * @param {string[]} names
 * @param {(...stores: IDBObjectStore[]) => unknown} work
 */
export async function write(names, work) {
  const transaction = (await database()).transaction(names, "readwrite", { durability: "strict" });
  const done = finished(transaction);
  try {
    await work(...names.map((name) => transaction.objectStore(name)));
  } catch (error) {
    done.catch(() => {});
    if (!transaction.error) transaction.abort();
    throw error;
  }
  await done;
}

/** Why a write failed, in a few words. @param {unknown} error */
export function storageProblem(error) {
  if (!(error instanceof Error)) return `the browser's storage failed (${error})`;
  if (error.name === "QuotaExceededError") return "this device's storage is full";
  if (error.name === "VersionError") return "a newer version of the app has been opened, so this page needs a reload";
  return `the browser's storage failed (${error.message})`;
}
