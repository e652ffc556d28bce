import { useRef, useState } from "preact/hooks";
import { classes, html } from "./html.js";
import { Icon } from "./icon.js";
import { toast } from "./notices.js";

/** @typedef {import("./icon.js").IconName} IconName */

/**
 * `shortcut` only labels the button; `useKeys` makes it work. Other props go to the `<button>`.
 * @param {{kind?: "primary" | "danger" | "quiet", icon?: IconName, shortcut?: string, class?: string, children?: unknown}} props
 */
export function Button({ kind, icon, shortcut, class: more, children, ...rest }) {
  return html`<button type="button" class=${classes("button", kind, more)} aria-keyshortcuts=${shortcut} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}${shortcut && html`<kbd aria-hidden="true">${shortcut}</kbd>`}
  </button>`;
}

/**
 * A button whose work takes a while. It shows a spinner meanwhile, and takes no second tap.
 * @param {{onClick(): Promise<unknown>, children?: unknown}} props
 */
export function TaskButton({ onClick, children, ...rest }) {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const run = async () => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await onClick();
    } finally {
      running.current = false;
      setBusy(false);
    }
  };
  return html`<${Button} ...${rest} aria-busy=${busy} onClick=${run}>${busy && html`<span class="spinner" />`}${children}<//>`;
}

/** @param {{icon: IconName, label: string, shortcut?: string, class?: string}} props */
export function IconButton({ icon, label, shortcut, class: more, ...rest }) {
  const title = shortcut ? `${label} (${shortcut.replace("ArrowRight", "→")})` : label;
  return html`<button type="button" class=${classes("button quiet square", more)} aria-label=${label} title=${title}
    aria-keyshortcuts=${shortcut} ...${rest}><${Icon} name=${icon} /></button>`;
}

/**
 * One of a few choices, side by side.
 * @template T
 * @param {{label: string, value: T, choices: {value: T, label: unknown}[], onChange(value: T): void}} props
 */
export function Segmented({ label, value, choices, onChange }) {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(
      (
        choice,
      ) => html`<button type="button" aria-pressed=${choice.value === value} onClick=${() => onChange(choice.value)}>
        ${choice.label}
      </button>`,
    )}
  </div>`;
}

/** A whole number to type, or to step with − and +. @param {{label: string, value: number, min?: number, max?: number, step?: number, onChange(value: number): void}} props */
export function Stepper({ label, value, min = 0, max = Infinity, step = 1, onChange }) {
  const set = (/** @type {number} */ next) => onChange(Math.min(max, Math.max(min, next)));
  /** @param {string} text */
  const read = (text) => {
    const number = /^\s*[-+\u2212]?\d+\s*$/.test(text) ? Number(text.replace("\u2212", "-")) : Number.NaN;
    return number >= min && number <= max ? number : null;
  };
  /** The value when typing began. */
  const before = useRef(value);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const begin = ({ currentTarget: input }) => {
    before.current = value;
    input.select();
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const commit = ({ currentTarget: input }) => {
    if (read(input.value) === null && input.value.trim()) {
      toast(
        `${label} must be a whole number from ${min}${max < Infinity ? ` to ${max}` : ""}, so it is still ${before.current}.`,
      );
    }
    const next = read(input.value) ?? before.current;
    input.value = String(next);
    before.current = next;
    if (next !== value) onChange(next);
  };
  // Safari keeps the focus here when a button is tapped, so a good value must count before the field is left.
  /** @param {{currentTarget: HTMLInputElement}} event */
  const follow = ({ currentTarget: { value: text } }) => {
    const typed = read(text);
    if (typed !== null) onChange(typed);
  };
  return html`<div class="stepper" role="group" aria-label=${label}>
    <${IconButton} icon="minus" label=${`${label}: less`} disabled=${value <= min} onClick=${() => set(value - step)} />
    <input inputmode=${min < 0 ? "text" : "numeric"} autocomplete="off" aria-label=${label} value=${value} onInput=${follow} onChange=${commit}
      onFocus=${begin} />
    <${IconButton} icon="plus" label=${`${label}: more`} disabled=${value >= max} onClick=${() => set(value + step)} />
  </div>`;
}

/** A button that opens the file picker. @param {{accept?: string, onFiles(files: File[]): void, children?: unknown}} props */
export function FileButton({ accept, onFiles, children, ...rest }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const picked = ({ currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) onFiles(files);
  };
  /** @param {{currentTarget: HTMLElement}} event */
  const pick = ({ currentTarget }) => /** @type {HTMLElement} */ (currentTarget.nextElementSibling).click();
  return html`<${Button} ...${rest} onClick=${pick}>${children}<//>
    <input type="file" hidden multiple accept=${accept} onChange=${picked} />`;
}
