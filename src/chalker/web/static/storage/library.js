// The saved matches and the user's own games, as the start page lists them.
import { build } from "chalker:build";
import { Signal } from "../ui/signal.js";
import { readOwnGames, readSummaries, storageProblem } from "./store.js";

/** @typedef {import("./store.js").Summary} Summary */

/** @type {Signal<{loaded: boolean, matches: Summary[], games: import("./store.js").OwnGame[], problem?: string}>} */
export const library = new Signal({ loaded: false, matches: [], games: [] });

let latestOrder = 0;

export async function refreshLibrary() {
  try {
    const [matches, games] = await Promise.all([readSummaries(), readOwnGames()]);
    matches.sort((one, other) => other.order - one.order);
    latestOrder = Math.max(latestOrder, matches[0]?.order || 0);
    library.set({ loaded: true, matches, games });
  } catch (error) {
    library.set({ ...library.value, loaded: true, problem: storageProblem(error) });
  }
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function newMatchId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/**
 * @param {{id: string, title: string, lines: string[], snapshot: Snapshot}} match
 * @param {number} [played] when it was last played, if not just now
 * @returns {Summary}
 */
export function summarize({ id, title, lines, snapshot }, played) {
  latestOrder = Math.max(latestOrder + 1, Date.now());
  const when = { updated: played ?? Date.now(), order: played ?? latestOrder };
  return { id, title, ...when, records: lines.length, build: build.version, snapshot };
}

/** What the start page calls the game that a view names. @param {string} game */
export function titleOf(game) {
  return build.offers.find((offer) => offer.name === game)?.title ?? game;
}
