// A team fixture's card: the running score, and each match with its players.
import { classes, html } from "../../ui/html.js";
import { dotted, sideName } from "./words.js";

/** @param {string[] | null} names */
export const playersText = (names) => (names === null ? "Not named" : names.join(" & ") || "Nobody");

/** @param {{view: Club.CompetitionView, fixture: Club.FixtureView, onPick?: (match: Club.CardMatchView) => void, children?: unknown}} props */
export function Card({ view, fixture, onPick, children }) {
  const [home, away] = fixture.score ?? fixture.card_score ?? [0, 0];
  /** @param {Club.CardMatchView} match */
  const row = (match) => {
    const part = view.card[match.part - 1];
    /** @param {number} side */
    const players = (side) =>
      html`<bdi class=${classes(!match.players[side]?.length && "unknown", match.winner === fixture.sides[side] && "won")}>${playersText(match.players[side])}</bdi>`;
    const note = match.state === "playing" ? "In play" : match.how === "forfeit" && "Forfeit";
    const content = html`<small>${dotted(part.label, part.game, note)}</small>
      ${players(0)}<b>${match.score?.join("–") ?? "v"}</b>${players(1)}`;
    const look = classes("cup-match", match.state);
    return onPick
      ? html`<button type="button" class=${look} data-part=${match.part} onClick=${() => onPick(match)}>${content}</button>`
      : html`<div class=${look} data-part=${match.part}>${content}</div>`;
  };
  return html`<section class="cup-card" aria-label="Card">
    <h2><bdi>${sideName(fixture, 0)}</bdi><span class="score">${home}–${away}</span><bdi>${sideName(fixture, 1)}</bdi></h2>
    ${children}
    <div class="cup-matches">${fixture.card.map(row)}</div>
  </section>`;
}
