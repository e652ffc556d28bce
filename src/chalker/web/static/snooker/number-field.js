import { html, IconButton } from "../ui/index.js";

/** The number that a text stands for, or null unless it is a whole number from 0 to `most`. @param {string} text @param {number} most */
export function wholeNumber(text, most) {
  return /^\d+$/.test(text.trim()) && Number(text) <= most ? Number(text) : null;
}

/**
 * Unlike a Stepper it keeps whatever is typed, so that the page can say what is wrong with it. The page's `keys` go on
 * working while it has the focus.
 * @param {{label: string, text: string, most: number, keys: Record<string, () => unknown>, onText(text: string): void, onStep(by: number): void}} props
 */
export function NumberField({ label, text, most, keys, onText, onStep }) {
  const value = wholeNumber(text, most);
  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  const press = (event) => {
    const shortcut = !event.ctrlKey && !event.metaKey && !event.altKey && keys[event.key];
    if (!shortcut) return;
    event.preventDefault();
    event.currentTarget.blur();
    shortcut();
  };
  return html`<div class="stepper" role="group" aria-label=${label}>
    <${IconButton} icon="minus" label=${`${label}: less`} disabled=${value === 0} onClick=${() => onStep(-1)} />
    <input inputmode="numeric" enterkeyhint="done" autocomplete="off" aria-label=${label} aria-invalid=${value === null}
      value=${text} onKeyDown=${press}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onText(event.currentTarget.value)}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()} />
    <${IconButton} icon="plus" label=${`${label}: more`} disabled=${value === most} onClick=${() => onStep(1)} />
  </div>`;
}
