// A dartboard to tap. Its rings are far wider than a real board's, to fit a finger.
import { useMemo } from "preact/hooks";
import { classes, html } from "../ui/index.js";
import { BULL, dartAt } from "./darts.js";

const CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
const STEP = 360 / CLOCKWISE.length;
const RADIUS = { innerBull: 9, outerBull: 19, scoring: 86, numbers: 93, board: 100 };
/** @type {{ring: import("./darts.js").Ring, from: number, to: number}[]} */
const BANDS = [
  { ring: "S", from: RADIUS.outerBull, to: 39 },
  { ring: "T", from: 39, to: 53 },
  { ring: "S", from: 53, to: 72.5 },
  { ring: "D", from: 72.5, to: RADIUS.scoring },
];

/** @param {number} radius @param {number} degrees clockwise from the top */
function point(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [(radius * Math.sin(angle)).toFixed(2), (-radius * Math.cos(angle)).toFixed(2)];
}

/** @param {number} place @param {{from: number, to: number}} band */
function sector(place, { from, to }) {
  const [left, right] = [(place - 0.5) * STEP, (place + 0.5) * STEP];
  const outer = `M${point(to, left)}A${to} ${to} 0 0 1 ${point(to, right)}`;
  return `${outer}L${point(from, right)}A${from} ${from} 0 0 0 ${point(from, left)}Z`;
}

/** @param {number} radius */
const disc = (radius) => `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0Z`;

const BEDS = [
  ...CLOCKWISE.flatMap((number, place) =>
    BANDS.map((band) => ({
      number,
      dart: dartAt(band.ring, number),
      path: sector(place, band),
      paint: (band.ring === "S" ? ["black", "cream"] : ["red", "green"])[place % 2],
      centre: point((band.from + band.to) / 2, place * STEP),
    })),
  ),
  { number: BULL, dart: "SB", path: disc(RADIUS.outerBull), paint: "green", centre: point(14, 0) },
  { number: BULL, dart: "DB", path: disc(RADIUS.innerBull), paint: "red", centre: point(0, 0) },
];

/** The outer of a number's two singles stands for both. @param {string | undefined} dart */
const bedOf = (dart) => BEDS.filter((bed) => bed.dart === dart).at(-1);

/**
 * `live` numbers stay bright and the rest fade; `aim` is outlined; `thrown` darts are pinned in their beds.
 * @param {{live: number[], aim?: string, thrown: string[], disabled: boolean, onDart(dart: string): void}} props
 */
export function Board({ live, aim, thrown, disabled, onDart }) {
  const face = useMemo(() => html`<${Face} live=${live} />`, [live.join()]);
  /** @param {{target: SVGElement}} event */
  const tap = ({ target }) => !disabled && target.dataset.dart && onDart(target.dataset.dart);
  const aimed = bedOf(aim);
  return html`<svg class=${classes("darts-board", disabled && "waiting")} viewBox="-100 -100 200 200" role="img"
    aria-label="Dartboard. Tap where the dart landed, or use the keypad." onClick=${tap}>
    ${face}
    ${aimed && html`<path class="darts-aim" d=${aimed.path} />`}
    ${thrown.map((dart, index) => {
      const [x, y] = bedOf(dart)?.centre ?? [];
      const nudge = thrown.filter((other) => other === dart).length > 1 ? (index - 1) * 4 : 0;
      return (
        x &&
        html`<g class="darts-pin" key=${index} transform="translate(${Number(x) + nudge} ${y})">
          <circle r="3.8" /><text>${index + 1}</text>
        </g>`
      );
    })}
  </svg>`;
}

/** @param {{live: number[]}} props */
function Face({ live }) {
  const faded = (/** @type {number} */ number) => live.length > 0 && !live.includes(number) && "faded";
  return html`<circle class="darts-surround" r=${RADIUS.board} data-dart="MISS" />
    ${BEDS.map((bed) => html`<path class=${classes("darts-bed", bed.paint, faded(bed.number))} d=${bed.path} data-dart=${bed.dart} />`)}
    ${CLOCKWISE.map((number, place) => {
      const [x, y] = point(RADIUS.numbers, place * STEP);
      return html`<text class=${classes("darts-number", faded(number))} x=${x} y=${y}>${number}</text>`;
    })}`;
}
