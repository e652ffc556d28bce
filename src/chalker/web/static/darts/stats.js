import { Button, Chart, classes, confirm, figure, html, Log, StatsTable, useKeys, useReport } from "../ui/index.js";
import { Chips, isTotal, shortName, worth } from "./darts.js";

/** @type {Record<string, number>} */
const DECIMALS = { average: 2, first_nine: 2, mpr: 2, checkout_rate: 1, hit_rate: 1 };

/** @param {PageProps} props */
export function Stats({ view, play, go }) {
  const report = useReport();
  const abandon = async () => {
    const text = "It ends with no winner. Undo takes this back.";
    const sure = await confirm({ title: "Abandon the match?", text, action: "Abandon", danger: true });
    if (sure && (await play("abandon"))) go("Main");
  };
  useKeys({ a: view.can.abandon && abandon });
  /** @param {LogRow} row */
  const line = (row) => (row.visit ? html`<${VisitLine} visit=${report?.visits[row.visit - 1]} />` : row.text);
  return html`<div class=${classes("stats-page darts-stats", view.players.length > 4 && "crowded")}>
    <${StatsTable} players=${view.players} rows=${[...figures(view), ...doubles(view)]} />
    <${Chart} chart=${report?.chart} players=${view.players} />
    <${Log} rows=${report?.log} players=${view.players} render=${line} />
    ${view.can.abandon && html`<div class="stats-actions"><${Button} shortcut="a" onClick=${abandon}>Abandon match<//></div>`}
  </div>`;
}

/** @param {View} view */
function figures(view) {
  return Object.entries({ legs_won: "Legs won", ...view.stat_labels }).map(([key, label]) => ({
    label,
    values: view.players.map(({ stats: { [key]: value } }) =>
      typeof value === "number" ? figure(value, DECIMALS[key] ?? (Number.isInteger(value) ? 0 : 2)) : value?.toString(),
    ),
  }));
}

/** @param {View} view */
function doubles({ players }) {
  const size = (/** @type {string} */ bed) => Number(bed.slice(1)) || Infinity;
  const beds = [...new Set(players.flatMap(({ stats }) => Object.keys(stats.doubles ?? {})))];
  const rows = beds
    .sort((one, other) => size(other) - size(one))
    .map((bed) => ({
      label: shortName(bed),
      values: players.map(
        ({ stats: { doubles } }) => doubles[bed] && `${doubles[bed].hits} of ${doubles[bed].attempts}`,
      ),
    }));
  return rows.length ? [{ label: "Checkouts by double" }, ...rows] : [];
}

/** @param {{visit: import("./darts.js").Visit}} props */
function VisitLine({ visit }) {
  return html`<div class="darts-line">
    <span class="darts-chips">
      <${Chips} darts=${visit.darts.filter((dart) => !isTotal(dart))} /><${Chips} darts=${visit.set_aside} aside />
      ${visit.won.length > 0 && html`<span class="darts-badge">Leg</span>`}
      ${visit.mended && html`<small>mended</small>`}
    </span>
    <b class=${visit.bust ? "darts-bust" : null}>${visit.darts.length > 0 && worth(visit)}</b>
    <span class="muted">${visit.score}</span>
  </div>`;
}
