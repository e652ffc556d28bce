// The matches that the host is owed. Their lines are sent from the disk, so the host never has one that a crash can lose here.
import { signal } from "@preact/signals";
import { requested } from "../storage/database.js";
import { database, readOne, write } from "../storage/schema.js";
import { changeMembership, deviceKey } from "./membership.js";
import { Refused, request } from "./request.js";

const LINES_AT_ONCE = 200;
const RETRY_MS = 3000;
const LULL_MS = 1500;
const ALL = IDBKeyRange.bound("outbox/", "outbox0", false, true);

/**
 * @typedef {object} Entry
 * @property {string} key the match's on this device
 * @property {string} id the one in its save
 * @property {number} sent how many of its lines the host has acknowledged
 * @property {number} records how many are on this device's disk
 * @property {{reason: string, message: string}} [stopped] why the host will take no more of it
 * @property {string | null} [note] why the host has kept it out of its competition
 */

/** Oldest first: a board shows the match that it last added to. */
export const outbox = signal(/** @type {Entry[]} */ ([]));
/** Why sending has failed, while it is being tried again. */
export const trouble = signal(/** @type {Refused | null} */ (null));

/** @param {Entry} entry */
export const isOwed = (entry) => !entry.stopped && entry.sent < entry.records;

/** @type {Promise<unknown>} */
let turn = Promise.resolve();
let running = false;
let retry = 0;
/** By key, the timer that will store an entry. @type {Map<string, number>} */
const keeping = new Map();

/** One change at a time, each to what the last has left. A device whose disk is full still sends. @param {() => Promise<unknown>} change */
function inTurn(change) {
  turn = turn.then(change).catch(console.warn);
  return turn;
}

/** @param {Entry} entry */
const keep = (entry) => write(["club"], (club) => club.put(entry, `outbox/${entry.key}`));

/** @param {string} key */
const entryOf = (key) => outbox.peek().find((entry) => entry.key === key);

/** Read what an earlier visit, or another tab, has left to send. */
export const loadOutbox = () =>
  inTurn(async () => {
    /** @type {Entry[]} */
    const stored = await requested((await database()).transaction("club").objectStore("club").getAll(ALL));
    const found = await Promise.all(
      stored.map(async (entry) => ({ entry, summary: await readOne("outlines", entry.key) })),
    );
    for (const { entry, summary } of found) if (!summary) forget(entry.key);
    const fresh = found
      .filter(({ entry, summary }) => summary && !entryOf(entry.key))
      .sort((one, other) => one.summary.order - other.summary.order);
    outbox.value = [...fresh.map(({ entry, summary }) => ({ ...entry, records: summary.records })), ...outbox.peek()];
    send();
  });

/** A match has this many lines on the disk now. Only its first change writes anything more. @param {string} key @param {string} id @param {number} records */
export function owe(key, id, records, sent = 0) {
  const known = entryOf(key);
  const entry = known ? { ...known, records } : { key, id, records, sent };
  const others = outbox.peek().filter((each) => each !== known);
  // One that is played on later is sent again from its start, which is harmless.
  const settled = known ? [] : others.filter((each) => !each.stopped && !isOwed(each));
  outbox.value = [...others.filter((each) => !settled.includes(each)), entry];
  for (const each of settled) forget(each.key);
  if (!known) inTurn(() => keep(entry));
  send();
}

/** @param {string} key */
export function forget(key) {
  outbox.value = outbox.peek().filter((entry) => entry.key !== key);
  return inTurn(() => write(["club"], (club) => club.delete(`outbox/${key}`)));
}

export function emptyOutbox() {
  outbox.value = [];
  trouble.value = null;
  return inTurn(() => write(["club"], (club) => club.delete(ALL)));
}

/** It is stored in the next lull, so that no tap waits for the write. Losing it only makes some lines go twice. @param {string} key @param {Partial<Entry>} change */
export function amend(key, change) {
  outbox.value = outbox.peek().map((entry) => (entry.key === key ? { ...entry, ...change } : entry));
  const store = async () => {
    const entry = entryOf(key);
    if (entry) await keep(entry);
  };
  clearTimeout(keeping.get(key));
  keeping.set(key, setTimeout(inTurn, LULL_MS, store));
}

/** Send all that is owed. Nobody need wait for it. */
export async function send() {
  if (running) return;
  running = true;
  clearTimeout(retry);
  await undefined; // Callers may be effects, which must not come to depend on what is read here.
  /** @type {Map<string, Refused>} */
  const failures = new Map();
  const next = () => deviceKey() && outbox.peek().find((entry) => isOwed(entry) && !failures.has(entry.key));
  for (let entry = next(); entry; entry = next()) {
    try {
      await sendSome(entry);
      if (!failures.size) trouble.value = null;
    } catch (error) {
      const failure = error instanceof Refused ? error : new Refused(0, { message: String(error) });
      failures.set(entry.key, failure);
      trouble.value = failure;
      // A fault with one match must not hold up the others.
      if (failure.reason !== "fault") break;
    }
  }
  running = false;
  if (failures.size) retry = setTimeout(send, RETRY_MS);
}

/** Throws only what may pass. @param {Entry} entry */
async function sendSome({ key, id, sent }) {
  const range = IDBKeyRange.bound([key, sent], [key, sent + LINES_AT_ONCE - 1]);
  const stored = await requested((await database()).transaction("journal").objectStore("journal").getAll(range));
  if (stored[0]?.seq !== sent) return forget(key); // It has been deleted.
  const lines = stored.map((record) => record.line);
  const ownKey = deviceKey();
  if (!ownKey) return;
  try {
    /** @type {Host.Receipt} */
    const receipt = await request(ownKey, "POST", `/api/matches/${id}/records`, { from: sent, lines });
    amend(key, { sent: sent + lines.length, note: receipt.note });
  } catch (error) {
    if (!(error instanceof Refused) || error.passing) throw error;
    if (error.status === 401) return void (ownKey === deviceKey() && changeMembership({ revoked: true }));
    if (error.reason === "gap" && (error.records ?? 0) < sent) return amend(key, { sent: error.records ?? 0 });
    amend(key, { stopped: { reason: error.reason, message: error.message } });
  }
}
