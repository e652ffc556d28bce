// One match in a box of any size. It draws a scorecard, and knows no game.
import { playerColour } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { bestGrid, shrunk, tracks } from "./fit.js";
import { boundsOf, Picture } from "./picture.js";

const HEAD_EM = 1.9;
const FOOT_EM = 2;
const LEAST_FULL_PX = 18;
const FULL_SHARE = 0.04; // Of the height.
const PICTURE_SHARE = 0.62;
const MARKS = ["", "M3 9L9 3", "M3 9L9 3M3 3l6 6", "M3 9L9 3M3 3l6 6M6 .8a5.2 5.2 0 100 10.4A5.2 5.2 0 006 .8"];

/** A piece's own colour is lightened, so that black can be read. @param {Core.SideScore} side */
export const colourOf = ({ colour, player }) =>
  colour ? `color-mix(in oklab, ${colour} 72%, white)` : playerColour(player);

/** A side has its score under its name, with or without the small print, or beside it. @typedef {"full" | "brief" | "row"} Layout */

/** The em that a side needs. @param {Core.Scorecard} card @returns {Record<Layout, Room>} */
export function shapesOf({ sides, targets = [] }) {
  const marks = { width: 1.15 * targets.length, height: targets.length ? 2.1 : 0 };
  const tallies = sides[0].tallies.length;
  const underName = (tallies ? 1.5 : 0) + marks.height;
  return {
    full: { width: Math.max(10.5, marks.width), height: 10.4 + underName },
    brief: { width: Math.max(8, marks.width), height: (targets.length ? 4.7 : 6) + underName },
    row: { width: Math.max(12.5 + 1.7 * tallies, marks.width), height: 2.7 + marks.height },
  };
}

/** In full if the small print can then be read from across a room, and otherwise as is largest. @param {Core.Scorecard} card @param {Room} room */
function arrangeSides(card, room, inRows = false) {
  const shapes = shapesOf(card);
  const [full, brief, row] = /** @type {Layout[]} */ (["full", "brief", "row"]).map((layout) => ({
    layout,
    ...bestGrid(card.sides.length, shapes[layout], room),
  }));
  if (inRows) return row;
  if (full.size >= Math.max(LEAST_FULL_PX, FULL_SHARE * innerHeight)) return full;
  return brief.size > row.size ? brief : row;
}

/** The picture goes beside the sides or above them, whichever makes it larger. @param {Core.Picture} picture @param {Room} room @param {number} gap */
function shareWith(picture, { width, height }, gap) {
  const bounds = boundsOf(picture);
  const beside = Math.min((PICTURE_SHARE * width) / bounds.width, height / bounds.height);
  const above = Math.min(width / bounds.width, (PICTURE_SHARE * height) / bounds.height);
  return beside >= above
    ? { scale: beside, isAbove: false, rest: { width: width - beside * bounds.width - gap, height } }
    : { scale: above, isAbove: true, rest: { width, height: height - above * bounds.height - gap } };
}

/** `size` is the font size of its head and foot. `plain` leaves out the picture. @param {{board: WatchedBoard, room: Room, size: number, plain?: boolean, inRows?: boolean}} props */
export function Match({ board, room, size, plain, inRows }) {
  const card = /** @type {Core.Scorecard} */ (board.card);
  const body = { width: room.width, height: room.height - (HEAD_EM + FOOT_EM) * size };
  const share = card.picture && !plain ? shareWith(card.picture, body, size / 2) : null;
  const grid = arrangeSides(card, share?.rest ?? body, inRows);
  const about = [card.competition, card.title, card.length].filter(Boolean).join(" · ");
  const latest = card.over ? card.result_text : card.latest;
  return html`<section class=${classes("tv-match", board.stale && "stale")} data-board=${board.id} data-cursor=${card.cursor}
    style=${{ fontSize: `${size}px`, width: `${room.width}px`, height: `${room.height}px` }}>
    <header style=${{ height: `${HEAD_EM}em` }}>
      ${board.name && html`<h2>${board.name}</h2>`}<p><bdi>${about}</bdi></p>
      ${board.stale && html`<strong class="tv-stale">Not live</strong>`}
    </header>
    <div class=${classes("tv-body", share?.isAbove && "above")}>
      ${share && html`<${Picture} picture=${card.picture} scale=${share.scale} />`}
      <div class=${classes("tv-sides", grid.layout === "row" ? "rows" : "stacked", grid.layout === "brief" && "brief")} style=${{ fontSize: `${grid.size}px`, ...tracks(grid) }}>
        ${card.sides.map((side) => html`<${Side} card=${card} side=${side} wide=${grid.cell.width / grid.size} layout=${grid.layout} />`)}
      </div>
    </div>
    <footer style=${{ height: `${FOOT_EM}em` }}>
      <p class=${classes("tv-latest", (card.cheer || card.over) && "cheer")}><bdi>${latest}</bdi></p>
      <${Facts} facts=${card.situation} />
    </footer>
  </section>`;
}

/** `wide` is its width in em. @param {{card: Core.Scorecard, side: Core.SideScore, wide: number, layout: Layout}} props */
function Side({ card, side, wide, layout }) {
  const digits = Math.max(...card.sides.map(({ score }) => score.length));
  const tallies = side.tallies.length;
  // In em, from the sizes in screen.css.
  const besideName = tallies ? 3.7 + 1.7 * tallies : 1.1 * Math.min(3, digits) + 0.27 * card.score_label.length;
  const forName = wide - (layout === "row" ? 2.2 + besideName : 1.5);
  const style = {
    "--side": colourOf(side),
    "--name": String(shrunk(side.name.length, forName * 1.6)),
    "--digits": String(shrunk(digits, 3, 0.3)),
  };
  return html`<div class=${classes("tv-side", side.state)} style=${style}>
    <h3><bdi>${side.name}</bdi>${side.state === "winner" && html`<${Icon} name="trophy" />`}</h3>
    <${Facts} facts=${side.tallies} class="tv-tallies" />
    <p class="tv-score score"><small>${card.score_label}</small><b>${side.score}</b></p>
    <p class="tv-note">${side.note}</p>
    ${layout === "full" && html`<${Facts} facts=${side.figures} class="tv-figures" />`}
    ${card.targets && html`<${Marks} targets=${card.targets} marks=${side.marks ?? []} />`}
    ${side.progress !== undefined && html`<span class="tv-progress" style=${{ width: `${100 * side.progress}%` }} />`}
  </div>`;
}

/** @param {{facts: Core.Fact[], class?: string}} props */
function Facts({ facts, class: more }) {
  if (!facts.length) return null;
  return html`<dl class=${classes("tv-facts", more)}>
    ${facts.map(({ label, text }) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}
  </dl>`;
}

/** @param {{targets: string[], marks: number[]}} props */
function Marks({ targets, marks }) {
  return html`<ol class="tv-marks">
    ${targets.map(
      (target, index) => html`<li class=${classes(marks[index] === MARKS.length - 1 && "closed")}>
        <svg viewBox="0 0 12 12" role="img" aria-label=${`${marks[index]} marks`}><path d=${MARKS[marks[index]]} /></svg>
        <span>${target.length > 4 ? target[0] : target}</span>
      </li>`,
    )}
  </ol>`;
}
