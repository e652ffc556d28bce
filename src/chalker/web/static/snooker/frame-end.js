// Giving up a frame, and what comes after one.
import { Button, confirm, html, Result, useKeys } from "../ui/index.js";
import { usePreview } from "./preview.js";

/** @param {View} view */
const endAction = (view) => (view.frame_over ? "endmatch" : "endmatch:now");

/** @param {View} view @param {(action: string) => unknown} play */
async function endMatch(view, play) {
  const text = view.frame_over
    ? "The frames played so far decide it."
    : `Frame ${view.frame} is unfinished and will not count. To play on another day, just leave: the match is saved.`;
  if (await confirm({ title: "End the match?", text, action: "End match" })) play(endAction(view));
}

/** In place of the controls, once the frame has a result. @param {PageProps} props */
export function FrameResult({ view, play }) {
  useKeys({ n: !view.over && (() => play("newframe")), e: !view.over && (() => endMatch(view, play)) });
  if (view.over) {
    const frames = view.players.map((player) => player.places[0]).join(" – ");
    const unfinished = view.frame_over ? "" : `. Frame ${view.frame} was not finished.`;
    return html`<${Result} view=${view}><p class="muted">Frames won: ${frames}${unfinished}</p><//>`;
  }
  const winner = view.players.find((player) => player.place === 1);
  return html`<section class="result snooker-frame-over" aria-label="Result">
    <h2 role="status"><bdi>${winner?.name}</bdi> <span>wins frame ${view.frame}</span></h2>
    <div class="row">
      <${Button} kind="primary" class="large" shortcut="n" onClick=${() => play("newframe")}>New frame<//>
      <${Button} class="large" shortcut="e" onClick=${() => endMatch(view, play)}>End match<//>
    </div>
  </section>`;
}

/** The Stats page's buttons. Each returns to the scoreboard, where its effect shows. @param {PageProps} props */
export function FrameActions({ view, legal, play, preview, go }) {
  /** @param {string} action */
  const playAndReturn = async (action) => {
    if (await play(action)) go("Main");
  };
  /** @param {string} action */
  const giveUp = async (action) => {
    const offer = view.concessions.find((/** @type {Json} */ each) => each.action === action);
    const name = offer && view.players[offer.player].name;
    const question =
      action === "winner"
        ? { title: `Give first place to ${name}?`, text: "It can still be won without snookers.", action: "Set winner" }
        : { title: `Does ${name} concede?`, text: "They do not need snookers yet.", action: "Concede", danger: true };
    if (!offer?.confirm || (await confirm(question))) playAndReturn(action);
  };
  const rerack = async () => {
    const question = {
      title: "Re-rack?",
      text: "This frame starts again, and its scores are dropped.",
      action: "Re-rack",
    };
    if (await confirm(question)) playAndReturn("rerack");
  };

  const forTwo = view.players.length === 2;
  const conceder = view.concessions.find((/** @type {Json} */ each) => each.action === "concede");
  const { refusal } = usePreview({ view, preview }, forTwo || conceder || view.turn === null ? null : "concede");
  const concede = (/** @type {number | undefined} */ player) =>
    player === undefined ? "Concede" : `Concede: ${view.players[player].name}`;
  const buttons = [
    ...(forTwo
      ? [
          { action: "concede:0", label: concede(0), key: "1", run: giveUp },
          { action: "concede:1", label: concede(1), key: "2", run: giveUp },
          { action: "rerack", label: "Re-rack", key: "r", run: rerack },
        ]
      : [
          { action: "concede", label: concede(conceder?.player), key: "c", run: giveUp },
          { action: "winner", label: "Set winner", key: "w", run: giveUp },
        ]),
    { action: "newframe", label: "New frame", key: "n", run: playAndReturn },
    { action: endAction(view), label: "End match", key: "e", run: () => endMatch(view, playAndReturn) },
  ];
  useKeys(Object.fromEntries(buttons.map(({ action, key, run }) => [key, legal.has(action) && (() => run(action))])));
  return html`<div class="stats-actions snooker-actions">
    ${refusal && html`<p class="muted">${refusal}</p>`}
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
