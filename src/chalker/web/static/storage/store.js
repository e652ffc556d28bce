// What the browser keeps. A match is its journal: record 0 is a save, and each later record is one line to append.
// Its summary and details only let the pages show it before the engine has started.
import { finished, lazyDatabase, requested } from "./database.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {number} updated when it was last played, in Unix milliseconds
 * @property {number} order its place in the history, which a clock that jumps back cannot upset
 * @property {number} records
 * @property {string} build the version of the app that took the snapshot
 * @property {Snapshot} snapshot
 */

/**
 * A preset saved, or a rulebook opened, in the app.
 * @typedef {{name: string, offer: Offer, files: FileSet}} OwnGame
 */

export class Conflict extends Error {}

const database = lazyDatabase("chalker", (created) => {
  created.createObjectStore("journal", { keyPath: ["match", "seq"] });
  created.createObjectStore("matches", { keyPath: "id" });
  created.createObjectStore("details");
  created.createObjectStore("games", { keyPath: "name" });
});

/** @param {string} id */
const journalOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @param {string} name */
const reading = async (name) => (await database()).transaction(name).objectStore(name);

/**
 * All of the work or none, and on the disk by the time this resolves.
 * @param {string[]} names
 * @param {(...stores: IDBObjectStore[]) => unknown} work
 */
async function write(names, work) {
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

/**
 * Store the lines past the first `saved`. Throws Conflict if another tab has added to the match.
 * @param {Summary} summary
 * @param {string[]} lines
 * @param {number} saved
 * @param {Json} details
 */
export function saveMatch(summary, lines, saved, details) {
  return write(["journal", "matches", "details"], async (journal, matches, detailsStore) => {
    /** @type {Summary | undefined} */
    const stored = await requested(matches.get(summary.id));
    if (stored && stored.records !== saved) throw new Conflict();
    // A match that was deleted under us is written again whole.
    if (!stored) journal.delete(journalOf(summary.id));
    for (let seq = stored ? saved : 0; seq < lines.length; seq++) {
      journal.add({ match: summary.id, seq, line: lines[seq] });
    }
    if (stored?.build !== summary.build) detailsStore.put(details, summary.id);
    matches.put(summary);
  });
}

/**
 * A match's lines. The first `sound` of them have no gap or tear, and it is `intact` if that is all it should have.
 * @param {string} id
 * @returns {Promise<{lines: string[], sound: number, intact: boolean}>}
 */
export async function readJournal(id) {
  const transaction = (await database()).transaction(["journal", "matches"]);
  const [records, summary] = await Promise.all([
    requested(transaction.objectStore("journal").getAll(journalOf(id))),
    requested(transaction.objectStore("matches").get(id)),
  ]);
  const lines = records.map((record) => String(record.line));
  const flaw = records.findIndex((record, seq) => record.seq !== seq || !lines[seq].endsWith("\n"));
  return { lines, sound: flaw < 0 ? lines.length : flaw, intact: flaw < 0 && lines.length === summary?.records };
}

/** @param {string} id @returns {Promise<Json>} */
export const readDetails = async (id) => requested((await reading("details")).get(id));

/** @returns {Promise<Summary[]>} */
export const readSummaries = async () => requested((await reading("matches")).getAll());

/** @param {string} id */
export function deleteMatch(id) {
  return write(["journal", "matches", "details"], (journal, matches, details) => {
    journal.delete(journalOf(id));
    matches.delete(id);
    details.delete(id);
  });
}

/** @returns {Promise<OwnGame[]>} */
export const readOwnGames = async () => requested((await reading("games")).getAll());

/** @param {OwnGame} game */
export const saveOwnGame = (game) => write(["games"], (games) => games.put(game));

/** @param {string} name */
export const deleteOwnGame = (name) => write(["games"], (games) => games.delete(name));

/** Why a write failed, in a few words. @param {unknown} error */
export function storageProblem(error) {
  if (error instanceof Error && error.name === "QuotaExceededError") return "this device's storage is full";
  return `the browser's storage failed (${error instanceof Error ? error.message : error})`;
}
