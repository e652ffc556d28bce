// The club's people and finished matches on this device, for the pages of form, ratings and the roster.
import { effect } from "@preact/signals";
import { importFiles } from "../backup/import.js";
import { people } from "../club/roster.js";
import { library, refreshLibrary } from "../storage/library.js";
import { toast } from "../ui/notices.js";
import { askHost, connection, roster, showRefusal } from "./club.js";
import { reconcileRoster } from "./roster.js";

const FETCHED_AT_A_TIME = 20;

async function shareRoster() {
  const theirs = roster.peek();
  if (!theirs) return;
  await reconcileRoster(theirs, async (text) => {
    await askHost("PUT", "roster", { text, was: theirs.text });
    // Until the host's own update comes, the old one must not pass for news.
    if (roster.peek() === theirs) roster.value = { type: "roster", text, people: people.peek() };
  });
}

let sharing = Promise.resolve();
effect(() => {
  if (connection.value !== "live" || !roster.value || !people.value) return;
  // A host that is away, or has a newer roster, starts this again when it is next heard from.
  sharing = sharing
    .then(shareRoster)
    .catch((error) => void (error.passing || error.status === 409 || showRefusal(error)));
});

/** @type {Promise<void> | null} */
let copying = null;

/** Fetch the finished matches that this device lacks. */
export function copyMatches() {
  copying ??= copyNewMatches()
    .catch((error) => toast(`The club's latest matches are left out: ${error.message}`))
    .finally(() => (copying = null));
  return copying;
}

async function copyNewMatches() {
  /** @type {[Host.FinishedMatch[], unknown]} */
  const [finished] = await Promise.all([askHost("GET", "matches"), refreshLibrary()]);
  const held = new Set(library.peek().matches.map((each) => `${each.matchId} ${each.actions} ${each.resultText}`));
  const wanted = finished.filter((each) => !held.has(`${each.id} ${each.actions} ${each.result_text}`));
  while (wanted.length) {
    const files = [];
    for (const { id } of wanted.splice(0, FETCHED_AT_A_TIME)) {
      files.push(new File((await askHost("GET", `matches/${id}`)).lines, `${id}.json`));
    }
    const { problems } = await importFiles(files);
    if (problems.length) toast(problems[0]);
  }
}
