import { html } from "../ui/index.js";
import { Cards } from "./cards.js";
import { Controls } from "./controls.js";
import { FrameResult } from "./frame-end.js";
import { Situation } from "./situation.js";

/** @param {SnookerProps} props */
export function Main(props) {
  const { view } = props;
  const scores = view.sides.map(({ name, players }) => `${name} ${view.players[players[0]].score}`).join(", ");
  const striker = view.turn === null ? "" : ` ${view.players[view.turn].name} is at the table.`;
  return html`<div class="snooker-main" data-sides=${view.sides.length}>
    <${Cards} view=${view} />
    <${Situation} view=${view} />
    <${view.turn === null ? FrameResult : Controls} ...${props} />
    <p class="visually-hidden" aria-live="polite">${scores}.${striker}</p>
  </div>`;
}
