import { classes, html, PlayerCard } from "../ui/index.js";
import { Token } from "./board.js";

/** @param {View} view @param {number} index @returns {{state: "turn" | "winner" | "out" | null, tag?: string}} */
function standingOf(view, index) {
  if (view.winners.includes(index)) return { state: "winner" };
  if (view.turn === index) return { state: "turn", tag: view.phase };
  return view.players[index].hopeless && !view.over ? { state: "out", tag: "Stuck" } : { state: null };
}

/** A card for each seat, with its pieces home as the score. @param {{view: View, layout: Json}} props */
export function Seats({ view, layout }) {
  /** @param {View["players"][0]} player @param {number} index */
  const card = (player, index) => {
    const remarks = [
      player.team !== null && `Team ${player.team + 1}`,
      layout.capture_to_finish && !player.captured ? "needs a hit" : `${player.steps_left} to go`,
    ];
    return html`<${PlayerCard} index=${index} player=${player} ...${standingOf(view, index)}>
      <p class="race-tally">
        <${Token} look=${layout.seats[index]} />
        <span class="score">${player.off}</span>
        <span class="muted">/${player.pieces.length}<span class="race-word"> home</span></span>
      </p>
      <small>${remarks.filter(Boolean).join(" · ")}</small>
    <//>`;
  };
  const count = view.players.length;
  return html`<div class=${classes("race-seats", count > 2 && "several", count > 4 && "many")}>${view.players.map(card)}</div>`;
}
