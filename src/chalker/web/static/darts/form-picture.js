// A player's hit rates as a picture of the board, for Form.
import { html } from "../ui/index.js";
import { BEDS, NUMBER_PLACES, RADIUS } from "./beds.js";
import { numberLabel, shortName } from "./darts.js";

/** @typedef {{attempts: number, hits: number}} Tries */

/** From the lowest rate to the highest. They differ in lightness, so colour blindness loses nothing. */
const SHADES = ["#5b2a3a", "#8a4038", "#b8642f", "#e09a36", "#f8dc7a"];
const FIRST_LIGHT_SHADE = 3;

/** Darts at a number in any ring are drawn in its singles. @param {(typeof BEDS)[0]} bed @param {Record<string, Tries>} beds */
const targetOf = ({ dart, number }, beds) => (dart in beds || /^[DT]/.test(dart) ? dart : String(number));

/** @param {{board: {title: string, beds: Record<string, Tries>}}} props */
export function FormPicture({ board: { title, beds } }) {
  const rate = (/** @type {string} */ name) => Math.round((100 * beds[name].hits) / beds[name].attempts);
  const names = Object.keys(beds).filter((name) => beds[name].attempts > 0);
  // Shades span this player's own rates, or a beginner's board would be one colour.
  const step = Math.max(1, Math.ceil(Math.max(...names.map(rate)) / SHADES.length));
  const shade = (/** @type {string} */ name) => Math.min(SHADES.length - 1, Math.floor(rate(name) / step));
  const describe = (/** @type {string} */ name) =>
    `${/^\d/.test(name) ? numberLabel(name) : shortName(name)}: ${beds[name].hits} of ${beds[name].attempts}`;

  /** @param {(typeof BEDS)[0]} bed */
  const draw = (bed) => {
    const name = targetOf(bed, beds);
    if (!names.includes(name)) return html`<path class="darts-untried" d=${bed.path} />`;
    const [x, y] = bed.dart === "SB" ? [0, 14] : bed.centre;
    return html`<g>
      <title>${describe(name)}</title>
      <path d=${bed.path} fill=${SHADES[shade(name)]} />
      ${!bed.dart.startsWith("IS") && html`<text x=${x} y=${y} fill=${shade(name) < FIRST_LIGHT_SHADE ? "#fff" : "#000"}>${rate(name)}</text>`}
    </g>`;
  };
  return html`<figure class="darts-form-picture">
    <svg class="darts-board" viewBox="-100 -100 200 200" role="img" aria-label="${title}. ${names.map(describe).join(", ")}">
      <circle class="darts-surround" r=${RADIUS.board} />
      ${BEDS.map(draw)}
      ${NUMBER_PLACES.map(({ number, at: [x, y] }) => html`<text class="darts-number" x=${x} y=${y}>${number}</text>`)}
    </svg>
    <figcaption>
      <span>Hits in 100 darts</span>
      <span>0</span>${SHADES.map((background) => html`<i style=${{ background }} />`)}<span>${step * SHADES.length}</span>
    </figcaption>
  </figure>`;
}
