// The choice of pad, and the pad itself.
import { Button, html, IconButton, Segmented } from "../ui/index.js";
import { Board } from "./board.js";
import { Candidates, sidesOf } from "./choosing.js";
import { endLabelOf, Keypad, MissKey, MOST_TARGET_KEYS, StopKey, TargetPad, TotalPad } from "./pads.js";

/** @param {Darts.DartsView} view */
const hasTargets = ({ pad }) => pad.length > 0 && pad.length <= MOST_TARGET_KEYS;

/** @param {Darts.DartsView} view */
export const padsFor = (view) => [
  ...(hasTargets(view) ? [{ value: "targets", label: "Targets" }] : []),
  { value: "board", label: "Board" },
  { value: "keypad", label: "Keypad" },
  ...(view.entry ? [{ value: "total", label: "Total" }] : []),
];

/** @param {Darts.DartsView} view */
export function usualPad(view) {
  if (view.entry && view.entry !== "darts") return "total";
  if (hasTargets(view)) return "targets";
  return matchMedia("(min-width: 700px) and (min-height: 600px)").matches ? "board" : "keypad";
}

/** @typedef {"bull-up" | "rules" | "keys"} DialogName */

/** @param {{view: Darts.DartsView, pad: string, setPad(pad: string): void, open(dialog: DialogName): void, calling: boolean, onCaller(): void}} props */
export function Toolbar({ view, pad, setPad, open, calling, onCaller }) {
  return html`<div class="darts-toolbar">
    <${Segmented} label="Pad (p)" value=${pad} choices=${padsFor(view)} onChange=${setPad} />
    ${view.players.length > 1 && html`<${Button} shortcut="u" disabled=${!view.can.start} onClick=${() => open("bull-up")}>Bull-up<//>`}
    <${IconButton} icon="book" label="Rules" shortcut="r" onClick=${() => open("rules")} />
    <${IconButton} icon=${calling ? "sound" : "mute"} label="Caller" shortcut="c" aria-pressed=${calling} onClick=${onCaller} />
    <${Button} kind="quiet" class="darts-keys-button" shortcut="?" onClick=${() => open("keys")}>Keys<//>
  </div>`;
}

/** @param {{view: Darts.DartsView, pad: string, typing: import("./typing.js").Typing}} props */
export function Pad({ view, pad, typing }) {
  const props = { typing, live: view.pad, aim: view.advice?.action, endLabel: endLabelOf(view) };
  if (pad === "targets") return html`<${TargetPad} ...${props} />`;
  if (pad === "total") return html`<${TotalPad} typing=${typing} finish=${view.finish} />`;
  if (pad === "keypad") return html`<${Keypad} ...${props} />`;
  return html`<div class="darts-board-pad">
    <${Board} ...${props} thrown=${view.visit?.darts ?? []} />
    <${MissKey} typing=${typing} class="darts-corner" />
    <${StopKey} ...${props} class="darts-corner right" />
  </div>`;
}

/** In place of the pad, once the limit on rounds is reached. @param {{view: Darts.DartsView, onAction(action: string): void}} props */
export function BullDecides({ view, onAction }) {
  const stillIn = sidesOf(view).filter(({ player }) => !view.players[player].out);
  return html`<section class="darts-decider" aria-label="The bull decides">
    <h2>Who is nearest the bull?</h2>
    <p class="muted">The limit on rounds is reached. One dart each decides the leg.</p>
    <${Candidates} verb="bull" candidates=${stillIn} onAction=${onAction} />
  </section>`;
}
