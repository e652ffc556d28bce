// One fixture: its two sides, one above the other, with their scores.
import { classes, html } from "../../ui/html.js";
import { sideName, versus } from "./words.js";

/** @typedef {(fixture: Club.FixtureView) => void} OnPick */

/** `terse` leaves a side blank where a bracket's lines show whom it waits for. @param {{fixture: Club.FixtureView, terse?: boolean}} props */
export function Sides({ fixture, terse }) {
  const score = fixture.score ?? fixture.card_score;
  return [0, 1].map((side) => {
    const name = fixture.sides[side];
    const won = name !== null && name === fixture.winner;
    const figure = fixture.how === "walkover" ? won && "w/o" : score?.[side];
    const blank = terse && (fixture.stage === "third" || fixture.awaiting[side]?.startsWith("Winner"));
    return html`<span class=${classes("cup-side", won && "won", fixture.winner !== null && !won && "lost", !name && "unknown")}>
      <bdi class=${!name && blank ? "visually-hidden" : null}>${sideName(fixture, side)}</bdi><b>${figure}</b>
    </span>`;
  });
}

/** A button if it can be picked. @param {{fixture: Club.FixtureView, onPick?: OnPick, class?: string, style?: object, children?: unknown}} props */
export function Tie({ fixture, onPick, class: more, style, children }) {
  const look = classes("cup-tie", fixture.state, fixture.board && "called", more);
  const content = children ?? html`<${Sides} fixture=${fixture} />`;
  return onPick
    ? html`<button type="button" class=${look} style=${style} data-fixture=${fixture.id} title=${versus(fixture)}
        onClick=${() => onPick(fixture)}>${content}</button>`
    : html`<div class=${look} style=${style} data-fixture=${fixture.id}>${content}</div>`;
}
