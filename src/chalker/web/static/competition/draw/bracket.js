// A bracket. All its sizes are in em, so its font size scales it from a phone to a wall.
import { classes, html } from "../../ui/html.js";
import { arrange } from "./arrange.js";
import { Sides, Tie } from "./tie.js";
import { boardWord, byId } from "./words.js";

const [NARROWEST, WIDEST, GAP, HEIGHT, ROW, HEAD] = [9.6, 14, 1.4, 3.2, 3.8, 2.4];
export const COLUMN_EM = NARROWEST + GAP;

/** @typedef {ReturnType<typeof arrange>} Arranged */
/** @typedef {import("./arrange.js").Placed} Placed */

/** In em. @param {Arranged} arranged */
export const extentOf = ({ rounds, rows }, across = NARROWEST) => ({
  width: rounds.length * (across + GAP) - GAP,
  height: HEAD + rows * ROW,
});

/** The arrangement that is largest in this room, and the font size in px at which it fits. @param {Club.BracketView} bracket @param {{width: number, height: number}} room */
export function bestFit(bracket, room) {
  const [plain, mirrored] = [false, true].map((mirrored) => {
    const arranged = arrange(bracket, { mirrored });
    const { width, height } = extentOf(arranged);
    return { arranged, size: Math.min(room.width / width, room.height / height) };
  });
  return mirrored.size > 1.15 * plain.size ? mirrored : plain;
}

/** @param {Placed} cell @param {number} across */
const cornerOf = ({ column, row }, across) => [column * (across + GAP), HEAD + row * ROW];

/** @param {Placed} cell @param {Placed} parent @param {number} across */
function joint(cell, parent, across) {
  const [[x, y], [toX, toY]] = [cornerOf(cell, across), cornerOf(parent, across)];
  if (toX === x) return `M${x + across / 2} ${y + HEIGHT}V${toY}`;
  const [start, end] = toX > x ? [x + across, toX] : [x, toX + across];
  return `M${start} ${y + HEIGHT / 2}H${(start + end) / 2}V${toY + HEIGHT / 2}H${end}`;
}

/** Its fixtures widen, for long names, into any `room` that it has to spare. @param {{view: Club.CompetitionView, arranged: Arranged, size: number, room: number, onPick?: import("./tie.js").OnPick}} props */
export function Bracket({ view, arranged, size, room, onPick }) {
  const [fixtures, rounds, cells] = [byId(view.fixtures), byId(view.rounds), byId(arranged.cells)];
  const across = Math.max(NARROWEST, Math.min(WIDEST, (room / size + GAP) / arranged.rounds.length - GAP));
  const { width, height } = extentOf(arranged, across);
  /** @param {number} left @param {number} top @param {number} tall */
  const box = (left, top, tall) => ({ left: `${left}em`, top: `${top}em`, width: `${across}em`, height: `${tall}em` });

  /** @param {Placed} cell */
  const line = (cell) => {
    const parent = cell.next && cells.get(cell.next);
    return (
      parent && html`<path class=${classes(fixtures.get(cell.id)?.winner && "won")} d=${joint(cell, parent, across)} />`
    );
  };
  /** @param {Placed} cell */
  const tie = (cell) => {
    const fixture = /** @type {Club.FixtureView} */ (fixtures.get(cell.id));
    const [left, top] = cornerOf(cell, across);
    const awaited = view.format === "double" && fixture.stage === "main" && fixture.state !== "done";
    const apart = fixture.round_id !== arranged.rounds[cell.column] && rounds.get(fixture.round_id)?.title;
    const tag = fixture.board ? `${boardWord(view)} ${fixture.board}` : apart || (awaited && fixture.id);
    const crowned = view.over && !cell.next && fixture.winner === view.winners[0] && fixture.stage !== "losers";
    return html`<${Tie} key=${cell.id} fixture=${fixture} onPick=${onPick} class=${crowned && "crowned"} style=${box(left, top, HEIGHT)}>
      ${tag && html`<span class="cup-tag">${tag}</span>`}<${Sides} fixture=${fixture} terse />
    <//>`;
  };
  return html`<div class="cup-bracket" style=${{ fontSize: `${size}px`, width: `${width}em`, height: `${height}em` }}>
    <svg viewBox=${`0 0 ${width} ${height}`} aria-hidden="true">${arranged.cells.map(line)}</svg>
    ${arranged.rounds.map(
      (id, column) =>
        html`<div class="cup-round" style=${box(column * (across + GAP), 0, HEAD - 0.8)}><span>${rounds.get(id)?.title}</span></div>`,
    )}
    ${arranged.cells.map(tie)}
  </div>`;
}
