import { Chart, clock, figure, html, Log, StatsTable, useNow, useReport } from "../ui/index.js";
import { Balls } from "./balls.js";
import { PLACES } from "./cards.js";
import { FrameActions } from "./frame-end.js";
import { carriedOn, FrameClock } from "./situation.js";

/** @param {PageProps} props */
export function Stats(props) {
  const { view } = props;
  const report = useReport();
  return html`<div class="stats-page snooker-stats">
    <${StatsTable} players=${view.players} rows=${rows(view)} />
    <${Chart} chart=${report?.chart} players=${view.players} />
    <${Log} rows=${report?.log} players=${view.players} render=${logRow} />
    <${FrameActions} ...${props} />
  </div>`;
}

/** @param {LogRow} row */
const logRow = ({ text, balls }) =>
  html`<div class="snooker-log-row"><span>${text}</span><${Balls} balls=${balls} /></div>`;

/** @param {{view: View, seconds: number | null}} props */
function SincePot({ view, seconds }) {
  const now = useNow(!view.over);
  return clock(view.over ? seconds : carriedOn(view, seconds, now));
}

/** @param {{points: number, balls: number[]}} visit */
const breakCell = ({ points, balls }) => html`<div class="snooker-break">${points}<${Balls} balls=${balls} /></div>`;

/** @param {View} view */
function rows(view) {
  /** @param {string} label @param {(player: Json) => unknown} value */
  const row = (label, value) => ({ label, values: view.players.map(value) });
  /** @param {"stats" | "frame_stats"} scope */
  const figures = (scope) => [
    row("Highest break", (player) => player[scope].high_break),
    row("Balls potted", (player) => player[scope].balls_potted),
    row("Shot time (s)", (player) => figure(player[scope].average_shot_time, 1)),
    row("Visits", (player) => player[scope].visits),
    row("Fouls", (player) => player[scope].fouls),
    row("Points given", (player) => player[scope].penalties_given),
    row("Points received", (player) => player[scope].penalties_received),
  ];
  const places = view.players.length === 2 ? ["Frames won"] : PLACES.map((place) => `${place} places`);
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
