// The game explained: its special cells, its own text, and the rule keys that this match is played by.
import { Dialog, html } from "../ui/index.js";
import { Cell } from "./board.js";
import { Markdown } from "./markdown.js";

/** @param {{layout: Json}} props */
export function Legend({ layout }) {
  /** @param {Json} entry */
  const item = (entry) => html`<li>
    <svg viewBox="-50 -50 100 100" aria-hidden="true"><${Cell} look=${entry} layout=${layout} /></svg>
    <span><strong>${entry.name}.</strong> ${entry.text}</span>
  </li>`;
  return (
    layout.legend.length > 0 && html`<ul class="race-legend" aria-label="Special cells">${layout.legend.map(item)}</ul>`
  );
}

/** @param {{details: Json, onClose(): void}} props */
export function Rules({ details: { layout, text }, onClose }) {
  return html`<${Dialog} title=${layout.title} wide onClose=${onClose}>
    <div class="race-rules">
      <${Legend} layout=${layout} />
      <${Markdown} text=${text} />
      <h3>This match in brief</h3>
      <ul>${layout.rules.map((/** @type {string} */ rule) => html`<li>${rule}</li>`)}</ul>
      <h3>How to play here</h3>
      <p>
        Throw, then tap a ringed piece, where it would land, or its button. On a keyboard, Space throws and a digit
        picks a move; so do the up and down arrows with Enter. With real lots or dice, a digit gives the number that
        are up, or the next die's face.
      </p>
    </div>
  <//>`;
}
