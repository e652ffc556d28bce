// The shapes of a dartboard, 200 units across. Its rings are far wider than a real board's, to fit a finger.
import { BULL, dartAt } from "./darts.js";

const CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
const STEP = 360 / CLOCKWISE.length;
export const RADIUS = { innerBull: 9, outerBull: 19, scoring: 86, numbers: 93, board: 100 };
/** @type {{ring: import("./darts.js").Ring, from: number, to: number}[]} */
const BANDS = [
  { ring: "IS", from: RADIUS.outerBull, to: 39 },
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

export const BEDS = [
  ...CLOCKWISE.flatMap((number, place) =>
    BANDS.map((band) => ({
      number,
      dart: dartAt(band.ring, number),
      path: sector(place, band),
      paint: (band.ring.endsWith("S") ? ["black", "cream"] : ["red", "green"])[place % 2],
      centre: point((band.from + band.to) / 2, place * STEP),
    })),
  ),
  { number: BULL, dart: "SB", path: disc(RADIUS.outerBull), paint: "green", centre: point(14, 0) },
  { number: BULL, dart: "DB", path: disc(RADIUS.innerBull), paint: "red", centre: point(0, 0) },
];

export const NUMBER_PLACES = CLOCKWISE.map((number, place) => ({ number, at: point(RADIUS.numbers, place * STEP) }));
