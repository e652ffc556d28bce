// The button pads: any dart, the darts that matter now, and a visit's total.
import { useRef } from "preact/hooks";
import { Button, classes, html, Icon } from "../ui/index.js";
import { USUAL_GUARD_MS } from "../ui/taps.js";
import { BULL, bedOf, dartAt, matters, numberLabel, RING_NAMES, ringClass, shortName } from "./darts.js";

/** `live` is the view's `pad`. @typedef {{typing: import("./typing.js").Typing, live: Darts.PadKey[], endLabel?: string, aim?: string}} PadProps */

const NUMBERS = Array.from({ length: 20 }, (_, index) => index + 1);
const COMMON_TOTALS = [26, 41, 45, 60, 81, 85, 100, 140];
const MOST_LARGE_KEYS = 4;
/** More would not fit a phone. */
export const MOST_TARGET_KEYS = 24;

/** @param {{typing: PadProps["typing"], action: string, disabled?: boolean, class?: string, children?: unknown}} props */
function Key({ typing, action, disabled, class: more, children, ...rest }) {
  return html`<${Button} class=${classes("darts-key", ringClass(action), more)} disabled=${disabled || !typing.enabled}
    onClick=${() => typing.send(action)} ...${rest}>${children ?? shortName(action)}<//>`;
}

/** Changes what the next keys mean. A double tap leaves it on. @param {{on: boolean, onToggle(): void, children?: unknown}} props */
function ShiftKey({ on, onToggle, children, ...rest }) {
  const tappedAt = useRef(-Infinity);
  /** @param {Event} event */
  const tap = ({ timeStamp }) => {
    if (!on || timeStamp - tappedAt.current > USUAL_GUARD_MS) onToggle();
    tappedAt.current = timeStamp;
  };
  return html`<${Button} ...${rest} aria-pressed=${on} onClick=${tap}>${children}<//>`;
}

/** @param {{typing: PadProps["typing"], class?: string}} props */
export function MissKey({ typing, class: more }) {
  return html`<${Key} typing=${typing} action="MISS" shortcut="m" class=${classes("darts-word", more)} />`;
}

/** @param {Darts.DartsView} view */
export const endLabelOf = (view) => (view.last_dart_counts ? "Stick" : "End visit");

/** Ends the visit early: as a bust where the game has one, and otherwise with no more darts. @param {Omit<PadProps, "live"> & {class?: string}} props */
export function StopKey({ typing, endLabel, class: more }) {
  return typing.takes.bust
    ? html`<${Key} typing=${typing} action="bust" shortcut="x" class=${classes("darts-word darts-bust", more)} />`
    : html`<${Key} typing=${typing} action="end" shortcut="e" class=${classes("darts-word darts-end", more)}
      disabled=${!typing.takes.end}>${endLabel}<//>`;
}

/** @param {PadProps} props */
export function Keypad({ typing, live, endLabel }) {
  const { ring, takes } = typing;
  /** @param {import("./darts.js").Ring} each */
  const ringKey = (each) => html`<${ShiftKey} class=${classes("darts-key darts-word", ringClass(each))}
    shortcut=${each[0].toLowerCase()} on=${ring === each} disabled=${!typing.enabled}
    onToggle=${() => typing.toggleRing(each)}>${RING_NAMES[each]}<//>`;
  /** @param {string} dart @param {string} [label] */
  const dartKey = (dart, label) => html`<${Key} typing=${typing} action=${dart} disabled=${dart === "TB"}
    class=${classes(label && "darts-word", !matters(live, dart) && "faded")}>${label}<//>`;
  const outerBull = dartAt(ring ?? "S", BULL);
  // Where the inner single needs a key, it takes the bull's, and the bull is Double and 25.
  return html`<div class="darts-keypad" role="group" aria-label="Keypad">
    ${NUMBERS.map((number) => dartKey(dartAt(ring ?? "S", number)))}
    <div class="darts-key-row">
      ${takes.inner && ringKey("IS")}${ringKey("D")}${ringKey("T")}
      ${dartKey(outerBull, outerBull === "DB" ? "D25" : "25")}
      ${!takes.inner && dartKey(dartAt(ring === "T" ? ring : "D", BULL), "Bull")}
      <${MissKey} typing=${typing} />
      <${StopKey} typing=${typing} endLabel=${endLabel} />
    </div>
  </div>`;
}

/** @param {NonNullable<ReturnType<typeof bedOf>>} bed @param {boolean} [splitsSingles] */
function ringName({ ring, number }, splitsSingles) {
  if (number === BULL) return ring === "D" ? RING_NAMES.IS : RING_NAMES.OS;
  return RING_NAMES[ring === "S" && splitsSingles ? "OS" : ring];
}

/** @param {Darts.PadKey} key */
const numberOf = (key) => bedOf(key.action)?.number ?? 0;

/** @param {Darts.PadKey} one @param {Darts.PadKey} other */
const inOrder = (one, other) => numberOf(one) - numberOf(other);

/** The keys of each number together, from single to treble unless hints give them an order. @param {Darts.PadKey[]} keys */
function byNumber(keys) {
  const rank = (/** @type {Darts.PadKey} */ { action, hint }) => (hint ? 0 : "SDT".indexOf(action[0]));
  return [...new Set(keys.map(numberOf))].map((number) =>
    keys.filter((key) => numberOf(key) === number).sort((one, other) => rank(one) - rank(other)),
  );
}

/**
 * One tap a dart: a few large keys, a row for each number, or a grid where each number has one key.
 * @param {PadProps} props
 */
export function TargetPad({ typing, live, endLabel, aim }) {
  const groups = byNumber(live);
  const layout = live.length <= MOST_LARGE_KEYS ? "large" : groups.length === live.length ? "grid" : "rows";
  /** @param {Darts.PadKey} key */
  const key = ({ action, hint }) => {
    const bed = layout === "large" && bedOf(action);
    return html`<${Key} key=${action} typing=${typing} action=${action} class=${hint && action === aim && "aimed"}>
      ${bed ? html`<small>${ringName(bed, typing.takes.inner)}</small> ${numberLabel(bed.number)}` : shortName(action)}
      ${hint && html` <small class="darts-hint"><bdi>${hint}</bdi></small>`}
    <//>`;
  };
  const row = (/** @type {Darts.PadKey[]} */ keys) => html`<div class="darts-key-row">${keys.map(key)}</div>`;
  const besideMiss = layout === "rows" && groups[groups.length - 1].length < 3 ? (groups.pop() ?? []) : [];
  const across = Math.max(3, Math.ceil(Math.sqrt(live.length)), Math.ceil(live.length / 4));
  return html`<div class="darts-targets ${layout}" style=${{ "--across": String(across) }} data-rows=${groups.length}
    role="group" aria-label="Targets">
    ${layout === "large" ? row(groups.flat()) : layout === "grid" ? [...live].sort(inOrder).map(key) : groups.map(row)}
    <div class="darts-key-row">
      ${besideMiss.map(key)}<${MissKey} typing=${typing} /><${StopKey} typing=${typing} endLabel=${endLabel} />
    </div>
  </div>`;
}

/** `finish` is the total that would win the leg, if one can. @param {{typing: PadProps["typing"], finish?: number | null}} props */
export function TotalPad({ typing, finish }) {
  const { digits, takes, usuallyLeft, swapped } = typing;
  const disabled = !typing.enabled;
  const digit = (/** @type {string} */ digit) =>
    html`<${Button} class="darts-key" disabled=${disabled} onClick=${() => typing.digit(digit)}>${digit}<//>`;
  const common = (/** @type {number} */ points) =>
    html`<${Key} typing=${typing} action="V${points}" class="darts-common" aria-label="Total ${points}" />`;
  const middle = [
    ...["123", "456", "789"].map((row) => [...row].map(digit)),
    html`<${Button} class="darts-key" aria-label="Erase" disabled=${disabled || !digits} onClick=${typing.erase}>
        <${Icon} name="backspace" />
      <//>
      ${digit("0")}
      <${Button} kind="primary" class="darts-key" aria-label="Enter" disabled=${disabled || !digits} onClick=${typing.enter}>
        <${Icon} name="check" />
      <//>`,
  ];
  const prompt = usuallyLeft !== swapped ? "What is left" : "Visit total";
  return html`<div class="darts-totals" role="group" aria-label="Visit total">
    ${takes.bust ? html`<${StopKey} typing=${typing} />` : common(0)}
    <output class=${classes("darts-display score", takes.left && "short")} aria-label="Total typed">
      ${digits || html`<small>${prompt}</small>`}
    </output>
    ${
      takes.left &&
      html`<${ShiftKey} class="darts-key darts-word" shortcut="l" on=${swapped} disabled=${disabled}
        onToggle=${typing.swap}>${usuallyLeft ? "Scored" : "Left"}<//>`
    }
    ${
      finish
        ? html`<${Key} typing=${typing} action="V${finish}" class="darts-common darts-double" aria-label="Check out ${finish}">
          <small>Out</small> ${finish}<//>`
        : common(180)
    }
    ${middle.map((keys, row) => [common(COMMON_TOTALS[row]), keys, common(COMMON_TOTALS[row + middle.length])])}
  </div>`;
}
