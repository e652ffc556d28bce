// Keeps the engine's season in step with this device. Each journal is replayed once, and its records are stored.
import { signal } from "@preact/signals";
import { withEngine } from "../engine/client.js";
import { readJournal } from "../storage/journals.js";
import { library } from "../storage/library.js";
import { database, readAll, readOne } from "../storage/schema.js";

/** @typedef {import("../engine/client.js").Engine} Engine */
/** @typedef {{id: string, shelf: import("../storage/journals.js").Shelf, updated: number, stamp: string}} Log */
/** `lines` is null for a journal that counts for nothing. @typedef {{id: string, stamp: string, lines: string[] | null}} Stored */

/** Fewer than this are read in a moment when they are wanted. */
const WORTH_READING_AHEAD = 30;
/** Few enough that a match which starts meanwhile is not kept waiting. */
const HANDED_AT_ONCE = 500;

/** How far the reading of new journals has got, while it goes on. */
export const reading = signal(/** @type {{done: number, all: number} | null} */ (null));
/** How many journals the season leaves out. */
export const leftOut = signal(0);

/** @type {Map<string, Stored> | undefined} */
let stored;
/** @type {Record<string, unknown>} */
let groups = {};
let version = "";

/** @returns {Log[]} */
function logs() {
  const { matches, competitions } = library.peek();
  /** @param {Log["shelf"]} shelf @returns {(head: import("../storage/journals.js").Head) => Log} */
  const log =
    (shelf) =>
    ({ id, records, updated }) => ({ id, shelf, updated, stamp: `${version} ${records} ${updated}` });
  return [...matches.map(log("matches")), ...competitions.map(log("competitions"))];
}

/** @param {Engine} engine @param {Log} log */
async function read(engine, { id, shelf, updated, stamp }) {
  if (stored?.get(id)?.stamp === stamp) return;
  const { lines, intact } = await readJournal(id, shelf);
  const request = { text: lines.join(""), at: updated / 1000 };
  const found = intact ? await engine.call("club.read", request).catch(skipIfFaulty) : { lines: null };
  const entry = { id, stamp, lines: found.lines };
  stored?.set(id, entry);
  groups = { ...groups, ...found.groups };
  // They can be made again, so nothing waits for the disk, and a full one only costs time.
  const transaction = (await database()).transaction(["records", "club"], "readwrite", { durability: "relaxed" });
  transaction.objectStore("records").put(entry, id);
  transaction.objectStore("club").put(groups, "groups");
}

/** A user's own rule set can raise anything. @param {Error & {code?: string}} error */
function skipIfFaulty(error) {
  if (error.code !== "fault") throw error;
  return { lines: null };
}

/** One journal at a time, so that scoring never waits for long. @param {() => boolean} isWanted */
async function readNewJournals(isWanted) {
  if (!stored) {
    const asked = withEngine((engine) => engine.call("club.version"));
    const [all, known, current] = await Promise.all([readAll("records"), readOne("club", "groups"), asked]);
    [groups, version] = [{ ...known, ...groups }, current];
    stored ??= new Map(known ? all.map((each) => [each.id, each]) : []);
  }
  const lacking = logs().filter(({ id, stamp }) => stored?.get(id)?.stamp !== stamp);
  try {
    for (const [done, log] of lacking.entries()) {
      if (!isWanted()) return;
      reading.value = { done, all: lacking.length };
      await withEngine((engine) => read(engine, log));
    }
  } finally {
    reading.value = null;
  }
}

/**
 * Hand the engine what has changed since it was last told, or only `most` journals of that.
 * @param {Engine} engine
 * @returns {Promise<boolean>} whether it has everything
 */
async function bringUpToDate(engine, most = Infinity) {
  const held = /** @type {Map<string, Stored>} */ (engine.holders.get("club") ?? new Map());
  const wanted = new Map(
    logs().flatMap(({ id }) => (stored?.has(id) ? [[id, /** @type {Stored} */ (stored.get(id))]] : [])),
  );
  const gone = [...held.keys()].filter((id) => !wanted.has(id)).map((id) => [id, null]);
  const lacking = [...wanted].filter(([id, entry]) => held.get(id) !== entry);
  const changed = lacking.slice(0, most).map(([id, entry]) => [id, entry.lines]);
  if (gone.length || changed.length) {
    await engine.call("club.hold", { lines: Object.fromEntries([...gone, ...changed]), groups });
  }
  leftOut.value = [...wanted.values()].filter((entry) => !entry.lines).length;
  // A stand-in for each of those put off, so that they are still seen as changed, or as gone.
  for (const [id, entry] of lacking.slice(changed.length)) wanted.set(id, { ...entry });
  engine.holders.set("club", wanted);
  return changed.length === lacking.length;
}

/** Run a task with the engine holding the stored roster. @template T @param {(engine: Engine) => Promise<T>} task */
export function withRoster(task) {
  return withEngine(async (engine) => {
    await engine.call("club.use_roster", { text: (await readOne("club", "roster")) ?? null });
    return task(engine);
  });
}

/**
 * Run a task with the engine holding every match too.
 * @template T
 * @param {(engine: Engine) => Promise<T>} task
 * @param {AbortSignal} [signal] stops the reading of new journals
 */
export async function withSeason(task, signal) {
  await readNewJournals(() => !signal?.aborted);
  signal?.throwIfAborted();
  return withRoster(async (engine) => {
    await bringUpToDate(engine);
    return task(engine);
  });
}

/** Read a long history while nobody is playing, so that its pages open at once. @param {() => boolean} isIdle */
export async function readAhead(isIdle) {
  if (library.peek().matches.length < WORTH_READING_AHEAD || reading.peek()) return;
  try {
    await readNewJournals(isIdle);
    let isWhole = false;
    while (!isWhole && isIdle()) isWhole = await withEngine((engine) => bringUpToDate(engine, HANDED_AT_ONCE));
  } catch {
    // The page that needs them will try again, and say what is wrong.
  }
}
