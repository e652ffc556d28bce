// The roster: adding people, and the guests who might join it.
import { useState } from "preact/hooks";
import { Button, counted, html, listed, TaskButton, toast } from "../ui/index.js";
import { matcher } from "./answer.js";
import { TextField } from "./filters.js";
import { PersonDialog } from "./person.js";
import { addPeople, people } from "./roster.js";

/** @param {import("./screen.js").SeasonProps} props */
export function PeoplePage({ outline, onPerson }) {
  const [typed, setTyped] = useState("");
  const [open, setOpen] = useState("");
  const played = new Map(outline.players.map((each) => [each.person, each.matches]));
  const ids = new Set(people.value.map((each) => each.id));
  const guests = outline.players.filter((each) => !ids.has(each.person));
  const names = typed.split(/[,;\n]/).flatMap((name) => name.trim() || []);
  const isFound = matcher(names.length === 1 ? names[0] : "");
  const shownGuests = guests.filter(isFound);
  const opened = people.value.find((each) => each.id === open);

  /** @param {string[]} added */
  const add = (added) => addPeople(added).catch((error) => toast(error.message));
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const before = people.value.length;
    setTyped("");
    addPeople(names).then(
      () => people.value.length === before && toast(`${listed(names)}: on the roster already`, "info"),
      (error) => {
        setTyped(typed);
        toast(error.message);
      },
    );
  };
  /** A field would join the lines of a pasted list. @param {ClipboardEvent} event */
  const paste = (event) => {
    const lines = (event.clipboardData?.getData("text") ?? "").split(/[\r\n\t]+/).filter((line) => line.trim());
    if (lines.length < 2) return;
    event.preventDefault();
    setTyped([...names, ...lines].join(", "));
  };

  /** @param {Web.RosterPerson} person */
  const member = ({ id, name, other_names }) => html`<li key=${id}>
    <button type="button" class="leader" onClick=${() => setOpen(id)}>
      <span class="leader-name"><bdi>${name}</bdi>${other_names.length > 0 && html`<small>also <bdi>${listed(other_names)}</bdi></small>`}</span>
      <small>${counted(played.get(id) ?? 0, "match", "matches")}</small>
    </button>
  </li>`;
  /** @param {Club.PlayerRow} guest */
  const guest = ({ person, name, matches }) => html`<li key=${person} class="leader">
    <span class="leader-name"><bdi>${name}</bdi><small>${counted(matches, "match", "matches")}</small></span>
    <${TaskButton} aria-label=${`Add ${name}`} onClick=${() => add([name])}>Add<//>
  </li>`;

  return html`
    <form class="season-filters adding" onSubmit=${submit}>
      <${TextField} label="Find or add names" value=${typed} onChange=${setTyped} onPaste=${paste} />
      <${Button} type="submit" kind="primary" icon="plus" disabled=${!names.length}>Add<//>
    </form>
    <div class="season-grid">
      <section class="panel" aria-label="Roster">
        <h2 class="eyebrow">Roster</h2>
        <ol class="leaders">${people.value.filter(isFound).map(member)}</ol>
        ${!people.value.length && html`<p class="empty">People on the roster are picked instead of typed, and keep their handicaps. Add several with commas between them.</p>`}
      </section>
      ${
        shownGuests.length > 0 &&
        html`<section class="panel" aria-label="Guests">
          <h2 class="eyebrow">Guests</h2>
          <ol class="leaders">${shownGuests.map(guest)}</ol>
          ${shownGuests.length > 1 && html`<${TaskButton} kind="quiet" onClick=${() => add(shownGuests.map((each) => each.name))}>Add all ${shownGuests.length}<//>`}
        </section>`
      }
    </div>
    ${opened && html`<${PersonDialog} person=${opened} guests=${guests} onForm=${played.has(opened.id) ? () => onPerson(opened.id) : null} onClose=${() => setOpen("")} />`}
  `;
}
