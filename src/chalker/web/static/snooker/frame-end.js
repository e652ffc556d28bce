// Giving up a frame, and what comes after one.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, confirm, html, Result, useKeys } from "../ui/index.js";
import { usePreview } from "./preview.js";

/** @param {Snooker.SnookerView} view */
const endAction = (view) => (view.frame_over ? "endmatch" : "endmatch:now");

/** @param {Snooker.SnookerView} view */
export function frameWinner(view) {
  const side = view.sides.find(({ players }) => view.players[players[0]].place === 1);
  return { name: side?.name, verb: side?.players.length === 2 ? "win" : "wins" };
}

/** @param {Snooker.SnookerView} view @param {(action: string) => unknown} play */
async function endMatch(view, play) {
  const text = view.frame_over
    ? "The frames played so far decide it."
    : `Frame ${view.frame} is unfinished and will not count. To play on another day, just leave: the match is saved.`;
  if (await confirm({ title: "End the match?", text, action: "End match" })) play(endAction(view));
}

/** In place of the controls, once the frame has a result. @param {SnookerProps} props */
export function FrameResult({ view, play }) {
  useKeys({ n: !view.over && (() => play("newframe")), e: !view.over && (() => endMatch(view, play)) });
  if (view.over) {
    const unfinished = !view.frame_over && html`<p class="muted">Frame ${view.frame} was not finished.</p>`;
    return html`<${Result}>${unfinished}<//>`;
  }
  const winner = frameWinner(view);
  return html`<section class="result snooker-frame-over" aria-label="Result">
    <h2 role="status"><bdi>${winner.name}</bdi> <span>${winner.verb} frame ${view.frame}</span></h2>
    <div class="row">
      <${Button} kind="primary" class="large" shortcut="n" onClick=${() => play("newframe")}>New frame<//>
      <${Button} class="large" shortcut="e" onClick=${() => endMatch(view, play)}>End match<//>
    </div>
  </section>`;
}

/** The Stats page's buttons. Each returns to the scoreboard, where its effect shows. @param {SnookerProps} props */
export function FrameActions({ view, legal, cursor, cause, play, preview, go }) {
  // Not on the result of `play`, since a concession may first wait for the answer to a question.
  const openedWith = useRef(view);
  useLayoutEffect(() => {
    if (cause === "play" && view !== openedWith.current) go("Main");
  }, [cursor]);
  const sideName = (/** @type {number} */ player) => view.sides[view.players[player].side].name;
  const rerack = async () => {
    const question = {
      title: "Re-rack?",
      text: "This frame starts again, and its scores are dropped.",
      action: "Re-rack",
    };
    if (await confirm(question)) play("rerack");
  };

  const forTwo = view.sides.length === 2;
  /** @param {string} action */
  const useRefusal = (action) =>
    usePreview({ view, preview }, forTwo || view.turn === null || legal.has(action) ? null : action).refusal;
  const reasons = [
    ["Concede", useRefusal("concede")],
    ["Set winner", useRefusal("winner")],
  ];
  const conceder = view.concessions.find((each) => each.action === "concede");
  const concede = (/** @type {number | undefined} */ player) =>
    player === undefined ? "Concede" : `Concede: ${sideName(player)}`;
  const buttons = [
    ...(forTwo
      ? [
          ...view.sides.map(({ players: [player] }, side) => ({
            action: `concede:${player}`,
            label: concede(player),
            key: String(side + 1),
            run: play,
          })),
          { action: "rerack", label: "Re-rack", key: "r", run: rerack },
        ]
      : [
          { action: "concede", label: concede(conceder?.player), key: "c", run: play },
          { action: "winner", label: "Set winner", key: "w", run: play },
        ]),
    { action: "newframe", label: "New frame", key: "n", run: play },
    { action: endAction(view), label: "End match", key: "e", run: () => endMatch(view, play) },
  ];
  useKeys(Object.fromEntries(buttons.map(({ action, key, run }) => [key, legal.has(action) && (() => run(action))])));
  return html`<div class="stats-actions snooker-actions">
    ${reasons.map(([label, reason]) => reason && html`<p class="muted"><b>${label}:</b> ${reason}</p>`)}
    ${buttons.map(
      ({
        action,
        label,
        key,
        run,
      }) => html`<${Button} kind=${action === "newframe" && legal.has(action) ? "primary" : undefined}
        shortcut=${key} disabled=${!legal.has(action)} onClick=${() => run(action)}><span>${label}</span><//>`,
    )}
  </div>`;
}
