// The match being set up on the start page, remembered from one visit to the next.
import { useEffect, useState } from "preact/hooks";
import { withEngine } from "../engine/client.js";
import { readSetting, useSetting, writeSetting } from "../storage/settings.js";
import { filesOf } from "./own-games.js";
import { useSeats } from "./seats.js";

/** @typedef {import("./fields.js").Values} Values */

/** Why an option cannot be used by so many players, if it cannot. @param {GameOption} option @param {number} players */
function obstacle({ name }, players) {
  return name === "pairs" && (players < 4 || players % 2) ? "Needs an even number of players, from four." : null;
}

/** A player's own option that can also be set for all at once, such as lives. @param {GameOption} option */
const isForEveryone = (option) => option.kind === "number" && Number(option.default) > 0;

/** A remembered change lapses when the game's own value changes, as when its rulebook is edited. @param {Offer} offer */
function useChangedOptions(offer) {
  const [changed, setChanged] = useSetting(`options.${offer.name}`, /** @type {Values} */ ({}));
  const changedFrom = readSetting(`defaults.${offer.name}`, /** @type {Values} */ ({}));
  /** @param {GameOption} option */
  const holds = ({ name, default: own }) =>
    name in changed && (!(name in changedFrom) || `${changedFrom[name]}` === `${own}`);
  /** @param {Values} next */
  const set = (next) => {
    const touched = offer.options.filter(({ name }) => name in next);
    writeSetting(`defaults.${offer.name}`, Object.fromEntries(touched.map((option) => [option.name, option.default])));
    setChanged(next);
  };
  return { changed, holds, set };
}

/** The game's title and summary as the options make them, once the engine has said. @param {Offer} offer @param {Values} options @param {string[]} players */
function useHeading(offer, options, players) {
  const [described, setDescribed] = useState(/** @type {Pick<Offer, "title" | "summary"> | null} */ (null));
  const isChanged = Object.keys(options).length > 0;
  useEffect(() => {
    let current = true;
    // Options that are refused are explained when the game is started.
    const describing = withEngine(async (engine) =>
      current && isChanged ? engine.call("games.describe", { offer, options, players }, filesOf(offer)) : null,
    );
    describing.catch(() => null).then((answer) => current && setDescribed(answer));
    return () => (current = false);
  }, [JSON.stringify(options), players.length]);
  return (isChanged && described) || offer;
}

/** Give the component a key for each offer. @param {Offer} offer */
export function useDraft(offer) {
  const players = useSeats(offer);
  const { seats, names, values } = players;
  const { changed, holds, set } = useChangedOptions(offer);
  const shared = offer.options.filter((option) => !option.per_player || isForEveryone(option));
  const inEffect = shared.filter((option) => holds(option) && !obstacle(option, seats.length));
  const options = Object.fromEntries(inEffect.map(({ name }) => [name, changed[name]]));

  /** Every option as the engine takes it, with a player's own by name. */
  const allOptions = () => {
    /** @type {Record<string, unknown>} */
    const all = { ...options };
    for (const { name } of offer.options.filter((option) => option.per_player)) {
      const given = seats.map((seat, index) => [
        names[index],
        name === "computers" ? seat.computer : (values[index][name] ?? options[name]),
      ]);
      if (given.some(([, value]) => value != null))
        all[name] = Object.fromEntries(given.filter(([, value]) => value != null));
    }
    return all;
  };

  return {
    players,
    heading: useHeading(offer, options, names),
    shared,
    /** @param {GameOption} option */
    obstacle: (option) => obstacle(option, seats.length),
    options,
    setOptions: set,
    allOptions,
  };
}

/** @typedef {ReturnType<typeof useDraft>} Draft */
