import { classes, counted, html, PlayerCard } from "../ui/index.js";
import { Balls } from "./balls.js";

export const PLACES = ["1st", "2nd", "3rd"];

/** Each card keeps its place, whatever the order of play. @param {{view: View}} props */
export function Cards({ view }) {
  return html`<div class="snooker-cards">
    ${view.players.map(
      (player, index) => html`<div class="snooker-seat">
        <${PlayerCard} index=${index} player=${player} ...${standing(view, index)}>
          <p class="score" style=${{ "--digits": String(Math.max(3, String(player.score).length)) }}>${player.score}</p>
          <${Gaps} view=${view} player=${player} />
          <${Visit} player=${player} atTable=${view.turn === index} />
          <${Record} player=${player} />
        <//>
      </div>`,
    )}
  </div>`;
}

/** @param {View} view @param {number} index */
function standing(view, index) {
  const { place } = view.players[index];
  if (view.over) return { state: view.winners.includes(index) && "winner" };
  if (view.turn === index) return view.play_again ? { state: "again" } : { state: "turn", tag: "At the table" };
  if (view.players.length === 2) return place === 1 ? { state: "winner", tag: "Frame won" } : {};
  if (place) return { state: place === 1 ? "winner" : "out", tag: `${PLACES[place - 1]} place` };
  return { tag: view.next === index ? "Next" : undefined };
}

/** @param {{view: View, player: Json}} props */
function Gaps({ view, player }) {
  const named = view.players.length > 2;
  /** @param {{player: number, lead: number, snookers: number | null}} gap */
  const line = ({ player: rival, lead, snookers }) => {
    const [words, joiner] = lead > 0 ? ["ahead", " of"] : lead < 0 ? ["behind", ""] : ["Level", " with"];
    return html`<li>
      <span>${lead !== 0 && html`<b>${Math.abs(lead)}</b> `}${words}${named && html`${joiner} <bdi>${view.players[rival].name}</bdi>`}</span>
      ${snookers !== 0 && html`<strong>${snookers ? counted(snookers, "snooker") : "Out of reach"}</strong>`}
    </li>`;
  };
  return html`<ul class="snooker-gaps">${player.gaps.map(line)}</ul>`;
}

/** The break in progress, or else the last one. @param {{player: Json, atTable: boolean}} props */
function Visit({ player, atTable }) {
  const { points, balls } = atTable ? player.break : player.last_break;
  return html`<div class=${classes("snooker-visit", atTable && "live")}>
    <p><span class="eyebrow">${atTable ? "Break" : "Last"}</span><b>${points}</b></p>
    <div><${Balls} balls=${balls} fit /></div>
  </div>`;
}

/** @param {{player: Json}} props */
function Record({ player }) {
  const { places, stats } = player;
  const tallies = places.length === 2 ? ["Frames"] : PLACES;
  return html`<dl class="snooker-record">
    ${tallies.map((label, place) => html`<div><dt>${label}</dt><dd>${places[place]}</dd></div>`)}
    <div class="high"><dt>High break</dt><dd>${stats.high_break}</dd></div>
  </dl>`;
}
