// The saved matches and competitions and the user's own games, as the pages list them.
import { build } from "chalker:build";
import { signal } from "@preact/signals";
import { readAll, storageProblem } from "./schema.js";

/** @typedef {import("./journals.js").Head} Head */

/**
 * A match in a list. One that 0.1.0 saved has only its family, game and players until it has been replayed.
 * @typedef {Head & {family: string, game: string, players: string[]} & Partial<Outline>} Summary
 * @typedef {object} Outline
 * @property {string} matchId the id in its save, which copies that have parted share
 * @property {Core.Result} result
 * @property {string} resultText
 * @property {number} actions
 * @property {boolean} readOnly
 * @property {Snapshot["people"]} people
 * @property {Snapshot["fixture"]} fixture
 */

/** A preset saved, or a rulebook opened, in the app. @typedef {{name: string, offer: Offer, files: FileSet, build?: string}} OwnGame */

/** @typedef {{loaded: boolean, matches: Summary[], competitions: (Head & Json)[], games: OwnGame[], drafts: import("./drafts.js").Draft[], players: import("../start/trained.js").TrainedPlayer[], problem?: string}} Library */

export const library = signal(
  /** @type {Library} */ ({ loaded: false, matches: [], competitions: [], games: [], drafts: [], players: [] }),
);

let latestOrder = 0;

export async function refreshLibrary() {
  try {
    const stores = ["outlines", "competitions", "games", "drafts", "players"];
    const [matches, competitions, games, drafts, players] = await Promise.all(stores.map(readAll));
    drafts.sort((one, other) => other.updated - one.updated);
    for (const list of [matches, competitions]) {
      list.sort((one, other) => other.order - one.order);
      latestOrder = Math.max(latestOrder, list[0]?.order || 0);
    }
    library.value = { loaded: true, matches, competitions, games, drafts, players };
  } catch (error) {
    library.value = { ...library.value, loaded: true, problem: storageProblem(error) };
  }
}

/** A key for a new journal. Plain HTTP has no `crypto.randomUUID`. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/**
 * @param {string} id
 * @param {string[]} lines
 * @param {number} [changed] when it last changed, if not just now
 * @returns {Omit<Head, "title">}
 */
export function headOf(id, lines, changed) {
  latestOrder = Math.max(latestOrder + 1, Date.now());
  const when = { updated: changed ?? Date.now(), order: changed ?? latestOrder };
  return { id, ...when, records: lines.length, build: build.version };
}

/** What a match's summary says about it. @param {Snapshot} snapshot @returns {Omit<Summary, keyof Head> & {title: string}} */
export function outlineOf({ id, title, view, result, result_text, cursor, people, fixture }) {
  return {
    title: titleOf(title),
    family: view.family,
    game: view.game,
    players: view.players.map((player) => player.name),
    matchId: id,
    result,
    resultText: result_text,
    actions: cursor,
    readOnly: Boolean(view.notice),
    people,
    fixture,
  };
}

/** What the start page calls a game. @param {string} game */
export function titleOf(game) {
  return build.offers.find((offer) => offer.name === game)?.title ?? game;
}
