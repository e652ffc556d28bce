// The strip between the scores and the balls.
import { clock, html, PlayerName, useNow } from "../ui/index.js";
import { BALLS, Ball } from "./balls.js";

/** Seconds as they stood at the latest action, carried on to now unless play is adjourned. @param {Snooker.SnookerView} view @param {number | null} seconds @param {number} now */
export function carriedOn({ clock }, seconds, now) {
  const { at, adjourns_at } = clock;
  if (seconds === null || at === null || adjourns_at === null || now > adjourns_at) return seconds;
  return seconds + Math.max(0, now - at);
}

/** @param {{view: Snooker.SnookerView}} props */
export function FrameClock({ view }) {
  const { running, frame } = view.clock;
  const now = useNow(running);
  return clock(running ? carriedOn(view, frame, now) : (frame ?? 0));
}

/** @param {{view: Snooker.SnookerView}} props */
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
  const most = view.fixed_frames ?? 2 * (view.frames_to_win ?? 1) - 1;
  return html`<dl class="snooker-situation">
    ${fact("on", "On", html`<${BallOn} name=${view.ball_on} />`)}
    ${fact("reds", "Reds", view.reds)}
    ${fact("remaining", "Remaining", view.remaining)}
    ${three && fact("names order", "This round", names(view.order))}
    ${view.players.length === 4 && fact("names order", "Order of play", names(view.order))}
    ${three && fact("names pays", "A foul pays", names(view.foul_pays))}
    ${fact("time", `Frame ${view.frame}${most > 1 ? ` of ${most}` : ""}`, html`<${FrameClock} view=${view} />`)}
  </dl>`;
}

/** @param {{name: string | null}} props */
function BallOn({ name }) {
  if (!name) return "–";
  const ball =
    name === "colour" ? html`<span class="snooker-ball colour" />` : html`<${Ball} value=${BALLS.indexOf(name) + 1} />`;
  return html`${ball}<span>${name}</span>`;
}
