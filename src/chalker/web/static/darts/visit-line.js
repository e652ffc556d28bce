// A visit on one line: its darts, what it came to, and the score after it.
import { classes, html, listed } from "../ui/index.js";
import { isDart, ringClass, shortName } from "./darts.js";

/** `Leg` if the thrower alone won it, and otherwise who did. @param {Darts.DartsView} view @param {Darts.DartsVisit} visit */
export function legTaken(view, { player, won }) {
  if (!won.length) return null;
  const sides = view.sides.filter((side) => won.includes(side.players[0]));
  return sides.length === 1 && won.includes(player) ? "Leg" : `Leg to ${listed(sides.map(({ name }) => name))}`;
}

/** @param {{view: Darts.DartsView, visit: Darts.DartsVisit}} props */
export function VisitLine({ view, visit }) {
  const leg = legTaken(view, visit);
  return html`<div class="darts-line">
    <span class="darts-chips">
      ${visit.darts.filter(isDart).map((dart) => html`<span class=${classes("darts-chip", ringClass(dart))}>${shortName(dart)}</span>`)}
      ${visit.set_aside.map((dart) => html`<del class="darts-chip">${shortName(dart)}</del>`)}
      ${leg && html`<span class="darts-badge">${leg}</span>`}
      ${visit.mended && html`<small>mended</small>`}
    </span>
    <b class=${visit.bust ? "darts-bust" : null}>${visit.darts.length > 0 && visit.worth}</b>
    <span class="muted">${visit.score}</span>
  </div>`;
}
