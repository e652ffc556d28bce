// A team fixture's card, to fill in and play through.
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Banner } from "../ui/notices.js";
import { Card } from "./draw/card.js";
import { dateText, dotted, roundOf } from "./draw/words.js";
import { FixtureDialog } from "./fixture.js";
import { LineUpDialog } from "./line-up.js";
import { printSheet } from "./menu.js";

/** @param {import("./fixture.js").FixtureProps & {onClose?: () => void}} props */
export function CardPage({ session, view, fixture, onClose }) {
  const [dialog, setDialog] = useState(/** @type {{side: number} | {part: number | null} | null} */ (null));
  const props = { session, view, fixture, onClose: () => setDialog(null) };
  const level = fixture.state !== "done" && fixture.card.every((match) => match.score);
  /** @param {number} side */
  const lineUp = (side) => {
    const due = fixture.state !== "done" && fixture.card.every((match) => match.players[side] === null);
    return html`<${Button} kind=${due && "primary"} icon="person" aria-label=${`Line-up of ${fixture.sides[side]}`}
      onClick=${() => setDialog({ side })}>Line-up<//>`;
  };
  return html`<div class="cup-column">
    ${
      onClose &&
      html`<div class="row">
        <${Button} kind="quiet" icon="back" onClick=${onClose}>Close card<//>
        <small>${dotted(roundOf(view, fixture), dateText(fixture.date))}</small>
      </div>`
    }
    ${level && html`<${Banner} tone="info" text="The card is level. Play a decider, then type the whole score." />`}
    <${Card} view=${view} fixture=${fixture} onPick=${(/** @type {Club.CardMatchView} */ { part }) => setDialog({ part })}>
      <div class="cup-line-ups">${lineUp(0)}${lineUp(1)}</div>
    <//>
    <div class="row">
      <${Button} kind=${level && "primary"} onClick=${() => setDialog({ part: null })}>Whole score, walkover, date<//>
      <${Button} onClick=${() => printSheet(session, fixture.id)}>Print card<//>
    </div>
    ${dialog && ("side" in dialog ? html`<${LineUpDialog} ...${props} side=${dialog.side} />` : html`<${FixtureDialog} ...${props} part=${dialog.part} />`)}
  </div>`;
}
