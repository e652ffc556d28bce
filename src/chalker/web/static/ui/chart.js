import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { playerColour } from "./format.js";
import { html } from "./html.js";

const MARGIN = { left: 44, right: 14, top: 10, bottom: 38 };
// So that lines differ by more than their colour.
const DASHES = ["", "9 5", "2 6", "12 5 2 5"];
const MOST_DOTS = 30;

/** @typedef {ChartData["series"][0]} Series */

/** An element's size in pixels, kept current. Put `ref` on it. */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}

/** Round ticks that span the values, and where a value falls between two pixels. @param {number[]} values @param {number} from @param {number} to @param {number} spacing */
function axis(values, from, to, spacing) {
  const least = values.reduce((one, other) => Math.min(one, other));
  const most = values.reduce((one, other) => Math.max(one, other));
  const rough = (most - least || 1) / Math.max(2, Math.abs(to - from) / spacing);
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const step = values.every(Number.isInteger) ? Math.max(1, round) : round;
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12))),
    place: (/** @type {number} */ value) =>
      Math.round((from + ((value / step - first) / steps) * (to - from)) * 10) / 10,
  };
}

/** @param {Series} series @param {number} index */
const stroke = (series, index) => ({
  stroke: playerColour(series.player ?? index),
  strokeDasharray: DASHES[index % DASHES.length],
});

/** @param {{chart: ChartData, width: number, height: number}} props */
function Plot({ chart, width, height }) {
  const points = chart.series.flatMap((series) => series.points);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = axis(
    points.map((point) => point[0]),
    MARGIN.left,
    right,
    70,
  );
  const y = axis(
    points.map((point) => point[1]),
    bottom,
    MARGIN.top,
    36,
  );
  /** @param {Series} series @param {number} index */
  const line = (series, index) => {
    const placed = series.points.map((point) => [x.place(point[0]), y.place(point[1])]);
    const style = stroke(series, index);
    return html`<polyline points=${placed.join(" ")} style=${style} />
      ${placed.slice(placed.length > MOST_DOTS ? -1 : 0).map(([cx, cy]) => html`<circle cx=${cx} cy=${cy} r="3.5" style=${{ fill: style.stroke }} />`)}`;
  };
  return html`<svg width=${width} height=${height} role="img" aria-label=${`${chart.title}: ${chart.y_label} by ${chart.x_label}`}>
    ${y.ticks.map(
      (tick) => html`<line x1=${MARGIN.left} x2=${right} y1=${y.place(tick)} y2=${y.place(tick)} />
        <text x=${MARGIN.left - 8} y=${y.place(tick) + 4} text-anchor="end">${tick}</text>`,
    )}
    ${x.ticks.map((tick) => html`<text x=${x.place(tick)} y=${bottom + 17} text-anchor="middle">${tick}</text>`)}
    <text x=${(MARGIN.left + right) / 2} y=${height - 4} text-anchor="middle">${chart.x_label}</text>
    ${chart.series.map(line)}
  </svg>`;
}

/** A report's chart, as large as its box. @param {{chart?: ChartData, players?: {name: string}[]}} props */
export function Chart({ chart, players = [] }) {
  const { ref, width, height } = useSize();
  const drawable = chart?.series.some((series) => series.points.length);
  /** @param {Series} series @param {number} index */
  const key = (series, index) => html`<li>
    <svg width="26" height="6" aria-hidden="true"><polyline points="2,3 24,3" style=${stroke(series, index)} /></svg>
    <bdi>${series.label ?? players[series.player ?? -1]?.name}</bdi>
  </li>`;
  return html`<section class="panel chart" aria-label=${chart?.title ?? "Chart"}>
    <div class="chart-head">
      <h2 class="eyebrow">${chart?.title ?? "Chart"}</h2>
      ${chart && chart.series.length > 1 && html`<ul class="legend">${chart.series.map(key)}</ul>`}
    </div>
    <div class="plot" ref=${ref}>
      ${drawable ? width > 0 && html`<${Plot} chart=${chart} width=${width} height=${height} />` : chart && html`<p class="empty">Nothing to chart yet.</p>`}
    </div>
  </section>`;
}
