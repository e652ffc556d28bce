// Where things stand on a board. A cell is one unit wide.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {size: number}} Spot */
/**
 * Pieces of one seat on one spot. `place` is a cell's label, "in" or "off". `key` stays the same when another seat
 * makes it move over.
 * @typedef {Spot & {key: string, seat: number, place: string, route: string, count: number}} Pile
 */
/**
 * `turn` is the transform for the layout's ready-made shapes.
 * @typedef {{layout: Race.Layout, cells: Map<string, Race.CellLayout>, routes: Map<string, string[]>, turn: string | null}} Plan
 */

/** The layout with its cells and routes indexed, and a quarter clockwise if `turned`. @param {Race.Layout} given @returns {Plan} */
export function planOf(given, turned = false) {
  const layout = turned ? quarterTurn(given) : given;
  return {
    layout,
    cells: new Map(layout.cells.map((cell) => [cell.label, cell])),
    routes: new Map(layout.routes.map((route) => [route.name, route.cells])),
    turn: turned ? `translate(${given.height} 0) rotate(90)` : null,
  };
}

/** @param {Race.Layout} layout */
function quarterTurn(layout) {
  const copy = structuredClone(layout);
  const turn = (/** @type {number[]} */ [x, y]) => [layout.height - y, x];
  [copy.width, copy.height] = [layout.height, layout.width];
  for (const cell of cellsDrawn(copy)) [cell.x, cell.y] = turn([cell.x, cell.y]);
  for (const link of copy.links) link.way = link.way.map(turn);
  for (const seat of copy.seats) seat.arrows = seat.arrows.map((at) => [...turn(at), at[2] + 90]);
  for (const tray of copy.yards.flatMap(({ reserve, home }) => [reserve, home])) {
    [tray.outline, tray.slots] = [tray.outline.map(turn), tray.slots.map(turn)];
  }
  return copy;
}

/** @param {Race.Layout} layout */
export const cellsDrawn = ({ cells, finish }) => (finish ? [...cells, finish] : cells);

/** @param {Plan} plan @param {string} label @returns {Spot} */
export function cellSpot(plan, label) {
  const { x, y } = /** @type {Race.CellLayout} */ (plan.cells.get(label));
  return { x, y, size: 1 };
}

/** A place as the board names it. @param {Plan} plan @param {string} place */
export const placeName = (plan, place) => plan.cells.get(place)?.name ?? (place === "in" ? "Start" : "Home");

/** A seat's reserve ("in") or home ("off") for one of its routes. @param {Plan} plan @param {number} seat @param {string} home @param {string} place */
export function trayOf(plan, seat, home, place) {
  const yard = plan.layout.yards.find((each) => each.seat === seat && each.route === home);
  return /** @type {Race.YardLayout} */ (yard)[place === "in" ? "reserve" : "home"];
}

/** Where a tray's piece number `index` goes. @param {Race.TrayLayout} tray @param {number} index @returns {Spot} */
export function slotSpot(tray, index) {
  const [x, y] = tray.slots[Math.min(index, tray.slots.length - 1)];
  return { x, y, size: tray.size };
}

/** Every piece, each with the spot on which it is drawn. @param {Plan} plan @param {Race.SeatView["pieces"][]} pieces by seat @returns {Pile[][]} */
export function standing(plan, pieces) {
  const all = pieces.map((own, seat) => {
    /** @type {Map<Race.TrayLayout, number>} */
    const filled = new Map();
    return own.map((piece) => {
      const [route, step] = [String(piece[0]), Number(piece[1])];
      const cell = plan.routes.get(route)?.[step];
      const place = cell ?? (step < 0 ? "in" : "off");
      const tray = cell ? null : trayOf(plan, seat, route, place);
      const index = (tray && filled.get(tray)) ?? 0;
      if (tray) filled.set(tray, index + 1);
      const spot = tray ? slotSpot(tray, index) : cellSpot(plan, place);
      return { ...spot, key: `${seat} ${spot.x} ${spot.y}`, seat, place, route, count: 1 };
    });
  });
  setSideBySide(all.flat());
  return all;
}

/** The pieces of several seats on one spot shrink, and stand in a ring. @param {Pile[]} pieces */
function setSideBySide(pieces) {
  /** @type {Map<string, Pile[]>} */
  const crowds = new Map();
  for (const piece of pieces) {
    const spot = `${piece.x} ${piece.y}`;
    crowds.set(spot, [...(crowds.get(spot) ?? []), piece]);
  }
  for (const crowd of crowds.values()) {
    const seats = [...new Set(crowd.map(({ seat }) => seat))];
    const [radius, size] = seats.length <= 4 ? [0.25, 0.68] : [0.32, 0.5];
    for (const piece of seats.length > 1 ? crowd : []) {
      const angle = 2 * Math.PI * (seats.indexOf(piece.seat) / seats.length + 3 / 8);
      piece.x += radius * Math.cos(angle);
      piece.y += radius * Math.sin(angle);
      piece.size *= size;
    }
  }
}

/** @param {Plan} plan @param {Race.RaceView} view */
export const standingIn = (plan, view) =>
  standing(
    plan,
    view.players.map((player) => player.pieces),
  ).flat();

/** Pieces on the same spot as one pile. @param {Pile[]} pieces */
export function piled(pieces) {
  /** @type {Map<string, Pile>} */
  const piles = new Map();
  for (const piece of pieces) {
    piles.set(piece.key, { ...piece, count: piece.count + (piles.get(piece.key)?.count ?? 0) });
  }
  return [...piles.values()];
}

/** @typedef {{kind: Race.LegView["kind"] | "sent", spots: Spot[]}} Leg */

/**
 * The parts of a move, each from where it starts. A jump or a leap follows its picture.
 * @param {Plan} plan @param {Race.MoveView} move @param {Spot} origin @param {Spot} home where it would go off
 * @returns {Leg[]}
 */
export function legsOf(plan, move, origin, home) {
  const plain = { kind: move.kind === "back" ? "back" : "forward", path: move.path };
  if (move.to === "off") plain.path = [...move.path, "off"];
  let [place, spot] = [move.from, origin];
  return (move.legs.length ? move.legs : [/** @type {Race.LegView} */ (plain)]).map(({ kind, path }) => {
    const link = plan.layout.links.find(
      (each) => each.kind === kind && each.source === place && each.target === path[0],
    );
    const between = link?.way.slice(1, -1).map(([x, y]) => ({ x, y, size: 1 })) ?? [];
    const spots = [spot, ...between, ...path.map((label) => (label === "off" ? home : cellSpot(plan, label)))];
    [place, spot] = [path[path.length - 1], spots[spots.length - 1]];
    return { kind, spots };
  });
}

/** Whether a point is within a tray's bounds. @param {Race.TrayLayout} tray @param {Point} point */
export function inTray(tray, { x, y }) {
  return [x, y].every((value, axis) => {
    const edges = tray.outline.map((corner) => corner[axis]);
    return value >= Math.min(...edges) && value <= Math.max(...edges);
  });
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * The thing nearest to a point, if any is within reach.
 * @template {Point} T
 * @param {T[]} things @param {Point} point @param {number} reach
 */
export function nearest(things, point, reach) {
  const near = things.filter((thing) => distance(thing, point) <= reach);
  return near.sort((one, other) => distance(one, point) - distance(other, point)).at(0);
}

/** The cell under a point, if any. @param {Plan} plan @param {Point} point */
export const cellAt = (plan, { x, y }) =>
  plan.layout.cells.find((cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) <= 0.5);

/** A transform for what is drawn in a square from -50 to 50. @param {Spot} spot */
export const placed = ({ x, y, size }) => `translate(${x} ${y}) scale(${size / 100})`;
