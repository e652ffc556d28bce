// Presets saved in the app, and rulebooks opened in it.
import { build } from "chalker:build";
import { withEngine } from "../engine/client.js";
import { library, refreshLibrary } from "../storage/library.js";
import { storageProblem, write } from "../storage/schema.js";
import { forgetSetting } from "../storage/settings.js";
import { choose, confirm } from "../ui/dialog.js";

export const MAX_RULEBOOK_BYTES = 4 << 20;
const MOST_IMPORTED_PRESETS = 500;

/** @typedef {{file: string, errors: string[], warnings: string[], offer?: Offer}} Verdict */
/** @typedef {(name: string, problem: unknown) => unknown} Refuse */

/** @param {string} name */
export const pathOf = (name) => `opened/${name}`;

/** Every rulebook that is kept, by its path in the worker. @returns {FileSet} */
export const keptFiles = () => Object.assign({}, ...library.value.games.map((game) => game.files));

/** @param {string} one @param {string} other */
const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {Uint8Array} one @param {Uint8Array} other */
const sameBytes = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

/** @param {string} name */
const ownGame = (name) => library.value.games.find((game) => sameName(game.name, name));

/** The files that the engine needs for an offer. @param {Offer} offer @returns {FileSet} */
export const filesOf = (offer) => library.value.games.find((game) => game.name === offer.name)?.files ?? {};

/** @param {Offer} offer */
const forgetChanges = (offer) => forgetSetting(`options.${offer.name}`);

/** Options that were changed for the game it replaces do not carry over. @param {Offer} offer @param {FileSet} files */
async function keep(offer, files) {
  const replaced = ownGame(offer.name);
  await write(["games"], (games) => {
    if (replaced) games.delete(replaced.name);
    games.put({ name: offer.name, offer, files, build: build.version });
  }).catch((error) => {
    throw new Error(`it could not be kept: ${storageProblem(error)}`);
  });
  forgetChanges(offer);
  await refreshLibrary();
}

/** @param {Offer} offer */
export async function forget(offer) {
  await write(["games"], (games) => games.delete(offer.name));
  forgetChanges(offer);
  forgetSetting(`players.${offer.name}`);
  await refreshLibrary();
}

/** @param {Offer} base @param {string} name @param {{options: object, players?: string[]}} request @param {FileSet} files @returns {Promise<Offer>} */
async function makePreset(base, name, request, files) {
  const builtIn = build.offers.some((offer) => sameName(offer.name, name) || sameName(offer.title, name));
  if (builtIn || ownGame(name)?.offer.preset === null) throw new Error(`there is already a game called ${name}`);
  const offer = await withEngine((engine) => engine.call("games.preset", { offer: base, name, ...request }, files));
  return { ...offer, title: name };
}

/** Resolves to null if the user would rather keep the one of that name. @param {Offer} base @param {string} name @param {object} options @param {string[]} players */
export async function savePreset(base, name, options, players) {
  const files = filesOf(base);
  const offer = await makePreset(base, name, { options, players }, files);
  const old = ownGame(name)?.offer;
  const text = `There is already a preset of that name: ${old?.summary}`;
  if (old && !(await confirm({ title: `Replace ${old.title}?`, text, action: "Replace", danger: true }))) return null;
  await keep(offer, files);
  return offer;
}

/** Check a rulebook, and keep it if it can be played. @param {string} name @param {FileSet} files @returns {Promise<Verdict>} */
async function openRulebook(name, files) {
  try {
    const verdict = await withEngine((engine) => engine.call("games.rulebook", { file: pathOf(name) }, files));
    if (verdict.offer) {
      verdict.offer.name = name; // Apart from any built-in game of the same name.
      await keep(
        verdict.offer,
        Object.fromEntries(verdict.files.map((/** @type {string} */ path) => [path, files[path]])),
      );
    }
    return { ...verdict, file: name };
  } catch (error) {
    return { file: name, errors: [/** @type {Error} */ (error).message], warnings: [] };
  }
}

/**
 * Give variants and presets the files that have just been opened. One that no longer works is reported, and holds
 * the new files all the same, so that it is never played by rules that the user has replaced.
 * @param {FileSet} opened
 */
async function updateDependants(opened) {
  const isStale = (/** @type {[string, Uint8Array]} */ [path, data]) =>
    path in opened && !sameBytes(data, opened[path]);
  /** @type {Verdict[]} */
  const failures = [];
  for (const game of library.value.games.filter(({ files }) => Object.entries(files).some(isStale))) {
    const { name, offer } = game;
    const all = { ...keptFiles(), ...opened };
    const files = Object.fromEntries(Object.keys(game.files).map((path) => [path, all[path]]));
    await keep(offer, files);
    const errors =
      offer.preset === null
        ? (await openRulebook(name, all)).errors
        : await makePreset(offer, name, { options: {} }, all)
            .then((renewed) => keep(renewed, { ...files, ...ownGame(String(offer.base.split("/").at(-1)))?.files }))
            .then(
              () => [],
              (error) => [error.message],
            );
    if (errors.length) failures.push({ file: name, errors, warnings: [] });
  }
  return failures;
}

/** Describe afresh the games that another version of the app kept, since this one may give them more options. */
export async function renewOwnGames() {
  for (const { name, offer, files } of library.value.games.filter((game) => game.build !== build.version)) {
    const describing =
      offer.preset === null
        ? withEngine((engine) => engine.call("games.rulebook", { file: offer.base }, files)).then(
            (verdict) => verdict.offer,
          )
        : withEngine((engine) => engine.call("games.preset", { offer, name, options: {} }, files));
    // One that no longer works is left as it is, and says why when it is started.
    const renewed = await describing.catch(() => null);
    if (!renewed || ownGame(name)?.build === build.version || !ownGame(name)) continue;
    const game = { name, offer: { ...renewed, name, title: offer.title }, files, build: build.version };
    await write(["games"], (games) => games.put(game)).then(refreshLibrary, console.warn);
  }
}

/** The name to keep a file under, or null to leave it out. @param {string} name @param {Uint8Array} data */
async function nameFor(name, data) {
  const old = ownGame(name);
  if (!old || (pathOf(name) in old.files && sameBytes(old.files[pathOf(name)], data))) return name;
  const text = `${old.offer.title} was opened from a different file of that name.`;
  const answer = await choose({ title: `Replace ${name}?`, text, actions: ["Keep both", "Replace"], danger: true });
  if (answer !== "Keep both") return answer && old.name;
  for (let copy = 2; ; copy++) {
    const numbered = name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
    if (!ownGame(numbered)) return numbered;
  }
}

/** A variant finds its parent among these and earlier ones. @param {Map<string, Uint8Array>} named */
async function openTogether(named) {
  const files = { ...keptFiles(), ...Object.fromEntries([...named].map(([name, data]) => [pathOf(name), data])) };
  /** @type {Verdict[]} */
  const verdicts = [];
  for (const name of named.keys()) verdicts.push(await openRulebook(name, files));
  const opened = verdicts.filter(({ offer }) => offer).map(({ file }) => [pathOf(file), files[pathOf(file)]]);
  return [...verdicts, ...(await updateDependants(Object.fromEntries(opened)))];
}

/** Check each file, and keep those that can be played. @param {File[]} picked */
export async function openRulebooks(picked) {
  const named = new Map();
  for (const file of picked) {
    // Enough of a huge file for the engine to refuse it by its own limit.
    const data = new Uint8Array(await file.slice(0, MAX_RULEBOOK_BYTES).arrayBuffer());
    const name = await nameFor(file.name, data);
    if (name) named.set(name, data);
  }
  return openTogether(named);
}

/** From a backup. It replaces nothing. @param {[string, Uint8Array][]} files @param {Refuse} refuse */
export async function importRulebooks(files, refuse) {
  const named = new Map();
  for (const [path, data] of files) {
    const name = String(path.split("/").at(-1));
    const old = keptFiles()[pathOf(ownGame(name)?.name ?? name)];
    if (!old) named.set(name, data);
    else if (!sameBytes(old, data))
      refuse(name, "a different rulebook of that name is already here, and has been kept");
  }
  for (const { file, errors } of await openTogether(named)) if (errors.length) refuse(file, errors[0]);
}

/** From a backup. It replaces nothing. @param {Uint8Array} bytes @param {Refuse} refuse */
export async function importPresets(bytes, refuse) {
  for (const { name, family, base, is_file, settings } of readPresets(bytes)) {
    const old = ownGame(name)?.offer;
    const files = is_file ? (ownGame(String(base.split("/").at(-1)))?.files ?? {}) : {};
    /** @type {Json} */
    const source = { name, family, base, is_file, settings, preset: name, options: [] };
    try {
      if (!old) await keep(await makePreset(source, name, { options: {} }, files), files);
      else if (JSON.stringify([old.base, old.settings]) !== JSON.stringify([base, settings])) {
        refuse(name, "a different game of that name is already here, and has been kept");
      }
    } catch (error) {
      refuse(name, error);
    }
  }
}

/** @param {Uint8Array} bytes @returns {Json[]} */
function readPresets(bytes) {
  const isPreset = (/** @type {Json} */ { name, family, base, settings }) =>
    typeof name === "string" &&
    typeof base === "string" &&
    build.families.includes(family) &&
    settings?.constructor === Object;
  try {
    const presets = JSON.parse(new TextDecoder().decode(bytes));
    if (presets.length <= MOST_IMPORTED_PRESETS && presets.every(isPreset)) return presets;
  } catch {
    // As for any other damage.
  }
  throw new Error("the list of presets is damaged");
}
