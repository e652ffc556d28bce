// Opening what the host has for this board: a called fixture, or a match that another device began.
import { withEngine } from "../engine/client.js";
import { show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { deleteJournal, readJournal, saveJournal } from "../storage/journals.js";
import { headOf, library, newKey, outlineOf, refreshLibrary } from "../storage/library.js";
import { toast } from "../ui/notices.js";
import { deviceKey, duty } from "./membership.js";
import { amend, forget, isOwed, outbox, owe } from "./outbox.js";
import { request } from "./request.js";

/** @typedef {import("../storage/library.js").Summary} Summary */

/** Latest first. @param {string | null} id */
export const copiesOf = (id) => library.value.matches.filter((match) => id !== null && match.matchId === id);

/** @param {Summary | undefined} match */
export const isOver = (match) => Boolean(match?.result && match.result.ending !== "playing");

/** The id of the match that the host has in play on this board, unless it has since been finished here. */
export function unfinishedMatch() {
  const { match = null, records = 0 } = duty.value ?? {};
  const [copy] = copiesOf(match);
  return isOver(copy) && copy.records >= records ? null : match;
}

/**
 * Send what the host lacks of this board's match. It may have been restored from a backup, or the match played on
 * while this device was out of the club.
 * @param {Host.DutyUpdate} update
 */
export async function makeUpShortfall({ match, records }) {
  const known = () => outbox.peek().findLast((entry) => entry.id === match);
  if (!match) return;
  if (!known()) await refreshLibrary();
  const [entry, [copy]] = [known(), copiesOf(match)];
  if (entry && !entry.stopped && entry.sent > records) amend(entry.key, { sent: records });
  if (!entry && copy?.records > records) owe(copy.id, match, copy.records);
}

/** @param {Summary} summary */
export const resume = (summary) => show({ name: "match", session: Session.resume(summary) });

/** @param {Snapshot["fixture"] | undefined} fixture a match's @param {Host.Call} call */
export const isFor = (fixture, call) =>
  fixture?.competition === call.competition &&
  fixture.fixture === (call.part ? `${call.fixture}/${call.part}` : call.fixture);

/** The match begun here for a call. The host goes on calling a fixture until it hears that it has started. @param {Host.Call} call */
export function matchFor(call) {
  /** @param {Summary} match */
  const isUnsent = ({ id, fixture }) =>
    isFor(fixture, call) && outbox.value.some((entry) => entry.key === id && isOwed(entry));
  return copiesOf(JSON.parse(call.document).id)[0] ?? library.value.matches.find(isUnsent);
}

/** @param {Host.Call} call */
export async function startCall(call) {
  await refreshLibrary();
  const begun = matchFor(call);
  if (begun) return resume(begun);
  await Session.adopt(call.document).then(
    (session) => show({ name: "match", session }),
    (error) => toast(error.message),
  );
}

/** Carry on from the host's last record, or from this device's copy if that has all of them. @param {string} id */
export async function goOnWith(id) {
  await refreshLibrary();
  const copies = copiesOf(id);
  const [latest] = copies;
  const isRefused = outbox.value.some((entry) => entry.key === latest?.id && entry.stopped);
  if (latest && !isRefused && latest.records >= (duty.value?.records ?? 0)) return resume(latest);
  try {
    /** @type {Host.MatchCopy} */
    const { lines } = await request(deviceKey() ?? "", "GET", `/api/matches/${id}`);
    const summary = await reconcile(lines, copies);
    owe(summary.id, id, summary.records, lines.length);
    amend(summary.id, { sent: lines.length, stopped: undefined });
    resume(summary);
  } catch (error) {
    toast(`The match could not be fetched: ${/** @type {Error} */ (error).message}`);
  }
}

/** The copy that holds all of the host's lines, stored now if need be. One that went another way is kept. @param {string[]} lines @param {Summary[]} copies */
async function reconcile(lines, copies) {
  const compared = await Promise.all(
    copies.map(async (copy) => {
      const { lines: own, intact } = await readJournal(copy.id);
      return { copy, agrees: intact && own.every((line, place) => place >= lines.length || line === lines[place]) };
    }),
  );
  const whole = compared.find(({ copy, agrees }) => agrees && copy.records >= lines.length)?.copy;
  const kept = whole ?? (await storeLines(lines));
  for (const { copy, agrees } of compared.filter((each) => each.copy !== kept)) {
    await forget(copy.id);
    if (agrees && !whole) await deleteJournal(copy.id);
  }
  return kept;
}

/** Line for line, so that the two ends go on counting alike. @param {string[]} lines @returns {Promise<Summary>} */
async function storeLines(lines) {
  const { snapshot, details } = await withEngine((engine) => engine.call("match.convert", { text: lines.join("") }));
  const summary = { ...outlineOf(snapshot), ...headOf(newKey(), lines) };
  await saveJournal("matches", summary, lines, 0, { snapshot, details });
  return summary;
}
