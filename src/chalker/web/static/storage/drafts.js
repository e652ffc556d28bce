// Rulebooks that are being written, which need not be playable yet.
import { requested } from "./database.js";
import { write } from "./schema.js";

/**
 * `name` is its file's. `parents` holds the rulebooks of the user's that it extends, as they last were, and `good` its
 * last text with no error.
 * @typedef {{name: string, title: string, text: string, parents: Record<string, string>, good?: string, updated: number}} Draft
 */

/**
 * Store a draft, unless that would replace a text other than `replacing`: it is then stored under a numbered name.
 * @param {Omit<Draft, "updated">} draft
 * @param {string} [replacing]
 * @returns {Promise<Draft>}
 */
export async function keepDraft(draft, replacing) {
  const kept = { ...draft, updated: Date.now() };
  await write(["drafts"], async (drafts) => {
    for (let copy = 2; ; copy++) {
      const old = await requested(drafts.get(kept.name));
      if (!old || old.text === draft.text || (old.text === replacing && copy === 2)) break;
      kept.name = draft.name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
    }
    drafts.put(kept);
  });
  return kept;
}

/** @param {Draft} draft */
export const deleteDraft = ({ name }) => write(["drafts"], (drafts) => drafts.delete(name));

/** The texts that the command line needs to read these drafts, by file name. @param {Draft[]} drafts @returns {Record<string, string>} */
export const textsOf = (drafts) =>
  Object.assign({}, ...drafts.map(({ parents }) => parents), ...drafts.map(({ name, text }) => ({ [name]: text })));
