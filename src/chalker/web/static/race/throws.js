// Lots and dice: as they fell, and a pad for recording real ones.
import { useState } from "preact/hooks";
import { Button, classes, html, useKeys } from "../ui/index.js";

/** Each face's pips, as places in a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{face: number | null}} props */
function Die({ face }) {
  const pip = (/** @type {number} */ at) =>
    html`<circle cx=${28 + 22 * (at % 3)} cy=${28 + 22 * Math.floor(at / 3)} r="8.5" class="race-dark" />`;
  const marks = face && PIPS[face] ? PIPS[face].map(pip) : html`<text x="50" y="66" class="race-dark">${face}</text>`;
  return html`<svg class=${classes("race-die", face === null && "blank")} viewBox="0 0 100 100" aria-hidden="true">
    <rect x="3" y="3" width="94" height="94" rx="20" class="race-bone" />${marks}
  </svg>`;
}

/** @param {{kind: string, marked: boolean}} props */
function Lot({ kind, marked }) {
  const face = marked ? "race-bone" : "race-wood";
  if (kind === "pyramids") {
    return html`<svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M50 8L96 88H4Z" fill="#33518c" stroke="#8ea6d6" stroke-width="4" />
      <path d="M50 8V61L96 88M50 61L4 88" fill="none" stroke="#8ea6d6" stroke-width="3" />
      ${marked && html`<circle cx="50" cy="61" r="16" class="race-bone" />`}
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
    </svg>`;
  }
  return html`<svg viewBox="0 0 36 100" aria-hidden="true">
    <rect x="4" y="2" width="28" height="96" rx="13" class=${face} />
    ${marked && html`<path d="M12 22l12 12m0-12L12 34m0 10l12 12m0-12L12 56m0 10l12 12m0-12L12 78" stroke="#3a2412" stroke-width="3.5" />`}
  </svg>`;
}

/** The latest throw. A new `serial` makes it tumble. @param {{view: View, kind: string, serial: number | null}} props */
export function Thrown({ view, kind, serial }) {
  const { last_throw: thrown, throw_with: set } = view;
  const dice = thrown?.dice ?? set.dice.map(() => null);
  const lots = thrown?.lots ?? Array(set.lots).fill(false);
  const label = thrown ? `${view.players[thrown.seat].name} ${thrown.text}` : "Nothing thrown yet";
  const spent = !view.hand.length && !(thrown && thrown.result !== "move");
  return html`<div class=${classes("race-thrown", spent && "spent")} role="img" aria-label=${label}>
    <div key=${serial} class=${classes("race-lots", serial !== null && "tumbling")}>
      ${dice.map((/** @type {number | null} */ face) => html`<${Die} face=${face} />`)}
      ${lots.map((/** @type {boolean} */ marked) => html`<${Lot} kind=${kind} marked=${marked} />`)}
    </div>
    <span class="score">${thrown?.score}</span>
  </div>`;
}

/** A digit key gives the number of marked lots, or the next die's face. @param {{set: Json, play: PageProps["play"]}} props */
export function RealThrow({ set, play }) {
  const [faces, setFaces] = useState(/** @type {number[]} */ ([]));
  /** @param {number} face */
  const addFace = (face) => {
    const all = [...faces, face];
    setFaces(all.length < set.dice.length ? all : []);
    if (all.length === set.dice.length) play(`throw:${all.join("+")}`);
  };
  /** @type {{key: number, face: unknown, act(): unknown}[]} */
  const keys = set.lots
    ? set.scores.map((/** @type {number} */ score, /** @type {number} */ count) => ({
        key: count,
        face: html`<span class="score">${score}</span> <small>${count} up</small>`,
        act: () => play(`throw:${score}`),
      }))
    : [...new Set(set.dice[faces.length])].map((face) => ({
        key: face,
        face: html`<${Die} face=${face} /><span class="visually-hidden">${face}</span>`,
        act: () => addFace(face),
      }));
  const takeBack = () => setFaces(faces.slice(0, -1));
  useKeys({ ...Object.fromEntries(keys.map(({ key, act }) => [key, act])), Backspace: takeBack });
  const title = set.lots ? "Score of the real lots" : `Die ${faces.length + 1} of ${set.dice.length}`;
  return html`<div class="race-choices race-pad panel-body" role="group" aria-label=${title}>
    ${set.dice.length > 1 && html`<p class="eyebrow">${title}${faces.length > 0 && `, after ${faces.join(" + ")}`}</p>`}
    ${keys.map(({ key, face, act }) => html`<${Button} key=${key} data-key=${key} onClick=${act}>${face}<//>`)}
    ${faces.length > 0 && html`<${Button} icon="backspace" aria-label="Take back a die" onClick=${takeBack} />`}
  </div>`;
}
