// The match being set up on the start page, remembered from one visit to the next.
import { readSetting, useSetting, writeSetting } from "../storage/settings.js";

const MOST_KNOWN_NAMES = 40;

/** @typedef {Record<string, OptionValue>} Values */
/** A name as typed, and the player's own options. @typedef {{name: string, values: Values}} Seat */

/** @param {Seat} seat @param {number} index @param {Offer} offer */
export function placeholder(seat, index, offer) {
  const own = offer.seats[index];
  if (seat.values.computers != null && !(own && offer.seats.length > 2)) return "Computer";
  return own ? own[0].toUpperCase() + own.slice(1) : `Player ${index + 1}`;
}

/** @param {Seat[]} seats @param {Offer} offer */
export function namesOf(seats, offer) {
  const taken = new Set(seats.map((seat) => seat.name.trim()));
  return seats.map((seat, index) => {
    if (seat.name.trim()) return seat.name.trim();
    let name = placeholder(seat, index, offer);
    if (taken.has(name)) name = `${name} ${index + 1}`;
    taken.add(name);
    return name;
  });
}

/** @param {Offer} offer @param {Json} values */
function declaredOnly(offer, values, perPlayer = false) {
  const declared = offer.options.filter((option) => option.per_player === perPlayer).map((option) => option.name);
  return /** @type {Values} */ (
    Object.fromEntries(Object.entries(values ?? {}).filter(([name]) => declared.includes(name)))
  );
}

/** Give the component a key for each offer. @param {Offer} offer */
export function useDraft(offer) {
  const lately = readSetting("names", /** @type {string[]} */ ([])).map((name) => ({ name: String(name), values: {} }));
  const [remembered, remember] = useSetting(`seats.${offer.family}`, /** @type {Seat[]} */ (lately));
  const [wanted, want] = useSetting(`count.${offer.family}`, 2);
  const [changed, setOptions] = useSetting(`options.${offer.name}`, /** @type {Values} */ ({}));

  const count = Math.min(offer.most_players, Math.max(offer.fewest_players, wanted));
  /** @type {Seat[]} */
  const seats = Array.from({ length: count }, (_, index) => ({
    name: String(remembered[index]?.name ?? ""),
    values: declaredOnly(offer, remembered[index]?.values, true),
  }));
  const options = declaredOnly(offer, changed);
  const names = namesOf(seats, offer);

  /** Seats that this game does not use are kept for one that does. @param {Seat[]} next */
  const setSeats = (next) => {
    remember([...next, ...remembered.slice(Math.max(count, next.length))]);
    if (next.length !== count) want(next.length);
  };

  /** Every option as the engine takes it, with a player's own by name. */
  const allOptions = () => {
    /** @type {Record<string, unknown>} */
    const all = { ...options };
    for (const { name } of offer.options.filter((option) => option.per_player)) {
      const given = seats.map((seat, index) => [names[index], seat.values[name]]).filter(([, value]) => value != null);
      if (given.length) all[name] = Object.fromEntries(given);
    }
    return all;
  };

  const rememberNames = () => {
    const typed = seats
      .filter((seat) => seat.name.trim() && seat.values.computers == null)
      .map((seat) => seat.name.trim());
    writeSetting("names", [...new Set([...typed, ...lately.map((seat) => seat.name)])].slice(0, MOST_KNOWN_NAMES));
    setSeats(seats);
  };

  return {
    seats,
    setSeats,
    names,
    known: lately.map((seat) => seat.name),
    rememberNames,
    options,
    setOptions,
    allOptions,
  };
}

/** @typedef {ReturnType<typeof useDraft>} Draft */
