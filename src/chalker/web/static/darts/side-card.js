// One side's card, drawn from the parts that its game declares.
import { classes, html, PlayerCard, percent, Score } from "../ui/index.js";
import { numberLabel, shortName } from "./darts.js";

const VISITS_ON_A_CARD = 4;
const MOST_HEARTS = 6;
const HEART = "M12 21C5 15 2 12 2 8.2a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2C22 12 19 15 12 21z";

/** The side's player at the oche, or else its first. @param {Darts.DartsView} view @param {Darts.DartsSide} side */
export function standingOf(view, side) {
  const throwing = view.turn !== null && !view.can.bull && side.players.includes(view.turn);
  const player = view.players[throwing ? (view.turn ?? 0) : side.players[0]];
  // Once there is a winner, the others have simply lost.
  const isOut = player.out && (side.lives !== null || !view.winners.length);
  /** @type {"winner" | "turn" | "out" | null} */
  const state = view.winners.includes(side.players[0]) ? "winner" : throwing ? "turn" : isOut ? "out" : null;
  return { player, state };
}

/** A `brief` card has its children under the score. @param {{view: Darts.DartsView, side: Darts.DartsSide, brief: boolean, children?: unknown}} props */
export function SideCard({ view, side, brief, children }) {
  const { player, state } = standingOf(view, side);
  const isTeam = side.players.length > 1;
  const whoseTurn = isTeam ? player.name : view.sides.length > 3 ? "Up" : "To throw";
  const tag = state === "turn" ? whoseTurn : side.done && !state && !view.over ? "Done" : undefined;
  // In a race through targets, the target matters more than the score.
  const target = player.progress !== undefined && !view.over ? player.target : null;
  const visits = view.visits.filter((visit) => side.players.includes(visit.player));
  return html`<${PlayerCard} index=${side.players[0]} player=${isTeam ? { name: side.name } : { ...player, name: side.name }}
    state=${state} tag=${tag} class=${classes("darts-card", side.badge && "badged")}>
    <div class="darts-card-body"><div class="darts-card-layout">
      <p class="darts-standing">
        ${view.set !== null && html`<span><span>Sets </span><b>${player.sets}</b></span>`}
        ${!view.one_leg && html`<span><span>Legs </span><b>${player.legs}</b></span>`}
        ${target && html`<span class="darts-aside-score"><span>${view.score_label} </span><b>${player.score}</b></span>`}
        ${side.number && html`<span class="darts-own"><span>Number </span><b>${side.number}</b></span>`}
        ${side.badge && html`<span class="darts-earned">${side.badge}</span>`}
      </p>
      <${Score} value=${target ? numberLabel(target) : player.score} label=${target ? "Target" : view.score_label}
        digits=${side.lives ? 1 : target ? 2 : 3} />
      ${side.lives && html`<${Hearts} ...${side.lives} />`}
      ${!brief && html`<${Below} player=${player} over=${view.over} />`}
      ${!brief && !view.card && !target && html`<${Chalked} visits=${visits} />`}
      <${Figures} view=${view} side=${side} />
    </div></div>
    ${children}
  <//>`;
}

/** The score already says how many. @param {Darts.Lives} props */
function Hearts({ left, start }) {
  const drawn = start > MOST_HEARTS ? 1 : start;
  const heart = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<svg class=${index < left ? null : "lost"} viewBox="0 0 24 24"><path d=${HEART} /></svg>`;
  return html`<p class="darts-lives" role="img" aria-label="${left} of ${start} lives">${Array.from({ length: drawn }, heart)}</p>`;
}

/** @param {{player: Darts.DartsPlayer, over: boolean}} props */
function Below({ player: { progress, checkout, note }, over }) {
  const route = checkout?.map(shortName).join(" · ");
  return html`<p class="darts-below">${!over && (route ?? html`<small>${note}</small>`)}</p>
    ${progress !== undefined && html`<p class="darts-bar"><span style=${{ width: percent(progress) }} /></p>`}`;
}

/** @param {{visits: Darts.DartsVisit[]}} props */
function Chalked({ visits }) {
  return html`<ol class="darts-chalked" aria-label="Latest visits">
    ${visits.slice(-VISITS_ON_A_CARD).map(
      (visit) => html`<li key=${visit.number} class=${classes(visit.bust && "bust", visit.points >= 100 && "ton")}>
        <b>${visit.worth}</b><span>${visit.score}</span>
      </li>`,
    )}
  </ol>`;
}

/** A team shows the figure of its player at the oche, or of the one who threw last. @param {{view: Darts.DartsView, side: Darts.DartsSide}} props */
function Figures({ view, side }) {
  const throwers = [side.players[0], ...view.visits.map((visit) => visit.player), view.turn];
  const { name, figures, leg_darts, win_chance } =
    view.players[throwers.findLast((each) => each !== null && side.players.includes(each)) ?? 0];
  const item = (/** @type {string} */ label, /** @type {unknown} */ value) =>
    html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  const [first] = figures;
  return html`<dl class="darts-form">
    ${first && item(side.players.length > 1 ? `${name}: ${first.label}` : first.label, first.text)}
    ${item("Darts", leg_darts)}
    ${win_chance !== null && item("Leg chance", percent(Math.min(0.99, Math.max(0.01, win_chance))))}
  </dl>`;
}
