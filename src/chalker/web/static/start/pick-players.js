// Seating people by tapping their names: those on the roster, and the guests who have played lately.
import { useState } from "preact/hooks";
import { addPeople, people } from "../club/roster.js";
import { Button, TaskButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { listed } from "../ui/format.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { knownNames, personCalled } from "./seats.js";

const FEW_ENOUGH_TO_SEE = 15;
const MOST_SHOWN = 200;

/** The latest to play come first. */
export function pickableNames() {
  const lately = knownNames().map((name) => personCalled(name)?.name ?? name);
  const roster = people.value.map(({ name }) => name).sort((one, other) => one.localeCompare(other));
  return [...new Set([...lately, ...roster])];
}

/** `guests` are seated now, and not on the roster. @param {{most: number, guests: string[], onPick(names: string[]): void, onClose(): void}} props */
export function PickPlayers({ most, guests, onPick, onClose }) {
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const [search, setSearch] = useState("");
  const names = pickableNames();
  const found = names.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()));

  /** @param {string} name */
  const choice = (name) => {
    const place = picked.indexOf(name) + 1;
    const toggle = () => setPicked(place ? picked.filter((other) => other !== name) : [...picked, name]);
    return html`<${Button} key=${name} aria-pressed=${place > 0} disabled=${!place && picked.length >= most} onClick=${toggle}>
      <bdi>${name}</bdi>${place > 0 && html`<b aria-hidden="true">${place}</b>`}
    <//>`;
  };
  const seat = () => {
    onPick(picked);
    onClose();
  };
  const enrol = () => addPeople(guests).catch((error) => toast(error.message));
  return html`<${Dialog} title="Who is playing?" onClose=${onClose}
    actions=${html`<${Button} kind="primary" disabled=${!picked.length} onClick=${seat}>Done<//>`}>
    ${
      names.length > FEW_ENOUGH_TO_SEE &&
      html`<input type="search" aria-label="Find a name" placeholder="Find a name" value=${search}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setSearch(event.currentTarget.value)} />`
    }
    <p class="muted">${found.length ? "Tap the names in the order of play." : "Nobody fits that search."}</p>
    <div class="pick-names">${found.slice(0, MOST_SHOWN).map(choice)}</div>
    ${
      guests.length > 0 &&
      html`<div class="field">
        <small>Not on the roster: ${listed(guests)}</small><${TaskButton} class="enrol" onClick=${enrol}>Add to roster<//>
      </div>`
    }
  <//>`;
}
