// Saves as files: one in the command line's format, or everything as a zip. It needs no engine, so that a save which
// will not open can still be taken away.
import { strToU8, zipSync } from "fflate";
import { textsOf } from "../storage/drafts.js";
import { readJournal } from "../storage/journals.js";
import { library, refreshLibrary } from "../storage/library.js";
import { readOne } from "../storage/schema.js";

export const PRESETS_FILE = "games/presets.json";
export const RULEBOOKS_FOLDER = "games/rulebooks/";
export const DRAFTS_FOLDER = "games/drafts/";
const PLAYERS_FOLDER = "games/players/";
export const ROSTER_FILE = "club/roster.json";

/** @param {number} time */
function stamp(time) {
  const local = new Date((time || 0) - new Date(time || 0).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
}

/** @param {{title: string, updated: number}} save */
const fileStem = ({ title, updated }) => `${stamp(updated)}-${String(title).replace(/\W+/g, "-").slice(0, 40)}`;

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** It says how many records follow the document, so that a file cut short is noticed. @param {string[]} lines */
function exportedText(lines) {
  return lines.length > 1 ? lines.join("").replace(/^\{/, `{"records":${lines.length - 1},`) : lines.join("");
}

/** @param {{title: string, updated: number}} save @param {string[]} lines */
export function exportLines(save, lines) {
  download(`${fileStem(save)}.json`, exportedText(lines), "application/json");
}

/** @param {{id: string, title: string, updated: number}} save @param {import("../storage/journals.js").Shelf} [shelf] */
export async function exportSave(save, shelf) {
  const { lines, deleted } = await readJournal(save.id, shelf);
  if (deleted) throw new Error("it has been deleted in another tab");
  exportLines(save, lines);
}

/** @param {import("../storage/library.js").OwnGame[]} games @returns {FileSet} */
function gameFiles(games) {
  const rulebooks = games.flatMap((game) => Object.entries(game.files));
  const presets = games.flatMap(({ offer: { name, family, base, is_file, preset, settings } }) =>
    preset === null ? [] : [{ name, family, base, is_file, settings }],
  );
  return {
    ...Object.fromEntries(rulebooks.map(([path, data]) => [RULEBOOKS_FOLDER + path.split("/").at(-1), data])),
    ...(presets.length > 0 && { [PRESETS_FILE]: strToU8(JSON.stringify(presets, null, 2)) }),
  };
}

export async function exportAll() {
  await refreshLibrary();
  const files = gameFiles(library.value.games);
  for (const [name, text] of Object.entries(textsOf(library.value.drafts))) files[DRAFTS_FOLDER + name] = strToU8(text);
  for (const { name, data } of library.value.players) files[PLAYERS_FOLDER + name] = data;
  const roster = await readOne("club", "roster");
  if (roster) files[ROSTER_FILE] = strToU8(roster);
  for (const shelf of /** @type {const} */ (["matches", "competitions"])) {
    for (const save of library.value[shelf]) {
      const stem = (shelf === "matches" ? "" : `${shelf}/`) + fileStem(save);
      let name = `${stem}.json`;
      for (let copy = 2; name in files; copy++) name = `${stem}-${copy}.json`;
      files[name] = strToU8(exportedText((await readJournal(save.id, shelf)).lines));
    }
  }
  download(`chalker-${stamp(Date.now())}.zip`, /** @type {BlobPart} */ (zipSync(files)), "application/zip");
}
