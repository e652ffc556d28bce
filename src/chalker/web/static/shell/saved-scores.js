// A match that can only be looked at. Its scores come from the save unchecked, so they are shown as plain text.
import { sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { StatsTable } from "../ui/stats-table.js";

const NO_PAGES = "This game's pages could not be loaded. Reload the app to play on.";

/** @param {unknown} value */
const asText = (value) =>
  (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "–")).slice(0, 200);

/** @param {string} key */
const label = (key) => sentence(key.replaceAll("_", " ")).slice(0, -1);

/** @param {{snapshot: Snapshot}} props */
export function SavedScores({ snapshot: { view, seen_keys: keys } }) {
  const rows = keys
    .filter((key) => view.players.some((player) => key in player))
    .map((key) => ({ label: label(key), values: view.players.map((player) => asText(player[key])) }));
  if (view.winners.length) {
    rows.push({
      label: "Result",
      values: view.players.map((_, index) => (view.winners.includes(index) ? "Won" : "–")),
    });
  }
  return html`<div class="message">
    <h2>Saved scores</h2>
    <p role="alert">${view.notice ?? NO_PAGES}</p>
    <${StatsTable} title="Scores" players=${view.players} rows=${rows} />
    ${keys.filter((key) => key in view).map((key) => html`<p>${label(key)}: ${asText(view[key])}</p>`)}
  </div>`;
}
