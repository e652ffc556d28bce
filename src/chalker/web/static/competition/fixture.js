// What can be done with a fixture, or with one match of its card: score it, type its result, and the overrides.
import { useState } from "preact/hooks";
import { Button, Stepper, TaskButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { AddLine, asChoices, Field, Select, withValue } from "./controls.js";
import { playersText } from "./draw/card.js";
import { boardWord, byId, dateText, dotted, roundOf, versus } from "./draw/words.js";
import { MatchPlayers } from "./line-up.js";

/** @typedef {{session: import("./log.js").Competition, view: Club.CompetitionView, fixture: Club.FixtureView}} FixtureProps */

/** @param {FixtureProps & {part: number | null, onClose(): void}} props */
export function FixtureDialog({ session, view, fixture, part, onClose }) {
  const match = part ? fixture.card[part - 1] : null;
  const { state, score, match: matchId } = match ?? fixture;
  const names = fixture.sides.map((name, side) =>
    match?.players[side]?.length ? playersText(match.players[side]) : name,
  );
  const known = fixture.state !== "waiting";
  const wholeCard = !part && view.card.length > 0;
  const [typed, setTyped] = useState(score ?? (wholeCard ? fixture.card_score : null) ?? [0, 0]);
  const slot = { fixture: fixture.id, part };
  /** @param {string} name @param {unknown[]} values */
  const conclude = async (name, ...values) =>
    (await session.step(name, [fixture.id, ...values], { part })) && onClose();

  const live = !wholeCard && session.scoreLabel(state, matchId);
  const ahead = typed[0] === typed[1] ? null : names[typed[0] > typed[1] ? 0 : 1];
  const changed = score
    ? String(typed) !== String(score) || (match ?? fixture).how === "walkover"
    : String(typed) !== "0,0";
  const about = part
    ? dotted(view.card[part - 1].label, view.card[part - 1].summary)
    : dotted(roundOf(view, fixture), dateText(fixture.date), byId(view.rounds).get(fixture.round_id)?.summary);

  /** @param {number} side */
  const scoreOf = (side) => html`<div class="field cup-score">
    <bdi>${names[side]}</bdi>
    <${Stepper} label=${`Score of ${names[side]}`} value=${typed[side]} max=${9999}
      onChange=${(/** @type {number} */ value) => setTyped(side ? [typed[0], value] : [value, typed[1]])} />
  </div>`;
  return html`<${Dialog} title=${known ? names.join(" v ") : versus(fixture)} onClose=${onClose}>
    <div class="cup-dialog">
      <small>${about}</small>
      ${match && html`<${MatchPlayers} session=${session} view=${view} fixture=${fixture} match=${match} />`}
      ${
        live &&
        html`<${TaskButton} kind=${!changed && state !== "done" && "primary"} class="large" icon="play"
          onClick=${() => session.score(slot, matchId)}>${live}<//>`
      }
      ${
        known &&
        html`<div>
          <h3 class="eyebrow">${state === "done" ? "Correct the result" : live ? "Or type the result" : "Type the result"}</h3>
          ${scoreOf(0)}${scoreOf(1)}
        </div>
        <${TaskButton} kind=${changed && "primary"} class="cup-save" disabled=${!changed && state === "done"}
          onClick=${() => conclude("record", typed)}>
          <span>${ahead ? html`Save: <bdi>${ahead}</bdi>, ${Math.max(...typed)}–${Math.min(...typed)}` : `Save ${typed.join("–")}`}</span>
        <//>`
      }
      <details open=${!known}>
        <summary>${part ? "Forfeit or put back" : known ? "Walkover, board, marker, date" : "Date"}</summary>
        <div class="cup-dialog">
          ${
            known &&
            html`<div class="row">
              ${fixture.sides.map((name) => html`<${Button} onClick=${() => conclude("walkover", name)}><span>Walkover to <bdi>${name}</bdi></span><//>`)}
              ${(state === "playing" || state === "done") && html`<${Button} onClick=${() => conclude("put_back")}>${state === "done" ? "Clear the result" : "Put back"}<//>`}
            </div>`
          }
          ${!part && html`<${Overrides} session=${session} view=${view} fixture=${fixture} />`}
        </div>
      </details>
    </div>
  <//>`;
}

/** @param {FixtureProps} props */
function Overrides({ session, view, fixture }) {
  const word = boardWord(view);
  const busy = new Set(view.fixtures.filter((each) => each.board).flatMap((each) => each.sides));
  const markers = new Set([
    fixture.marker ?? "",
    ...view.entrants.map(({ name }) => name).filter((name) => !busy.has(name)),
  ]);
  const mark = (/** @type {string} */ name) => session.step("mark", [fixture.id, name]);
  const boards = view.boards.map(({ number }) => [String(number), `${word} ${number}`]);
  return html`<div>
    ${
      boards.length > 0 &&
      (fixture.state === "ready" || fixture.state === "playing") &&
      html`<${Field} label=${word}>
        <${Select} label=${word} value=${String(fixture.board ?? "")} choices=${fixture.board ? boards : [["", "Not called"], ...boards]}
          onChange=${(/** @type {string} */ number) => session.step("call", [fixture.id, Number(number)])} />
      <//>`
    }
    ${
      fixture.board &&
      html`<${Field} label="Marker">
          <${Select} label="Marker" value=${fixture.marker ?? ""} choices=${asChoices([...markers])} onChange=${mark} />
        <//>
        <${AddLine} label="Another marker" action="Set" onEnter=${mark} />`
    }
    <${DateField} date=${fixture.date} onChange=${(/** @type {string | null} */ date) => session.step("schedule", [date], { fixture: fixture.id })} />
  </div>`;
}

/** A date that is moved keeps its time of day. @param {{date: string | null, onChange(date: string | null): void}} props */
export function DateField({ date, onChange }) {
  const [day = "", time] = date?.split(" ") ?? [];
  // A year that is being typed passes through 0002, 0020 and 0202.
  const change = withValue(
    (next) => next.startsWith("0") || onChange(next ? `${next}${time ? ` ${time}` : ""}` : null),
  );
  return html`<${Field} label="Date"><input type="date" aria-label="Date" defaultValue=${day} max="9999-12-31" onChange=${change} /><//>`;
}
