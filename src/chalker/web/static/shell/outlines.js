// Gives each match that 0.1.0 saved its id and result, which only the engine can work out.
import { build } from "chalker:build";
import { withEngine } from "../engine/client.js";
import { Conflict, readJournal, saveJournal } from "../storage/journals.js";
import { library, outlineOf, refreshLibrary } from "../storage/library.js";
import { readOne } from "../storage/schema.js";

const MATCHES_BETWEEN_REFRESHES = 25;

/** Those that cannot be replayed or rewritten. They are left as they are, and tried again at the next start. */
const failed = new Set();
/** @type {Promise<void>} */
let running = Promise.resolve();

/** @param {import("../engine/client.js").Engine} engine @param {string} id */
async function complete(engine, id) {
  const [summary, { lines, intact }] = await Promise.all([readOne("outlines", id), readJournal(id)]);
  if (!summary || summary.result) return;
  if (!intact) throw new Error("the save is damaged");
  const shown = await engine.call("match.convert", { text: lines.join("") });
  const completed = { ...summary, ...outlineOf(shown.snapshot), build: build.version };
  // It may have been deleted meanwhile, and saving would bring it back.
  if (await readOne("outlines", id)) await saveJournal("matches", completed, lines, lines.length, shown);
}

/** One match at a time and the latest first, so that scoring never waits for long. */
export function completeOutlines() {
  running = running.then(async () => {
    const lacking = library.value.matches.filter(({ id, result }) => !result && !failed.has(id));
    for (const [index, { id }] of lacking.entries()) {
      await withEngine((engine) => complete(engine, id)).catch((error) => {
        if (!(error instanceof Conflict) && error.code !== "no-engine") failed.add(id);
      });
      if ((lacking.length - 1 - index) % MATCHES_BETWEEN_REFRESHES === 0) await refreshLibrary();
    }
  });
  return running;
}
