import { useState } from "preact/hooks";
import { Button, Chart, classes, confirm, Dialog, html, Log, StatsTable, useKeys, useReport } from "../ui/index.js";
import { Candidates, sidesOf } from "./choosing.js";
import { VisitLine } from "./visit-line.js";

/** @param {PageProps<Darts.DartsView>} props */
export function Stats({ view, play, go }) {
  const report = /** @type {Darts.DartsReport | null} */ (useReport());
  const [conceding, setConceding] = useState(false);
  const end = async (/** @type {string} */ action) => (await play(action)) && go("Main");
  const abandon = async () => {
    const text = "It ends with no winner. Undo takes this back.";
    if (await confirm({ title: "Abandon the match?", text, action: "Abandon", danger: true })) await end("abandon");
  };
  useKeys({ a: view.can.abandon && abandon });
  /** @param {Darts.DartsReport["log"][0]} row */
  const line = (row) =>
    row.visit ? html`<${VisitLine} view=${view} visit=${report?.visits[row.visit - 1]} />` : row.text;
  return html`<div class=${classes("stats-page darts-stats", view.players.length > 4 && "crowded")}>
    <${StatsTable} players=${view.players} rows=${[...(report?.figures ?? []), ...cardRows(view)]} />
    <${Chart} chart=${report?.chart} players=${view.players} />
    <${Log} rows=${report?.log} players=${view.players} render=${line} />
    ${
      view.can.abandon &&
      html`<div class="stats-actions">
        ${view.can.concede && html`<${Button} onClick=${() => setConceding(true)}>Concede<//>`}
        <${Button} shortcut="a" onClick=${abandon}>Abandon match<//>
      </div>`
    }
    ${
      conceding &&
      html`<${Dialog} title="Who concedes?" onClose=${() => setConceding(false)}>
        <p>They lose the match. Undo takes this back.</p>
        <${Candidates} verb="concede" candidates=${sidesOf(view)} onAction=${end} />
      <//>`
    }
  </div>`;
}

/** The leg's whole card, of which Main may have room for only a part. @param {Darts.DartsView} view */
function cardRows({ card, players, round_label }) {
  const rows = (card?.columns ?? [])
    .map(({ label }, round) => ({ label, values: players.map(({ side }) => card?.rows[side][round] ?? null) }))
    .filter(({ values }) => values.some((value) => value !== null));
  return rows.length ? [{ label: `By ${round_label.toLowerCase()}` }, ...rows] : [];
}
