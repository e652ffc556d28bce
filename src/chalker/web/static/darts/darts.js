// Darts and visits as the engine spells them, and as people read them.
import { classes, html } from "../ui/index.js";

/**
 * @typedef {"S" | "D" | "T"} Ring
 * @typedef {{number: number, player: number, darts: string[], set_aside: string[], thrown: number, points: number,
 *   marks: number | null, score: number, bust: boolean, won: number[], mended: boolean, section?: string}} Visit
 */

export const BULL = 25;
export const RING_NAMES = { S: "Single", D: "Double", T: "Treble" };

/** @param {Ring} ring @param {number} number */
export const dartAt = (ring, number) => `${ring}${number === BULL ? "B" : number}`;

/** @param {string} action */
export const isTotal = (action) => action.startsWith("V");

/** @param {number | string} number */
export const numberLabel = (number) => (Number(number) === BULL ? "Bull" : String(number));

/** As a chalker writes it: 20, T20, 25, Bull. @param {string} action */
export function shortName(action) {
  if (isTotal(action)) return String(Number.parseInt(action.slice(1), 10));
  if (action.startsWith("bust")) return "Bust";
  return { MISS: "Miss", SB: "25", DB: "Bull" }[action] ?? action.replace(/^S/, "");
}

/** The class that colours a dart by its ring. @param {string} action */
export const ringClass = (action) => ({ D: "darts-double", T: "darts-treble", M: "darts-miss" })[action[0]];

/** What a visit came to. @param {Visit} visit */
export function worth(visit) {
  if (visit.bust) return "Bust";
  return visit.marks && !visit.points ? `${visit.marks} mark${visit.marks === 1 ? "" : "s"}` : String(visit.points);
}

/** @param {{darts: string[], aside?: boolean}} props */
export function Chips({ darts, aside }) {
  return darts.map((dart) =>
    aside
      ? html`<del class="darts-chip">${shortName(dart)}</del>`
      : html`<span class=${classes("darts-chip", ringClass(dart))}>${shortName(dart)}</span>`,
  );
}
