import { classes, counted, html, PlayerCard, Score } from "../ui/index.js";
import { Balls } from "./balls.js";

export const PLACES = ["1st", "2nd", "3rd"];

/** One card for each side. It keeps its place, whatever the order of play. @param {{view: Snooker.SnookerView}} props */
export function Cards({ view }) {
  /** @param {Snooker.SnookerSideView} side */
  const card = ({ name, players }) => {
    const player = view.players[players[0]];
    const striking = players.some((index) => index === view.turn);
    // Of two partners who are waiting, the one who is not next played last.
    const latest = players.find((index) => (striking ? index === view.turn : index !== view.next)) ?? players[0];
    return html`<div class="snooker-seat">
      <${PlayerCard} index=${players[0]} player=${{ name }} ...${standing(view, players)}>
        <${Score} value=${player.score} />
        <${Gaps} view=${view} player=${player} />
        <${Visit} player=${view.players[latest]} atTable=${striking} />
        <${Record} places=${player.places} highBreak=${Math.max(...players.map((index) => view.players[index].stats.high_break))} />
      <//>
    </div>`;
  };
  return html`<div class="snooker-cards">${view.sides.map(card)}</div>`;
}

/** A card's outline and tag. In doubles the tag says which partner it means. @param {Snooker.SnookerView} view @param {number[]} side */
function standing(view, side) {
  const { place } = view.players[side[0]];
  const doubles = side.length > 1;
  if (view.over) return { state: view.winners.includes(side[0]) && "winner" };
  if (view.turn !== null && side.includes(view.turn)) {
    const { name } = view.players[view.turn];
    if (view.play_again) return { state: "again", tag: doubles ? `${name} again` : undefined };
    return { state: "turn", tag: doubles ? `${name} to play` : "At the table" };
  }
  if (place && view.sides.length === 2) return place === 1 ? { state: "winner", tag: "Frame won" } : {};
  if (place) return { state: place === 1 ? "winner" : "out", tag: `${PLACES[place - 1]} place` };
  if (view.next === null || !side.includes(view.next) || view.players.length === 2) return {};
  return { tag: doubles ? `${view.players[view.next].name} next` : "Next" };
}

/** A small card shows only the gap to the best rival. @param {{view: Snooker.SnookerView, player: Snooker.SnookerPlayerView}} props */
function Gaps({ view, player }) {
  const named = view.sides.length > 2;
  const toTheBest = player.gaps.find(({ lead }) => lead === player.lead);
  /** @param {Snooker.GapView} gap */
  const line = (gap) => {
    const { player: rival, lead, snookers } = gap;
    const [words, joiner] = lead > 0 ? ["ahead", " of"] : lead < 0 ? ["behind", ""] : ["Level", " with"];
    return html`<li class=${classes(gap !== toTheBest && "lesser")}>
      <span>${lead !== 0 && html`<b>${Math.abs(lead)}</b> `}${words}${named && html`<span class="rival">${joiner} <bdi>${view.players[rival].name}</bdi></span>`}</span>
      ${snookers !== 0 && html`<strong>${snookers ? counted(snookers, "snooker") : "Out of reach"}</strong>`}
    </li>`;
  };
  return html`<ul class="snooker-gaps">${player.gaps.map(line)}</ul>`;
}

/** The break in progress, or else the last one. @param {{player: Snooker.SnookerPlayerView, atTable: boolean}} props */
function Visit({ player, atTable }) {
  const { points, balls } = atTable ? player.break : player.last_break;
  return html`<div class=${classes("snooker-visit", atTable && "live")}>
    <p><span class="eyebrow">${atTable ? "Break" : "Last"}</span><b>${points}</b></p>
    <div><${Balls} balls=${balls} fit /></div>
  </div>`;
}

/** @param {{places: number[], highBreak: number}} props */
function Record({ places, highBreak }) {
  const tallies = places.length === 2 ? ["Frames"] : PLACES;
  return html`<dl class="snooker-record">
    ${tallies.map((label, place) => html`<div><dt>${label}</dt><dd>${places[place]}</dd></div>`)}
    <div class="high"><dt>High break</dt><dd>${highBreak}</dd></div>
  </dl>`;
}
