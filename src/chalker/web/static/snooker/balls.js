import { classes, html } from "../ui/index.js";

/** In order of value, from 1. */
export const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

/** Every ball carries its value, so none is known by colour alone. A negative value is a foul. @param {{value: number}} props */
export function Ball({ value }) {
  return html`<span class="snooker-ball ${BALLS[value - 1] ?? "foul"}" aria-hidden="true">
    <b>${value < 0 ? `−${-value}` : value}</b>
  </span>`;
}

/** A break. With `fit`, the balls shrink to stay inside their box; otherwise they wrap. @param {{balls: number[], fit?: boolean}} props */
export function Balls({ balls, fit }) {
  if (!balls.length) return null;
  const label = balls.map((value) => BALLS[value - 1] ?? `foul ${-value}`).join(", ");
  return html`<span class=${classes("snooker-balls", fit && "fit")} role="img" aria-label=${label}
    style=${{ "--count": String(balls.length), "--half": String(Math.ceil(balls.length / 2)) }}>
    ${balls.map((value) => html`<${Ball} value=${value} />`)}
  </span>`;
}
