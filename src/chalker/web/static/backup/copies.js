// Adding a save to those on the device, of which one may be another copy of it.
import { deleteJournal, readJournal, saveJournal } from "../storage/journals.js";
import { headOf, newKey } from "../storage/library.js";
import { storageProblem } from "../storage/schema.js";

/** @typedef {import("../storage/journals.js").Head} Head */
/** @typedef {import("../storage/journals.js").Shelf} Shelf */
/** @typedef {{document: string, details?: Json, snapshot: Json}} Converted */
/** `known` if a copy here holds all of it, and `parted` if it is kept beside one that went another way. @typedef {"added" | "known" | "updated" | "parted"} Outcome */

/**
 * @param {Shelf} shelf
 * @param {{title: string}} outline
 * @param {Converted} converted
 * @returns {Promise<Head & Json>}
 */
export async function store(shelf, outline, converted) {
  const { document, snapshot, details } = converted;
  const changed = snapshot.last?.at ? Math.min(snapshot.last.at * 1000, Date.now()) : undefined;
  const summary = { ...outline, ...headOf(newKey(), [document], changed) };
  await saveJournal(shelf, summary, [document], 0, { snapshot, details }).catch((error) => {
    throw new Error(storageProblem(error));
  });
  return summary;
}

/**
 * Store a save unless one of its `copies` holds all of it, and delete those that it holds all of.
 * @param {import("../engine/client.js").Engine} engine
 * @param {Shelf} shelf
 * @param {{title: string}} outline
 * @param {Converted} converted
 * @param {Head[]} copies
 * @returns {Promise<{outcome: Outcome, summary: Head & Json, copies: Head[]}>} with the copies that there are now
 */
export async function merge(engine, shelf, outline, converted, copies) {
  /** @type {Head[]} */
  const outdated = [];
  /** @type {Head[]} */
  const parted = [];
  for (const copy of copies) {
    const { lines, intact } = await readJournal(copy.id, shelf);
    // A damaged copy is left as it is.
    const request = { text: converted.document, other: lines.join("") };
    const relation = intact && (await engine.call("match.compare", request).catch(() => null));
    if (relation === "same" || relation === "behind") return { outcome: "known", summary: copy, copies };
    if (relation) (relation === "ahead" ? outdated : parted).push(copy);
  }
  const summary = await store(shelf, outline, converted);
  for (const { id } of outdated) await deleteJournal(id, shelf);
  const outcome = outdated.length ? "updated" : parted.length ? "parted" : "added";
  return { outcome, summary, copies: [...parted, summary] };
}
