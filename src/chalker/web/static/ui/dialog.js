import { signal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.js";
import { classes, html } from "./html.js";
import { KeyScope } from "./keys.js";
import { Toasts } from "./notices.js";
import { useScene } from "./taps.js";

export const openDialogs = signal(0);

/**
 * A modal, open for as long as it is rendered. Escape, the cross and a tap outside all call `onClose`.
 * @param {{title: string, onClose(): void, wide?: boolean, actions?: unknown, children?: unknown}} props
 */
export function Dialog({ title, onClose, wide, actions, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);
  const heading = useId();
  useScene(title);
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (element.current);
    dialog.showModal();
    (dialog.querySelector(/** @type {"input"} */ ("[autofocus]")) ?? dialog).focus();
    openDialogs.value++;
    return () => {
      dialog.close();
      openDialogs.value--;
    };
  }, []);
  /** @param {Event} event */
  const cancel = (event) => {
    if (event.target !== element.current) return; // A file picker's cancel bubbles.
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${element} class=${classes("dialog", wide && "wide")} tabindex="-1" aria-labelledby=${heading}
    onCancel=${cancel} onClick=${(/** @type {Event} */ event) => pressedOutside.current && cancel(event)}
    onPointerDown=${(/** @type {Event} */ event) => (pressedOutside.current = event.target === element.current)}>
    <${KeyScope.Provider} value=${element}>
      <div class="dialog-head"><h2 id=${heading}>${title}</h2><${IconButton} icon="close" label="Close" onClick=${onClose} /></div>
      <div class="dialog-body" tabindex=${wide ? 0 : null}>${children}</div>
      ${actions && html`<div class="dialog-actions">${actions}</div>`}
      <${Toasts} />
    <//>
  </dialog>`;
}

/** @typedef {{title: string, text?: string, danger?: boolean}} Prompt */

const asked = signal(/** @type {(Prompt & {actions: string[], answer(action: string | null): void}) | null} */ (null));

/** Resolves to the action picked, or to null. Enter picks the last, and Escape none. @param {Prompt & {actions: string[]}} prompt @returns {Promise<string | null>} */
export function choose(prompt) {
  asked.value?.answer(null);
  return new Promise((resolve) => {
    const answer = (/** @type {string | null} */ action) => {
      asked.value = null;
      resolve(action);
    };
    asked.value = { ...prompt, answer };
  });
}

/** Enter says yes and Escape no. @param {Prompt & {action?: string}} prompt */
export async function confirm({ action = "OK", ...prompt }) {
  return (await choose({ ...prompt, actions: [action] })) !== null;
}

export function Prompts() {
  if (!asked.value) return null;
  const { title, text, actions, danger, answer } = asked.value;
  /** @param {string} action */
  const button = (action) => {
    const main = action === actions.at(-1);
    return html`<${Button} kind=${main && (danger ? "danger" : "primary")} autofocus=${main} onClick=${() => answer(action)}>${action}<//>`;
  };
  const buttons = html`<${Button} onClick=${() => answer(null)}>Cancel<//>${actions.map(button)}`;
  return html`<${Dialog} title=${title} actions=${buttons} onClose=${() => answer(null)}>${text && html`<p>${text}</p>`}<//>`;
}
