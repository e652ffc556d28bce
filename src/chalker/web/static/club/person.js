// One person on the roster: their name, handicaps and merges.
import { build } from "chalker:build";
import { useEffect, useState } from "preact/hooks";
import { library } from "../storage/library.js";
import { Button, confirm, Dialog, html, TaskButton, toast } from "../ui/index.js";
import { Select, TextField } from "./filters.js";
import { changeRoster, people } from "./roster.js";
import { withRoster } from "./season.js";

/** @typedef {Web.HandicapKind & {offer: Offer}} Kind */

/** The games that have handicaps, one of each sort. */
function useHandicapKinds() {
  const [kinds, setKinds] = useState(/** @type {Kind[]} */ ([]));
  useEffect(() => {
    const offers = [...build.offers, ...library.value.games.map((game) => game.offer)];
    withRoster((engine) => engine.call("club.handicap_kinds", { offers })).then(
      (found) => setKinds(offers.flatMap((offer) => (found[offer.name] ? [{ ...found[offer.name], offer }] : []))),
      (error) => toast(error.message),
    );
  }, []);
  return kinds;
}

/** @param {Parameters<typeof changeRoster>} change */
const attempt = (...change) =>
  changeRoster(...change).then(
    () => true,
    (error) => void toast(error.message),
  );

/** @param {{person: Web.RosterPerson, guests: Club.PlayerRow[], onForm: (() => void) | null, onClose(): void}} props */
export function PersonDialog({ person, guests, onForm, onClose }) {
  const who = person.id;
  const kinds = useHandicapKinds();
  const [name, setName] = useState(person.name);
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));

  const save = async () => {
    if (name.trim() !== person.name && !(await attempt("rename", { who, name }))) return;
    for (const { key, offer } of kinds.filter(({ key }) => key in typed)) {
      if (!(await attempt("handicap", { who, offer, value: typed[key].trim() || null }))) return;
    }
    onClose();
  };
  /** @param {string} other */
  const merge = async (other) => {
    const text = `${other}'s matches will count as ${person.name}'s. You can undo this here.`;
    if (await confirm({ title: `Merge ${other} into ${person.name}?`, text, action: "Merge" })) {
      await attempt("merge", { who: other, into: who });
    }
  };
  const remove = async () => {
    const text = "Their matches stay, as a guest's. Their handicaps are lost.";
    if (await confirm({ title: `Take ${person.name} off the roster?`, text, action: "Remove", danger: true })) {
      await attempt("remove", { who });
    }
  };

  const others = [...people.value.filter((each) => each.id !== who), ...guests].map((each) => [each.name, each.name]);
  /** @param {Kind} kind */
  const handicap = ({ key, label, scratch }) => html`<label class="field" key=${key}>
    <span>${label}</span>
    <${TextField} class="optional" label=${label} placeholder=${scratch} value=${typed[key] ?? person.handicaps[key] ?? ""}
      onChange=${(/** @type {string} */ value) => setTyped({ ...typed, [key]: value })} />
  </label>`;
  /** @param {string} other */
  const merged = (other) => html`<div class="field" key=${other}>
    <span>Also <bdi>${other}</bdi></span>
    <${TaskButton} aria-label=${`Unmerge ${other}`} onClick=${() => attempt("unmerge", { who: other })}>Unmerge<//>
  </div>`;
  const actions = html`<${Button} kind="quiet" onClick=${remove}>Remove<//>
    ${onForm && html`<${Button} onClick=${onForm}>Form<//>`}
    <${TaskButton} kind="primary" onClick=${save}>Save<//>`;
  return html`<${Dialog} title=${person.name} actions=${actions} onClose=${onClose}>
    <${TextField} label="Name" value=${name} onChange=${setName}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && save()} />
    ${person.merged.map(merged)}
    ${others.length > 0 && html`<${Select} class="merging" label="Merge another name in" value="" choices=${[["", "Same person as…"], ...others]} onChange=${merge} />`}
    <h3 class="eyebrow">Handicaps</h3>
    ${kinds.map(handicap)}
  <//>`;
}
