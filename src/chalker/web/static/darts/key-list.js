import { Dialog, html } from "../ui/index.js";

const KEYS = [
  ["2 0 Enter", "Single 20. On the total pad, a visit of 20"],
  ["t 2 0 Enter", "Treble 20; d for a double, s for a single"],
  ["b o m", "Bull, outer bull, miss"],
  ["x", "Bust"],
  ["Backspace", "Erase what you typed"],
  ["z y", "Undo, redo"],
  ["p", "Next pad"],
  ["u", "Bull-up: choose who throws first"],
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
