import { useErrorBoundary } from "preact/hooks";
import { show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Emblem } from "./emblem.js";

/** @typedef {import("../storage/library.js").Summary} Summary */

const MOST_SIDES = 4;
/** @type {Record<Core.Result["ending"], string>} */
const ENDINGS = { playing: "In play", won: "Finished", drawn: "Drawn", lost: "Lost", abandoned: "Abandoned" };

/** @param {number} time */
export function when(time) {
  const date = new Date(time);
  const today = new Date();
  if (date.toDateString() === today.toDateString()) return `Today, ${date.toTimeString().slice(0, 5)}`;
  const [, month, day, year] = date.toDateString().split(" ");
  return `${Number(day)} ${month}${date.getFullYear() === today.getFullYear() ? "" : ` ${year}`}`;
}

/** Each side's score in the match or, where that says nothing, its points in the game. @param {Summary} match */
function sidesOf({ result, players }) {
  if (!result) return players.map((name) => ({ name, won: false, figure: null }));
  const total = result.sides.reduce((sum, side) => sum + side.score, 0);
  const telling = total > (result.ending === "won" ? 1 : 0);
  return result.sides.map(({ name, rank, score, points }) => ({
    name,
    won: result.ending === "won" && rank === 1,
    figure: !result.unit ? null : telling ? score : (points ?? score),
  }));
}

/** @param {{match: Summary}} props */
export function Outline({ match }) {
  const sides = sidesOf(match);
  /** @param {(typeof sides)[0]} side */
  const line = ({ name, won, figure }) => html`<span class=${classes("saved-player", won && "won")}>
    <bdi>${name}</bdi>
    ${won && html`<span role="img" aria-label="won"><${Icon} name="trophy" /></span>`}
    ${figure !== null && html`<b>${figure}</b>`}
  </span>`;
  const state = match.readOnly ? "Read only" : match.result && ENDINGS[match.result.ending];
  return html`<${Emblem} family=${match.family} />
    <span class="saved-text">
      <span class="saved-head">
        <strong>${String(match.title)}</strong><small>${[state, when(match.updated)].filter(Boolean).join(" · ")}</small>
      </span>
      <span class="saved-players">
        ${sides.slice(0, MOST_SIDES).map(line)}
        ${sides.length > MOST_SIDES && html`<small>+${sides.length - MOST_SIDES}</small>`}
      </span>
    </span>`;
}

/** A match to open with one tap. Its journal may be sound even if its summary is not. @param {{match: Summary}} props */
export function SavedMatch({ match }) {
  const [damaged] = useErrorBoundary();
  return html`<button type="button" class="saved-match" onClick=${() => show({ name: "match", session: Session.resume(match) })}>
    ${damaged ? html`<${Icon} name="warning" /><strong>Damaged save</strong>` : html`<${Outline} match=${match} />`}
  </button>`;
}
