// Offers the engine's legal moves a handful at a time, and finds what a tap on the board means.
import { cellSpot, distance, inTray, legsOf, nearest, slotSpot, trayOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Pile} Pile */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Spot} Spot */
/** One end of a move, and the tray that it is in. @typedef {Spot & {tray: Race.TrayLayout | null}} End */
/** A legal move from the view, with where it is drawn. @typedef {{move: Race.MoveView, origin: End, target: End, trail: Spot[]}} Drawn */
/** What one button offers: a move, or a piece's moves. @typedef {{moves: Drawn[], isPiece: boolean}} Choice */
/** A choice's number on the board. `anchor` is what it stands for. @typedef {Point & {radius: number, anchor: Spot}} Badge */

const MOST_AT_ONCE = 6;
export const FINGER_PX = 24;
const BADGE_PX = 10;

/** @param {Plan} plan @param {Race.RaceView} view @param {Pile[]} pieces @returns {Drawn[]} */
export function drawMoves(plan, view, pieces) {
  const distinct = view.moves.filter((move) => !move.same_as);
  return distinct.map((move) => {
    const { pieces: own, homes } = view.players[move.seat];
    const home = homes[own.findIndex((piece) => String(piece) === String(move.piece))];
    const on = (/** @type {string} */ place) =>
      pieces.filter(
        (piece) => piece.seat === move.seat && piece.place === place && (plan.cells.has(place) || piece.route === home),
      );
    const tray = (/** @type {string} */ place) => (plan.cells.has(place) ? null : trayOf(plan, move.seat, home, place));
    const [{ x, y, size }] = on(move.from).slice(-1);
    const wayOut = slotSpot(trayOf(plan, move.seat, home, "off"), on("off").length);
    const origin = { x, y, size, tray: tray(move.from) };
    const target = { ...(move.to === "off" ? wayOut : cellSpot(plan, move.to)), tray: tray(move.to) };
    return { move, origin, target, trail: legsOf(plan, move, origin, wayOut).flatMap(({ spots }) => spots) };
  });
}

/** @param {Drawn[]} moves @param {(move: Drawn) => string} keyOf */
function grouped(moves, keyOf) {
  /** @type {Map<string, Drawn[]>} */
  const groups = new Map();
  for (const each of moves) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);
  return [...groups.values()];
}

const byOrigin = (/** @type {Drawn[]} */ moves) => grouped(moves, ({ origin }) => `${origin.x} ${origin.y}`);

/** One choice for each move or, if those are many, for each piece. @param {Drawn[]} all @returns {Choice[]} */
export function choicesOf(all) {
  const pieces = byOrigin(all);
  if (all.length <= MOST_AT_ONCE || pieces.length === 1) return all.map((each) => ({ moves: [each], isPiece: false }));
  return pieces.map((moves) => ({ moves, isPiece: moves.length > 1 }));
}

const anchorOf = (/** @type {Choice} */ { moves: [{ origin, target }], isPiece }) => (isPiece ? origin : target);

/**
 * A badge for each choice, as near to its square as it can be without covering another badge, piece or square.
 * @param {Choice[]} choices @param {Drawn[]} all @param {import("./camera.js").Camera} camera @returns {Badge[]}
 */
export function badgesOf(choices, all, { scale, left, top, width, height }) {
  if (all.length < 2 || !scale) return [];
  const radius = Math.max(0.18, BADGE_PX / scale);
  const things = [...all.map(({ origin }) => origin), ...choices.map(anchorOf)];
  /** @type {Badge[]} */
  const badges = [];
  for (const anchor of choices.map(anchorOf)) {
    const overlap = (/** @type {Point} */ one, /** @type {Point} */ other, /** @type {number} */ gap) =>
      Math.max(0, gap - distance(one, other));
    /** @param {Point} at */
    const cost = (at) => {
      const outside = Math.max(
        0,
        left + radius - at.x,
        top + radius - at.y,
        at.x + radius - left - width,
        at.y + radius - top - height,
      );
      let total = distance(at, anchor) + 100 * outside;
      for (const badge of badges) total += 100 * overlap(at, badge, 2.15 * radius);
      for (const thing of things)
        total += distance(thing, anchor) ? 10 * overlap(at, thing, radius + 0.5 * thing.size) : 0;
      return total;
    };
    const places = [0, 1, 2, 3].flatMap((ring) =>
      Array.from({ length: 8 * (ring + 1) }, (_, turn) => {
        const away = 0.4 * anchor.size + radius * (0.7 + 2.15 * ring);
        const angle = (Math.PI / 4) * (turn / (ring + 1) - 1);
        const at = { x: anchor.x + away * Math.cos(angle), y: anchor.y + away * Math.sin(angle) };
        return { ...at, cost: cost(at) };
      }),
    );
    const { x, y } = places.reduce((best, each) => (each.cost < best.cost - 1e-6 ? each : best));
    badges.push({ x, y, radius, anchor });
  }
  return badges;
}

/**
 * The moves that a tap means: those of the nearest badge, ringed piece or landing square. `ask` says to show even a
 * single one first, as the tap could have meant another.
 * @param {Point} point
 * @param {{all: Drawn[], choices: Choice[], badges: Badge[], narrowed: boolean, scale: number}} shown
 * @returns {{moves: Drawn[], ask?: boolean}}
 */
export function movesAt(point, { all, choices, badges, narrowed, scale }) {
  const badge = badges.findIndex((each) => distance(each, point) <= each.radius);
  if (badge >= 0) return choices[badge];
  const offered = choices.flatMap(({ moves }) => moves);
  const singles = choices.flatMap(({ moves, isPiece }) => (isPiece ? [] : moves));
  const landings = grouped(singles, ({ move }) => move.to).map((moves) => ({ ...moves[0].target, moves }));
  const pieces = byOrigin(all).map((moves) => ({
    ...moves[0].origin,
    moves,
    ask:
      landings.some(
        (landing) => landing.moves[0].move.to === moves[0].move.from && !landing.moves.includes(moves[0]),
      ) ||
      (narrowed && !moves.every((each) => offered.includes(each))),
  }));
  const numbers = badges.map((each, index) => ({ ...each, moves: choices[index].moves, tray: null }));
  // Of two things on one square, a piece comes first until one has been picked.
  const things = narrowed ? [...landings, ...pieces, ...numbers] : [...pieces, ...landings, ...numbers];
  const found =
    nearest(things, point, Math.max(0.72, FINGER_PX / scale)) ?? things.find(({ tray }) => tray && inTray(tray, point));
  return found ?? { moves: [] };
}
