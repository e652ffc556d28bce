import { html } from "../ui/html.js";

/** @type {Record<string, string>} */
export const FAMILY_NAMES = { darts: "Darts", snooker: "Snooker", race: "Race games" };

/** @type {Record<string, () => unknown>} */
const DRAWINGS = {
  darts: () => html`<g fill="none" transform="rotate(9 20 20)">
    <circle cx="20" cy="20" r="11" stroke="#1d2422" stroke-width="13" />
    <circle cx="20" cy="20" r="11" stroke="#e9dfc4" stroke-width="13" pathLength="20" stroke-dasharray="1" />
    ${[17.5, 10.5].map(
      (radius) => html`<circle cx="20" cy="20" r=${radius} stroke="#e0453c" stroke-width="2.4" />
        <circle cx="20" cy="20" r=${radius} stroke="#2aa467" stroke-width="2.4" pathLength="20" stroke-dasharray="1" />`,
    )}
    <circle cx="20" cy="20" r="3.4" fill="#e0453c" stroke="#2aa467" stroke-width="2.4" />
  </g>`,
  snooker: () => html`<circle cx="20" cy="12" r="9" fill="#e0453c" /><circle cx="10.5" cy="28.5" r="9" fill="#f4f1e6" />
    <circle cx="29.5" cy="28.5" r="9" fill="#3f86e8" />
    <g fill="#fff" opacity=".55"><circle cx="17" cy="9" r="2" /><circle cx="26.5" cy="25.5" r="2" /></g>`,
  race: () => html`<rect x="3" y="3" width="34" height="34" rx="7" fill="#25508f" stroke="#d9b45e" stroke-width="2" />
    ${[0, 45, 90, 135, 180, 225, 270, 315].map(
      (angle) =>
        html`<ellipse cx="20" cy="12" rx="2.6" ry="5" fill=${angle % 90 ? "#e0654c" : "#f4f1e6"} transform="rotate(${angle} 20 20)" />`,
    )}
    <circle cx="20" cy="20" r="2.6" fill="#d9b45e" />`,
};

/** @param {{family: string}} props */
export function Emblem({ family }) {
  return html`<svg class="emblem" viewBox="0 0 40 40" aria-hidden="true">${DRAWINGS[family]?.()}</svg>`;
}

export function Logo() {
  return html`<svg class="logo" viewBox="10 14 44 36" fill="none" stroke-width="4" stroke-linecap="round" aria-hidden="true">
    <path d="M20.5 19.5 20 44.5M28.2 19l-.2 26M35.8 19.5l.2 25M43.5 19l.5 26" stroke="var(--chalk)" />
    <path d="m14.5 39.5 35-15" stroke="var(--accent)" />
  </svg>`;
}
