import { classes, counted, html, listed, PlayerCard } from "../ui/index.js";
import { placeName } from "./geometry.js";
import { Token } from "./piece.js";

/** @typedef {import("./geometry.js").Plan} Plan */

/** @param {Race.RaceView} view @param {number} index @returns {{state: "turn" | "winner" | "out" | null, tag?: string}} */
function standingOf(view, index) {
  const { trapped, hopeless, pieces } = view.players[index];
  if (view.winners.includes(index)) return { state: "winner" };
  const held = trapped > 0 && (pieces.length > 1 ? `${trapped} trapped` : "Trapped");
  if (view.turn === index) return { state: "turn", tag: held || view.phase };
  const missed = view.skips[index] + view.skipped.filter((seat) => seat === index).length;
  const wait = held || (missed > 0 && `Miss ${counted(missed, "turn")}`) || (hopeless && "Stuck");
  return wait && !view.over ? { state: "out", tag: wait } : { state: null };
}

/** The pieces home or, for a lone piece on a numbered track, its square. @param {Plan} plan @param {Race.RaceView} view @param {number} index */
function scoreOf(plan, view, index) {
  const { pieces, home } = view.players[index];
  const finish = plan.layout.finish?.name;
  if (pieces.length > 1 || !finish) return { score: home, of: pieces.length, unit: " home" };
  const cell = view.board.find(({ seat }) => seat === index)?.cell;
  return { score: home ? finish : cell ? placeName(plan, cell) : 0, of: null, unit: "" };
}

/** A card for each seat. @param {{view: Race.RaceView, plan: Plan}} props */
export function Seats({ view, plan }) {
  /** @param {Race.SeatView} player @param {number} index */
  const card = (player, index) => {
    const partners = view.players.filter(
      (other) => other !== player && other.team !== null && other.team === player.team,
    );
    const { score, of, unit } = scoreOf(plan, view, index);
    return html`<${PlayerCard} index=${index} player=${player} ...${standingOf(view, index)}>
      <p class="race-tally">
        <${Token} look=${plan.layout.seats[index]} />
        <span class="score" data-score>${score}</span>
        ${of && html`<span class="muted">/${of}<span class="race-word">${unit}</span></span>`}
      </p>
      ${partners.length > 0 && html`<small class="race-partners">with ${listed(partners.map(({ name }) => name))}</small>`}
      <small class="race-word">${plan.layout.needs_capture && !player.captured ? "needs a hit" : `${player.steps_left} to go`}</small>
    <//>`;
  };
  const count = view.players.length;
  const style = { "--across": String(count > 4 ? Math.min(4, Math.ceil(count / 2)) : count) };
  return html`<div class=${classes("race-seats", count > 2 && "several", count > 4 && "many")} style=${style}>
    ${view.players.map(card)}
  </div>`;
}
