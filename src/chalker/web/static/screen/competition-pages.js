// A competition's pages. They are a third of the screen's files, so they load after the first score is shown.
import { Winners } from "../competition/draw/boards.js";
import { wallPages } from "../competition/draw/wall.js";
import { boardWord, byId, dotted, roundOf, versus } from "../competition/draw/words.js";
import { classes, html } from "../ui/html.js";
import { bestGrid, inPieces, PHONE_PX } from "./fit.js";
import { progressOf } from "./progress.js";

const MOST_FIXTURES = 6;
const FIXTURE = { width: 19, height: 2.9 };

/** @typedef {import("./pages.js").Page} Page */

/** @param {Club.CompetitionView} view @returns {Page[]} */
export function drawPages(view) {
  const about = dotted(view.game, progressOf(view));
  const pages = wallPages(view).map((draw, index) => ({ id: `draw ${view.id} ${index}`, draw }));
  if (view.over && view.winners.length) pages.push({ id: `winners ${view.id}`, draw: (room) => winners(view, room) });
  return pages.map((page) => ({ ...page, title: view.name, about, boards: [] }));
}

/** @param {Club.CompetitionView} view @param {Room} room */
const winners = (view, room) =>
  html`<div class="tv-winners" style=${{ fontSize: `${Math.min(room.width / 20, room.height / 12)}px` }}><${Winners} view=${view} /></div>`;

/** Those who are called to a board, and then those who are ready and wait for one. @param {Club.CompetitionView} view @returns {Page[]} */
export function nextPage(view) {
  const fixtures = byId(view.fixtures);
  const called = view.boards.flatMap(({ fixture }) => fixtures.get(fixture ?? "") ?? []);
  const waiting = view.fixtures.filter((each) => each.state === "ready" && !called.includes(each));
  const toStart = called.filter((each) => each.state === "ready");
  const listed = [...toStart, ...waiting].slice(0, Math.max(MOST_FIXTURES, toStart.length));
  /** @param {Club.FixtureView} fixture */
  const row = (fixture) => html`<li key=${fixture.id} class=${classes(fixture.board && "called")}>
    <b>${fixture.board ? `${boardWord(view)} ${fixture.board}` : "To come"}</b>
    <strong><bdi>${versus(fixture)}</bdi></strong>
    <span>${dotted(roundOf(view, fixture), fixture.marker && `Marker: ${fixture.marker}`)}</span>
  </li>`;
  return inPieces(listed, 2 * MOST_FIXTURES).map((piece, index) => ({
    id: `next ${view.id} ${index}`,
    title: "Next",
    about: view.name,
    boards: [],
    draw(room) {
      const longest = Math.max(...piece.map((each) => versus(each).length));
      const shape = {
        ...FIXTURE,
        width: Math.min(room.width < PHONE_PX ? FIXTURE.width : 28, Math.max(FIXTURE.width, 6.5 + 0.55 * longest)),
      };
      const { across, size } = bestGrid(piece.length, shape, room);
      const fontSize = `${Math.min(size, room.height / 10)}px`;
      return html`<ol class="tv-next" style=${{ fontSize, gridTemplateColumns: `repeat(${across}, minmax(0, 28em))` }}>
        ${piece.map(row)}
      </ol>`;
    },
  }));
}
