// The moves on offer: numbered marks on the board, and a button with the same number for each.
import { classes, counted, html, Icon } from "../ui/index.js";
import { placed } from "./geometry.js";

/** @typedef {import("./choices.js").Drawn} Drawn */
/** @typedef {import("./geometry.js").Spot} Spot */

/** @type {Record<string, string>} */
const EFFECTS = { capture: "captures", swap: "swaps", sent_back: "sent back", again: "+1 throw" };

/** @param {string} place */
export const placeName = (place) => (place === "in" ? "Start" : place === "off" ? "Home" : place);

/** @param {{spots: Spot[], class: string}} props */
export function Trail({ spots, class: more }) {
  return html`<polyline class=${classes("race-trail", more)} points=${spots.map(({ x, y }) => `${x},${y}`).join(" ")} />`;
}

/** @param {{spot: Spot, class?: string}} props */
export function Ring({ spot, class: more }) {
  return html`<g class=${classes("race-ring", more)} transform=${placed(spot)}><circle r="45" /><circle r="45" /></g>`;
}

/** Rings the pieces that can move, and where they would land. @param {{choices: Drawn[][]}} props */
export function Rings({ choices }) {
  const single = choices.filter((choice) => choice.length === 1).flat();
  return html`
    ${single.map(({ target, move }) => html`<${Ring} spot=${target} class=${classes("target", move.victim && "hit")} />`)}
    ${choices.map(([{ origin }]) => html`<${Ring} spot=${origin} />`)}
  `;
}

/** A move's number stands where it ends, and a piece's number on the piece. @param {{choices: Drawn[][], layout: Json}} props */
export function Badges({ choices, layout }) {
  /** @type {Map<string, {spot: Spot, numbers: number[]}>} */
  const badges = new Map();
  for (const [index, [{ origin, target }, another]] of choices.entries()) {
    const spot = another ? origin : target;
    const key = `${spot.x} ${spot.y}`;
    badges.set(key, { spot, numbers: [...(badges.get(key)?.numbers ?? []), index + 1] });
  }
  return [...badges.values()].map(({ spot: { x, y }, numbers }) => {
    const text = numbers.join(",");
    const half = 11 + 5 * text.length;
    // Up and to the right, unless that is off the picture.
    const [right, down] = [x > layout.width - 1 ? -1 : 1, y < 1 ? 1 : -1];
    return html`<g transform=${placed({ x: x + 0.17 * right, y: y + 0.17 * down, size: 1 })}>
      <g class="race-badge"><g transform="translate(${15 * right} ${15 * down})">
        <rect x=${-half} y="-16" width=${2 * half} height="32" rx="16" /><text y="8">${text}</text>
      </g></g>
    </g>`;
  });
}

/** @param {Drawn[]} choice @param {boolean} several whether the hand can be spent in more than one way */
function details([{ move }, ...others], several) {
  if (others.length) return counted(others.length + 1, "move");
  const shortcut = move.kind === "advance" && move.piece[0] !== move.target[0];
  const words = [
    several && `uses ${move.spent.join("+")}`,
    move.kind === "back" && "goes back",
    shortcut && "shortcut",
    ...move.effects.map((/** @type {string} */ effect) => EFFECTS[effect]),
  ];
  return words.filter(Boolean).join(", ");
}

/** @param {{choices: Drawn[][], hand: number[], pointed: number, hinted?: string, onChoose(choice: Drawn[]): void, onPoint(index: number): void, children?: unknown}} props */
export function MoveButtons({ choices, hand, pointed, hinted, onChoose, onPoint, children }) {
  /** @param {Drawn[]} choice @param {number} index */
  const button = (choice, index) => {
    const { move } = choice[0];
    const advised = choice.some((each) => each.move.action === hinted);
    const reveal = (/** @type {Element | null} */ element) => element?.scrollIntoView({ block: "nearest" });
    return html`<button type="button" key=${`${move.action} ${choice.length}`} ref=${index === pointed ? reveal : null}
      class=${classes("button race-move", index === pointed && "pointed", advised && "advised")}
      data-action=${choice.length === 1 ? move.action : null} aria-keyshortcuts=${index < 9 ? index + 1 : null}
      onClick=${() => onChoose(choice)}
      onFocus=${(/** @type {{currentTarget: Element}} */ event) => event.currentTarget.matches(":focus-visible") && onPoint(index)}
      onPointerMove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && onPoint(index)}>
      <span class="race-number">${index + 1}</span>
      <span class="race-move-words">
        <span class="race-move-title">
          ${placeName(move.from)}<${Icon} name="next" /><span class="visually-hidden"> to </span>
          ${choice.length > 1 ? "…" : placeName(move.to)}
        </span>
        <small>${details(choice, hand.length > 1)}</small>
      </span>
      ${advised && html`<span role="img" aria-label="Advised"><${Icon} name="hint" /></span>`}
    </button>`;
  };
  return html`<div class=${classes("race-choices panel-body", choices.length > 6 && "crowded")} role="group" aria-label="Moves">${choices.map(button)}${children}</div>`;
}
