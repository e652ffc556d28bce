// A game's declared options as form fields.
import { Segmented, Stepper } from "../ui/button.js";
import { classes, html } from "../ui/html.js";

const MOST_SIDE_BY_SIDE = 4;
const MOST_NUMBERS_IN_A_MENU = 16;

/** @typedef {Record<string, OptionValue>} Values */
/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */
/** @typedef {{option: GameOption, value: OptionValue, disabled?: boolean, onChange(value: OptionValue): void}} ControlProps */

/** @param {OptionValue} value */
const asTyped = (value) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

/** @param {GameOption} option */
const isList = ({ kind }) => kind === "numbers" || kind === "texts";

/** @param {ControlProps & {choices: (string | number)[]}} props */
function Pick({ option: { label, default: own }, value, choices, onChange }) {
  const all = [...(own === null ? [null] : []), ...choices];
  if (all.length <= MOST_SIDE_BY_SIDE) {
    return html`<${Segmented} label=${label} value=${value} onChange=${onChange}
      choices=${all.map((choice) => ({ value: choice, label: choice ?? "none" }))} />`;
  }
  const pick = (/** @type {InputEvent} */ event) =>
    onChange(all.find((each) => asTyped(each) === event.currentTarget.value) ?? null);
  return html`<select aria-label=${label} value=${asTyped(value)} onChange=${pick}>
    ${all.map((choice) => html`<option value=${asTyped(choice)}>${choice ?? "None"}</option>`)}
  </select>`;
}

/** What is typed goes to the engine as it is, and the engine says what is wrong with it. @param {ControlProps} props */
function Typed({ option, value, disabled, onChange }) {
  // An iPhone's number pad has no minus sign and no comma.
  const digitsOnly = !isList(option) && option.lowest >= 0;
  const example = asTyped(option.default) || (isList(option) ? "With commas between" : "–");
  const follow = (/** @type {InputEvent} */ { currentTarget: { value: text } }) => onChange(text.trim() ? text : null);
  return html`<input class=${isList(option) ? "list" : "optional"} inputmode=${digitsOnly ? "numeric" : "text"} autocomplete="off"
    spellcheck=${false} disabled=${disabled} aria-label=${option.label} placeholder=${example} value=${asTyped(value)} onInput=${follow} />`;
}

/** @param {ControlProps} props */
function Control(props) {
  const { option, value, disabled, onChange } = props;
  const { kind, label, lowest, highest } = option;
  if (kind === "switch") {
    return html`<button type="button" class="switch" role="switch" aria-label=${label} aria-checked=${value === true && !disabled}
      disabled=${disabled} onClick=${() => onChange(!value)} />`;
  }
  if (kind === "choice") return html`<${Pick} ...${props} choices=${option.choices} />`;
  if (kind === "number" && option.default !== null) {
    return html`<${Stepper} label=${label} value=${value} min=${lowest} max=${highest}
      step=${Number(option.default) > 100 ? 100 : 1} onChange=${onChange} />`;
  }
  if (kind === "number" && highest - lowest < MOST_NUMBERS_IN_A_MENU) {
    return html`<${Pick} ...${props} choices=${Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step)} />`;
  }
  return html`<${Typed} ...${props} />`;
}

/**
 * `values` holds only what differs from the game's own. `obstacle` says why an option cannot be used now.
 * @param {{options: GameOption[], values: Values, explain?: boolean, obstacle?(option: GameOption): string | null, onChange(values: Values): void}} props
 */
export function Fields({ options, values, explain, obstacle, onChange }) {
  return options.map((option) => {
    const { [option.name]: value = option.default, ...others } = values;
    const set = (/** @type {OptionValue} */ next) =>
      onChange(asTyped(next) === asTyped(option.default) ? others : { ...others, [option.name]: next });
    const hindrance = obstacle?.(option);
    const help = hindrance || (explain && option.help);
    return html`<div class=${classes("field", isList(option) && "stacked")} key=${option.name}>
      <div>${option.label}${help && html`<small>${help}</small>`}</div>
      <${Control} option=${option} value=${value} disabled=${Boolean(hindrance)} onChange=${set} />
    </div>`;
  });
}

/** Changed options in a few words. @param {GameOption[]} options @param {Values} values */
export function describe(options, values) {
  /** @param {GameOption} option */
  const inWords = (option) => {
    const value = values[option.name] ?? (isList(option) && option.default);
    return value === true ? option.label : `${option.label}: ${value === false ? "off" : asTyped(value)}`;
  };
  return options
    .filter((option) => option.name in values)
    .map(inWords)
    .join(" · ");
}
