import { html } from "../ui/index.js";

/** @param {{look: Race.SeatLayout, count?: number}} props */
export function Piece({ look, count = 1 }) {
  const disc = (/** @type {number} */ y) =>
    html`<circle cy=${y} r="36" fill=${look.color} stroke="#14110d" stroke-width="3" />`;
  return html`<g class="race-piece">
    <circle cy=${count > 1 ? 9 : 4} r="38" opacity="0.35" />
    ${count > 1 && disc(6)}
    <g transform=${count > 1 ? "translate(0 -4)" : null}>
      ${disc(0)}
      <circle r="34.5" fill="url(#race-gloss)" />
      <circle r="28.5" fill="none" stroke=${look.ink} stroke-width="2" opacity="0.55" />
      ${
        count > 1
          ? html`<text class="race-count" y="16" fill=${look.ink}>${count}</text>`
          : html`<path d=${look.emblem} fill=${look.ink} transform="scale(0.9)" />`
      }
    </g>
  </g>`;
}

/** A seat's piece, to stand beside its name. @param {{look: Race.SeatLayout}} props */
export function Token({ look }) {
  return html`<svg class="race-token" viewBox="-42 -42 84 84" aria-hidden="true">
    <circle r="38" fill=${look.color} stroke=${look.on_dark} stroke-width="6" />
    <path d=${look.emblem} fill=${look.ink} transform="scale(1.2)" />
  </svg>`;
}
