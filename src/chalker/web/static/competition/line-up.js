// Naming the players on a card: a whole side in playing order, or one match.
import { useState } from "preact/hooks";
import { TaskButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { AddLine, asChoices, Chips } from "./controls.js";

/** @typedef {import("./fixture.js").FixtureProps} FixtureProps */

/** @param {Club.CompetitionView} view @param {string | null} team */
function membersOf(view, team) {
  const entrant = view.entrants.find(({ name }) => name === team);
  return entrant?.squad.length ? entrant.squad : (entrant?.players ?? []);
}

/** @param {FixtureProps & {side: number, onClose(): void}} props */
export function LineUpDialog({ session, view, fixture, side, onClose }) {
  const team = fixture.sides[side];
  const squad = membersOf(view, team);
  const named = new Set(fixture.card.flatMap((match) => match.players[side] ?? []));
  const [order, setOrder] = useState([...named].filter((name) => squad.includes(name)));
  const save = async () => (await session.step("line_up", [fixture.id, team, order])) && onClose();
  /** @param {string} name */
  const sign = async (name) => {
    const signed = await session.step("change", [team], { squad: [...squad, name] });
    if (signed) setOrder((before) => [...before, name]);
    return signed;
  };
  const actions = html`<${TaskButton} kind="primary" disabled=${!order.length} onClick=${save}>Fill the card<//>`;
  return html`<${Dialog} title=${`Line-up of ${team}`} actions=${actions} onClose=${onClose}>
    <div class="cup-dialog">
      <small>Tap who plays, in order. Any place left empty is forfeited. To change one match, tap it on the card.</small>
      <${Chips} label="Squad" numbered choices=${asChoices(squad)} picked=${order} onChange=${(/** @type {string[]} */ next) => setOrder(next)} />
      <${AddLine} label="New player" action="Add" onEnter=${sign} />
    </div>
  <//>`;
}

/** @param {FixtureProps & {match: Club.CardMatchView}} props */
export function MatchPlayers({ session, view, fixture, match }) {
  const needed = view.card[match.part - 1].players;
  const [unnamed] = useState(match.state === "waiting");
  /** A side that is only half picked would forfeit, so it is held here until it is whole. */
  const [held, setHeld] = useState(/** @type {(string[] | null)[]} */ ([null, null]));
  if (match.state === "playing" || match.match) return null;

  /** @param {string | null} team @param {number} side */
  const picker = (team, side) => {
    /** @param {string[]} picked */
    const change = async (picked) => {
      const names = needed ? picked.slice(-needed) : picked;
      const hold = (/** @type {string[] | null} */ value) =>
        setHeld((before) => before.map((each, at) => (at === side ? value : each)));
      hold(names);
      if (names.length < (needed ?? 1)) return;
      await session.step("line_up", [fixture.id, team, { [match.part]: names }]);
      hold(null);
    };
    return html`<small><bdi>${team}</bdi></small>
      <${Chips} label=${`Players of ${team}`} choices=${asChoices(membersOf(view, team))}
        picked=${held[side] ?? match.players[side] ?? []} onChange=${change} />`;
  };
  return html`<details open=${unnamed}><summary>Players and substitutes</summary><div class="cup-dialog">${fixture.sides.map(picker)}</div></details>`;
}
