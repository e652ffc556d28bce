// The choice of pad, and the pad itself.
import { Button, html, IconButton, Segmented } from "../ui/index.js";
import { Board } from "./board.js";
import { BULL } from "./darts.js";
import { BustKey, DartKey, Keypad, TargetPad, TotalPad } from "./pads.js";

const MOST_TARGET_ROWS = 7;

/** The numbers that the rule set says are in play for the thrower, if it names a few. @param {View} view */
function numbersInPlay(view) {
  const player = view.players[view.turn ?? 0];
  const numbers = (player.marks ? Object.keys(player.marks) : [player.target]).map(Number);
  const onBoard = numbers.every(
    (number) => number === BULL || (Number.isInteger(number) && number >= 1 && number <= 20),
  );
  return onBoard && numbers.length <= MOST_TARGET_ROWS
    ? numbers.sort((one, other) => (other % BULL) - (one % BULL))
    : [];
}

/** @param {View} view */
export const padsFor = (view) => [
  ...(numbersInPlay(view).length ? [{ value: "targets", label: "Targets" }] : []),
  { value: "board", label: "Board" },
  { value: "keypad", label: "Keypad" },
  ...(view.entry ? [{ value: "total", label: "Total" }] : []),
];

/** @param {View} view */
export function usualPad(view) {
  if (view.entry === "totals") return "total";
  if (numbersInPlay(view).length) return "targets";
  return matchMedia("(min-width: 700px) and (min-height: 600px)").matches ? "board" : "keypad";
}

/** @param {{view: View, pad: string, setPad(pad: string): void, onBullUp(): void, calling: boolean, onCaller(): void, onKeys(): void}} props */
export function Toolbar({ view, pad, setPad, onBullUp, calling, onCaller, onKeys }) {
  return html`<div class="darts-toolbar">
    <${Segmented} label="Pad (p)" value=${pad} choices=${padsFor(view)} onChange=${setPad} />
    ${view.players.length > 1 && html`<${Button} shortcut="u" disabled=${!view.can.start} onClick=${onBullUp}>Bull-up<//>`}
    <${IconButton} icon=${calling ? "sound" : "mute"} label="Caller" shortcut="c" aria-pressed=${calling} onClick=${onCaller} />
    <${Button} kind="quiet" class="darts-keys-button" shortcut="?" onClick=${onKeys}>Keys<//>
  </div>`;
}

/** @param {import("./pads.js").PadProps & {view: View, pad: string}} props */
export function Pad({ view, pad, ...props }) {
  const player = view.players[view.turn ?? 0];
  const numbers = numbersInPlay(view);
  if (pad === "targets") return html`<${TargetPad} ...${props} numbers=${numbers} />`;
  if (pad === "total") return html`<${TotalPad} ...${props} finish=${view.checkout && player.score} />`;
  if (pad !== "board") return html`<${Keypad} ...${props} />`;
  return html`<div class="darts-board-pad">
    <${Board} live=${numbers} aim=${view.advice?.action} thrown=${view.visit?.darts ?? []} disabled=${props.disabled}
      onDart=${props.typing.dart} />
    <${DartKey} ...${props} dart="MISS" shortcut="m" class="darts-word darts-corner" />
    ${props.onBust && html`<${BustKey} ...${props} class="darts-corner" />`}
  </div>`;
}
