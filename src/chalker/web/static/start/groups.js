// Which games the picker shows together.
import { readSetting, writeSetting } from "../storage/settings.js";

const MOST_RECENT = 3;
const REMEMBERED = 20;

/** @type {Record<Offer["group"], string>} */
export const GROUP_NAMES = { usual: "Usual", party: "Party", routine: "Routines" };

const recentNames = () => readSetting("recent", /** @type {string[]} */ ([]));

/** @param {Offer} offer */
export function notePlayed({ name }) {
  writeSetting("recent", [...new Set([name, ...recentNames()])].slice(0, REMEMBERED));
}

/** The usual games begin with those from other groups that were played lately. @param {Offer[]} offers of one family @param {string} group */
export function gamesIn(offers, group) {
  const own = offers.filter((offer) => (offer.group ?? "usual") === group);
  if (group !== "usual") return own;
  const recent = recentNames().flatMap((name) => offers.filter((offer) => offer.name === name && !own.includes(offer)));
  return [...recent.slice(0, MOST_RECENT), ...own];
}

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/['’]/g, "").replace(/-/g, " ");

/** Games whose title holds every word come before those whose summary does. @param {Offer[]} offers @param {string} search */
export function gamesFound(offers, search) {
  const holds = (/** @type {string} */ text) =>
    plain(search)
      .split(" ")
      .every((word) => plain(text).includes(word));
  const byTitle = offers.filter(({ name, title }) => holds(`${title} ${name}`));
  return [...new Set([...byTitle, ...offers.filter(({ title, summary }) => holds(`${title} ${summary}`))])];
}
