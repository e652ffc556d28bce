// A game's declared options as form fields.
import { Segmented, Stepper } from "../ui/button.js";
import { html } from "../ui/html.js";

/** @typedef {import("./draft.js").Values} Values */
/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */

/** @param {{option: GameOption, value: OptionValue, onChange(value: OptionValue): void}} props */
function Control({ option, value, onChange }) {
  const { label, lowest, highest } = option;
  if (option.kind === "switch") {
    return html`<button type="button" class="switch" role="switch" aria-label=${label} aria-checked=${value === true}
      onClick=${() => onChange(!value)} />`;
  }
  if (option.kind === "choice") {
    const choices = [...(option.default === null ? [null] : []), ...option.choices];
    return html`<${Segmented} label=${label} value=${value} onChange=${onChange}
      choices=${choices.map((choice) => ({ value: choice, label: choice ?? "none" }))} />`;
  }
  if (option.default !== null) {
    return html`<${Stepper} label=${label} value=${value} min=${lowest} max=${highest}
      step=${Number(option.default) > 100 ? 100 : 1} onChange=${onChange} />`;
  }
  // What is not a number goes to the engine as typed, and it says what is wrong.
  return html`<input class="optional" inputmode="numeric" autocomplete="off" aria-label=${label} placeholder="–" value=${value ?? ""}
    onInput=${(/** @type {InputEvent} */ event) => onChange(event.currentTarget.value.trim() || null)} />`;
}

/** `values` holds only what differs from the game's own. @param {{options: GameOption[], values: Values, explain?: boolean, onChange(values: Values): void}} props */
export function Fields({ options, values, explain, onChange }) {
  return options.map((option) => {
    const { [option.name]: value = option.default, ...others } = values;
    const set = (/** @type {OptionValue} */ next) =>
      onChange(next === option.default ? others : { ...others, [option.name]: next });
    return html`<div class="field" key=${option.name}>
      <div>${option.label}${explain && option.help && html`<small>${option.help}</small>`}</div>
      <${Control} option=${option} value=${value} onChange=${set} />
    </div>`;
  });
}

/** Changed options in a few words. @param {GameOption[]} options @param {Values} values */
export function describe(options, values) {
  return options
    .filter((option) => option.name in values)
    .map(({ name, label }) =>
      values[name] === true ? label : `${label}: ${values[name] || (values[name] === 0 ? 0 : "off")}`,
    )
    .join(" · ");
}
