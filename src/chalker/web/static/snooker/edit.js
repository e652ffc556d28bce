// Scores and balls are changed in a draft, and become one correction on Continue.
import { useEffect, useRef } from "preact/hooks";
import { Button, classes, counted, html, PlayerName, toast, useKeys } from "../ui/index.js";
import { Ball } from "./balls.js";
import { PLACES } from "./cards.js";
import { useDraft } from "./draft.js";
import { frameWinner } from "./frame-end.js";
import { NumberField, wholeNumber } from "./number-field.js";
import { usePreview } from "./preview.js";

const HIGHEST_SCORE = 9999;
const COLOURS = [7, 6, 5, 4, 3, 2];

/** One line of the page, and its key in a correction. @typedef {{key: string, label: string, title: unknown, was: number, most: number}} Row */

/** Each side's score, and then the balls left. @param {Snooker.SnookerView} view @returns {Row[]} */
function rowsOf(view) {
  const scores = view.sides.map(({ name, players: [index] }) => ({
    key: `score${index}`,
    label: `Score of ${name}`,
    title: html`<${PlayerName} index=${index} name=${name} />`,
    was: view.players[index].score,
    most: Math.max(HIGHEST_SCORE, view.players[index].score),
  }));
  const most = Math.max(view.max_balls, view.balls);
  return [...scores, { key: "balls", label: "Balls left", title: "Balls left", was: view.balls, most }];
}

/** The correction that the typed texts make, or what is wrong with them. @param {Row[]} rows @param {string[]} texts */
function readCorrection(rows, texts) {
  const values = rows.map(({ most }, row) => wholeNumber(texts[row], most));
  const wrong = rows[values.indexOf(null)];
  if (wrong) return { action: null, problem: `${wrong.label} must be a number from 0 to ${wrong.most}.` };
  const changes = rows.flatMap(({ key, was }, row) => (values[row] === was ? [] : `${key}=${values[row]}`));
  return { action: changes.length ? `correct:${changes.join(":")}` : null, problem: null };
}

/** @param {SnookerProps} props */
export function Edit({ view, cursor, play, preview, go }) {
  const rows = rowsOf(view);
  const unchanged = rows.map(({ was }) => String(was));
  const texts = useDraft(cursor, unchanged);
  const selected = useDraft(cursor, rows.length - 1);
  const { action, problem } = readCorrection(rows, texts.read());
  const changed = Boolean(action ?? problem);
  const previewed = usePreview({ view, preview }, action);
  const outcome = problem ?? (previewed.view ? describe(previewed.view) : previewed.refusal);

  /** @param {number} row @param {string} text */
  const write = (row, text) => {
    selected.write(row);
    texts.write(texts.read().map((old, each) => (each === row ? text : old)));
  };
  /** @param {number} row @param {number} by */
  const step = (row, by) => {
    const { was, most } = rows[row];
    const from = wholeNumber(texts.read()[row], Infinity) ?? was;
    write(row, String(Math.max(0, Math.min(from + by, most))));
  };
  const move = (/** @type {number} */ by) => selected.write((selected.read() + by + rows.length) % rows.length);
  const unapplied = useWarningOnLeaving(changed);
  const apply = async () => {
    const final = readCorrection(rows, texts.read());
    if (final.problem) return toast(final.problem);
    if (final.action && !(await play(final.action))) return;
    unapplied.current = false;
    go("Main");
  };
  const reset = () => texts.write(unchanged);
  const keys = {
    "-": () => step(selected.read(), -1),
    "+": () => step(selected.read(), 1),
    "=": () => step(selected.read(), 1),
    ArrowUp: () => move(-1),
    ArrowDown: () => move(1),
    Enter: apply,
    Escape: reset,
  };
  useKeys(keys);

  /** @param {Row} row @param {number} index */
  const line = ({ key, label, title, was, most }, index) => {
    const text = texts.read()[index];
    const value = wholeNumber(text, most);
    const select = () => selected.write(index);
    return html`<div class=${classes("snooker-field", index === selected.read() && "selected")} onClick=${select} onFocusIn=${select}>
      <div>
        <h2>${title}</h2>
        <p class="snooker-was">${value !== was && `was ${was}`}</p>
      </div>
      ${key === "balls" && html`<${BallsLeft} count=${value ?? 0} />`}
      <${NumberField} label=${label} text=${text} most=${most} keys=${keys}
        onText=${(/** @type {string} */ typed) => write(index, typed)} onStep=${(/** @type {number} */ by) => step(index, by)} />
    </div>`;
  };
  return html`<div class="snooker-edit">
    ${rows.map(line)}
    <footer>
      <p role="status" class=${classes(!changed && "muted", problem && "wrong")}>${changed ? outcome : "Nothing changes until you press Continue."}</p>
      <${Button} class="large" shortcut="Escape" disabled=${!changed} onClick=${reset}>Reset<//>
      <${Button} kind="primary" class="large" shortcut="Enter" disabled=${problem !== null} onClick=${apply}>Continue<//>
    </footer>
  </div>`;
}

/** @param {boolean} changed */
function useWarningOnLeaving(changed) {
  const unapplied = useRef(changed);
  unapplied.current = changed;
  useEffect(() => () => unapplied.current && toast("Nothing was changed: edits apply only on Continue", "info"), []);
  return unapplied;
}

/** @param {{count: number}} props */
function BallsLeft({ count }) {
  const reds = count - COLOURS.length;
  return html`<div class="snooker-left" aria-hidden="true">
    ${reds > 0 && html`<span>${reds} ×</span><${Ball} value=${1} />`}
    ${COLOURS.slice(0, count)
      .reverse()
      .map((value) => html`<${Ball} value=${value} />`)}
  </div>`;
}

/** @param {Snooker.SnookerView} view */
function describe(view) {
  if (view.frame_over) return `${frameWinner(view).name} ${frameWinner(view).verb} the frame.`;
  const placed = view.players.map(({ name, place }) => (place ? `${name} is ${PLACES[place - 1]}. ` : ""));
  const table = view.respotted_black ? "Re-spotted black" : `${counted(view.reds, "red")}, ${view.remaining} remaining`;
  return `${placed.join("")}${table}. ${view.players[view.turn ?? 0].name} to play.`;
}
