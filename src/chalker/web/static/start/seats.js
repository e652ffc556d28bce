// Who is to play. Names and computers are remembered for the family. A player's own options, such as a handicap,
// are remembered for that player in that game, and never for the seat.
import { useState } from "preact/hooks";
import { people } from "../club/roster.js";
import { readSetting, useSetting, writeSetting } from "../storage/settings.js";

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

/** @param {string} name */
export const isOwnName = (name) => name !== "" && !/^Player \d+$/.test(name);

/** The names last played under, latest first. */
export const knownNames = () => readSetting("names", /** @type {string[]} */ ([])).map(String);

/** The named seats that this many players take, if the game has any. @param {Offer} offer @param {number} count */
export const seatingOf = (offer, count) => offer.seatings?.find((seating) => seating.length === count) ?? [];

/** @param {Seat[]} seats @param {number} index @param {Offer} offer */
export function placeholder(seats, index, offer) {
  const own = seatingOf(offer, seats.length)[index]?.name;
  if (seats[index].computer !== null && !(own && seats.length > 2)) return "Computer";
  return own ? own[0].toUpperCase() + own.slice(1) : `Player ${index + 1}`;
}

/** @param {Seat[]} seats @param {Offer} offer */
function namesOf(seats, offer) {
  const taken = new Set(seats.map((seat) => seat.name.trim()));
  return seats.map((seat, index) => {
    if (seat.name.trim()) return seat.name.trim();
    let name = placeholder(seats, index, offer);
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

/** The person on the roster who goes, or went, by this name. @param {string} name */
export function personCalled(name) {
  const fits = (/** @type {string} */ other) => other.toLowerCase() === name.trim().toLowerCase();
  return (
    people.value.find((person) => fits(person.name)) ?? people.value.find((person) => person.other_names.some(fits))
  );
}

/** @param {Seat} seat */
const personIn = (seat) => (seat.computer === null ? personCalled(seat.name) : undefined);

/** @param {Offer} offer */
function useSeating(offer) {
  const [all, setAll] = useState(() => rememberedSeats(offer));
  // Each game with named seats has a usual number of its own.
  const countKey = `count.${offer.seatings ? offer.name : offer.family}`;
  const [count, setCount] = useState(() => {
    const wanted = readSetting(countKey, offer.seatings?.[0].length ?? 2);
    return Math.min(offer.most_players, Math.max(offer.fewest_players, wanted));
  });
  const hasComputers = offer.options.some(({ name }) => name === "computers");
  const seats = Array.from({ length: count }, (_, index) => all[index] ?? EMPTY_SEAT).map((seat) =>
    hasComputers ? seat : { ...seat, computer: null },
  );
  /** Seats that this game does not use are kept for one that does. @param {Seat[]} next */
  const setSeats = (next) => {
    const kept = [...next, ...all.slice(Math.max(count, next.length))];
    setAll(kept);
    setCount(next.length);
    writeSetting(
      `seats.${offer.family}`,
      kept.map(({ name, computer }) => ({ name, computer })),
    );
    if (next.length !== count) writeSetting(countKey, next.length);
  };
  return { seats, setSeats };
}

/** Give the component a key for each offer. @param {Offer} offer */
export function useSeats(offer) {
  const { seats, setSeats } = useSeating(offer);
  const [remembered, remember] = useSetting(`players.${offer.name}`, /** @type {Record<string, Values>} */ ({}));
  /** What has been set since the page was opened, which comes before the roster's handicaps. */
  const [fresh, setFresh] = useState(/** @type {Record<string, Values>} */ ({}));
  const ownOptions = offer.options.filter(({ per_player, name }) => per_player && name !== "computers");
  const names = namesOf(seats, offer);

  /** @param {Seat} seat @param {Offer["handicap"]} [handicap] @returns {Values} */
  const valuesOf = (seat, handicap) => {
    const fromRoster = handicap ? personIn(seat)?.handicaps[handicap.key] : undefined;
    const usual = {
      ...remembered[keyOf(seat)],
      ...(handicap && fromRoster !== undefined && { [handicap.option]: fromRoster }),
    };
    const given = { ...(fresh[keyOf(seat)] ?? usual), ...seat.unnamed };
    return Object.fromEntries(ownOptions.flatMap(({ name }) => (given[name] == null ? [] : [[name, given[name]]])));
  };

  /** Seat these players, and give each the options in the same place, if any. @param {Seat[]} next @param {(Values | undefined)[]} values */
  const assign = (next, values, { lasting = true } = {}) => {
    const named = next.flatMap((seat, index) =>
      values[index] && seat.name.trim() ? [[keyOf(seat), values[index]]] : [],
    );
    setFresh({ ...fresh, ...Object.fromEntries(named) });
    if (lasting) remember({ ...remembered, ...Object.fromEntries(named) });
    setSeats(
      next.map((seat, index) =>
        values[index] ? { ...seat, unnamed: seat.name.trim() ? undefined : values[index] } : seat,
      ),
    );
  };

  return {
    seats,
    names,
    ownOptions,
    valuesOf,
    setSeats,
    assign,
    /** The roster's id for each name that has one. */
    ids: () =>
      Object.fromEntries(seats.map(personIn).flatMap((person, index) => (person ? [[names[index], person.id]] : []))),
    /** These people take the place of those who are seated, and any computers stay. @param {string[]} picked */
    seatPeople(picked) {
      const computers = seats.filter(({ computer }) => computer !== null);
      const next = [...picked.map((name) => ({ ...EMPTY_SEAT, name })), ...computers].slice(0, offer.most_players);
      setSeats([...next, ...Array(Math.max(0, offer.fewest_players - next.length)).fill(EMPTY_SEAT)]);
    },
    rememberPlayers() {
      const typed = seats
        .filter((seat) => seat.computer === null)
        .map((seat) => seat.name.trim())
        .filter(isOwnName);
      writeSetting("names", [...new Set([...typed, ...knownNames()])].slice(0, MOST_KNOWN_NAMES));
      assign(
        seats,
        seats.map((seat) => seat.unnamed && valuesOf(seat)),
      );
    },
  };
}
