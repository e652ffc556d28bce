import { useState } from "preact/hooks";
import { Button, IconButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { playerColour } from "../ui/format.js";
import { html } from "../ui/html.js";
import { useScene } from "../ui/taps.js";
import { placeholder } from "./draft.js";
import { describe, Fields } from "./fields.js";

const MAX_NAME_LENGTH = 200;

/** @typedef {import("./draft.js").Seat} Seat */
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
export function Players({ offer, draft: { seats, setSeats, names, known } }) {
  const [opened, open] = useState(/** @type {number | null} */ (null));
  useScene(seats.length);
  const computers = offer.options.find((option) => option.name === "computers");
  const extras = offer.options.filter((option) => option.per_player && option !== computers);
  /** @param {number} index @param {Partial<Seat>} change */
  const update = (index, change) =>
    setSeats(seats.map((seat, place) => (place === index ? { ...seat, ...change } : seat)));
  /** A computer that takes a person's seat does not take their name. @param {number} index @param {OptionValue} level */
  const playBy = (index, level) => {
    const { name, values } = seats[index];
    update(index, { name: level != null && known.includes(name) ? "" : name, values: { ...values, computers: level } });
  };

  /** @param {Seat} seat @param {number} index */
  const row = (seat, index) => html`<li class="seat" style=${{ "--player": playerColour(index) }}>
    <input type="text" aria-label=${`Player ${index + 1}`} placeholder=${placeholder(seat, index, offer)} value=${seat.name}
      list="known-names" maxlength=${MAX_NAME_LENGTH} autocomplete="off" autocapitalize="words" spellcheck=${false}
      onInput=${(/** @type {InputEvent} */ event) => update(index, { name: event.currentTarget.value })} />
    ${
      computers &&
      html`<${PlayedBy} option=${computers} number=${index + 1} value=${seat.values.computers}
        onChange=${(/** @type {OptionValue} */ level) => playBy(index, level)} />`
    }
    ${extras.length > 0 && html`<${IconButton} icon="sliders" label=${`Options for player ${index + 1}`} onClick=${() => open(index)} />`}
    ${
      seats.length > offer.fewest_players &&
      html`<${IconButton} icon="close" label=${`Remove player ${index + 1}`} onClick=${() => setSeats(seats.filter((other) => other !== seat))} />`
    }
    ${describe(extras, seat.values) && html`<small>${describe(extras, seat.values)}</small>`}
  </li>`;

  // A placeholder belongs to its place, so people take theirs with them.
  const shuffle = () =>
    setSeats(
      shuffled(seats.map((seat, index) => (seat.values.computers == null ? { ...seat, name: names[index] } : seat))),
    );
  return html`
    <ol class="seats" aria-label="Players">${seats.map(row)}</ol>
    <datalist id="known-names">${known.filter((name) => !names.includes(name)).map((name) => html`<option value=${name} />`)}</datalist>
    <div class="row">
      ${seats.length < offer.most_players && html`<${Button} icon="plus" onClick=${() => setSeats([...seats, { name: "", values: {} }])}>Add player<//>`}
      ${seats.length > 1 && html`<${Button} icon="shuffle" onClick=${shuffle}>Shuffle<//>`}
    </div>
    ${
      opened !== null &&
      html`<${Dialog} title=${names[opened]} onClose=${() => open(null)} actions=${html`<${Button} kind="primary" onClick=${() => open(null)}>Done<//>`}>
        <${Fields} options=${extras} values=${seats[opened].values} explain
          onChange=${(/** @type {Seat["values"]} */ values) => update(opened, { values })} />
      <//>`
    }
  `;
}
