// The game explained: its special cells, its own text, and the rule keys that this match is played by.
import { Dialog, html, Segmented } from "../ui/index.js";
import { Markdown } from "./markdown.js";
import { Cell } from "./scenery.js";

const FORCED = [
  { value: true, label: "Plays itself" },
  { value: false, label: "Waits for a tap" },
];

/** @param {{layout: Race.Layout}} props */
export function Legend({ layout }) {
  /** @param {Race.LegendEntry} entry */
  const item = (entry) => html`<li>
    <svg viewBox="-50 -50 100 100" aria-hidden="true"><${Cell} look=${entry} layout=${layout} /></svg>
    <span><strong>${entry.name}.</strong> ${entry.text}</span>
  </li>`;
  return (
    layout.legend.length > 0 && html`<ul class="race-legend" aria-label="Special cells">${layout.legend.map(item)}</ul>`
  );
}

/** @param {{details: Race.RaceDetails, forces: boolean, onForces(forces: boolean): void, onClose(): void}} props */
export function Rules({ details: { layout, text }, forces, onForces, onClose }) {
  return html`<${Dialog} title=${layout.title} wide onClose=${onClose}>
    <div class="race-rules">
      <${Legend} layout=${layout} />
      <${Markdown} text=${text} />
      <h3>This match in brief</h3>
      <ul>${layout.rules.map((rule) => html`<li>${rule}</li>`)}</ul>
      <h3>How to play here</h3>
      <p>
        Throw, then tap a ringed piece, where it would land, or its button. On a keyboard, Space throws and a digit
        picks a move; so do the up and down arrows with Enter. With real lots or dice, a digit gives the number that
        are up, or the next die's face.
      </p>
      <h3>A move with no choice</h3>
      <${Segmented} label="A move with no choice" value=${forces} choices=${FORCED} onChange=${onForces} />
    </div>
  <//>`;
}
