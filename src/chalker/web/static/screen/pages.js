// The pages that a night has, in the order in which a screen turns them.
import { Winners } from "../competition/draw/boards.js";
import { wallPages } from "../competition/draw/wall.js";
import { boardWord, byId, dotted, roundOf, versus } from "../competition/draw/words.js";
import { classes, html } from "../ui/html.js";
import { bestGrid, inPieces, tracks } from "./fit.js";
import { Match } from "./match.js";
import { progressOf } from "./progress.js";

const TILE = { width: 24, height: 15 };
const MOST_TILES = { television: 6, phone: 3 };
const PHONE_PX = 500;
const MOST_FIXTURES = 6;
const FIXTURE = { width: 19, height: 2.9 };
const HONOURS = { width: 12, row: 1.6, head: 2.6 };

/**
 * `id` stays the same while the page means the same. `boards` are those whose scores it shows.
 * @typedef {{id: string, title: string, about?: string, boards: WatchedBoard[], draw(room: Room): unknown}} Page
 */

/** @param {WatchedBoard} board */
export const isInPlay = (board) => board.card !== null && !board.card.over;

/**
 * Each `lap` of the pages shows another match large.
 * @param {Night} night
 * @param {import("./settings.js").Settings} settings
 * @param {number} lap
 * @returns {Page[]}
 */
export function pagesOf(night, settings, lap) {
  const { only } = settings;
  const boards = night.boards.filter((board) => board.card && (!only || board.id === only));
  const inPlay = boards.filter(isInPlay);
  // A display beside its own scorer stays on the match.
  const show = settings.window && inPlay.length ? ["match"] : settings.show;
  const large = inPlay.length ? inPlay : show.includes("boards") && boards.length > 1 ? [] : boards;
  const mostTiles = Math.min(innerWidth, innerHeight) < PHONE_PX ? MOST_TILES.phone : MOST_TILES.television;
  const tiled = boards.length > mostTiles && inPlay.length > 1 ? inPlay : boards;
  const pages = {
    boards: () => (tiled.length > 1 || !show.includes("match") ? inPieces(tiled, mostTiles).map(tilesPage) : []),
    match: () => (large.length ? [largePage(large[lap % large.length])] : []),
    draw: () => night.competitions.flatMap(({ view }) => drawPages(view)),
    next: () => night.competitions.flatMap(({ view }) => nextPage(view)),
    highlights: () => (night.highlights.length ? [highlightsPage(night.highlights)] : []),
  };
  return show.flatMap((kind) => pages[/** @type {keyof typeof pages} */ (kind)]());
}

/** @param {WatchedBoard[]} boards @param {number} index @returns {Page} */
function tilesPage(boards, index) {
  /** @param {Room} room */
  const draw = (room) => {
    const grid = bestGrid(boards.length, TILE, room);
    const gap = grid.size * 0.7;
    const tile = {
      width: (room.width - gap * (grid.across - 1)) / grid.across,
      height: Math.min((room.height - gap * (grid.down - 1)) / grid.down, 1.1 * grid.cell.width),
    };
    return html`<div class="tv-tiles" style=${{ gap: `${gap}px`, gridTemplateColumns: `repeat(${grid.across}, auto)` }}>
      ${boards.map((board) => html`<${Match} key=${board.id} board=${board} room=${tile} size=${grid.size * 1.1} plain=${boards.length > 2} />`)}
    </div>`;
  };
  return { id: `boards ${index}`, title: "", boards, draw };
}

/** @param {WatchedBoard} board @returns {Page} */
function largePage(board) {
  /** @param {Room} room */
  const draw = (room) =>
    html`<${Match} board=${board} room=${room} size=${Math.min(room.height / 19, room.width / 22)} />`;
  return { id: "match", title: "", boards: [board], draw };
}

/** @param {Club.CompetitionView} view @returns {Page[]} */
function drawPages(view) {
  const about = dotted(view.game, progressOf(view));
  const pages = wallPages(view).map((draw, index) => ({ id: `draw ${view.id} ${index}`, draw }));
  if (view.over && view.winners.length) pages.push({ id: `winners ${view.id}`, draw: (room) => winners(view, room) });
  return pages.map((page) => ({ ...page, title: view.name, about, boards: [] }));
}

/** @param {Club.CompetitionView} view @param {Room} room */
const winners = (view, room) =>
  html`<div class="tv-winners" style=${{ fontSize: `${Math.min(room.width / 20, room.height / 12)}px` }}><${Winners} view=${view} /></div>`;

/** Those who are called to a board, and then those who are ready and wait for one. @param {Club.CompetitionView} view @returns {Page[]} */
function nextPage(view) {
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

/** @param {Club.Highlight[]} highlights @returns {Page} */
function highlightsPage(highlights) {
  /** @param {Club.Highlight} highlight */
  const list = ({ label, rows }) => html`<section>
    <h2>${label}</h2>
    <ol>${rows.map(({ name, value }) => html`<li><bdi>${name}</bdi><b class="score">${value}</b></li>`)}</ol>
  </section>`;
  /** @param {Room} room */
  const draw = (room) => {
    const height = HONOURS.head + HONOURS.row * Math.max(3, ...highlights.map(({ rows }) => rows.length));
    const grid = bestGrid(highlights.length, { width: HONOURS.width, height }, room);
    const size = Math.min(grid.size, room.height / 10);
    const style = { ...tracks(grid), fontSize: `${size}px`, maxWidth: `${grid.across * 1.4 * HONOURS.width}em` };
    return html`<div class="tv-honours" style=${style}>${highlights.map(list)}</div>`;
  };
  return { id: "highlights", title: "Tonight's best", boards: [], draw };
}
