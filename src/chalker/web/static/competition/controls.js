// Small controls that a competition's forms share.
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

/** @param {(value: string) => void} use @returns {(event: {currentTarget: HTMLInputElement}) => void} */
export const withValue = (use) => (event) => use(event.currentTarget.value);

/** A label beside its control. @param {{label: string, help?: string, children?: unknown}} props */
export function Field({ label, help, children }) {
  return html`<div class="field cup-field"><div>${label}${help && html`<small>${help}</small>`}</div>${children}</div>`;
}

/** @param {{label: string, value: string, choices: [string, string][], onChange(value: string): void}} props */
export function Select({ label, value, choices, onChange }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const change = ({ currentTarget: select }) => {
    const picked = select.value;
    select.value = value; // It may be refused.
    onChange(picked);
  };
  return html`<select aria-label=${label} value=${value} onChange=${change}>
    ${choices.map(([key, text]) => html`<option value=${key}>${text}</option>`)}
  </select>`;
}

/**
 * Choices that are ticked by a tap. With `numbered`, each shows its place in the order of tapping.
 * @param {{label: string, choices: [string, string][], picked: string[], numbered?: boolean, onChange(picked: string[], tapped: string): void}} props
 */
export function Chips({ label, choices, picked, numbered, onChange }) {
  /** @param {[string, string]} choice */
  const chip = ([key, text]) => {
    const place = picked.indexOf(key);
    const toggled = place < 0 ? [...picked, key] : picked.filter((each) => each !== key);
    return html`<${Button} key=${key} aria-label=${text} aria-pressed=${place >= 0} onClick=${() => onChange(toggled, key)}>
      ${numbered && html`<b class="cup-order">${place < 0 ? "" : place + 1}</b>`}<bdi>${text}</bdi>
    <//>`;
  };
  return html`<div class="row cup-chips" role="group" aria-label=${label}>${choices.map(chip)}</div>`;
}

/** @param {string[]} names @returns {[string, string][]} */
export const asChoices = (names) => names.map((name) => [name, name]);

/** One line of text, and the button that takes it. @param {{label: string, action: string, onEnter(text: string): Promise<boolean>}} props */
export function AddLine({ label, action, onEnter }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const submit = async (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.currentTarget.elements[0]);
    const text = input.value.trim();
    input.value = "";
    if (text && !(await onEnter(text))) input.value = text;
  };
  return html`<form class="cup-add" onSubmit=${submit}>
    <input type="text" aria-label=${label} placeholder=${label} autocomplete="off" maxlength="200" />
    <${Button} type="submit">${action}<//>
  </form>`;
}
