// Offers the engine's legal moves a handful at a time, and finds the ones that a tap on the board means.
import { cellSpot, distance, inTray, slotSpot, trayOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Pile} Pile */
/** @typedef {import("./geometry.js").Spot} Spot */
/** A legal move from the view, with where it is drawn. @typedef {{move: Json, origin: Spot, target: Spot, trail: Spot[], trays: Json[]}} Drawn */

const MOST_AT_ONCE = 6;
const FINGER_PX = 22;

/** @param {Plan} plan @param {View} view @param {Pile[]} pieces @returns {Drawn[]} */
export function drawMoves(plan, view, pieces) {
  return view.moves.map((/** @type {Json} */ move) => {
    const { pieces: own, homes } = view.players[move.seat];
    const home = homes[own.findIndex((/** @type {Json} */ piece) => String(piece) === String(move.piece))];
    const trays = [move.from, move.to].map((place) =>
      plan.cells.has(place) ? null : trayOf(plan, move.seat, home, place),
    );
    const held = (/** @type {string} */ place) =>
      pieces.filter((piece) => piece.seat === move.seat && piece.route === home && piece.place === place).length;
    const origin = trays[0] ? slotSpot(trays[0], held("in") - 1) : cellSpot(plan, move.from);
    const target = trays[1] ? slotSpot(trays[1], held("off")) : cellSpot(plan, move.to);
    const path = move.path.map((/** @type {string} */ label) => cellSpot(plan, label));
    return { move, origin, target, trail: [origin, ...path, target], trays };
  });
}

/** One choice for each move or, if those are many, for each piece. @param {Drawn[]} moves @returns {Drawn[][]} */
export function choicesOf(moves) {
  /** @type {Map<string, Drawn[]>} */
  const byPiece = new Map();
  for (const each of moves) {
    const piece = `${each.move.from} ${each.move.piece}`;
    byPiece.set(piece, [...(byPiece.get(piece) ?? []), each]);
  }
  return moves.length <= MOST_AT_ONCE || byPiece.size === 1 ? moves.map((each) => [each]) : [...byPiece.values()];
}

/**
 * The moves that start under a tap, else those that end there. Once the moves on offer have been narrowed, their
 * ends come first. Where cells are smaller than a finger, all that is under the finger counts.
 * @param {Drawn[]} all @param {Drawn[] | null} narrowed @param {[number, number]} point @param {number} scale
 */
export function movesAt(all, narrowed, point, scale) {
  const reach = Math.max(0.55, FINGER_PX / scale);
  const hits = (/** @type {Spot} */ spot, /** @type {Json} */ tray) =>
    distance(spot, point) <= reach || (tray && inTray(tray, point));
  const starting = all.filter(({ origin, trays }) => hits(origin, trays[0]));
  const ending = (narrowed ?? all).filter(({ target, trays }) => hits(target, trays[1]));
  if (narrowed && ending.length) return ending;
  if (scale < 2 * FINGER_PX * 0.75) return [...new Set([...starting, ...ending])];
  return starting.length ? starting : ending;
}
