// One kind of game on a player's form page.
import { later } from "../shell/later.js";
import { when } from "../start/saved-match.js";
import { Chart, html, listed } from "../ui/index.js";

const LATEST_MATCHES = 8;
const MOST_BARS = 12;

/** @param {number | null} value */
const shown = (value) => (value === null ? "–" : Number.isInteger(value) ? value : value.toFixed(value < 10 ? 2 : 1));

/** @param {Club.FormSection} section @param {string} key @param {number} colour @returns {ChartData} */
function chartOf({ history, labels, figures: all, practice }, key, colour) {
  const first = (all.matches ?? 0) - history.length + 1;
  const points = history.flatMap(({ figures }, index) =>
    figures[key] === null ? [] : [/** @type {[number, number]} */ ([first + index, figures[key]])],
  );
  const x_label = practice ? "Game" : "Match";
  return { title: labels[key], x_label, y_label: labels[key], series: [{ player: colour, points }] };
}

/** @param {{progress: Club.Progress}} props */
function Progress({ progress: { label, shown: figures, span, change, trend } }) {
  const over = span === 1 ? "Against the one before" : `Last ${span} against the ${span} before`;
  return html`<dl class="tiles progress">
    <div><dt>${label}: best</dt><dd class="score">${figures.best}</dd></div>
    <div><dt>Latest</dt><dd class="score">${figures.latest}</dd></div>
    ${trend && html`<div><dt>${over}</dt><dd class="score ${trend}">${change ? `${shown(Math.abs(change))} ${trend}` : "Level"}</dd></div>`}
  </dl>`;
}

/** @param {{bars: Club.Bars}} props */
function Bars({ bars: { title, rows } }) {
  const most = Math.max(1, ...rows.map((row) => row.value));
  return html`<div class="panel">
    <h3 class="eyebrow">${title}</h3>
    <dl class="bars">
      ${rows.slice(0, MOST_BARS).map(
        ({ label, value, text }) => html`<dt>${label}</dt>
          <dd><span style=${{ width: `${(100 * value) / most}%` }} /></dd>
          <dd class="muted">${text}</dd>`,
      )}
    </dl>
  </div>`;
}

/** @param {{section: Club.FormSection}} props */
function Latest({ section: { history, charted, labels } }) {
  /** @param {Club.MatchRow} match */
  const row = ({ at, title, opponents, result, figures }) => html`<li>
    <span class="outcome ${result}">${result}</span>
    <span>
      <bdi>${title}${opponents.length > 0 && ` against ${listed(opponents)}`}</bdi>
      <small>${[at && when(at * 1000), charted[0] && `${labels[charted[0]]} ${shown(figures[charted[0]])}`].filter(Boolean).join(" · ")}</small>
    </span>
  </li>`;
  return html`<div class="panel">
    <h3 class="eyebrow">Latest</h3>
    <ol class="played">${history.slice(-LATEST_MATCHES).reverse().map(row)}</ol>
  </div>`;
}

/** @param {{section: Club.FormSection}} props */
export function Section({ section }) {
  const { title, family, practice, progress, labels, charted, bars, board, note } = section;
  const Picture = later.value.families?.[family]?.FormPicture;
  const charts = charted
    .map((key, index) => chartOf(section, key, index))
    .filter((chart) => chart.series[0].points.length > 1);
  return html`<section class="season-section form-section">
    <h2>${title}</h2>
    ${practice && progress && html`<${Progress} progress=${progress} />`}
    <dl class="tiles">
      ${Object.entries(section.shown).map(([key, text]) => html`<div><dt>${labels[key]}</dt><dd class="score">${text}</dd></div>`)}
    </dl>
    ${note && html`<p class="muted">${note}</p>`}
    ${charts.length > 0 && html`<div class="season-grid">${charts.map((chart) => html`<${Chart} chart=${chart} />`)}</div>`}
    <div class="season-grid">
      ${board && Picture && html`<div class="panel picture"><h3 class="eyebrow">${board.title}</h3><${Picture} board=${board} /></div>`}
      ${bars && bars.rows.length > 0 && html`<${Bars} bars=${bars} />`}
      <${Latest} section=${section} />
    </div>
  </section>`;
}
