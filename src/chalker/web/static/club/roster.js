// The club's people. The engine makes every change; the list is stored beside the roster, to show without it.
import { effect, signal } from "@preact/signals";
import { refreshEveryTab } from "../shell/navigation.js";
import { requested } from "../storage/database.js";
import { library } from "../storage/library.js";
import { readOne, storageProblem, write } from "../storage/schema.js";
import { withRoster, withSeason } from "./season.js";

export const people = signal(/** @type {Web.RosterPerson[]} */ ([]));

async function refreshPeople() {
  const stored = (await readOne("club", "people").catch(() => null)) ?? [];
  if (JSON.stringify(stored) !== JSON.stringify(people.peek())) people.value = stored;
}
effect(() => void (library.value.loaded && refreshPeople()));

/** @param {"add" | "rename" | "merge" | "unmerge" | "remove" | "handicap" | "absorb"} change @param {object} details */
export async function changeRoster(change, details) {
  await (change === "merge" ? withSeason : withRoster)(async (engine) => {
    const before = await readOne("club", "roster");
    await engine.call("club.use_roster", { text: before ?? null });
    const changed = await engine.call("club.change_roster", { change, arguments: details });
    await write(["club"], async (club) => {
      if ((await requested(club.get("roster"))) !== before) throw new Error("another tab has just changed the roster");
      club.put(changed.text, "roster");
      club.put(changed.people, "people");
    }).catch((error) => {
      throw new Error(`the change was not saved: ${storageProblem(error)}`);
    });
    people.value = changed.people;
  });
  await refreshEveryTab();
}

/** Those who are on the roster already stay as they are. @param {string[]} names */
export const addPeople = (names) => changeRoster("add", { names });

/** Add the people of another device's roster. @param {string} text */
export const absorbRoster = (text) => changeRoster("absorb", { text });

/** @typedef {Record<string, Record<string, number>>} Handicaps by option, and then by name */

/** The handicaps that the roster holds for these names. @param {Offer} offer @param {Json} options @param {string[]} names @returns {Promise<Handicaps>} */
export const rosterOptions = (offer, options, names) =>
  withRoster((engine) => engine.call("club.roster_options", { offer, options, names }));

/** Suggested from the ratings. @param {Offer} offer @param {Json} options @param {string[]} names @returns {Promise<Handicaps>} */
export const fairHandicaps = (offer, options, names) =>
  withSeason((engine) => engine.call("club.fair_handicaps", { offer, options, names }));

/** The best rated first. @param {Offer} offer @param {Json} options @param {string[]} names @returns {Promise<string[]>} */
export const seedByRating = (offer, options, names) =>
  withSeason((engine) => engine.call("club.seed", { offer, options, names }));
