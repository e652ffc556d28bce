// Bringing in saves and backups, and recovering what can be read of a damaged match.
import { absorbRoster } from "../club/roster.js";
import { importCompetition } from "../competition/importing.js";
import { importDraft } from "../editor/files.js";
import { withEngine } from "../engine/client.js";
import { refreshEveryTab } from "../shell/navigation.js";
import { completeOutlines } from "../shell/outlines.js";
import { importPresets, importRulebooks } from "../start/own-games.js";
import { isPlayerFile, keepPlayer } from "../start/trained.js";
import { readJournal } from "../storage/journals.js";
import { library, outlineOf, refreshLibrary } from "../storage/library.js";
import { merge, store } from "./copies.js";
import { DRAFTS_FOLDER, PRESETS_FILE, ROSTER_FILE, RULEBOOKS_FOLDER } from "./export.js";
import { unpack } from "./unpack.js";

const MAX_SAVE_BYTES = 32 << 20;

/** @typedef {import("../storage/journals.js").Head} Head */
/** @typedef {Awaited<ReturnType<typeof merge>> & {shelf: import("../storage/journals.js").Shelf}} Imported */

/** @param {Uint8Array} bytes @param {Map<unknown, Head[]>} copies the stored matches, by their saves' ids @returns {Promise<Imported>} */
function importSave(bytes, copies) {
  if (bytes.length > MAX_SAVE_BYTES) throw new Error(`it is larger than the limit of ${MAX_SAVE_BYTES >> 20} MB`);
  return withEngine(async (engine) => {
    const { text, family } = await engine.call("match.read_file", { file: "import.json" }, { "import.json": bytes });
    if (family === "competition") return importCompetition(engine, text);
    const converted = await engine.call("match.convert", { text });
    const { id } = converted.snapshot;
    const merged = await merge(engine, "matches", outlineOf(converted.snapshot), converted, copies.get(id) ?? []);
    copies.set(id, merged.copies);
    return { ...merged, shelf: "matches" };
  });
}

/** @param {string} name @param {Uint8Array} bytes */
async function importPlayer(name, bytes) {
  const old = library.value.players.find((player) => player.name === name);
  if (!old) await keepPlayer(name, bytes);
  else if (String(old.data) !== String(bytes)) {
    throw new Error("a different trained player of that name is already here, and has been kept");
  }
}

async function storedCopies() {
  await refreshLibrary();
  await completeOutlines();
  /** @type {Map<unknown, Head[]>} */
  const copies = new Map();
  for (const match of library.value.matches) copies.set(match.matchId, [...(copies.get(match.matchId) ?? []), match]);
  return copies;
}

/**
 * Add each save and game that is not here yet. One bad file does not stop the others.
 * @param {File[]} picked
 * @param {(done: number, all: number) => void} [onProgress]
 */
export async function importFiles(picked, onProgress) {
  const copies = await storedCopies();
  const countGames = () => library.value.games.length + library.value.drafts.length;
  const gamesBefore = countGames();
  /** @type {Imported[]} */
  const saves = [];
  /** @type {string[]} */
  const problems = [];
  const refuse = (/** @type {string} */ name, /** @type {unknown} */ error) => {
    problems.push(`${name}: ${error instanceof Error ? error.message : error}`);
    return [];
  };
  const files = [];
  for (const file of picked) files.push(await unpack(file).catch((error) => refuse(file.name, error)));
  const rulebooks = files.flat().filter(([path]) => path.includes(RULEBOOKS_FOLDER));
  const others = files.flat().filter(([path]) => !path.includes(RULEBOOKS_FOLDER));
  await importRulebooks(rulebooks, refuse);
  for (const [index, [path, bytes]] of others.entries()) {
    const name = String(path.split("/").at(-1));
    onProgress?.(index, others.length);
    try {
      if (path.endsWith(PRESETS_FILE)) await importPresets(bytes, refuse);
      else if (path.endsWith(ROSTER_FILE)) await absorbRoster(new TextDecoder().decode(bytes));
      else if (path.includes(DRAFTS_FOLDER)) await importDraft(name, bytes);
      else if (isPlayerFile(name)) await importPlayer(name, bytes);
      else saves.push(await importSave(bytes, copies));
    } catch (error) {
      refuse(path, error);
    }
  }
  await refreshEveryTab();
  return { saves, games: countGames() - gamesBefore, problems };
}

/** A new match from as much of a damaged one as can be read; null if none can. @param {string} id */
export async function recoverCopy(id) {
  const { lines, sound } = await readJournal(id);
  return withEngine(async (engine) => {
    let best = null;
    let [readable, unreadable] = [0, sound + 1];
    while (unreadable - readable > 1) {
      const count = (readable + unreadable) >> 1;
      const converted = await engine.call("match.convert", { text: lines.slice(0, count).join("") }).catch(() => null);
      if (converted) [best, readable] = [converted, count];
      else unreadable = count;
    }
    return best && store("matches", outlineOf(best.snapshot), best);
  });
}
