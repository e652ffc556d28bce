// The rule keys as a form. The engine says what the fields are.
import { useState } from "preact/hooks";
import { Button, classes, html, IconButton, Segmented, Stepper } from "../ui/index.js";
import { Coded } from "./words.js";

/** @typedef {import("./workbench.js").Workbench} Workbench */
/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */
/** @typedef {{field: Race.FormField, value: Race.FormField["value"], onChange(value: Race.FormField["value"]): void}} ControlProps */

/** @param {{bench: Workbench}} props */
export function RulesForm({ bench }) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(" ");
  const fields = (bench.editable.value?.fields ?? []).filter(({ key, label, help }) =>
    words.every((word) => `${key} ${label} ${help}`.toLowerCase().includes(word)),
  );
  const isBroken = bench.checked.value?.editable === null;
  /** @param {string} group */
  const section = (group) => html`<fieldset key=${group} disabled=${isBroken}>
    <legend class="eyebrow">${group}</legend>
    ${fields.map((field) => field.group === group && html`<${Field} key=${field.key} field=${field} bench=${bench} />`)}
  </fieldset>`;
  return html`
    ${isBroken && html`<p class="problem">The form waits until the text can be read again.</p>`}
    <input type="search" aria-label="Find a rule" placeholder="Find a rule" value=${search}
      onInput=${(/** @type {InputEvent} */ event) => setSearch(event.currentTarget.value)} />
    ${[...new Set(fields.map(({ group }) => group))].map(section)}
    ${search && !fields.length && html`<p class="empty">No rule fits that search.</p>`}
  `;
}

/** @param {{field: Race.FormField, bench: Workbench}} props */
function Field({ field, bench }) {
  const { key, label, help, control, is_own } = field;
  const hasTool = bench.editable.value?.tools.some((tool) => tool.key === key);
  const finding = bench.checked.value?.findings.find((each) => `${each.key}.`.replace("[", ".").startsWith(`${key}.`));
  const toBoard = () => {
    bench.tool.value = key;
    if (!document.querySelector(".bench-board")?.clientWidth) bench.pane.value = "Board";
  };
  const onChange = (/** @type {Race.FormField["value"]} */ value) => bench.fillIn(key, value);
  const isTyped = control === "words" || control === "yaml";
  return html`<div class=${classes("bench-field", is_own && "own", isTyped && "typed")} data-key=${key}>
    <div>${label} <code>${key.replace(/^engine\.(topology\.)?/, "")}</code>${help && html`<small><${Coded} text=${help} /></small>`}</div>
    <div class="bench-control">
      <${Control} field=${field} value=${bench.entered.value[key] ?? field.value} onChange=${onChange} />
      ${hasTool && html`<${Button} aria-label=${`${label}: tap the board`} aria-pressed=${bench.tool.value === key} onClick=${toBoard}>Tap<//>`}
      <${IconButton} icon="close" label=${`${label}: take out of the text`} disabled=${!is_own} onClick=${() => bench.fillIn(key, null)} />
    </div>
    ${finding && html`<small class=${finding.severity}><${Coded} text=${finding.message} /></small>`}
  </div>`;
}

/** @param {ControlProps} props */
function Control(props) {
  const { field, value, onChange } = props;
  const { control, label, choices, lowest, highest } = field;
  if (control === "switch") {
    return html`<button type="button" class="switch" role="switch" aria-label=${label} aria-checked=${value} onClick=${() => onChange(!value)} />`;
  }
  if (control === "choice") {
    const all = choices.map((choice) => ({ value: choice, label: choice }));
    return html`<${Segmented} label=${label} value=${value} choices=${all} onChange=${onChange} />`;
  }
  if (control === "number") {
    return html`<${Stepper} label=${label} value=${value} min=${lowest} max=${highest} onChange=${onChange} />`;
  }
  return html`<${Typed} ...${props} />`;
}

/** It counts on Enter or on leaving the field, since half a list is an error. @param {ControlProps} props */
function Typed({ field, value, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const commit = (/** @type {InputEvent} */ { currentTarget }) => {
    onChange(currentTarget.value);
    setTyped(null);
  };
  const asCode = field.control === "yaml" && { autocapitalize: "off", autocorrect: "off", spellcheck: false };
  return html`<input aria-label=${field.label} autocomplete="off" ...${asCode} placeholder=${field.example && `e.g. ${field.example}`}
    value=${typed ?? value} onChange=${commit} onInput=${(/** @type {InputEvent} */ event) => setTyped(event.currentTarget.value)} />`;
}
