// Marks and rounds: as a column under a side's card, or as a table with a row for each side.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, html, PlayerName, playerColour } from "../ui/index.js";
import { standingOf } from "./side-card.js";

const MARK_WORDS = ["no marks", "one mark", "two marks", "closed"];
const TYPE_PX = { least: 13, most: 48 };
/** The width of a digit, and the table's least width, in heights of its type. */
const DIGIT_WIDTH = 0.5;
const TABLE_WIDTH = 23;
const SHARE_FOR_CELLS = { withScores: 0.58, alone: 0.78 };

/** A word that has no room goes by its initial. @param {string} label @param {number} most letters */
const shortened = (label, most) => (label.length > most ? label[0] : label);

/** @param {{row: Darts.MarkRow, player: Darts.DartsPlayer}} props */
function Mark({ row, player }) {
  const count = player.marks?.[row.key] ?? 0;
  return html`<span class=${classes("darts-mark", row.dead && "dead", count > 2 && "closed")} role="img"
    aria-label="${row.label}: ${MARK_WORDS[count]}">
    <svg viewBox="-12 -12 24 24">
      ${count > 0 && html`<path d="M-6 6L6-6" />`}${count > 1 && html`<path d="M-6-6L6 6" />`}
      ${count > 2 && html`<circle r="9" />`}
    </svg>
  </span>`;
}

/** @param {{rows: Darts.MarkRow[], player: Darts.DartsPlayer}} props */
export function MarkColumn({ rows, player }) {
  return html`<div class="darts-marks">${rows.map((row) => html`<${Mark} row=${row} player=${player} />`)}</div>`;
}

/** @param {{rows: Darts.MarkRow[]}} props */
export function MarkLabels({ rows }) {
  return html`<div class="darts-rows" aria-hidden="true"><div class="darts-marks">
    ${rows.map(({ label, dead }) => html`<span class=${classes("score", dead && "dead")}>${shortened(label, 4)}</span>`)}
  </div></div>`;
}

/** @typedef {{label: string, class: unknown, cell(side: number): unknown}} Column */

/** @param {Darts.DartsView} view @param {Darts.MarkRow[]} rows @param {number} digits that would fit across @returns {Column[]} */
const markColumns = (view, rows, digits) =>
  rows.map((row) => ({
    label: shortened(row.label, Math.max(2, digits / rows.length)),
    class: row.dead && "dead",
    cell: (side) => html`<${Mark} row=${row} player=${view.players[view.sides[side].players[0]]} />`,
  }));

/** As many rounds as fit: those just played, this one, and the next. @param {Darts.Card} card @param {number} digits that would fit across @returns {Column[]} */
function roundColumns({ columns, rows }, digits) {
  const texts = [...columns.map(({ label }) => label), ...rows.flat().map((points) => String(points ?? ""))];
  const most = Math.max(2, Math.floor(digits / (1 + Math.max(2, ...texts.map(({ length }) => length)))));
  const played = (/** @type {unknown} */ _, /** @type {number} */ round) => rows.some((row) => row[round] != null);
  const latest = Math.max(
    columns.findIndex(({ current }) => current),
    columns.findLastIndex(played),
  );
  const first = Math.max(0, Math.min(latest + 2, columns.length) - most);
  const all = columns.map(({ label, current }, round) => ({
    label,
    class: current && "current",
    cell: (/** @type {number} */ side) => {
      const points = rows[side][round] ?? null;
      return (
        points !== null && html`<span class=${classes(points < 0 && "darts-bust", !points && "muted")}>${points}</span>`
      );
    },
  }));
  return all.slice(first, first + most);
}

/**
 * If it must scroll, it keeps the thrower's row in sight.
 * @param {{view: Darts.DartsView, width: number, rowHeight: number, withScores: boolean}} props
 */
export function ScoreTable({ view, width, rowHeight, withScores }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const row = box.current?.querySelector("tr.turn");
    if (box.current && row instanceof HTMLElement) box.current.scrollTop = row.offsetTop - box.current.clientHeight / 2;
  }, [view.turn, rowHeight]);

  const room = width * SHARE_FOR_CELLS[withScores ? "withScores" : "alone"];
  const type = Math.max(TYPE_PX.least, Math.min(0.62 * rowHeight, width / TABLE_WIDTH, TYPE_PX.most));
  const digits = room / type / DIGIT_WIDTH;
  const { mark_rows: marks, card } = view;
  const columns = marks ? markColumns(view, marks, digits) : card ? roundColumns(card, digits) : [];
  const showsLegs = withScores && !view.one_leg;
  /** @param {Darts.DartsSide} side @param {number} index */
  const row = (side, index) => {
    const { player, state } = standingOf(view, side);
    const name = state === "turn" && side.players.length > 1 ? `${player.name}, ${side.name}` : side.name;
    return html`<tr class=${state} style=${{ "--player": playerColour(side.players[0]) }} data-player=${withScores ? side.players[0] : null}
      aria-current=${withScores && state === "turn" ? "true" : null}>
      <th scope="row"><${PlayerName} index=${side.players[0]} name=${name} /></th>
      ${showsLegs && html`<td class="darts-table-legs">${view.set !== null && `${player.sets}·`}${player.legs}</td>`}
      ${withScores && html`<td class="darts-table-score"><span class="score" data-score>${player.score}</span></td>`}
      ${columns.map((column) => html`<td class=${classes(column.class)}>${column.cell(index)}</td>`)}
    </tr>`;
  };
  return html`<div ref=${box} class=${classes("darts-table", withScores && "scored")} style=${{ fontSize: `${type}px` }}
    tabindex="0" role="group" aria-label=${view.mark_rows ? "Marks" : "Card"}>
    <table>
      <thead><tr>
        <td class="darts-table-corner">${!view.mark_rows && view.round_label}</td>
        ${showsLegs && html`<th scope="col" class="darts-table-legs">Legs</th>`}
        ${withScores && html`<th scope="col" class="darts-table-score">${view.score_label}</th>`}
        ${columns.map((column) => html`<th scope="col" class=${classes(column.class)}>${column.label}</th>`)}
      </tr></thead>
      <tbody>${view.sides.map(row)}</tbody>
    </table>
  </div>`;
}
