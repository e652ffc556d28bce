// What has been filled in for a new competition. It is remembered, because next week's is usually the same.
import { build } from "chalker:build";
import { useEffect, useState } from "preact/hooks";
import { withEngine } from "../../engine/client.js";
import { library } from "../../storage/library.js";
import { readSetting, writeSetting } from "../../storage/settings.js";
import { sendRulebooks } from "../log.js";

/** @typedef {Record<string, OptionValue>} Values */
/** @typedef {{count: number, players: string, game: string, options: Values}} CardLine */

const FRESH = {
  name: "",
  kind: /** @type {"singles" | "pairs" | "teams"} */ ("singles"),
  text: "",
  format: /** @type {Club.CompetitionView["format"]} */ ("knockout"),
  order: /** @type {"random" | "listed" | "rating"} */ ("random"),
  game: "X01_501",
  options: /** @type {Values} */ ({}),
  lengths: /** @type {Record<string, number>} */ ({}),
  card: /** @type {CardLine[]} */ ([]),
  boards: 1,
  handicaps: /** @type {"roster" | "fair" | "none"} */ ("roster"),
  weekly: "",
  settings: /** @type {Record<string, Json>} */ ({}),
};

/** @typedef {typeof FRESH} Draft */
/** @typedef {{draft: Draft, change(changes: Partial<Draft>): void}} DraftProps */

/** @returns {DraftProps} */
export function useDraft() {
  const [draft, setDraft] = useState(() => ({ ...FRESH, ...readSetting("competition", {}) }));
  useEffect(() => writeSetting("competition", draft), [draft]);
  return { draft, change: (changes) => setDraft((before) => ({ ...before, ...changes })) };
}

/** The games that two sides might play. The engine has the last word. */
export const offers = () =>
  [...build.offers, ...library.value.games.map((game) => game.offer)].filter(
    (offer) => offer.most_players >= 2 && offer.fewest_players !== 3,
  );

/** @param {string} name */
export const offerNamed = (name) => offers().find((offer) => offer.name === name) ?? offers()[0];

/** Those that the competition does not set itself. @param {Offer} offer */
export const sharedOptions = (offer) => offer.options.filter((option) => !option.per_player && option.name !== "pairs");

/** The option that says how long a match is, if the game has one. @param {Offer} offer @param {Values} values */
export function lengthOption(offer, values) {
  const lengths = offer.options.filter((option) => /to_?win$/i.test(option.name));
  return lengths.findLast((option) => (values[option.name] ?? option.default) !== null);
}

/** The engine's answer to a call that changes nothing, or its refusal. @param {string} name @param {object} args @returns {{value?: Json, problem?: string}} */
export function useAnswer(name, args) {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let current = true;
    withEngine(async (engine) => {
      if (!current) return;
      await sendRulebooks(engine);
      const value = await engine.call(name, args);
      if (current) setAnswer({ value });
    }).catch((error) => current && setAnswer({ problem: error.message }));
    return () => (current = false);
  }, [name, JSON.stringify(args)]);
  return answer;
}
