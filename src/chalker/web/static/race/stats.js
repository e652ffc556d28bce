import { Chart, figure, html, Log, StatsTable, useReport } from "../ui/index.js";
import { seatColours } from "./camera.js";

/** @param {PageProps<Race.RaceView, Race.RaceDetails>} props */
export function Stats({ view: { players }, details }) {
  const report = useReport();
  /** @param {string} label @param {(player: Race.SeatView, tally: Record<string, number>) => unknown} value */
  const row = (label, value) => ({
    label,
    values: players.map((player, seat) => value(player, report?.stats[seat] ?? {})),
  });
  const rows = [
    { label: "Now" },
    row("Home", (player) => player.home),
    row("On the board", (player) => player.pieces.length - player.home - player.reserve),
    row("In reserve", (player) => player.reserve),
    row("Steps to go", (player) => player.steps_left),
    { label: "So far" },
    row("Throws", (_, tally) => tally.throws),
    row("Average throw", (_, tally) => figure(tally.throws ? tally.points / tally.throws : null, 2)),
    row("Throws with no move", (_, tally) => tally.blocked),
    row("Moves", (_, tally) => tally.moves),
    row("Pieces hit", (_, tally) => tally.hits),
    row("Own pieces hit", (_, tally) => tally.lost),
  ];
  return html`<div class="stats-page" style=${seatColours(details.layout)}>
    <${StatsTable} players=${players} rows=${rows} />
    <${Chart} chart=${report?.chart} players=${players} />
    <${Log} rows=${report?.log.map((row) => ({ ...row, text: row.caption }))} players=${players} />
  </div>`;
}
