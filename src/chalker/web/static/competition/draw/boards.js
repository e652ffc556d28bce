// Who is on each board and who marks; and, at the end, who has won.
import { listed } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/icon.js";
import { Sides, Tie } from "./tie.js";
import { boardWord, byId, ordinal, roundOf } from "./words.js";

const PLACES_SHOWN = 4;

/** @param {{view: Club.CompetitionView, onPick?: import("./tie.js").OnPick}} props */
export function Boards({ view, onPick }) {
  const fixtures = byId(view.fixtures);
  /** @param {Club.BoardView} board */
  const card = (board) => {
    const fixture = fixtures.get(board.fixture ?? "");
    const title = html`<strong>${boardWord(view)} ${board.number}</strong>`;
    if (!fixture) {
      return html`<div class="cup-tie cup-board free"><span class="cup-board-head">${title}<span>Free</span></span></div>`;
    }
    // The key makes it a new button, so that a second tap cannot land on the next fixture.
    return html`<${Tie} key=${fixture.id} fixture=${fixture} onPick=${onPick} class="cup-board">
      <span class="cup-board-head">${title}<span>${fixture.state === "playing" ? "In play" : roundOf(view, fixture)}</span></span>
      <${Sides} fixture=${fixture} />
      <span class="cup-marker">${fixture.marker && html`Marker: <bdi>${fixture.marker}</bdi>`}</span>
    <//>`;
  };
  return html`<div class="cup-boards">${view.boards.map(card)}</div>`;
}

/** @param {{view: Club.CompetitionView}} props */
export function Winners({ view }) {
  const others = Object.entries(view.places).sort((one, other) => one[1] - other[1]);
  const placed = others.filter(
    ([, place], at) => place > 1 && at < PLACES_SHOWN && others[PLACES_SHOWN]?.[1] !== place,
  );
  return html`<section class="cup-winners" aria-label="Winner">
    <${Icon} name="trophy" />
    <h2><bdi>${listed(view.winners)}</bdi></h2>
    <p>${placed.map(([name, place]) => html`<span>${ordinal(place)} <bdi>${name}</bdi></span>`)}</p>
  </section>`;
}
