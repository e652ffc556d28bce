// The button pads: any dart, the darts that matter now, and a visit's total.
import { Button, classes, html, Icon } from "../ui/index.js";
import { BULL, dartAt, numberLabel, RING_NAMES, ringClass, shortName } from "./darts.js";

/** @typedef {{typing: import("./typing.js").Typing, disabled?: boolean, onBust?: (() => void) | false}} PadProps */

const NUMBERS = Array.from({ length: 20 }, (_, index) => index + 1);
const RINGS = /** @type {const} */ (["S", "D", "T"]);
const BULL_RINGS = { ...RING_NAMES, S: "Outer", D: "Inner" };
const COMMON_TOTALS = [26, 41, 45, 60, 81, 85, 100, 140];

/** @param {PadProps & {dart: string, shortcut?: string, class?: string, children?: unknown}} props */
export function DartKey({ dart, typing, disabled, shortcut, class: more, children }) {
  return html`<${Button} class=${classes("darts-key", ringClass(dart), more)}
    shortcut=${shortcut} disabled=${disabled} onClick=${() => typing.dart(dart)}>${children ?? shortName(dart)}<//>`;
}

/** @param {PadProps & {class?: string}} props */
export function BustKey({ disabled, onBust, class: more }) {
  return html`<${Button} class=${classes("darts-key darts-word darts-bust", more)} shortcut="x" disabled=${disabled}
    onClick=${onBust}>Bust<//>`;
}

/** @param {PadProps} props */
export function Keypad(props) {
  const { typing, disabled, onBust } = props;
  return html`<div class="darts-keypad" role="group" aria-label="Keypad">
    <div class="darts-key-row">
      ${RINGS.slice(1).map(
        (
          ring,
        ) => html`<${Button} class=${classes("darts-key darts-word", ringClass(ring))} shortcut=${ring.toLowerCase()}
          aria-pressed=${typing.ring === ring} disabled=${disabled} onClick=${() => typing.toggleRing(ring)}>${RING_NAMES[ring]}<//>`,
      )}
    </div>
    ${NUMBERS.map((number) => html`<${DartKey} ...${props} dart=${dartAt(typing.ring ?? "S", number)} />`)}
    <div class="darts-key-row">
      <${DartKey} ...${props} dart="MISS" shortcut="m" class="darts-word" />
      <${DartKey} ...${props} dart="SB" shortcut="o" class="darts-word" />
      <${DartKey} ...${props} dart="DB" shortcut="b" class="darts-word" />
      ${onBust && html`<${BustKey} ...${props} />`}
    </div>
  </div>`;
}

/** One tap a dart, for games in which only a few numbers count. @param {PadProps & {numbers: number[]}} props */
export function TargetPad({ numbers, ...props }) {
  const alone = numbers.length === 1;
  const missFillsARow = alone || !numbers.includes(BULL);
  const miss = html`<${DartKey} ...${props} dart="MISS" shortcut="m" class="darts-word" />`;
  return html`<div class=${classes("darts-targets", alone && "alone")} role="group" aria-label="Targets">
    ${numbers.map(
      (number) => html`<div class="darts-key-row">
        ${RINGS.slice(0, number === BULL ? 2 : 3).map(
          (ring) => html`<${DartKey} ...${props} dart=${dartAt(ring, number)}>
            ${alone ? html`<small>${(number === BULL ? BULL_RINGS : RING_NAMES)[ring]}</small> ${numberLabel(number)}` : null}
          <//>`,
        )}
        ${number === BULL && !missFillsARow && miss}
      </div>`,
    )}
    ${missFillsARow && html`<div class="darts-key-row">${miss}</div>`}
  </div>`;
}

/** `finish` is the total that would win the leg, if one can. @param {PadProps & {finish?: number | null}} props */
export function TotalPad({ finish, ...props }) {
  const { typing, disabled } = props;
  const digit = (/** @type {string} */ digit) =>
    html`<${Button} class="darts-key" disabled=${disabled} onClick=${() => typing.digit(digit)}>${digit}<//>`;
  const common = (/** @type {number} */ points) =>
    html`<${Button} class="darts-key darts-common" aria-label="Total ${points}" disabled=${disabled}
      onClick=${() => typing.total(points)}>${points}<//>`;
  const middle = [
    ...["123", "456", "789"].map((row) => [...row].map(digit)),
    html`<${Button} class="darts-key" aria-label="Erase" disabled=${disabled || !typing.digits} onClick=${typing.erase}>
        <${Icon} name="backspace" />
      <//>
      ${digit("0")}
      <${Button} kind="primary" class="darts-key" aria-label="Enter" disabled=${disabled || !typing.digits} onClick=${typing.enter}>
        <${Icon} name="check" />
      <//>`,
  ];
  return html`<div class="darts-totals" role="group" aria-label="Visit total">
    <${BustKey} ...${props} />
    <output class="darts-display score" aria-label="Total typed">${typing.digits || html`<small>Visit total</small>`}</output>
    ${
      finish
        ? html`<${Button} class="darts-key darts-common darts-double" aria-label="Check out ${finish}" disabled=${disabled}
          onClick=${() => typing.total(finish)}><small>Out</small> ${finish}<//>`
        : common(180)
    }
    ${middle.map((keys, row) => [common(COMMON_TOTALS[row]), keys, common(COMMON_TOTALS[row + middle.length])])}
  </div>`;
}
