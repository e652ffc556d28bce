// Choosing part of the season: a game, a period and a competition.
import { html } from "../ui/index.js";

/** @typedef {{game: string, period: string, from: string, to: string, competition: string, practice: boolean | null}} Chosen */

/** @type {Chosen} */
export const EVERYTHING = { game: "", period: "", from: "", to: "", competition: "", practice: null };

const PERIODS = [
  ["", "All time"],
  ["0", "Today"],
  ["6", "Last 7 days"],
  ["29", "Last 30 days"],
  ["364", "Last 12 months"],
  ["dates", "Between dates"],
];

/** @param {Chosen} chosen @returns {Web.SeasonPart} */
export function partOf({ game, period, from, to, competition }) {
  const part = { game: game || null, competition: competition || null };
  if (period === "dates") return { ...part, since: from || null, until: to || null };
  if (!period) return part;
  const now = new Date();
  return {
    ...part,
    since: new Date(now.getFullYear(), now.getMonth(), now.getDate() - Number(period)).getTime() / 1000,
  };
}

/** @param {{label: string, value: string, choices: string[][], onChange(value: string): void}} props */
export function Select({ label, value, choices, onChange, ...rest }) {
  return html`<select aria-label=${label} value=${value} ...${rest}
    onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => onChange(event.currentTarget.value)}>
    ${choices.map(([key, text]) => html`<option value=${key}>${text}</option>`)}
  </select>`;
}

/** @param {{label: string, value: string, onChange(value: string): void}} props */
export function TextField({ label, value, onChange, ...rest }) {
  return html`<input aria-label=${label} placeholder=${label} value=${value} autocomplete="off" ...${rest}
    onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onChange(event.currentTarget.value)} />`;
}

/** @param {{outline: Web.SeasonOutline, chosen: Chosen, onChange(chosen: Chosen): void, children?: unknown}} props */
export function Filters({ outline: { games, competitions }, chosen, onChange, children }) {
  /** @param {"game" | "period" | "from" | "to" | "competition"} key */
  const field = (key) => ({
    value: chosen[key],
    onChange: (/** @type {string} */ value) => onChange({ ...chosen, [key]: value }),
  });
  return html`<div class="season-filters">
    ${children}
    <${Select} label="Game" choices=${[["", "All games"], ...games.map(({ key, title }) => [key, title])]} ...${field("game")} />
    <${Select} label="Period" choices=${PERIODS} ...${field("period")} />
    ${
      competitions.length > 0 &&
      html`<${Select} label="Competition" ...${field("competition")}
        choices=${[["", "All competitions"], ...competitions.map(({ id, name }) => [id, name || "Unnamed"])]} />`
    }
    ${
      chosen.period === "dates" &&
      html`<${TextField} type="date" label="From" ...${field("from")} /><${TextField} type="date" label="To" ...${field("to")} />`
    }
  </div>`;
}
