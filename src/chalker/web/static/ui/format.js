/** An engine's message as a sentence. @param {string} text */
export function sentence(text) {
  // A first word such as legsToWin or game.md is a name, and keeps its case.
  const start = /^[a-z]+(\s|$)/.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
  return /[.?!]$/.test(start) ? start : `${start}.`;
}

/** A figure to so many decimals, or a dash if there is none yet. @param {number | null | undefined} value */
export const figure = (value, decimals = 0) => (typeof value === "number" ? value.toFixed(decimals) : "–");

/** @param {number | null | undefined} share from 0 to 1 */
export const percent = (share) => (typeof share === "number" ? `${Math.round(share * 100)}%` : "–");

/** As `4:07` or `1:04:07`. @param {number | null | undefined} seconds */
export function clock(seconds) {
  if (typeof seconds !== "number") return "–";
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** `Ann, Bo and Cy`. @param {string[]} names */
export const listed = (names) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;

/** @param {number | null} index */
export const playerColour = (index) => (index === null ? "var(--muted)" : `var(--player-${index % 16})`);

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
