import { signal } from "@preact/signals";
import { sentence } from "./format.js";
import { html } from "./html.js";
import { Icon } from "./icon.js";

/** @typedef {"error" | "info"} Tone */

const current = signal(/** @type {{text: string, tone: Tone} | null} */ (null));
let timer = 0;

/** A passing message that covers no control for long, and takes no tap. @param {string} text @param {Tone} [tone] */
export function toast(text, tone = "error") {
  current.value = { text: sentence(text), tone };
  clearTimeout(timer);
  timer = setTimeout(() => (current.value = null), 2500 + 45 * Math.min(text.length, 200));
}

export function Toasts() {
  const shown = current.value;
  return html`<div class="toasts" aria-live="assertive">
    ${shown && html`<p key=${shown} class="toast ${shown.tone}">${shown.text}</p>`}
  </div>`;
}

/** A message that stays until its cause is gone. Its children are buttons. @param {{text: string, tone?: Tone, children?: unknown}} props */
export function Banner({ text, tone = "error", children }) {
  return html`<div class="banner ${tone}" role=${tone === "error" ? "alert" : "status"}>
    ${tone === "error" && html`<${Icon} name="warning" />`}<p>${text}</p>${children}
  </div>`;
}
