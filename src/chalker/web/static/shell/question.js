// What the engine wants to know before it plays an action.
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";

/** `onAnswer` gets the action to play, or null if the dialog is closed. @param {{question: Core.Question, onAnswer(action: string | null): void}} props */
export function QuestionDialog({ question: first, onAnswer }) {
  const [question, ask] = useState(first);
  const { prompt, skip } = question;
  const choose = (/** @type {Core.Choice} */ { action, then }) => (then ? ask(then) : onAnswer(action));
  const onSkip = skip !== null && (() => onAnswer(skip));
  return html`<${Dialog} title=${prompt} onClose=${() => onAnswer(null)}
    actions=${onSkip && html`<${Button} shortcut="n" onClick=${onSkip}>Not sure<//>`}>
    <${Choices} choices=${question.choices} onChoose=${choose} onSkip=${onSkip} />
  <//>`;
}

/** A digit picks the choice that it spells or, if they are words, the one in that place. @param {{choices: Core.Choice[], onChoose(choice: Core.Choice): void, onSkip: (() => void) | false}} props */
function Choices({ choices, onChoose, onSkip }) {
  const digits = choices.every(({ label }) => /^\d$/.test(label));
  const keys = choices.map(({ label }, index) => (digits ? label : index < 9 ? String(index + 1) : ""));
  useKeys({ n: onSkip, ...Object.fromEntries(choices.map((choice, index) => [keys[index], () => onChoose(choice)])) });
  return html`<div class=${classes("answers", digits && "digits")}>
    ${choices.map(
      (choice, index) =>
        html`<${Button} shortcut=${(!digits && keys[index]) || null} onClick=${() => onChoose(choice)}><bdi>${choice.label}</bdi><//>`,
    )}
  </div>`;
}
