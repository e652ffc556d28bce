// One kind of game on a player's form page.
import { when } from "../start/saved-match.js";
import { titleOf } from "../storage/library.js";
import { Chart } from "../ui/chart.js";
import { listed } from "../ui/format.js";
import { html } from "../ui/html.js";

const LATEST_MATCHES = 8;

/**
 * @typedef {Record<string, number | null>} Figures
 * @typedef {{at: number | null, game: string, opponents: string[], result: string, figures: Figures}} Played
 * @typedef {{title: string, rows: {label: string, value: number, text: string}[]}} BarsData
 * @typedef {{title: string, figures: Figures, labels: Record<string, string>, charted: string[], history: Played[], bars: BarsData | null, note: string | null}} SectionData
 */

/** @param {number | null} value */
const shown = (value) => (value === null ? "–" : Number.isInteger(value) ? value : value.toFixed(value < 10 ? 2 : 1));

/** @param {SectionData} section @param {string} key @param {number} colour @returns {ChartData} */
function chartOf({ history, labels }, key, colour) {
  const points = history.flatMap(({ figures }, index) =>
    figures[key] === null ? [] : [/** @type {[number, number]} */ ([index + 1, figures[key]])],
  );
  return { title: labels[key], x_label: "Match", y_label: labels[key], series: [{ player: colour, points }] };
}

/** @param {{bars: BarsData}} props */
function Bars({ bars: { title, rows } }) {
  const most = Math.max(1, ...rows.map((row) => row.value));
  return html`<div class="panel">
    <h3 class="eyebrow">${title}</h3>
    <dl class="bars">
      ${rows.map(
        ({ label, value, text }) => html`<dt>${label}</dt>
          <dd><span style=${{ width: `${(100 * value) / most}%` }} /></dd>
          <dd class="muted">${text}</dd>`,
      )}
    </dl>
  </div>`;
}

/** @param {{section: SectionData}} props */
function Latest({ section: { history, charted, labels } }) {
  /** @param {Played} match */
  const row = ({ at, game, opponents, result, figures }) => html`<li>
    <span class="outcome ${result}">${result}</span>
    <span>
      <bdi>${titleOf(game)}${opponents.length > 0 && ` against ${listed(opponents)}`}</bdi>
      <small>${[at && when(at * 1000), charted[0] && `${labels[charted[0]]} ${shown(figures[charted[0]])}`].filter(Boolean).join(" · ")}</small>
    </span>
  </li>`;
  return html`<div class="panel">
    <h3 class="eyebrow">Latest matches</h3>
    <ol class="played">${history.slice(-LATEST_MATCHES).reverse().map(row)}</ol>
  </div>`;
}

/** @param {{section: SectionData}} props */
export function Section({ section }) {
  const { title, figures, labels, charted, bars, note } = section;
  const charts = charted
    .map((key, index) => chartOf(section, key, index))
    .filter((chart) => chart.series[0].points.length > 1);
  return html`<section class="form-section">
    <h2>${title}</h2>
    <dl class="tiles">
      ${Object.entries(figures).map(([key, value]) => html`<div><dt>${labels[key]}</dt><dd class="score">${shown(value)}</dd></div>`)}
    </dl>
    ${note && html`<p class="muted">${note}</p>`}
    ${charts.length > 0 && html`<div class="form-grid">${charts.map((chart) => html`<${Chart} chart=${chart} />`)}</div>`}
    <div class="form-grid">
      ${bars && bars.rows.length > 0 && html`<${Bars} bars=${bars} />`}
      <${Latest} section=${section} />
    </div>
  </section>`;
}
