// A button for each choice, with the number of its badge on the board.
import { classes, counted, html, Icon } from "../ui/index.js";
import { placeName } from "./geometry.js";

/** @typedef {import("./choices.js").Choice} Choice */
/** @typedef {import("./geometry.js").Plan} Plan */

/** @type {Record<Race.MoveView["effects"][0], string>} */
const EFFECTS = {
  capture: "captures",
  swap: "swaps",
  sent_back: "sent back",
  home: "",
  again: "+1 throw",
  skip: "misses a turn",
  trap: "trapped",
};

/** @param {Plan} plan @param {Race.MoveView} move */
function remarks(plan, move) {
  const detour = move.legs.at(-1)?.kind;
  const jump = detour === "jump" && move.legs.at(-2)?.path.at(-1);
  const look = plan.layout.links.find(({ kind, source }) => kind === "jump" && source === jump)?.look;
  return [
    move.kind === "back" && "goes back",
    move.kind === "advance" && move.piece[0] !== move.target[0] && "shortcut",
    look && look !== "arrow" ? look : detour && `${detour}s`,
    ...move.effects.map((effect) => EFFECTS[effect]),
  ];
}

/**
 * A square is named only while the board shows its name, and a move's start only if the choices differ in it.
 * @param {Choice} choice @param {{plan: Plan, named: boolean, onePiece: boolean, several: boolean}} how
 * @returns {{places: string[], more: string}}
 */
function wordsFor({ moves, isPiece }, { plan, named, onePiece, several }) {
  const { move } = moves[0];
  const name = (/** @type {string} */ place) => (named || !plan.cells.has(place)) && placeName(plan, place);
  if (isPiece) return { places: [name(move.from) || "Piece"], more: counted(moves.length, "move") };
  const spent = move.spent.join("+");
  const [from, to] = [name(move.from), name(move.to)];
  const places = to && onePiece ? [to] : from && to ? [from, to] : [to || (from ? "Come on" : `Move ${spent}`)];
  const uses = several && (from || to) && `by ${spent}`;
  return { places, more: [uses, ...remarks(plan, move)].filter(Boolean).join(", ") };
}

/**
 * @param {{plan: Plan, choices: Choice[], hand: number[], named: boolean, pointed: number, hinted?: string,
 *   onChoose(choice: Choice): void, onPoint(index: number): void}} props
 */
export function MoveButtons({ plan, choices, hand, named, pointed, hinted, onChoose, onPoint }) {
  const onePiece = choices.length > 2 && new Set(choices.map(({ moves }) => moves[0].move.from)).size === 1;
  /** @param {Choice} choice @param {number} index */
  const button = (choice, index) => {
    const { action } = choice.moves[0].move;
    const { places, more } = wordsFor(choice, { plan, named, onePiece, several: hand.length > 1 });
    const advised = choice.moves.some(({ move }) => move.action === hinted);
    const reveal = (/** @type {Element | null} */ element) => element?.scrollIntoView({ block: "nearest" });
    return html`<button type="button" key=${`${action} ${choice.isPiece}`} ref=${index === pointed || advised ? reveal : null}
      class=${classes("button race-move", index === pointed && "pointed", advised && "advised")}
      data-action=${choice.isPiece ? null : action} aria-keyshortcuts=${index < 9 ? index + 1 : null}
      onClick=${() => onChoose(choice)}
      onFocus=${(/** @type {{currentTarget: Element}} */ event) => event.currentTarget.matches(":focus-visible") && onPoint(index)}
      onPointerMove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && onPoint(index)}>
      <span class="race-number">${index + 1}</span>
      <span class="race-move-words">
        <span class="race-move-title">
          <span>${places[0]}</span>
          ${places[1] && html`<span><${Icon} name="next" /><span class="visually-hidden"> to </span>${places[1]}</span>`}
        </span>
        <small>${more}</small>
      </span>
      ${advised && html`<span role="img" aria-label="Advised"><${Icon} name="hint" /></span>`}
    </button>`;
  };
  const wordy = choices.some(({ moves: [{ move }] }) =>
    [move.from, move.to].some((place) => placeName(plan, place).length > 6),
  );
  const crowding = choices.length > 4 && !wordy && (choices.length > 6 && onePiece ? "crowded packed" : "crowded");
  return html`<div class=${classes("race-choices panel-body", crowding, wordy && "wordy")} role="group" aria-label="Moves">
    ${choices.map(button)}
  </div>`;
}
