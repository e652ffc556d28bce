import { useErrorBoundary } from "preact/hooks";
import { show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Emblem } from "./emblem.js";

/** @typedef {import("../storage/store.js").Summary} Summary */

const MOST_NAMES = 4;

/** @param {number} time */
export function when(time) {
  const date = new Date(time);
  const today = new Date();
  if (date.toDateString() === today.toDateString()) return `Today, ${date.toTimeString().slice(0, 5)}`;
  const [, month, day, year] = date.toDateString().split(" ");
  return `${Number(day)} ${month}${date.getFullYear() === today.getFullYear() ? "" : ` ${year}`}`;
}

/** @param {{match: Summary}} props */
function Outline({ match }) {
  const { view } = match.snapshot;
  // The largest unit that anyone has won yet.
  const unit = ["sets", "legs", "off"].find((key) => view.players.some((player) => player[key] > 0)) ?? "score";
  /** @param {View["players"][0]} player @param {number} index */
  const line = (player, index) => html`<span class=${classes("saved-player", view.winners.includes(index) && "won")}>
    <bdi>${player.name}</bdi>
    ${view.winners.includes(index) && html`<span role="img" aria-label="won"><${Icon} name="trophy" /></span>`}
    ${typeof player[unit] === "number" && html`<b>${player[unit]}</b>`}
  </span>`;
  const state = view.notice ? "Read only" : view.over ? "Finished" : "In play";
  return html`<${Emblem} family=${view.family} />
    <span class="saved-text">
      <span class="saved-head"><strong>${String(match.title)}</strong><small>${state} · ${when(match.updated)}</small></span>
      <span class="saved-players">
        ${view.players.slice(0, MOST_NAMES).map(line)}
        ${view.players.length > MOST_NAMES && html`<small>+${view.players.length - MOST_NAMES}</small>`}
      </span>
    </span>`;
}

/** A match to open with one tap. Its journal may be sound even if its summary is not. @param {{match: Summary}} props */
export function SavedMatch({ match }) {
  const [damaged] = useErrorBoundary();
  const open = () =>
    show({ name: "match", session: Session.resume(damaged ? { ...match, title: "Match", build: "" } : match) });
  return html`<button type="button" class="saved-match" onClick=${open}>
    ${damaged ? html`<${Icon} name="warning" /><strong>Damaged save</strong>` : html`<${Outline} match=${match} />`}
  </button>`;
}
