// The balls, the fouls and the other buttons of a frame in play.
import { Button, classes, counted, html, IconButton, useKeys, useScene } from "../ui/index.js";
import { BALLS, Ball } from "./balls.js";
import { useDraft } from "./draft.js";

/** A foul that waits for its penalty, or a question that waits for its answer. @typedef {{reds?: number, question?: Core.Question} | null} Pending */

const PENALTIES = [4, 5, 6, 7];

/** @param {number} points @param {number} [reds] */
const foul = (points, reds) => `foul${points}${reds ? `:reds=${reds}` : ""}`;

/** @param {SnookerProps} props */
export function Controls({ view, legal, cursor, play }) {
  const draft = useDraft(cursor, /** @type {Pending} */ (null));
  const pending = draft.read();
  const { questions } = view;
  const cancel = () => draft.write(null);
  // One player can have two visits running, so the turn alone does not tell a double tap from two entries.
  useScene(cursor);

  /** @param {Core.Question | null} question */
  const ask = (question) => {
    if (question?.choices.length === 1) play(question.choices[0].action);
    else if (question) draft.write({ question });
  };
  /** @param {number} moreReds */
  const beginFoul = (moreReds) => draft.write({ reds: Math.min((draft.read()?.reds ?? 0) + moreReds, view.reds) });
  const onlyReplace = legal.has("replace") && !questions.miss;
  const miss = () => (onlyReplace ? play("replace") : ask(questions.miss));
  /** As its button is off while something is half entered, so is its key. @param {() => unknown} act */
  const unlessPending = (act) => () => draft.read() || act();

  /** An illegal key still goes to the engine, which says why not. @param {number} digit */
  const pressDigit = (digit) => {
    const now = draft.read();
    const action = !now
      ? BALLS[digit - 1]
      : now.question
        ? now.question.choices[digit - 1]?.action
        : PENALTIES.includes(digit) && foul(digit, now.reds);
    if (action) play(action);
  };
  useKeys({
    ...Object.fromEntries(BALLS.map((_, index) => [index + 1, () => pressDigit(index + 1)])),
    " ": unlessPending(() => play("end")),
    f: () => beginFoul(0),
    r: () => beginFoul(1),
    a: unlessPending(() => play("again")),
    b: unlessPending(() => play("free")),
    m: unlessPending(miss),
    o: unlessPending(() => ask(questions.out_of_turn)),
    s: unlessPending(() => ask(questions.start)),
    Escape: cancel,
  });

  /** @param {string} label @param {string} shortcut @param {boolean} allowed @param {() => void} onClick */
  const option = (label, shortcut, allowed, onClick) =>
    html`<${Button} shortcut=${shortcut} disabled=${!allowed || !!pending} onClick=${onClick}>${label}<//>`;
  const missLabel = onlyReplace ? "Put balls back" : legal.has("replace") ? "Miss or put back" : "Miss";
  const { start } = questions;
  return html`<div class=${classes("snooker-controls", pending?.question && "asking")}>
    <div class="snooker-baize">
      <div class="snooker-notice">
        <${Notice} view=${view} pending=${pending} />
        ${pending && html`<${IconButton} icon="close" label="Cancel" shortcut="Escape" onClick=${cancel} />`}
        ${!pending && start && html`<${Button} kind="quiet" icon="shuffle" shortcut="s" onClick=${() => ask(start)}>${start.choices.length === 1 ? "Swap starter" : view.respotted_black ? "Who starts" : "Start order"}<//>`}
      </div>
      ${
        pending?.question
          ? html`<${Choices} question=${pending.question} play=${play} />`
          : html`<${Pots} legal=${pending ? new Set() : legal} play=${play} />`
      }
    </div>
    <div class=${classes("snooker-fouls", pending?.reds !== undefined && "armed")} role="group" aria-label="Fouls">
      ${PENALTIES.map((points) => {
        const action = foul(points, pending?.reds);
        return html`<${Button} class="penalty" aria-label=${`Foul ${points}`} disabled=${!legal.has(action) || !!pending?.question}
          onClick=${() => play(action)}><span>Foul<kbd aria-hidden="true">f</kbd></span> <b>${points}</b><//>`;
      })}
      <${Button} shortcut="r" aria-pressed=${!!pending?.reds} disabled=${!view.reds || !!pending?.question} data-repeats onClick=${() => beginFoul(1)}>
        ${pending?.reds ? `${counted(pending.reds, "red")} lost` : "Reds lost"}
      <//>
    </div>
    <div class="snooker-options">
      ${option("Play again", "a", legal.has("again"), () => play("again"))}
      ${option("Free ball", "b", legal.has("free"), () => play("free"))}
      ${view.sides.length === 2 && option(missLabel, "m", onlyReplace || questions.miss !== null, miss)}
      ${option("Out of turn", "o", questions.out_of_turn !== null, () => ask(questions.out_of_turn))}
    </div>
    <${Button} kind="primary" class="snooker-end" shortcut="Space" disabled=${!legal.has("end") || !!pending}
      onClick=${() => play("end")}>End turn<//>
  </div>`;
}

/** @param {{legal: Set<string>, play(action: string): unknown}} props */
function Pots({ legal, play }) {
  return html`<div class="snooker-pots" role="group" aria-label="Pot a ball">
    ${BALLS.map(
      (
        name,
        index,
      ) => html`<button type="button" aria-label=${`Pot ${name}, ${index + 1}`} aria-keyshortcuts=${index + 1}
        data-repeats=${name === "red" || null} disabled=${!legal.has(name)} onClick=${() => play(name)}><${Ball} value=${index + 1} /></button>`,
    )}
  </div>`;
}

/** @param {{question: Core.Question, play(action: string): unknown}} props */
function Choices({ question, play }) {
  return html`<div class="snooker-choices" role="group" aria-label=${question.prompt}>
    ${question.choices.map(
      ({ label, action }, index) =>
        html`<${Button} shortcut=${String(index + 1)} onClick=${() => play(action)}><bdi>${label}</bdi><//>`,
    )}
  </div>`;
}

/** @param {{view: Snooker.SnookerView, pending: Pending}} props */
function Notice({ view, pending }) {
  const [text, urgent] = notice(view, pending);
  return html`<p role="status"><span class=${classes(urgent && "urgent")}>${text}</span></p>`;
}

/** What the scorer most needs to know, and whether it calls for something to be done. @param {Snooker.SnookerView} view @param {Pending} pending @returns {[string, boolean]} */
function notice(view, pending) {
  const name = (/** @type {number} */ index) => view.players[index].name;
  if (pending?.question) return [pending.question.prompt, false];
  // Naming the striker shows a scorer who has already entered the foul that this would be another one.
  if (pending?.reds) return [`${counted(pending.reds, "red")} lost by ${name(view.turn ?? 0)}. Which foul?`, true];
  if (pending) return ["Which foul?", true];
  if (view.miss_warning) return ["Warning: a third miss loses the frame", true];
  if (view.respot) return [`Re-spot the ${view.respot}`, true];
  if (view.foul) return [`${view.foul.miss ? "Foul and a miss" : "Foul"} by ${name(view.foul.player)}`, false];
  if (view.asked_by !== null) return [`Sent back by ${name(view.asked_by)}`, false];
  return [view.respotted_black ? "The re-spotted black decides" : "", false];
}
