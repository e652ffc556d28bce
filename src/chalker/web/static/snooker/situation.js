// The strip between the scores and the balls.
import { classes, clock, html, PlayerName, useNow } from "../ui/index.js";
import { BALLS, Ball } from "./balls.js";

/** Seconds as they stood at the latest action, carried on to now unless play is adjourned. @param {View} view @param {number | null} seconds @param {number} now */
export function carriedOn({ clock }, seconds, now) {
  return seconds === null || now > clock.adjourns_at ? seconds : seconds + Math.max(0, now - clock.at);
}

/** @param {{view: View}} props */
export function FrameClock({ view }) {
  const { running, frame } = view.clock;
  const now = useNow(running);
  return clock(running ? carriedOn(view, frame, now) : (frame ?? 0));
}

/** @param {{view: View}} props */
export function Situation({ view }) {
  /** @param {number[]} players */
  const names = (players) =>
    players.length
      ? players.map((index) => html`<${PlayerName} index=${index} name=${view.players[index].name} />`)
      : "–";
  /** @param {string} kind @param {string} label @param {unknown} value */
  const fact = (kind, label, value) =>
    html`<div class=${kind}><dt class="eyebrow">${label}</dt><dd>${value}</dd></div>`;
  const three = view.players.length === 3;
  const bestOf = view.frames_to_win > 1 ? ` of ${2 * view.frames_to_win - 1}` : "";
  return html`<dl class=${classes("snooker-situation", three && "three")}>
    ${fact("on", "On", html`<${BallOn} name=${view.ball_on} />`)}
    ${fact("reds", "Reds", view.reds)}
    ${fact("remaining", "Remaining", view.remaining)}
    ${three && fact("names order", "This round", names(view.order))}
    ${three && fact("names pays", "A foul pays", names(view.foul_pays))}
    ${fact("time", `Frame ${view.frame}${bestOf}`, html`<${FrameClock} view=${view} />`)}
  </dl>`;
}

/** @param {{name: string | null}} props */
function BallOn({ name }) {
  if (!name) return "–";
  const ball =
    name === "colour" ? html`<span class="snooker-ball colour" />` : html`<${Ball} value=${BALLS.indexOf(name) + 1} />`;
  return html`${ball}<span>${name}</span>`;
}
