// Which games the picker shows together.
import { build } from "chalker:build";
import { readSetting, writeSetting } from "../storage/settings.js";

const MOST_RECENT = 3;
const REMEMBERED = 20;

const recentNames = () => readSetting("recent", /** @type {string[]} */ ([]));

/** @param {Offer} offer */
export function notePlayed({ name }) {
  writeSetting("recent", [...new Set([name, ...recentNames()])].slice(0, REMEMBERED));
}

/** The first group also has, ahead of its own games, those from other groups that were played lately. @param {Offer[]} offers of one family */
export function groupsOf(offers) {
  const labels = [...new Set(offers.map(({ group }) => group).filter(Boolean))];
  const [first = ""] = labels;
  // The user's own games stay in view.
  const labelOf = (/** @type {Offer} */ offer) => (build.offers.includes(offer) && offer.group) || first;
  const recent = recentNames().flatMap((name) =>
    offers.filter((offer) => offer.name === name && labelOf(offer) !== first),
  );
  return [first, ...labels.slice(1)].map((label) => {
    const ahead = label === first ? recent.slice(0, MOST_RECENT) : [];
    return {
      value: label,
      label,
      recent: ahead,
      games: [...ahead, ...offers.filter((offer) => labelOf(offer) === label)],
    };
  });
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
