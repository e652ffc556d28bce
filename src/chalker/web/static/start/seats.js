// Who is to play. Names and computers are remembered for the family. A player's own options, such as a handicap,
// are remembered for that player in that game, and never for the seat.
import { useState } from "preact/hooks";
import { readSetting, writeSetting } from "../storage/settings.js";

const MOST_KNOWN_NAMES = 40;

/** @typedef {import("./fields.js").Values} Values */
/**
 * @typedef {object} Seat
 * @property {string} name as typed
 * @property {OptionValue} computer its level, or null for a person
 * @property {Values} [unnamed] options that were set before there was a name to remember them by
 */

/** @type {Seat} */
export const EMPTY_SEAT = { name: "", computer: null };

/** The names last played under, latest first. */
export const knownNames = () => readSetting("names", /** @type {string[]} */ ([])).map(String);

/** @param {Seat} seat @param {number} index @param {Offer} offer */
export function placeholder(seat, index, offer) {
  const own = offer.seats[index];
  if (seat.computer !== null && !(own && offer.seats.length > 2)) return "Computer";
  return own ? own[0].toUpperCase() + own.slice(1) : `Player ${index + 1}`;
}

/** @param {Seat[]} seats @param {Offer} offer */
function namesOf(seats, offer) {
  const taken = new Set(seats.map((seat) => seat.name.trim()));
  return seats.map((seat, index) => {
    if (seat.name.trim()) return seat.name.trim();
    let name = placeholder(seat, index, offer);
    if (taken.has(name)) name = `${name} ${index + 1}`;
    taken.add(name);
    return name;
  });
}

/** @param {Offer} offer @returns {Seat[]} */
function rememberedSeats(offer) {
  /** @type {Json[]} */
  const seats = readSetting(
    `seats.${offer.family}`,
    knownNames().map((name) => ({ name })),
  );
  return seats.map((seat) => {
    const name = String(seat?.name ?? "");
    // A colour belongs to its seat. 0.1.0 kept the computer's level under `values`.
    return {
      name: offer.seats.includes(name.toLowerCase()) ? "" : name,
      computer: seat?.computer ?? seat?.values?.computers ?? null,
    };
  });
}

/** A computer does not get the handicap of the person whose name it has. @param {Seat} seat */
const keyOf = ({ name, computer }) => `${computer === null ? "person" : "computer"} ${name.trim().toLowerCase()}`;

/** Give the component a key for each offer. @param {Offer} offer */
export function useSeats(offer) {
  const [all, setAll] = useState(() => rememberedSeats(offer));
  const [count, setCount] = useState(() =>
    Math.min(offer.most_players, Math.max(offer.fewest_players, readSetting(`count.${offer.family}`, 2))),
  );
  const [byPlayer, setByPlayer] = useState(() =>
    readSetting(`players.${offer.name}`, /** @type {Record<string, Values>} */ ({})),
  );

  const ownOptions = offer.options.filter(({ per_player, name }) => per_player && name !== "computers");
  const hasComputers = offer.options.some(({ name }) => name === "computers");
  const seats = Array.from({ length: count }, (_, index) => all[index] ?? EMPTY_SEAT).map((seat) =>
    hasComputers ? seat : { ...seat, computer: null },
  );
  /** @type {Values[]} */
  const values = seats.map((seat) => {
    const given = { ...byPlayer[keyOf(seat)], ...seat.unnamed };
    return Object.fromEntries(ownOptions.flatMap(({ name }) => (given[name] == null ? [] : [[name, given[name]]])));
  });

  /** Seats that this game does not use are kept for one that does. @param {Seat[]} next */
  const setSeats = (next) => {
    const kept = [...next, ...all.slice(Math.max(count, next.length))];
    setAll(kept);
    setCount(next.length);
    writeSetting(
      `seats.${offer.family}`,
      kept.map(({ name, computer }) => ({ name, computer })),
    );
    if (next.length !== count) writeSetting(`count.${offer.family}`, next.length);
  };

  /** Seat these players, each with the options in the same place. @param {Seat[]} next @param {Values[]} nextValues */
  const setAllValues = (next, nextValues) => {
    const named = next.flatMap((seat, index) => (seat.name.trim() ? [[keyOf(seat), nextValues[index]]] : []));
    const merged = Object.entries({ ...byPlayer, ...Object.fromEntries(named) });
    const remembered = /** @type {typeof byPlayer} */ (
      Object.fromEntries(merged.filter(([, each]) => Object.keys(Object(each)).length))
    );
    setByPlayer(remembered);
    writeSetting(`players.${offer.name}`, remembered);
    setSeats(next.map((seat, index) => ({ ...seat, unnamed: seat.name.trim() ? undefined : nextValues[index] })));
  };

  return {
    seats,
    names: namesOf(seats, offer),
    ownOptions,
    values,
    setSeats,
    /** @param {number} index @param {Values} own */
    setValues: (index, own) => setAllValues(seats, values.with(index, own)),
    /** @param {number} index */
    remove(index) {
      const left = values.toSpliced(index, 1);
      // Partners whose opponents have gone play each other.
      const oneTeam = left.every(({ teams }) => teams === left[0].teams);
      setAllValues(seats.toSpliced(index, 1), oneTeam ? left.map(({ teams, ...others }) => others) : left);
    },
    rememberPlayers() {
      const people = seats.filter((seat) => seat.computer === null).map((seat) => seat.name.trim());
      const typed = people.filter((name) => name && !/^Player \d+$/.test(name));
      writeSetting("names", [...new Set([...typed, ...knownNames()])].slice(0, MOST_KNOWN_NAMES));
      setAllValues(seats, values);
    },
  };
}
