// What the scorer is asked: about a total, and about the bull-up.
import { useState } from "preact/hooks";
import { Button, Dialog, html, PlayerName, useKeys } from "../ui/index.js";

/** @typedef {{darts: number, at_double: number, suffix: string}} Answer */

/** The ways in which a total (null for a bust) can have been thrown, if the engine wants to know. @param {View} view @param {number | null} points @returns {Answer[] | undefined} */
export function answersFor(view, points) {
  /** @param {{lowest: number | null, highest: number}} question */
  const covers = ({ lowest, highest }) =>
    points === null || lowest === null ? points === lowest : lowest <= points && points <= highest;
  return view.questions.find(covers)?.answers;
}

/** @param {{answers: Answer[], onAnswer(suffix: string): void, onClose(): void}} props */
export function TotalQuestion({ answers, onAnswer, onClose }) {
  const [open, narrow] = useState(answers);
  const about = open.some(({ darts }) => darts !== open[0].darts) ? "darts" : "at_double";
  const choose = (/** @type {number} */ number) => {
    const left = open.filter((answer) => answer[about] === number);
    if (left.length === 1) onAnswer(left[0].suffix);
    else narrow(left);
  };
  const choices = [...new Set(open.map((answer) => answer[about]))].map((number) => ({ number, label: number }));
  const skip = about === "at_double" && (() => onAnswer(open[0].suffix.split("@")[0]));
  return html`<${Dialog} title=${about === "darts" ? "How many darts did it take?" : "How many darts at a double?"}
    onClose=${onClose} actions=${skip && html`<${Button} shortcut="n" onClick=${skip}>Not sure<//>`}>
    <${Choices} class="darts-counts" choices=${choices} onChoose=${choose} keys=${{ n: skip }} />
  <//>`;
}

/** @param {{players: View["players"], onChoose(number: number): void, onClose(): void}} props */
export function BullUp({ players, onChoose, onClose }) {
  const choices = players.map(({ name }, index) => ({
    number: index + 1,
    label: html`<${PlayerName} index=${index} name=${name} />`,
  }));
  return html`<${Dialog} title="Who throws first?" onClose=${onClose}>
    <${Choices} class="darts-openers" choices=${choices} onChoose=${onChoose} />
  <//>`;
}

/** @param {{class: string, choices: {number: number, label: unknown}[], onChoose(number: number): void, keys?: Parameters<typeof useKeys>[0]}} props */
function Choices({ class: name, choices, onChoose, keys }) {
  useKeys({ ...keys, ...Object.fromEntries(choices.map(({ number }) => [number, () => onChoose(number)])) });
  return html`<div class=${name}>
    ${choices.map(
      ({ number, label }) => html`<${Button} key=${number} shortcut=${label === number ? null : String(number)}
        onClick=${() => onChoose(number)}>${label}<//>`,
    )}
  </div>`;
}
