import { Chart, clock, figure, html, Log, StatsTable, useNow, useReport } from "../ui/index.js";
import { Balls } from "./balls.js";
import { PLACES } from "./cards.js";
import { FrameActions } from "./frame-end.js";
import { carriedOn, FrameClock } from "./situation.js";

/** @param {SnookerProps} props */
export function Stats(props) {
  const { view, details } = props;
  const report = useReport();
  return html`<div class="stats-page snooker-stats">
    <${StatsTable} players=${view.players} rows=${rows(view, details)} />
    <${Chart} chart=${report?.chart} players=${view.players} />
    <${Log} rows=${report?.log} players=${view.players} render=${logRow} />
    <${FrameActions} ...${props} />
  </div>`;
}

/** @param {LogRow} row */
const logRow = ({ text, balls }) =>
  html`<div class="snooker-log-row"><span>${text}</span><${Balls} balls=${balls} /></div>`;

/** @param {{view: Snooker.SnookerView, seconds: number | null}} props */
function SincePot({ view, seconds }) {
  const now = useNow(!view.over);
  return clock(view.over ? seconds : carriedOn(view, seconds, now));
}

/** @param {{points: number, balls: number[]}} visit */
const breakCell = ({ points, balls }) => html`<div class="snooker-break">${points}<${Balls} balls=${balls} /></div>`;

/** @param {Snooker.SnookerView} view @param {Snooker.SnookerDetails} details */
function rows(view, details) {
  /** @param {string} label @param {(player: Snooker.SnookerPlayerView) => unknown} value */
  const row = (label, value) => ({ label, values: view.players.map(value) });
  /** @param {"stats" | "frame_stats"} scope */
  const figures = (scope) =>
    details.figures.map(({ key, label, decimals }) =>
      row(label, (player) => figure(player[scope][/** @type {keyof Snooker.TotalsView} */ (key)], decimals)),
    );
  const places = view.sides.length === 2 ? ["Frames won"] : PLACES.map((place) => `${place} places`);
  return [
    { label: html`Frame ${view.frame} · <${FrameClock} view=${view} />` },
    row("Score", (player) => player.score),
    row("Break", (player) => breakCell(player.break)),
    row("Last break", (player) => breakCell(player.last_break)),
    row("Since last pot", (player) => html`<${SincePot} view=${view} seconds=${player.since_pot} />`),
    ...figures("frame_stats"),
    { label: "Match" },
    ...places.map((label, place) => row(label, (player) => player.places[place])),
    ...(view.frame > 1 ? figures("stats") : []),
    ...(view.frames.length ? [{ label: "Results" }] : []),
    ...view.frames.map(result),
  ];
}

/** @param {{frame: number, seconds: number | null, scores: number[], places: number[]}} finished */
function result({ frame, seconds, scores, places }) {
  return {
    label: `Frame ${frame}${seconds === null ? "" : ` · ${clock(seconds)}`}`,
    values: scores.map((score, player) => html`<small>${PLACES[places[player] - 1]}</small> ${score}`),
  };
}
