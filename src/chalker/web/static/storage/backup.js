// Saves as files: one match in the command line's format, or all of them as a zip of such files.
import { strToU8, unzipSync, zipSync } from "fflate";
import { withEngine } from "../engine/client.js";
import { library, newMatchId, refreshLibrary, summarize, titleOf } from "./library.js";
import { readJournal, saveMatch, storageProblem } from "./store.js";

const MAX_SAVE_BYTES = 32 << 20;
const MAX_BACKUP_BYTES = 128 << 20;

/** @typedef {import("./store.js").Summary} Summary */

/** @param {number} time */
function stamp(time) {
  const local = new Date((time || 0) - new Date(time || 0).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
}

/** @param {{title: string, updated: number}} match */
const fileStem = ({ title, updated }) => `${stamp(updated)}-${String(title).replace(/\W+/g, "-").slice(0, 40)}`;

/** @param {string} name @param {BlobPart} content @param {string} type */
function download(name, content, type) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {{title: string, updated: number}} match @param {string[]} lines */
export function exportLines(match, lines) {
  download(`${fileStem(match)}.json`, lines.join(""), "application/json");
}

/** Needs no engine, so a save that will not open can still be taken away. @param {Summary} match */
export async function exportMatch(match) {
  exportLines(match, (await readJournal(match.id)).lines);
}

export async function exportAll() {
  await refreshLibrary();
  /** @type {FileSet} */
  const files = {};
  for (const match of library.value.matches) {
    let name = `${fileStem(match)}.json`;
    for (let copy = 2; name in files; copy++) name = `${fileStem(match)}-${copy}.json`;
    files[name] = strToU8((await readJournal(match.id)).lines.join(""));
  }
  download(`chalker-${stamp(Date.now())}.zip`, /** @type {BlobPart} */ (zipSync(files)), "application/zip");
}

/** @param {File} file @returns {Promise<[string, Uint8Array][]>} */
async function savesIn(file) {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(`it is larger than the limit of ${MAX_BACKUP_BYTES >> 20} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return [[file.name, bytes]];
  let total = 0;
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, originalSize }) => {
    if (!/(^|\/)[^./][^/]*\.json$/i.test(name)) return false;
    total += originalSize;
    if (total > MAX_BACKUP_BYTES) throw new Error(`it unpacks to more than the limit of ${MAX_BACKUP_BYTES >> 20} MB`);
    return true;
  };
  const saves = Object.entries(unzipSync(bytes, { filter }));
  if (!saves.length) throw new Error("this zip holds no .json save");
  return saves;
}

/**
 * The id of a stored match with exactly this history, if there is one.
 * @param {import("../engine/client.js").Engine} engine
 * @param {{document: string, snapshot: Snapshot}} imported
 * @param {Summary[]} known
 */
async function findTwin(engine, { document, snapshot }, known) {
  const outline = (/** @type {Snapshot} */ each) => JSON.stringify([each?.view?.game, each?.length, each?.last]);
  for (const { id } of known.filter((match) => outline(match.snapshot) === outline(snapshot))) {
    const { lines, intact } = await readJournal(id);
    const stored = await engine.call("convert", { text: lines.join("") }).catch(() => null);
    if (intact && stored?.document === document) return id;
  }
  return null;
}

/** @param {Uint8Array} bytes @param {Summary[]} known @returns {Promise<{id: string, isNew: boolean}>} */
function importSave(bytes, known) {
  if (bytes.length > MAX_SAVE_BYTES) throw new Error(`it is larger than the limit of ${MAX_SAVE_BYTES >> 20} MB`);
  return withEngine(async (engine) => {
    const imported = await engine.call("convert_file", { file: "import.json" }, { "import.json": bytes });
    const twin = await findTwin(engine, imported, known);
    if (twin) return { id: twin, isNew: false };
    const summary = await keep(imported);
    known.push(summary);
    return { id: summary.id, isNew: true };
  });
}

/** @param {{document: string, details: Json, snapshot: Snapshot}} converted */
async function keep({ document, details, snapshot }) {
  const match = { id: newMatchId(), title: titleOf(snapshot.view.game), lines: [document], snapshot };
  const summary = summarize(match, snapshot.last?.at ? Math.min(snapshot.last.at * 1000, Date.now()) : undefined);
  await saveMatch(summary, match.lines, 0, details).catch((error) => {
    throw new Error(storageProblem(error));
  });
  return summary;
}

/** A new match from as much of a damaged one as can be read; null if none can. @param {string} id */
export async function recoverCopy(id) {
  const { lines, sound } = await readJournal(id);
  return withEngine(async (engine) => {
    let best = null;
    let [readable, unreadable] = [0, sound + 1];
    while (unreadable - readable > 1) {
      const count = (readable + unreadable) >> 1;
      const converted = await engine.call("convert", { text: lines.slice(0, count).join("") }).catch(() => null);
      if (converted) [best, readable] = [converted, count];
      else unreadable = count;
    }
    return best && keep(best);
  });
}

/** Add each save that is not here yet. One bad file does not stop the others. @param {File[]} files */
export async function importFiles(files) {
  await refreshLibrary();
  const known = [...library.value.matches];
  /** @type {{id: string, isNew: boolean}[]} */
  const imported = [];
  /** @type {string[]} */
  const problems = [];
  const refuse = (/** @type {string} */ name, /** @type {unknown} */ error) => {
    problems.push(`${name}: ${error instanceof Error ? error.message : error}`);
    return [];
  };
  for (const file of files) {
    for (const [name, bytes] of await savesIn(file).catch((error) => refuse(file.name, error))) {
      try {
        imported.push(await importSave(bytes, known));
      } catch (error) {
        refuse(name, error);
      }
    }
  }
  await refreshLibrary();
  return { imported, problems };
}
