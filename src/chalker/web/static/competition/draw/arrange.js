// Where a bracket's fixtures go on a screen: from any round on, and in one half or in two that face each other.

/** @typedef {{id: string, column: number, row: number, next: string | null}} Placed */

const DROP = 1.75;

/**
 * `rounds` has a round's id for each column.
 * @param {Club.BracketView} bracket
 * @param {{from?: number, mirrored?: boolean}} [how]
 * @returns {{cells: Placed[], rounds: string[], rows: number}}
 */
export function arrange(bracket, { from = 0, mirrored = false } = {}) {
  const shown = bracket.cells.filter((cell) => cell.column >= from).sort((one, other) => one.row - other.row);
  /** @type {Map<string | null, Club.CellView[]>} */
  const feeders = new Map();
  for (const cell of shown) feeders.set(cell.next, [...(feeders.get(cell.next) ?? []), cell]);
  const [final, third] = feeders.get(null) ?? [];
  // The halves meet in the last fixture that has two feeders. Any after it stand below it, in the middle.
  const middleOnes = [final];
  while (feeders.get(middleOnes[0].fixture)?.length === 1)
    middleOnes.unshift(...(feeders.get(middleOnes[0].fixture) ?? []));
  const halves = feeders.get(middleOnes[0].fixture) ?? [];
  const facing = mirrored && halves.length === 2;
  const rounds = bracket.rounds.slice(from, facing ? middleOnes[0].column + 1 : undefined);

  /** @param {Club.CellView} root @param {(column: number) => number} across */
  const tree = (root, across) => {
    /** @type {Placed[]} */
    const cells = [];
    let rows = 0;
    /** @param {Club.CellView} cell @returns {number} */
    const place = (cell) => {
      const above = (feeders.get(cell.fixture) ?? []).map(place);
      const row = above.length ? (above[0] + above[above.length - 1]) / 2 : rows++;
      cells.push({ id: cell.fixture, column: across(cell.column - from), row, next: cell.next });
      return row;
    };
    const top = place(root);
    return { cells, rows, top };
  };

  const last = rounds.length - 1;
  const trees = facing
    ? [tree(halves[0], (column) => column), tree(halves[1], (column) => 2 * last - column)]
    : [tree(final, (column) => column)];
  const middle = Math.max(...trees.map((each) => each.top));
  const cells = trees.flatMap((each) => each.cells.map((cell) => ({ ...cell, row: cell.row + middle - each.top })));
  for (const [at, { fixture, next }] of facing ? middleOnes.entries() : []) {
    cells.push({ id: fixture, column: last, row: middle + at * DROP, next });
  }
  if (third) cells.push({ id: third.fixture, column: last, row: middle + DROP, next: null });
  return {
    cells: cells.sort((one, other) => one.column - other.column || one.row - other.row),
    rounds: facing ? [...rounds, ...rounds.slice(0, -1).reverse()] : rounds,
    rows: Math.max(...cells.map((cell) => cell.row)) + 1,
  };
}

/** The first column with a fixture to play, but one that leaves at least `kept` columns. @param {Club.CompetitionView} view @param {Club.BracketView} bracket @param {number} kept */
export function columnInPlay(view, bracket, kept) {
  const open = new Set(view.fixtures.filter((each) => each.state !== "done").map((each) => each.round_id));
  const first = bracket.rounds.findIndex((id) => open.has(id));
  return Math.max(0, Math.min(first < 0 ? Infinity : first, bracket.rounds.length - kept));
}

/** The bracket from a column on, cut into branches of no more than so many rows. @param {Club.BracketView} bracket @param {number} from @param {number} rows @returns {Club.BracketView[]} */
export function branchesOf(bracket, from, rows) {
  const cells = bracket.cells
    .filter((cell) => cell.column >= from)
    .map((cell) => ({ ...cell, column: cell.column - from }));
  /** @param {Club.CellView} cell */
  const feeders = (cell) => cells.filter(({ next }) => next === cell.fixture);
  /** @param {Club.CellView} cell @returns {Club.CellView[]} */
  const behind = (cell) => feeders(cell).flatMap((feeder) => [feeder, ...behind(feeder)]);
  /** @param {Club.CellView} root @returns {Club.BracketView[]} */
  const cut = (root) => {
    const beside = root.next ? [] : cells.filter((cell) => !cell.next && cell !== root);
    const rounds = bracket.rounds.slice(from, from + root.column + 1);
    const branch = { ...bracket, rounds, cells: [{ ...root, next: null }, ...beside, ...behind(root)] };
    return arrange(branch).rows > rows ? feeders(root).flatMap(cut) : [branch];
  };
  return cut(cells.filter((cell) => !cell.next).sort((one, other) => one.row - other.row)[0]);
}
