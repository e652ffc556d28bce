// The balls, the fouls and the other buttons of a frame in play.
import { Button, classes, counted, html, IconButton, useKeys } from "../ui/index.js";
import { BALLS, Ball } from "./balls.js";
import { useDraft } from "./draft.js";
import { questions } from "./questions.js";

/** @typedef {import("./questions.js").Question} Question */
/** A foul that waits for its penalty, or a question that waits for its answer. @typedef {{reds?: number, question?: Question} | null} Pending */

const PENALTIES = [4, 5, 6, 7];

/** @param {number} points @param {number} [reds] */
const foul = (points, reds) => `foul${points}${reds ? `:reds=${reds}` : ""}`;

/** @param {PageProps} props */
export function Controls({ view, legal, play }) {
  const draft = useDraft(view, /** @type {Pending} */ (null));
  const pending = draft.read();
  const asked = questions(view, legal);
  const cancel = () => draft.write(null);

  /** @param {string} action */
  const send = (action) => {
    cancel();
    play(action);
  };
  /** @param {Question} question */
  const ask = (question) => {
    if (question.choices.length === 1) send(question.choices[0].action);
    else if (question.choices.length) draft.write({ question });
  };
  const loseRed = () => draft.write({ reds: Math.min((draft.read()?.reds ?? 0) + 1, view.reds) });
  const miss = () => (legal.has("replace") ? send("replace") : ask(asked.miss));

  /** An illegal key still goes to the engine, which says why not. @param {number} digit */
  const pressDigit = (digit) => {
    const now = draft.read();
    const action = !now
      ? BALLS[digit - 1]
      : now.question
        ? now.question.choices[digit - 1]?.action
        : PENALTIES.includes(digit) && foul(digit, now.reds);
    if (action) send(action);
  };
  useKeys({
    ...Object.fromEntries(BALLS.map((_, index) => [index + 1, () => pressDigit(index + 1)])),
    " ": () => !draft.read() && send("end"),
    f: () => draft.write(draft.read() ? null : { reds: 0 }),
    r: view.reds > 0 && loseRed,
    a: () => send("again"),
    b: () => send("free"),
    m: miss,
    o: () => ask(asked.outOfTurn),
    s: () => ask(asked.start),
    Escape: cancel,
  });

  /** @param {string} label @param {string} shortcut @param {boolean} allowed @param {() => void} onClick */
  const option = (label, shortcut, allowed, onClick) =>
    html`<${Button} shortcut=${shortcut} disabled=${!allowed || !!pending} onClick=${onClick}>${label}<//>`;
  const canReplace = legal.has("replace");
  const start = asked.start.choices;
  return html`<div class="snooker-controls">
    <div class="snooker-baize">
      <div class="snooker-notice">
        <${Notice} view=${view} pending=${pending} />
        ${pending && html`<${IconButton} icon="close" label="Cancel" shortcut="Escape" onClick=${cancel} />`}
        ${!pending && start.length > 0 && html`<${Button} kind="quiet" icon="shuffle" shortcut="s" onClick=${() => ask(asked.start)}>${start.length > 1 ? "Start order" : "Swap starter"}<//>`}
      </div>
      ${
        pending?.question
          ? html`<${Choices} question=${pending.question} send=${send} />`
          : html`<${Pots} legal=${pending ? new Set() : legal} send=${send} />`
      }
    </div>
    <div class=${classes("snooker-fouls", pending?.reds !== undefined && "armed")} role="group" aria-label="Fouls">
      ${PENALTIES.map((points) => {
        const action = foul(points, pending?.reds);
        return html`<${Button} class="penalty" aria-label=${`Foul ${points}`} disabled=${!legal.has(action) || !!pending?.question}
          onClick=${() => send(action)}><span>Foul<kbd aria-hidden="true">f</kbd></span> <b>${points}</b><//>`;
      })}
      <${Button} shortcut="r" aria-pressed=${!!pending?.reds} disabled=${!view.reds || !!pending?.question} onClick=${loseRed}>
        ${pending?.reds ? `${counted(pending.reds, "red")} lost` : "Reds lost"}
      <//>
    </div>
    <div class="snooker-options">
      ${option("Play again", "a", legal.has("again"), () => send("again"))}
      ${option("Free ball", "b", legal.has("free"), () => send("free"))}
      ${view.players.length === 2 && option(canReplace ? "Put balls back" : "Miss", "m", canReplace || legal.has("miss"), miss)}
      ${option("Out of turn", "o", asked.outOfTurn.choices.length > 0, () => ask(asked.outOfTurn))}
    </div>
    <${Button} kind="primary" class="snooker-end" shortcut="Space" disabled=${!legal.has("end") || !!pending}
      onClick=${() => send("end")}>End turn<//>
  </div>`;
}

/** @param {{legal: Set<string>, send(action: string): void}} props */
function Pots({ legal, send }) {
  return html`<div class="snooker-pots" role="group" aria-label="Pot a ball">
    ${BALLS.map(
      (
        name,
        index,
      ) => html`<button type="button" aria-label=${`Pot ${name}, ${index + 1}`} aria-keyshortcuts=${index + 1}
        disabled=${!legal.has(name)} onClick=${() => send(name)}><${Ball} value=${index + 1} /></button>`,
    )}
  </div>`;
}

/** @param {{question: Question, send(action: string): void}} props */
function Choices({ question, send }) {
  return html`<div class="snooker-choices" role="group" aria-label=${question.title}>
    ${question.choices.map(
      ({ labels, action }, index) =>
        html`<${Button} shortcut=${String(index + 1)} onClick=${() => send(action)}>${labels.map((label) => html`<bdi>${label}</bdi>`)}<//>`,
    )}
  </div>`;
}

/** @param {{view: View, pending: Pending}} props */
function Notice({ view, pending }) {
  const [text, urgent] = notice(view, pending);
  return html`<p role="status"><span class=${classes(urgent && "urgent")}>${text}</span></p>`;
}

/** What the scorer most needs to know, and whether it calls for something to be done. @param {View} view @param {Pending} pending @returns {[string, boolean]} */
function notice(view, pending) {
  const name = (/** @type {number} */ index) => view.players[index].name;
  if (pending?.question) return [pending.question.title, false];
  // Naming the striker shows a scorer who has already entered the foul that this would be another one.
  if (pending?.reds) return [`${counted(pending.reds, "red")} lost by ${name(view.turn ?? 0)}. Which foul?`, true];
  if (pending) return ["Which foul?", true];
  if (view.miss_warning) return ["Warning: a third miss loses the frame", true];
  if (view.respot) return [`Re-spot the ${view.respot}`, true];
  if (view.foul) return [`${view.foul.miss ? "Foul and a miss" : "Foul"} by ${name(view.foul.player)}`, false];
  if (view.play_again) return [`Sent back by ${name(view.asked_by)}`, false];
  return [view.respotted_black ? "The re-spotted black decides" : "", false];
}
