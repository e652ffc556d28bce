// Presets saved in the app, and rulebooks opened in it.
import { build } from "chalker:build";
import { withEngine } from "../engine/client.js";
import { library, refreshLibrary } from "../storage/library.js";
import { deleteOwnGame, saveOwnGame, storageProblem } from "../storage/store.js";

const MAX_RULEBOOK_BYTES = 4 << 20;

/** @typedef {{file: string, errors: string[], warnings: string[], offer?: Offer}} Verdict */

/** The files that the engine needs for an offer. @param {Offer} offer @returns {FileSet} */
export const filesOf = (offer) => library.value.games.find((game) => game.name === offer.name)?.files ?? {};

/** @param {Offer} offer @param {FileSet} files */
async function keep(offer, files) {
  await saveOwnGame({ name: offer.name, offer, files }).catch((error) => {
    throw new Error(`it could not be kept: ${storageProblem(error)}`);
  });
  await refreshLibrary();
}

/** @param {Offer} offer */
export async function forget(offer) {
  await deleteOwnGame(offer.name);
  await refreshLibrary();
}

/** @param {Offer} base @param {string} name @param {object} options @param {string[]} players @returns {Promise<Offer>} */
export async function savePreset(base, name, options, players) {
  const taken = build.offers.some((offer) =>
    [offer.name, offer.title].some((each) => each.toLowerCase() === name.toLowerCase()),
  );
  if (taken) throw new Error(`there is already a game called ${name}`);
  const files = filesOf(base);
  const offer = await withEngine((engine) => engine.call("preset", { offer: base, name, options, players }, files));
  await keep({ ...offer, title: name }, files);
  return offer;
}

/** Check each file, and keep those that can be played. A variant finds its parent among these and earlier ones. @param {File[]} picked */
export async function openRulebooks(picked) {
  /** @type {FileSet} */
  const files = Object.assign({}, ...library.value.games.map((game) => game.files));
  const pathOf = (/** @type {File} */ file) => `opened/${file.name}`;
  // Enough of a huge file for the engine to refuse it by its own limit.
  for (const file of picked)
    files[pathOf(file)] = new Uint8Array(await file.slice(0, MAX_RULEBOOK_BYTES).arrayBuffer());
  /** @type {Verdict[]} */
  const verdicts = [];
  for (const file of picked) {
    try {
      const verdict = await withEngine((engine) => engine.call("rulebook", { file: pathOf(file) }, files));
      if (verdict.offer) {
        verdict.offer.name = file.name; // Apart from any built-in game of the same name.
        await keep(
          verdict.offer,
          Object.fromEntries(verdict.files.map((/** @type {string} */ path) => [path, files[path]])),
        );
      }
      verdicts.push({ ...verdict, file: file.name });
    } catch (error) {
      verdicts.push({ file: file.name, errors: [/** @type {Error} */ (error).message], warnings: [] });
    }
  }
  return verdicts;
}
