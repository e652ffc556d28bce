// What is played: one game, perhaps over longer matches in the last rounds, or the matches of a team card.
import { useState } from "preact/hooks";
import { describe, Fields } from "../../start/fields.js";
import { Button, IconButton, Stepper } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Field, Select } from "../controls.js";
import { lengthOption, offerNamed, offers, sharedOptions } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").CardLine} CardLine */
/** @typedef {import("./draft.js").Values} Values */

export const LAST_ROUNDS = ["quarter-final", "semi-final", "final"];
const SIDES = Object.entries({ 1: "Singles", 2: "Pairs", 3: "Triples", 4: "Fours", all: "Whole team" });

/** The card in the draft, or else a usual one for its game. @param {Draft} draft @returns {CardLine[]} */
export function cardOf({ card, game, options }) {
  if (card.length) return card;
  const offer = offerNamed(game);
  const [start, length] = [offer.options.find(({ name }) => /^start_?score$/i.test(name)), lengthOption(offer, {})];
  if (offer.name !== "X01_501" || !start || !length) return [{ count: 4, players: "1", game: offer.name, options }];
  return [
    { count: 6, players: "1", game, options: { [length.name]: 2 } },
    { count: 3, players: "2", game, options: { [start.name]: 601, [length.name]: 2 } },
    { count: 1, players: "all", game, options: { [start.name]: 1001, [length.name]: 1 } },
  ];
}

/** @param {{label: string, game: string, onChange(game: string): void}} props */
function GameSelect({ label, game, onChange }) {
  const choices = offers().map(({ name, title }) => [name, title]);
  return html`<${Select} label=${label} value=${offerNamed(game).name} choices=${choices} onChange=${onChange} />`;
}

/** @param {{offer: Offer, values: Values, onChange(values: Values): void, onClose(): void}} props */
function OptionsDialog({ offer, values, onChange, onClose }) {
  return html`<${Dialog} title=${`${offer.title} options`} onClose=${onClose} actions=${html`<${Button} kind="primary" onClick=${onClose}>Done<//>`}>
    <${Fields} options=${sharedOptions(offer)} values=${values} explain onChange=${onChange} />
  <//>`;
}

/** @param {import("./draft.js").DraftProps} props */
export function OneGame({ draft, change }) {
  const [editing, setEditing] = useState(false);
  const offer = offerNamed(draft.game);
  const length = lengthOption(offer, draft.options);
  const others = sharedOptions(offer).filter((option) => option !== length);
  const setOptions = (/** @type {Values} */ options) => change({ options });
  let before = Number(length && (draft.options[length.name] ?? length.default));
  /** @param {string} round */
  const longer = (round) => {
    before = draft.lengths[round] ?? before;
    const label = round === "final" ? "In the final" : `From the ${round}s`;
    return html`<${Field} label=${label}>
      <${Stepper} label=${label} value=${before} min=${length?.lowest} max=${length?.highest}
        onChange=${(/** @type {number} */ value) => change({ lengths: { ...draft.lengths, [round]: value } })} />
    <//>`;
  };
  return html`<section class="cup-panel" aria-label="Game">
    <div>
      <${Field} label="Game" help=${describe(others, draft.options)}>
        <span class="cup-add">
          <${GameSelect} label="Game" game=${draft.game} onChange=${(/** @type {string} */ game) => change({ game, options: {}, lengths: {}, card: [] })} />
          <${IconButton} icon="sliders" label="Game options" onClick=${() => setEditing(true)} />
        </span>
      <//>
      ${length && html`<${Fields} options=${[length]} values=${draft.options} onChange=${setOptions} />`}
      ${
        length &&
        draft.format !== "league" &&
        html`<details open=${Object.keys(draft.lengths).length > 0}><summary>Longer matches later on</summary>${LAST_ROUNDS.map(longer)}</details>`
      }
    </div>
    ${editing && html`<${OptionsDialog} offer=${offer} values=${draft.options} onChange=${setOptions} onClose=${() => setEditing(false)} />`}
  </section>`;
}

/** @param {import("./draft.js").DraftProps} props */
export function CardEditor({ draft, change }) {
  const [editing, setEditing] = useState(-1);
  const card = cardOf(draft);
  /** @param {number} at @param {Partial<CardLine>} changes */
  const amend = (at, changes) =>
    change({ card: card.map((line, index) => (index === at ? { ...line, ...changes } : line)) });
  /** @param {CardLine} line @param {number} at */
  const row = (line, at) => html`<li class="row">
    <${Stepper} label=${`Line ${at + 1}: matches`} value=${line.count} min=${1} max=${50} onChange=${(/** @type {number} */ count) => amend(at, { count })} />
    <${Select} label=${`Line ${at + 1}: sides`} value=${line.players} choices=${SIDES} onChange=${(/** @type {string} */ players) => amend(at, { players })} />
    <${GameSelect} label=${`Line ${at + 1}: game`} game=${line.game} onChange=${(/** @type {string} */ game) => amend(at, { game, options: {} })} />
    <${IconButton} icon="sliders" label=${`Line ${at + 1}: options`} onClick=${() => setEditing(at)} />
    <${IconButton} icon="trash" label=${`Remove line ${at + 1}`} disabled=${card.length < 2} onClick=${() => change({ card: card.filter((each) => each !== line) })} />
    <small>${describe(offerNamed(line.game).options, line.options)}</small>
  </li>`;
  const add = () => change({ card: [...card, { ...card[0], count: 1 }] });
  return html`<section class="cup-panel" aria-label="Card">
    <h2 class="eyebrow">The card</h2>
    <ol class="cup-card-lines">${card.map(row)}</ol>
    <div class="row"><${Button} icon="plus" onClick=${add}>Add a line<//></div>
    ${
      card[editing] &&
      html`<${OptionsDialog} offer=${offerNamed(card[editing].game)} values=${card[editing].options}
        onChange=${(/** @type {Values} */ options) => amend(editing, { options })} onClose=${() => setEditing(-1)} />`
    }
  </section>`;
}
