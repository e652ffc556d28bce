// A match or a competition on the disk: its journal, and a summary that says how many lines the journal should have.
import { requested } from "./database.js";
import { database, write } from "./schema.js";

/** The store that holds the summaries. @typedef {"matches" | "competitions"} Shelf */

/**
 * @typedef {object} Head what every summary has
 * @property {string} id its key on this device
 * @property {string} title
 * @property {number} updated when it last changed, in Unix milliseconds
 * @property {number} order its place in the history, which a clock that jumps back cannot upset
 * @property {number} records
 * @property {string} build the version of the app that wrote the summary
 */

export class Conflict extends Error {}

/** @param {string} id */
const journalOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * Store the lines past the first `saved`. Throws Conflict if another tab has added to the journal.
 * @param {Shelf} shelf
 * @param {Head} summary
 * @param {string[]} lines
 * @param {number} saved
 * @param {{snapshot: unknown, details: unknown}} [shown] kept for a match
 */
export function saveJournal(shelf, summary, lines, saved, shown) {
  return write([shelf, "journal", "outlines", "details"], async (summaries, journal, outlines, details) => {
    /** @type {Head | undefined} */
    const stored = await requested(summaries.get(summary.id));
    if (stored && stored.records !== saved) throw new Conflict();
    // One that was deleted under us is written again whole.
    if (!stored) journal.delete(journalOf(summary.id));
    for (let seq = stored ? saved : 0; seq < lines.length; seq++) {
      journal.add({ match: summary.id, seq, line: lines[seq] });
    }
    if (shelf !== "matches") return void summaries.put(summary);
    if (stored?.build !== summary.build) details.put(shown?.details, summary.id);
    summaries.put({ ...summary, snapshot: shown?.snapshot });
    outlines.put(summary);
  });
}

/**
 * The first `sound` lines have no gap or tear, and the journal is `intact` if that is all it should have.
 * @param {string} id
 * @param {Shelf} [shelf]
 * @returns {Promise<{lines: string[], sound: number, intact: boolean, deleted: boolean}>}
 */
export async function readJournal(id, shelf = "matches") {
  const transaction = (await database()).transaction(["journal", shelf]);
  const [records, summary] = await Promise.all([
    requested(transaction.objectStore("journal").getAll(journalOf(id))),
    requested(transaction.objectStore(shelf).get(id)),
  ]);
  const lines = records.map((record) => String(record.line));
  const flaw = records.findIndex((record, seq) => record.seq !== seq || !lines[seq].endsWith("\n"));
  const intact = flaw < 0 && lines.length === summary?.records;
  return { lines, sound: flaw < 0 ? lines.length : flaw, intact, deleted: !summary && !lines.length };
}

/** @param {string} id @param {Shelf} [shelf] */
export function deleteJournal(id, shelf = "matches") {
  return write(["journal", shelf, "outlines", "details", "records"], (journal, ...others) => {
    journal.delete(journalOf(id));
    for (const store of others) store.delete(id);
  });
}
