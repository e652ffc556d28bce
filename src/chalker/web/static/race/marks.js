// What is drawn on the board about the moves on offer.
import { classes, html } from "../ui/index.js";
import { placed } from "./geometry.js";

/** @typedef {import("./geometry.js").Spot} Spot */

/** @param {{spots: Spot[], class: string}} props */
export function Trail({ spots, class: more }) {
  return html`<polyline class=${classes("race-trail", more)} points=${spots.map(({ x, y }) => `${x},${y}`).join(" ")} />`;
}

/** @param {{spot: Spot, class?: string}} props */
export function Ring({ spot, class: more }) {
  return html`<g class=${classes("race-ring", more)} transform=${placed(spot)}><circle r="45" /><circle r="45" /></g>`;
}

/** Rings the pieces that can move, and where they would land. @param {{choices: import("./choices.js").Choice[]}} props */
export function Rings({ choices }) {
  const single = choices.flatMap(({ moves, isPiece }) => (isPiece ? [] : moves));
  return html`
    ${single.map(({ target, move }) => html`<${Ring} spot=${target} class=${classes("target", move.victim && "hit")} />`)}
    ${choices.map(({ moves }) => html`<${Ring} spot=${moves[0].origin} />`)}
  `;
}

/** @param {{badges: import("./choices.js").Badge[]}} props */
export function Badges({ badges }) {
  /** @param {import("./choices.js").Badge} badge */
  const stalk = ({ x, y, radius, anchor }) => {
    const share = (0.4 * anchor.size) / Math.hypot(x - anchor.x, y - anchor.y);
    const foot = [anchor.x + (x - anchor.x) * share, anchor.y + (y - anchor.y) * share];
    return html`<path class="race-stalk" d="M${x} ${y}L${foot.join(" ")}" stroke-width=${radius / 4} />`;
  };
  return html`
    ${badges.map(stalk)}
    ${badges.map(
      (badge, index) => html`<g class="race-badge" transform=${placed({ ...badge, size: 2 * badge.radius })}>
        <circle r="47" /><text y="24">${index + 1}</text>
      </g>`,
    )}
  `;
}
