// The match being set up on the start page, remembered from one visit to the next.
import { useEffect, useState } from "preact/hooks";
import { withEngine } from "../engine/client.js";
import { readSetting, useSetting, writeSetting } from "../storage/settings.js";
import { filesOf } from "./own-games.js";
import { useSeats } from "./seats.js";

/** @typedef {import("./fields.js").Values} Values */

/**
 * Why an option does not fit these players, if it does not. It is then left out, however it was last set.
 * @param {GameOption} option @param {Values[]} own each player's options @param {boolean} wantsPairs
 */
function obstacleTo({ name }, own, wantsPairs) {
  const canPair = own.length >= 4 && own.length % 2 === 0;
  const hasTeams = (canPair && wantsPairs) || (own.some(({ teams }) => teams) && !isOneTeam(own));
  if (name === "pairs" && !canPair) return "Needs an even number of players, from four.";
  return name === "teamNames" && !hasTeams ? "Needs pairs, or a team for each player." : null;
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

/**
 * The offer as the options make it, once the engine has said. Options that are refused leave it as it is, and are
 * explained when the game is started.
 * @param {Offer} offer @param {Values} options @param {string[]} players
 * @returns {Promise<Offer>}
 */
async function described(offer, options, players, isWanted = () => true) {
  if (!Object.keys(options).length) return offer;
  const request = { offer, options, players };
  const changes = withEngine(async (engine) => isWanted() && engine.call("games.describe", request, filesOf(offer)));
  return { ...offer, ...(await changes.catch(() => null)) };
}

/** @param {Offer} offer @param {Values} options @param {string[]} players */
function useDescribed(offer, options, players) {
  const [game, setGame] = useState(offer);
  useEffect(() => {
    let current = true;
    described(offer, options, players, () => current).then((answer) => current && setGame(answer));
    return () => (current = false);
  }, [JSON.stringify(options), players.length]);
  return Object.keys(options).length ? game : offer;
}

/** Teams lapse if they would leave nobody to play against. @param {Values[]} values each player's */
export const isOneTeam = (values) => values.every(({ teams }) => teams && teams === values[0].teams);

/** Give the component a key for each offer. @param {Offer} offer */
export function useDraft(offer) {
  const players = useSeats(offer);
  const { seats, names } = players;
  const { changed, holds, set } = useChangedOptions(offer);
  const shared = offer.options.filter((option) => !option.per_player || isForEveryone(option));
  const wantsPairs = Boolean(changed.pairs ?? shared.find(({ name }) => name === "pairs")?.default);
  const own = seats.map((seat) => players.valuesOf(seat));
  const obstacle = (/** @type {GameOption} */ option) => obstacleTo(option, own, wantsPairs);
  const inEffect = shared.filter((option) => holds(option) && !obstacle(option));
  const options = Object.fromEntries(inEffect.map(({ name }) => [name, changed[name]]));
  const game = useDescribed(offer, options, names);

  /** What the engine needs to start the match, with a player's own options by name. */
  const request = async () => {
    const { handicap } = await described(offer, options, names);
    const values = seats.map((seat) => ({ ...players.valuesOf(seat, handicap), computers: seat.computer }));
    /** @type {Record<string, unknown>} */
    const all = { ...options };
    // A preset may have it on.
    for (const option of shared)
      if (option.default && obstacle(option)) all[option.name] = option.kind === "switch" ? false : [];
    for (const { name } of offer.options.filter((option) => option.per_player)) {
      const given = names.map((player, index) => [
        player,
        /** @type {Values} */ (values[index])[name] ?? options[name],
      ]);
      const set = given.filter(([, value]) => value != null);
      if (set.length && !(name === "teams" && isOneTeam(values))) all[name] = Object.fromEntries(set);
    }
    return { offer, players: names, options: all, people: players.ids() };
  };

  return {
    players,
    game,
    /** Each player's own options. */
    values: seats.map((seat) => players.valuesOf(seat, game.handicap)),
    shared,
    obstacle,
    options,
    setOptions: set,
    request,
  };
}

/** @typedef {ReturnType<typeof useDraft>} Draft */
