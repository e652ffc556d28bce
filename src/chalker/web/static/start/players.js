import { useState } from "preact/hooks";
import { Button, IconButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { playerColour } from "../ui/format.js";
import { html } from "../ui/html.js";
import { useScene } from "../ui/taps.js";
import { isOneTeam } from "./draft.js";
import { describe, Fields } from "./fields.js";
import { PickPlayers, pickableNames } from "./pick-players.js";
import { EMPTY_SEAT, isOwnName, personCalled, placeholder, seatingOf } from "./seats.js";

const MAX_NAME_LENGTH = 200;

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */

/** @param {GameOption} option */
function levelsOf({ kind, choices, lowest, highest }) {
  if (kind === "choice") return choices;
  const step = Math.max(1, Math.round((highest - lowest) / 18));
  return Array.from({ length: Math.floor((highest - lowest) / step) + 1 }, (_, index) => lowest + index * step);
}

/** @param {{option: GameOption, number: number, value: OptionValue, onChange(value: OptionValue): void}} props */
function PlayedBy({ option, number, value, onChange }) {
  const levels = levelsOf(option);
  const pick = (/** @type {InputEvent} */ event) =>
    onChange(levels.find((level) => String(level) === event.currentTarget.value) ?? null);
  return html`<select aria-label=${`Who plays as player ${number}`} value=${value ?? ""} onChange=${pick}>
    <option value="">Person</option>
    <optgroup label=${option.label}>${levels.map((level) => html`<option value=${level}>Bot ${level}</option>`)}</optgroup>
  </select>`;
}

/** @template T @param {T[]} items */
function shuffled(items) {
  const rest = [...items];
  return items.map(() => rest.splice(Math.floor(Math.random() * rest.length), 1)[0]);
}

/** @param {{offer: Offer, draft: import("./draft.js").Draft}} props */
export function Players({ offer, draft: { players, values, options } }) {
  const { seats, setSeats, names } = players;
  const ownOptions = players.ownOptions.map((option) => ({
    ...option,
    default: options[option.name] ?? option.default,
  }));
  const inEffect = ownOptions.filter(({ name }) => name !== "teams" || !isOneTeam(values));
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const [picking, setPicking] = useState(false);
  const pickable = pickableNames();
  const guests = seats.flatMap(({ name, computer }) =>
    computer === null && isOwnName(name.trim()) && !personCalled(name) ? [name.trim()] : [],
  );
  useScene(seats.length);
  const computers = offer.options.find((option) => option.name === "computers");
  /** @param {number} index @param {Partial<Seat>} change */
  const update = (index, change) => setSeats(seats.with(index, { ...seats[index], ...change }));

  /** @param {Seat} seat @param {number} index */
  const row = (
    seat,
    index,
  ) => html`<li class="seat" style=${{ "--player": seatingOf(offer, seats.length)[index]?.color ?? playerColour(index) }}>
    <input type="text" aria-label=${`Player ${index + 1}`} placeholder=${placeholder(seats, index, offer)} value=${seat.name}
      list="known-names" maxlength=${MAX_NAME_LENGTH} autocomplete="off" autocapitalize="words" spellcheck=${false}
      onInput=${(/** @type {InputEvent} */ event) => update(index, { name: event.currentTarget.value })} />
    ${
      computers &&
      html`<${PlayedBy} option=${computers} number=${index + 1} value=${seat.computer}
        onChange=${(/** @type {OptionValue} */ computer) => update(index, { computer })} />`
    }
    ${ownOptions.length > 0 && html`<${IconButton} icon="sliders" label=${`Options for player ${index + 1}`} onClick=${() => open(index)} />`}
    ${
      seats.length > offer.fewest_players &&
      html`<${IconButton} icon="close" label=${`Remove player ${index + 1}`} onClick=${() => setSeats(seats.toSpliced(index, 1))} />`
    }
    ${describe(inEffect, values[index]) && html`<small>${describe(inEffect, values[index])}</small>`}
  </li>`;

  // "Player 2" goes with its player, so that the new order can be seen. A colour stays with its seat.
  const movers = offer.seats.length
    ? seats
    : seats.map((seat, index) => (seat.computer === null ? { ...seat, name: names[index] } : seat));
  const allAlike = movers.every(({ name, computer }) => !name.trim() && computer === movers[0].computer);
  return html`
    <ol class="seats" aria-label="Players">${seats.map(row)}</ol>
    <datalist id="known-names">${pickable
      .filter((name) => !names.includes(name))
      .map((name) => html`<option value=${name} />`)}</datalist>
    <div class="row seat-tools">
      ${pickable.length > 0 && html`<${Button} icon="person" aria-label="Pick players" onClick=${() => setPicking(true)}>Pick<//>`}
      ${seats.length < offer.most_players && html`<${Button} icon="plus" onClick=${() => setSeats([...seats, EMPTY_SEAT])}>Add player<//>`}
      ${seats.length > 1 && html`<${Button} icon="shuffle" disabled=${allAlike} onClick=${() => setSeats(shuffled(movers))}>Shuffle<//>`}
    </div>
    ${picking && html`<${PickPlayers} most=${offer.most_players} guests=${guests} onPick=${players.seatPeople} onClose=${() => setPicking(false)} />`}
    ${
      opened !== null &&
      html`<${Dialog} title=${names[opened]} onClose=${() => open(null)} actions=${html`<${Button} kind="primary" onClick=${() => open(null)}>Done<//>`}>
        <${Fields} options=${ownOptions} values=${values[opened]} explain
          onChange=${(/** @type {import("./fields.js").Values} */ own) =>
            players.assign(
              seats,
              seats.map((_, index) => (index === opened ? own : undefined)),
            )} />
      <//>`
    }
  `;
}
