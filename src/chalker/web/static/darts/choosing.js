// Picking a player or a side: who opens, who was nearer the bull, who concedes.
import { Button, html, PlayerName, useKeys } from "../ui/index.js";

/** @typedef {{name: string, player: number}} Candidate */

/** A side goes by its first player. @param {Darts.DartsView} view @returns {Candidate[]} */
export const sidesOf = (view) => view.sides.map(({ name, players }) => ({ name, player: players[0] }));

/** @param {Darts.DartsView} view @returns {Candidate[]} */
export const playersOf = (view) => view.players.map(({ name }, player) => ({ name, player }));

/** Each button makes an action such as `start:2`. @param {{verb: string, candidates: Candidate[], onAction(action: string): void}} props */
export function Candidates({ verb, candidates, onAction }) {
  const choose = (/** @type {Candidate} */ { player }) => onAction(`${verb}:${player + 1}`);
  useKeys(Object.fromEntries(candidates.map((each, place) => [place + 1, () => choose(each)])));
  return html`<div class="darts-candidates">
    ${candidates.map(
      (each, place) => html`<${Button} key=${each.player} shortcut=${place < 9 ? String(place + 1) : null}
        onClick=${() => choose(each)}><${PlayerName} index=${each.player} name=${each.name} /><//>`,
    )}
  </div>`;
}
