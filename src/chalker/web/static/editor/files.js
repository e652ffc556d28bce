// A draft as files: for the engine, to take away, and brought in.
import { strToU8, zipSync } from "fflate";
import { download } from "../backup/export.js";
import { unpack } from "../backup/unpack.js";
import { withEngine } from "../engine/client.js";
import { keptFiles, MAX_RULEBOOK_BYTES, pathOf } from "../start/own-games.js";
import { keepDraft, textsOf } from "../storage/drafts.js";
import { library, refreshLibrary } from "../storage/library.js";

/** @typedef {import("../storage/drafts.js").Draft} Draft */

/** @param {Record<string, string>} texts @returns {FileSet} */
const encoded = (texts, place = pathOf) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [place(name), strToU8(text)]));

/** The draft and all that it could extend. Of two files with one name, a draft comes before a game. @param {Draft} draft */
export function filesFor({ name, text, parents }) {
  const drafts = Object.fromEntries(library.value.drafts.map((each) => [each.name, each.text]));
  return { ...encoded(parents), ...keptFiles(), ...encoded({ ...drafts, [name]: text }) };
}

/** One file or, if it extends a rulebook of the user's, a zip with that too. @param {Draft} draft */
export function exportDraft(draft) {
  if (!Object.keys(draft.parents).length) return download(draft.name, draft.text, "application/octet-stream");
  const zip = /** @type {BlobPart} */ (zipSync(encoded(textsOf([draft]), String)));
  download(draft.name.replace(/(\.[^.]*)?$/, ".zip"), zip, "application/zip");
}

/** The file itself or, from a zip such as `exportDraft` makes, each rulebook. @param {File} file @returns {Promise<[string, Uint8Array][]>} */
export async function filesIn(file) {
  if (!/\.zip$/i.test(file.name))
    return [[file.name, new Uint8Array(await file.slice(0, MAX_RULEBOOK_BYTES).arrayBuffer())]];
  const files = await unpack(file, { what: "rulebook", has: (path) => /\.(md|markdown|ya?ml)$/i.test(path) });
  return files.map(([path, data]) => [path.replace(/.*\//, ""), data]);
}

/** A file as a draft, errors and all. It replaces none. @param {string} name @param {Uint8Array} data */
export async function importDraft(name, data) {
  const files = { [pathOf(name)]: data.slice(0, MAX_RULEBOOK_BYTES) };
  const text = await withEngine((engine) => engine.call("editor.read", { file: pathOf(name) }, files));
  const known = library.value.drafts.find((draft) => draft.name === name && draft.text === text);
  const draft = known ?? (await keepDraft({ name, title: name, text, parents: {} }));
  await refreshLibrary();
  return draft;
}
