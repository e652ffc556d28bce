// A league's or a group's table.
import { classes, html } from "../../ui/html.js";

/** @param {number} number */
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @param {{table: Club.TableView, rows?: Club.RowView[]}} props */
export function Table({ table, rows = table.rows }) {
  const draws = table.rows.some((row) => row.drawn);
  const started = table.rows.some((row) => row.played || row.adjustment);
  /** @param {string} short @param {string} long */
  const heading = (short, long, look = "") => html`<th scope="col" class=${look} title=${long}>${short}</th>`;
  /** @param {Club.RowView} row */
  const line = (
    row,
  ) => html`<tr key=${row.name} class=${classes(started && row.advances && "advances", row.withdrawn && "withdrawn")}>
    <td class="place">${started ? row.place : "–"}</td>
    <th scope="row" class="name">
      <bdi>${row.name}</bdi>
      ${row.adjustment !== 0 && html` <small title="Points added or docked">${signed(row.adjustment)}</small>`}
      ${row.withdrawn && html`<span class="visually-hidden"> (withdrawn)</span>`}
    </th>
    <td>${row.played}</td><td>${row.won}</td>${draws && html`<td class="minor">${row.drawn}</td>`}<td class="minor">${row.lost}</td>
    <td class="detail">${row.for}</td><td class="detail">${row.against}</td><td>${signed(row.for - row.against)}</td>
    ${row.figures.map((figure) => html`<td class="figure">${figure}</td>`)}
    <td class="points">${row.points}</td>
  </tr>`;
  return html`<div class="cup-table">
    <table>
      <thead><tr>
        <td class="place" /><th scope="col" class="name">${table.title}</th>
        ${heading("P", "Played")}${heading("W", "Won")}${draws && heading("D", "Drawn", "minor")}${heading("L", "Lost", "minor")}
        ${heading("F", "For", "detail")}${heading("A", "Against", "detail")}${heading("+/−", "Difference")}
        ${table.figures.map((label) => heading(label, label, "figure"))}${heading("Pts", "Points")}
      </tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
  </div>`;
}
