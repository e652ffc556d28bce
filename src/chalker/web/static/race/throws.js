// Lots and dice: as they fell, and a pad for recording real ones.
import { Button, classes, html, useKeys } from "../ui/index.js";

/** Each face's pips, as places in a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{face: number | null, spent?: boolean}} props */
function Die({ face, spent }) {
  const pip = (/** @type {number} */ at) =>
    html`<circle cx=${28 + 22 * (at % 3)} cy=${28 + 22 * Math.floor(at / 3)} r="8.5" class="race-dark" />`;
  const marks = face && PIPS[face] ? PIPS[face].map(pip) : html`<text x="50" y="66" class="race-dark">${face}</text>`;
  return html`<svg class=${classes("race-die", face === null && "blank", spent && "spent")} viewBox="0 0 100 100" aria-hidden="true">
    <rect x="3" y="3" width="94" height="94" rx="20" class="race-bone" />${marks}
  </svg>`;
}

/** @param {{kind: string, marked: boolean, signed: boolean}} props */
function Lot({ kind, marked, signed }) {
  const sign = (/** @type {number} */ x, /** @type {number} */ y) =>
    signed && html`<circle class="race-sign" cx=${x} cy=${y} r="11" />`;
  const face = marked ? "race-bone" : "race-wood";
  if (kind === "pyramids") {
    return html`<svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M50 8L96 88H4Z" fill="#33518c" stroke="#8ea6d6" stroke-width="4" />
      <path d="M50 8V61L96 88M50 61L4 88" fill="none" stroke="#8ea6d6" stroke-width="3" />
      ${marked && html`<circle cx="50" cy="61" r="16" class="race-bone" />`}${sign(50, 30)}
    </svg>`;
  }
  if (kind === "shells") {
    return html`<svg viewBox="0 0 70 100" aria-hidden="true">
      <path d="M35 5C56 5 67 40 67 60S52 95 35 95 3 80 3 60 14 5 35 5Z" class=${face} />
      ${
        marked
          ? html`<path d="M35 16V85M28 32H42M27 45H43M27 58H43M28 71H42" stroke="#3a2412" stroke-width="5" />`
          : html`<ellipse cx="35" cy="55" rx="17" ry="25" fill="#fff" opacity="0.12" />`
      }
      ${sign(35, 22)}
    </svg>`;
  }
  return html`<svg viewBox="0 0 36 100" aria-hidden="true">
    <rect x="4" y="2" width="28" height="96" rx="13" class=${face} />
    ${marked && html`<path d="M12 22l12 12m0-12L12 34m0 10l12 12m0-12L12 56m0 10l12 12m0-12L12 78" stroke="#3a2412" stroke-width="3.5" />`}
    ${sign(18, 16)}
  </svg>`;
}

/** Which of the dice have been spent, where they are spent one by one. @param {number[]} dice @param {Race.RaceView} view */
function spentDice(dice, { hand, last_move }) {
  const left = [...hand];
  return dice.map((face) => {
    const at = left.indexOf(face);
    if (at >= 0) left.splice(at, 1);
    return at < 0 && last_move !== null && hand.length > 0;
  });
}

/**
 * The latest throw, or the real dice `entered` so far. A new `serial` makes it tumble.
 * @param {{view: Race.RaceView, kind: string, serial: number | null, entered: number[]}} props
 */
export function Thrown({ view, kind, serial, entered }) {
  const set = view.throw_with;
  const thrown = entered.length ? null : view.last_throw;
  const dice = thrown?.dice ?? set.dice.map((_, die) => entered[die] ?? null);
  /** @type {boolean[]} */
  const lots = thrown?.lots ?? Array(set.lots).fill(false);
  const spent = spentDice(thrown?.dice ?? [], view);
  const waiting = entered.length ? `Entered so far: ${entered.join(" and ")}` : "Nothing thrown yet";
  const label = thrown ? `${view.players[thrown.seat].name} ${thrown.text}` : waiting;
  const done = !entered.length && !view.hand.length && !(thrown && thrown.result !== "move");
  const total = dice.length !== 1 && !spent.includes(true) && thrown?.score;
  return html`<div class=${classes("race-thrown", done && "spent")} role="img" aria-label=${label}>
    <div key=${serial} class=${classes("race-lots", serial !== null && "tumbling", lots.length > 0 && "many")}>
      ${dice.map((face, die) => html`<${Die} face=${face} spent=${spent[die]} />`)}
      ${lots.map((marked, lot) => html`<${Lot} kind=${kind} marked=${marked} signed=${lot === 0 && set.signed !== null} />`)}
    </div>
    ${dice.length !== 1 && html`<span class="score">${total}</span>`}
  </div>`;
}

/** @typedef {{key: string | number, face: unknown, act(): unknown, disabled?: boolean}} Key */

/** @param {Race.ThrowWith} set @param {PageProps["play"]} play @returns {Key[]} */
function lotKeys({ scores, signed, lots }, play) {
  /** @param {string | number} key @param {number} score @param {string} words */
  const lotKey = (key, score, words) => ({
    key,
    face: html`<span class="score">${score}</span> <small>${words}</small>`,
    act: () => play(`throw:${score}`),
  });
  const counts = scores.map((score, count) => lotKey(count, score, `${count} up`));
  if (signed === null) return counts;
  return [lotKey("-", signed, "sign alone"), ...counts.filter(({ key }) => lots > 1 || key !== 1)];
}

/**
 * A digit key gives the number of marked lots, or the next die's face. No key moves between one die and the next.
 * @param {{set: Race.ThrowWith, entered: number[], onEnter(faces: number[]): void, play: PageProps["play"]}} props
 */
export function RealThrow({ set, entered, onEnter, play }) {
  /** @param {number} face @returns {Key} */
  const dieKey = (face) => ({
    key: face,
    face: html`<${Die} face=${face} /><span class="visually-hidden">${face}</span>`,
    act: () =>
      entered.length + 1 < set.dice.length
        ? onEnter([...entered, face])
        : play(`throw:${[...entered, face].join("+")}`),
    disabled: !set.dice[entered.length].includes(face),
  });
  const faces = [...new Set(set.dice.flat())].sort((one, other) => one - other);
  const keys = set.lots ? lotKeys(set, play) : faces.map(dieKey);
  const takeBack = () => onEnter(entered.slice(0, -1));
  useKeys({
    ...Object.fromEntries(keys.map(({ key, act, disabled }) => [key, !disabled && act])),
    Backspace: takeBack,
  });
  const title = set.lots ? "Score of the real lots" : `Die ${entered.length + 1} of ${set.dice.length}`;
  const count = keys.length + Number(set.dice.length > 1);
  return html`<div class="race-choices race-pad panel-body" role="group" aria-label=${title}
    style=${{ "--across": String(Math.min(5, Math.ceil(count / 2))) }}>
    ${keys.map(({ key, face, act, disabled }) => html`<${Button} key=${key} data-key=${key} disabled=${disabled} onClick=${act}>${face}<//>`)}
    ${set.dice.length > 1 && html`<${Button} icon="backspace" aria-label="Take back a die" disabled=${!entered.length} onClick=${takeBack} />`}
  </div>`;
}
