// Where things stand on a board. `layout` is chalker.race.display.layout's: a cell is one unit wide.

/** @typedef {[number, number]} Point */
/** @typedef {{x: number, y: number, size: number}} Spot */
/** Pieces of one seat on one spot. `place` is a cell's label, "in" or "off". @typedef {Spot & {seat: number, place: string, route: string, count: number}} Pile */
/** @typedef {{layout: Json, cells: Map<string, Json>, routes: Map<string, string[]>}} Plan */

/** The layout with its cells and routes indexed, turned a quarter clockwise if `upright`. @param {Json} given @param {boolean} upright @returns {Plan} */
export function planOf(given, upright) {
  const layout = upright ? turned(given) : given;
  return {
    layout,
    cells: new Map(layout.cells.map((/** @type {Json} */ cell) => [cell.label, cell])),
    routes: new Map(layout.routes.map((/** @type {Json} */ route) => [route.name, route.cells])),
  };
}

/** @param {Json} layout */
function turned(layout) {
  const copy = structuredClone(layout);
  const turn = (/** @type {number[]} */ [x, y]) => [layout.height - y, x];
  [copy.width, copy.height] = [layout.height, layout.width];
  for (const cell of copy.cells) [cell.x, cell.y] = turn([cell.x, cell.y]);
  for (const seat of copy.seats)
    seat.arrows = seat.arrows.map((/** @type {number[]} */ at) => [...turn(at), at[2] + 90]);
  for (const { reserve, home } of copy.yards) {
    for (const tray of [reserve, home]) [tray.outline, tray.slots] = [tray.outline.map(turn), tray.slots.map(turn)];
  }
  return copy;
}

/** @param {Plan} plan @param {string} label @returns {Spot} */
export function cellSpot(plan, label) {
  const { x, y } = plan.cells.get(label);
  return { x, y, size: 1 };
}

/** A seat's reserve ("in") or home ("off") for one of its routes. @param {Plan} plan @param {number} seat @param {string} home @param {string} place */
export function trayOf(plan, seat, home, place) {
  const yard = plan.layout.yards.find((/** @type {Json} */ each) => each.seat === seat && each.route === home);
  return place === "in" ? yard.reserve : yard.home;
}

/** Where a tray's piece number `index` goes. @param {Json} tray @param {number} index @returns {Spot} */
export function slotSpot(tray, index) {
  const [x, y] = tray.slots[Math.min(index, tray.slots.length - 1)];
  return { x, y, size: tray.size };
}

/** Every piece, each with the spot on which it is drawn. @param {Plan} plan @param {[string, number][][]} pieces by seat, as [route, step] @returns {Pile[][]} */
export function standing(plan, pieces) {
  return pieces.map((own, seat) => {
    const filled = new Map();
    return own.map(([route, step]) => {
      const cell = plan.routes.get(route)?.[step];
      if (cell) return { ...cellSpot(plan, cell), seat, place: cell, route, count: 1 };
      const place = step < 0 ? "in" : "off";
      const tray = trayOf(plan, seat, route, place);
      const index = filled.get(tray) ?? 0;
      filled.set(tray, index + 1);
      return { ...slotSpot(tray, index), seat, place, route, count: 1 };
    });
  });
}

/** @param {Plan} plan @param {View} view */
export const standingIn = (plan, view) =>
  standing(
    plan,
    view.players.map((player) => player.pieces),
  );

/** @param {Pile} pile */
export const pileKey = ({ seat, x, y }) => `${seat} ${x} ${y}`;

/** Pieces on the same spot as one pile. @param {Pile[]} pieces */
export function piled(pieces) {
  /** @type {Map<string, Pile>} */
  const piles = new Map();
  for (const piece of pieces) {
    piles.set(pileKey(piece), { ...piece, count: piece.count + (piles.get(pileKey(piece))?.count ?? 0) });
  }
  return [...piles.values()];
}

/** Whether a point is within a tray's bounds. @param {Json} tray @param {Point} point */
export function inTray(tray, point) {
  return point.every((value, axis) => {
    const edges = tray.outline.map((/** @type {Point} */ corner) => corner[axis]);
    return value >= Math.min(...edges) && value <= Math.max(...edges);
  });
}

/** @param {{x: number, y: number}} spot @param {Point} point */
export const distance = (spot, [x, y]) => Math.hypot(spot.x - x, spot.y - y);

/** The cell under a point, if any. @param {Plan} plan @param {Point} point @returns {Json} */
export const cellAt = (plan, [x, y]) =>
  plan.layout.cells.find((/** @type {Spot} */ cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) <= 0.5);

/** A transform for what is drawn in a square from -50 to 50. @param {Spot} spot */
export const placed = ({ x, y, size }) => `translate(${x} ${y}) scale(${size / 100})`;
