import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.js";
import { classes, html } from "./html.js";
import { KeyScope } from "./keys.js";
import { Toasts } from "./notices.js";
import { Signal, useSignal } from "./signal.js";
import { useScene } from "./taps.js";

/** @type {Signal<number>} */
export const openDialogs = new Signal(0);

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
    openDialogs.set(openDialogs.value + 1);
    return () => {
      dialog.close();
      openDialogs.set(openDialogs.value - 1);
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

/** @typedef {{title: string, text?: string, action?: string, danger?: boolean}} Question */

/** @type {Signal<(Question & {answer(yes: boolean): void}) | null>} */
const asked = new Signal(null);

/** Enter says yes and Escape no. @param {Question} question @returns {Promise<boolean>} */
export function confirm(question) {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => {
      asked.set(null);
      resolve(yes);
    };
    asked.set({ ...question, answer });
  });
}

export function Questions() {
  const question = useSignal(asked);
  if (!question) return null;
  const { title, text, action = "OK", danger, answer } = question;
  const actions = html`<${Button} onClick=${() => answer(false)}>Cancel<//>
    <${Button} kind=${danger ? "danger" : "primary"} autofocus onClick=${() => answer(true)}>${action}<//>`;
  return html`<${Dialog} title=${title} actions=${actions} onClose=${() => answer(false)}>${text && html`<p>${text}</p>`}<//>`;
}
