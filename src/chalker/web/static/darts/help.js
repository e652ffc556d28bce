// The help that is a tap away from the pad.
import { Dialog, html, sentence } from "../ui/index.js";

const KEYS = [
  ["2 0 Enter", "Single 20. On the total pad, a visit of 20"],
  ["t 2 0 Enter", "Treble 20; d for a double, s for a single"],
  ["b o m", "Bull, outer bull, miss"],
  ["i 7 Enter", "Inner single 7, where it matters"],
  ["1 4 1 l", "On the total pad, 141 is left"],
  ["x", "Bust"],
  ["e", "End the visit: the darts in hand miss, or in Golf the last dart stands"],
  ["Backspace", "Erase what you typed"],
  ["z y", "Undo, redo"],
  ["p", "Next pad"],
  ["u", "Bull-up: choose who throws first"],
  ["r", "Rules"],
  ["c", "Caller on or off"],
];

/** @param {{onClose(): void}} props */
export function KeyList({ onClose }) {
  return html`<${Dialog} title="Keys" onClose=${onClose}>
    <dl class="darts-keys">
      ${KEYS.map(([keys, meaning]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${meaning}</dd>`)}
    </dl>
  <//>`;
}

/** @param {{view: Darts.DartsView, lines: string[], onClose(): void}} props */
export function Rules({ view, lines, onClose }) {
  return html`<${Dialog} title=${view.title} onClose=${onClose}>
    <ul class="darts-rules" tabindex="0">
      ${lines.map((line) => html`<li>${line}</li>`)}${!view.one_leg && html`<li>${sentence(view.format)}</li>`}
    </ul>
  <//>`;
}
