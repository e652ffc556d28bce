import { useContext } from "preact/hooks";
import { TaskButton } from "./button.js";
import { playerColour } from "./format.js";
import { classes, html } from "./html.js";
import { Icon } from "./icon.js";
import { MatchContext } from "./match-hooks.js";

const TAGS = { turn: "To play", again: "Play again", winner: "Winner", out: "Out" };

/**
 * A player's name over whatever the game shows of them. Each state has an outline and a tag in words.
 * @param {{index: number, player: {name: string, computer?: unknown}, state?: keyof typeof TAGS | null | false, tag?: string, class?: string, children?: unknown}} props
 */
export function PlayerCard({ index, player, state, tag, class: more, children }) {
  const words = tag ?? (state && TAGS[state]);
  return html`<section class=${classes("player-card", state, more)} style=${{ "--player": playerColour(index) }}
    aria-label=${player.name} aria-current=${state === "turn" || state === "again" ? "true" : null} data-player=${index}>
    ${words && html`<span class="player-tag">${words}</span>`}
    <h2 class="player-name">
      <${PlayerName} index=${index} name=${player.name} />
      ${player.computer != null && html`<span role="img" aria-label="Computer"><${Icon} name="computer" /></span>`}
    </h2>
    ${children}
  </section>`;
}

/**
 * A card's score. It fills the room that the rest of the card leaves, and is never under 32 px while it fits across.
 * It is sized for at least `digits` characters, so that it does not grow as it shortens.
 * @param {{value: unknown, label?: string, digits?: number, class?: string}} props
 */
export function Score({ value, label, digits = 3, class: more }) {
  const text = String(value);
  return html`<p class=${classes("card-score", more)} style=${{ "--digits": String(Math.max(digits, text.length)) }}>
    ${label && html`<span class="visually-hidden">${label} </span>`}<span class="score" data-score>${text}</span>
  </p>`;
}

/** A name with its colour, cut short if it must be. @param {{index: number, name: string}} props */
export function PlayerName({ index, name }) {
  return html`<span class="named" style=${{ "--player": playerColour(index) }}><bdi>${name}</bdi></span>`;
}

/** How the match ended, and a rematch: for where the controls were. Its children go under the heading. @param {{children?: unknown}} props */
export function Result({ children }) {
  const { snapshot, rematch } = useContext(MatchContext);
  const { result, result_text: text, fixture } = /** @type {Snapshot} */ (snapshot);
  return html`<section class="result" aria-label="Result">
    ${result.ending === "won" && html`<${Icon} name="trophy" />`}
    <h2 role="status">${text.replace(/\.$/, "")}</h2>
    ${children}
    ${!fixture && html`<${TaskButton} kind="primary" onClick=${rematch}>Rematch<//>`}
  </section>`;
}
