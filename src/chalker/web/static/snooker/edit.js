// Scores and balls are changed in a draft, and become one correction on Continue.
import { useEffect, useRef } from "preact/hooks";
import { Button, classes, counted, html, PlayerName, Stepper, toast, useKeys } from "../ui/index.js";
import { Ball } from "./balls.js";
import { PLACES } from "./cards.js";
import { useDraft } from "./draft.js";
import { usePreview } from "./preview.js";

const HIGHEST_SCORE = 9999;
const COLOURS = [7, 6, 5, 4, 3, 2];

/** The draft holds each score, and then the balls left. @param {number[]} values @param {number[]} before */
function correction(values, before) {
  const changes = values.flatMap((value, field) =>
    value === before[field] ? [] : `${field < values.length - 1 ? `score${field}` : "balls"}=${value}`,
  );
  return changes.length ? `correct:${changes.join(":")}` : null;
}

/** @param {PageProps} props */
export function Edit({ view, play, preview, go }) {
  const before = [...view.players.map((player) => player.score), view.balls];
  const ballsField = view.players.length;
  const mostBalls = Math.max(view.max_balls, view.balls);
  const draft = useDraft(view, before);
  const selected = useDraft(view, ballsField);
  const values = draft.read();
  const action = correction(values, before);
  const previewed = usePreview({ view, preview }, action);
  const outcome = previewed.view ? describe(previewed.view) : previewed.refusal;

  /** @param {number} field @param {number} value */
  const set = (field, value) => {
    const allowed = Math.max(0, Math.min(value, field === ballsField ? mostBalls : HIGHEST_SCORE));
    draft.write(draft.read().map((old, each) => (each === field ? allowed : old)));
  };
  const nudge = (/** @type {number} */ by) => () => set(selected.read(), draft.read()[selected.read()] + by);
  const move = (/** @type {number} */ by) => () =>
    selected.write((selected.read() + by + before.length) % before.length);
  const unapplied = useWarningOnLeaving(action !== null);
  const apply = async () => {
    // A number that is still being typed counts, though a tap does not always take the focus from it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const final = correction(draft.read(), before);
    if (final && !(await play(final))) return;
    unapplied.current = false;
    go("Main");
  };
  const reset = () => draft.write(before);
  useKeys({
    "-": nudge(-1),
    "+": nudge(1),
    "=": nudge(1),
    ArrowUp: move(-1),
    ArrowDown: move(1),
    Enter: apply,
    Escape: reset,
  });

  /** @param {number} field @param {unknown} title @param {string} label @param {number} max */
  const line = (field, title, label, max) =>
    html`<div class=${classes("snooker-field", field === selected.read() && "selected")}>
      <div>
        <h2>${title}</h2>
        <p class="snooker-was">${values[field] !== before[field] && `was ${before[field]}`}</p>
      </div>
      ${field === ballsField && html`<${BallsLeft} count=${values[field]} />`}
      <${Stepper} label=${label} value=${values[field]} max=${max} onChange=${(/** @type {number} */ value) => set(field, value)} />
    </div>`;
  return html`<div class="snooker-edit">
    ${view.players.map(({ name }, index) =>
      line(index, html`<${PlayerName} index=${index} name=${name} />`, `Score of ${name}`, HIGHEST_SCORE),
    )}
    ${line(ballsField, "Balls left", "Balls left", mostBalls)}
    <footer>
      <p role="status" class=${classes(!outcome && "muted")}>${outcome ?? "Nothing changes until you press Continue."}</p>
      <${Button} class="large" shortcut="Escape" disabled=${!action} onClick=${reset}>Reset<//>
      <${Button} kind="primary" class="large" shortcut="Enter" onClick=${apply}>Continue<//>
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

/** @param {View} view */
function describe(view) {
  const winner = view.players.find((player) => player.place === 1);
  if (view.frame_over) return `${winner?.name} wins the frame.`;
  const placed = view.players
    .filter(({ place }) => place)
    .map(({ name, place }) => `${name} is ${PLACES[place - 1]}. `);
  const table = view.respotted_black ? "Re-spotted black" : `${counted(view.reds, "red")}, ${view.remaining} remaining`;
  return `${placed.join("")}${table}.`;
}
