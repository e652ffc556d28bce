// The pages that a night has, in the order in which a screen turns them.
import { html } from "../ui/html.js";
import { bestGrid, inPieces, PHONE_PX, tracks } from "./fit.js";
import { Match } from "./match.js";

const TILE = { width: 24, height: 15 };
const MOST_TILES = { television: 6, phone: 3 };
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
 * @param {typeof import("./competition-pages.js") | null} drawing until it has loaded, the pages stop at its first
 * @returns {Page[]}
 */
export function pagesOf(night, settings, lap, drawing) {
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
    draw: () => night.competitions.flatMap(({ view }) => drawing?.drawPages(view) ?? []),
    next: () => night.competitions.flatMap(({ view }) => drawing?.nextPage(view) ?? []),
    highlights: () => (night.highlights.length ? [highlightsPage(night.highlights)] : []),
  };
  const awaited =
    drawing || !night.competitions.length ? -1 : show.findIndex((kind) => ["draw", "next"].includes(kind));
  return (awaited < 0 ? show : show.slice(0, awaited)).flatMap((kind) =>
    pages[/** @type {keyof typeof pages} */ (kind)](),
  );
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
