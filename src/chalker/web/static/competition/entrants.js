// The entrants, and what the organiser can do about them.
import { useState } from "preact/hooks";
import { Button, Stepper, TaskButton } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { asChoices, Chips, Field, Select, withValue } from "./controls.js";
import { dotted, ordinal } from "./draw/words.js";
import { rosterText } from "./log.js";

/** @typedef {{session: import("./log.js").Competition, view: Club.CompetitionView}} Props */

/** @param {Props} props */
export function EntrantsPage({ session, view }) {
  const [seed, setSeed] = useState(0);
  const [late, setLate] = useState(false);
  const { handicap } = session.shown.value.details;
  const places = new Map(Object.entries(view.places));
  const picked = view.entrants.find((each) => each.seed === seed);
  /** @param {Club.EntrantView} entrant */
  const row = (entrant) => {
    const start = handicap && entrant.options[handicap.option];
    const notes = dotted(
      entrant.withdrawn && "Withdrawn",
      typeof start === "number" && `${handicap.label}: ${start}`,
      entrant.squad.join(", "),
    );
    const place = places.get(entrant.name);
    return html`<button type="button" key=${entrant.seed} class=${classes("cup-entrant", entrant.withdrawn && "withdrawn")} onClick=${() => setSeed(entrant.seed)}>
      <small>${entrant.seed}</small>
      <span><bdi>${entrant.name}</bdi>${notes && html`<small>${notes}</small>`}</span>
      <b>${place && ordinal(place)}</b>
    </button>`;
  };
  return html`<div class="cup-column wide">
    <div class="row">
      <${Button} icon="plus" disabled=${!view.byes.length} onClick=${() => setLate(true)}>Late entrant<//>
      <small>${view.byes.length ? `Room for ${view.byes.length} more` : "No bye is left for a late entrant"}</small>
    </div>
    <div class="cup-list">${view.entrants.map(row)}</div>
    ${picked && html`<${EntrantDialog} session=${session} view=${view} entrant=${picked} onClose=${() => setSeed(0)} />`}
    ${late && html`<${LateDialog} session=${session} view=${view} onClose=${() => setLate(false)} />`}
  </div>`;
}

/** @param {Props & {onClose(): void}} props */
function LateDialog({ session, view, onClose }) {
  const [text, setText] = useState("");
  const [against, setAgainst] = useState(view.byes[0]);
  const add = async () => (await session.change("enter", { text, against, roster: await rosterText() })) && onClose();
  const example = view.card.length ? "Team: Ann, Bo, Cy" : view.entrants[0].players.length ? "Ann & Bo" : "Name";
  const actions = html`<${TaskButton} kind="primary" disabled=${!text.trim()} onClick=${add}>Enter<//>`;
  return html`<${Dialog} title="Late entrant" actions=${actions} onClose=${onClose}>
    <input type="text" aria-label="Name" placeholder=${example} autofocus autocomplete="off" value=${text} onInput=${withValue(setText)}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && add()} />
    ${against && html`<${Field} label="Plays"><${Select} label="Plays" value=${against} choices=${asChoices(/** @type {string[]} */ (view.byes))} onChange=${setAgainst} /><//>`}
  <//>`;
}

/** @param {Props & {entrant: Club.EntrantView, onClose(): void}} props */
function EntrantDialog({ session, view, entrant, onClose }) {
  const { handicap } = session.shown.value.details;
  const adjusted = view.tables.flatMap((table) => table.rows).find((row) => row.name === entrant.name)?.adjustment ?? 0;
  const given = handicap && entrant.options[handicap.option];
  const before = {
    name: entrant.name,
    start: typeof given === "number" ? String(given) : "",
    squad: entrant.squad.join("\n"),
  };
  const [form, setForm] = useState(before);
  const [points, setPoints] = useState(adjusted);
  /** @param {keyof typeof form} key */
  const bind = (key) => ({ value: form[key], onInput: withValue((value) => setForm({ ...form, [key]: value })) });

  const save = async () => {
    const changes = {
      ...(form.name !== before.name && { name: form.name }),
      ...(form.squad !== before.squad && { squad: form.squad.split("\n").filter((name) => name.trim()) }),
      ...(form.start !== before.start && { options: { [handicap.option]: form.start.trim() || null } }),
    };
    if (points !== adjusted && !(await session.step("adjust", [entrant.name, points - adjusted]))) return;
    if (!Object.keys(changes).length || (await session.step("change", [entrant.name], changes))) onClose();
  };
  /** @param {boolean} strike */
  const withdraw = async (strike) => {
    const action = strike ? "Strike out" : "Withdraw";
    const text = strike
      ? "Their row and all their results are removed."
      : "Each fixture that they have yet to play becomes a walkover.";
    if (!(await confirm({ title: `${action} ${entrant.name}?`, text, action, danger: true }))) return;
    if (await session.step("withdraw", [entrant.name], { strike })) onClose();
  };
  const reinstate = async () => (await session.step("reinstate", [entrant.name])) && onClose();

  return html`<${Dialog} title=${entrant.name} onClose=${onClose} actions=${html`<${TaskButton} kind="primary" onClick=${save}>Save<//>`}>
    <div class="cup-dialog">
      <div>
        <${Field} label="Name"><input type="text" aria-label="Name" maxlength="200" ...${bind("name")} /><//>
        ${handicap && html`<${Field} label=${handicap.label}><input class="optional" aria-label=${handicap.label} placeholder="–" ...${bind("start")} /><//>`}
        ${view.tables.length > 0 && html`<${Field} label="Points added or docked"><${Stepper} label="Points added or docked" value=${points} min=${-999} max=${999} onChange=${setPoints} /><//>`}
      </div>
      ${view.card.length > 0 && html`<textarea aria-label="Squad" rows="6" placeholder="The squad, one to a line" ...${bind("squad")} />`}
      <div class="row">
        ${entrant.withdrawn ? html`<${Button} onClick=${reinstate}>Reinstate<//>` : html`<${Button} onClick=${() => withdraw(false)}>Withdraw<//>`}
        ${view.format === "league" && html`<${Button} onClick=${() => withdraw(true)}>Strike out<//>`}
      </div>
    </div>
  <//>`;
}

/** For a group that leaves entrants level for the last places that advance. @param {Props & {table: Club.TableView, onClose(): void}} props */
export function ChooseDialog({ session, table, onClose }) {
  const places = table.rows.filter((row) => row.advances && table.level.includes(row.name)).length;
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const save = async () => (await session.step("choose", picked)) && onClose();
  const actions = html`<${TaskButton} kind="primary" disabled=${picked.length !== places} onClick=${save}>They advance<//>`;
  return html`<${Dialog} title=${`Who advances from ${table.title}?`} actions=${actions} onClose=${onClose}>
    <p>They are level for ${counted(places, "place")}.</p>
    <${Chips} label="Level" numbered choices=${asChoices(table.level)} picked=${picked}
      onChange=${(/** @type {string[]} */ next) => setPicked(next.slice(-places))} />
  <//>`;
}
