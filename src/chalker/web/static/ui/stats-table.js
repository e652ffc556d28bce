import { classes, html } from "./html.js";
import { PlayerName } from "./player-card.js";

/** A titled box whose content scrolls. @param {{title: string, class?: string, onScroll?: (event: Event) => void, children?: unknown}} props */
export function Panel({ title, class: more, onScroll, children }) {
  return html`<section class=${classes("panel", more)} aria-label=${title}>
    <h2 class="eyebrow">${title}</h2>
    <div class="panel-body" tabindex="0" onScroll=${onScroll}>${children}</div>
  </section>`;
}

/** A column for each player. A row with no `values` is a heading. @param {{title?: string, players: {name: string}[], rows: {label: string, values?: unknown[]}[]}} props */
export function StatsTable({ title = "Figures", players, rows }) {
  /** @param {(typeof rows)[0]} row */
  const line = ({ label, values }) =>
    values
      ? html`<tr><th scope="row">${label}</th>${values.map((value) => html`<td>${value ?? "–"}</td>`)}</tr>`
      : html`<tr class="heading"><th colspan=${players.length + 1}>${label}</th></tr>`;
  return html`<${Panel} title=${title} class="figures">
    <table class="stats-table" style=${{ "--columns": players.length }}>
      <thead>
        <tr><td />${players.map(({ name }, index) => html`<th scope="col"><${PlayerName} index=${index} name=${name} /></th>`)}</tr>
      </thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
  <//>`;
}
