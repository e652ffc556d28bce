// What a run of games says about fairness and length.
import { counted, figure, html, listed, percent } from "../ui/index.js";

/** @typedef {import("./trials.js").Run} Run */

const points = (/** @type {number} */ share) => figure(share * 100, 1);

/** @param {Race.TrialSide[]} sides */
function verdictOf(sides) {
  const equal = 1 / sides.length;
  const odd = sides.filter((side) => side.stands_out);
  const names = (/** @type {Race.TrialSide[]} */ some) => listed(some.map(({ name }) => name));
  const ahead = odd.filter(({ share }) => share > equal);
  if (ahead.length) return `It favours ${names(ahead)}.`;
  if (odd.length) return `It is against ${names(odd)}.`;
  const most = Math.max(...sides.flatMap(({ interval }) => interval.map((end) => Math.abs(end - equal))));
  return `No seat is clearly ahead. An edge of up to ${figure(most * 100)} points could still hide in so few games.`;
}

/** @param {{figures: Race.TrialFigures, colours: Record<string, string>}} props */
export function Figures({ figures: { games, sides, throws, draws, capped, captures, choices }, colours }) {
  const scale = Math.min(1, Math.max(2 / sides.length, ...sides.map(({ interval }) => interval[1])));
  const along = (/** @type {number} */ share) => `${(100 * share) / scale}%`;
  /** @param {Race.TrialSide} side */
  const row = ({ name, share, interval: [low, high] }) => html`<tr>
    <th scope="row">${name}</th>
    <td class="bench-range" style=${{ color: colours[name], "--equal": along(1 / sides.length) }}>
      <span style=${{ left: along(low), width: along(high - low) }} /><b style=${{ left: along(share) }} />
    </td>
    <td><strong>${points(share)}%</strong><small>${points(low)} to ${points(high)}</small></td>
  </tr>`;
  const unwon = [draws && `${counted(draws, "game")} drawn`, capped && `${counted(capped, "game")} stopped as endless`];
  return html`
    <section aria-label="Fairness">
      <h2 class="eyebrow">Wins, with 95% intervals</h2>
      ${sides.length > 1 && html`<p class="bench-verdict">${verdictOf(sides)}</p>`}
      ${sides.length > 0 && html`<table>${sides.map(row)}</table>`}
      ${draws + capped > 0 && html`<p class="problem">Of ${games}, ${unwon.filter(Boolean).join(" and ")}. The wins are shares of the rest.</p>`}
    </section>
    ${
      throws &&
      html`<section aria-label="Length">
        <h2 class="eyebrow">Length</h2>
        <p class="bench-verdict">
          ${figure(throws.mean, 1)} throws on average <small>${figure(throws.interval[0], 1)} to ${figure(throws.interval[1], 1)}</small>
        </p>
        <${Histogram} bars=${throws.bars} />
        <small>
          Nine games in ten take ${throws.usual[0]} to ${throws.usual[1]} throws. A game has ${figure(captures, 1)} hits,
          and ${percent(choices)} of turns offer a choice.
        </small>
      </section>`
    }
  `;
}

/** @param {{bars: Race.TrialLength["bars"]}} props */
function Histogram({ bars }) {
  const most = Math.max(...bars.map(([, games]) => games));
  const bar = (/** @type {[number, number]} */ [throws, games], /** @type {number} */ index) =>
    html`<span style=${{ height: `${(100 * games) / most}%` }} data-throws=${index % 4 ? null : throws} />`;
  return html`<div class="bench-histogram" role="img" aria-label="How many games took each number of throws">${bars.map(bar)}</div>`;
}

/** A line for each, to compare a change by. @param {{runs: Run[]}} props */
export function EarlierRuns({ runs }) {
  /** @param {Run} run */
  const line = ({ figures, play }) =>
    figures &&
    html`<li>
      ${figures.sides.map(({ name, share }) => `${name} ${percent(share)}`).join(", ")} · ${figure(figures.throws?.mean)} throws
      <small> ${counted(figures.games, `${play} game`)}</small>
    </li>`;
  return html`<section aria-label="Earlier runs"><h2 class="eyebrow">Earlier runs</h2><ol>${runs.map(line)}</ol></section>`;
}
