// The frame round a screen's pages, which turn themselves; and the overlay for a stream.
import { useEffect, useState } from "preact/hooks";
import { useSize } from "../ui/chart.js";
import { classes, html } from "../ui/html.js";
import { bestGrid, inPieces } from "./fit.js";
import { colourOf, Match, shapesOf } from "./match.js";
import { isInPlay, pagesOf } from "./pages.js";

const MOST_IN_THE_STRIP = 4;
const SIDES_IN_THE_STRIP = 2;
const RELOAD_MS = 20_000;

/** @typedef {{night: Night, settings: import("./settings.js").Settings, lost: string | null}} Props */

/** @param {Props} props */
export function Television({ night, settings, lost }) {
  const [at, setAt] = useState({ id: "", index: 0, lap: 0, turns: 0 });
  const { ref, ...room } = useSize();
  const drawing = useCompetitionPages(Boolean(lost));
  const pages = pagesOf(night, settings, at.lap, drawing);
  const found = pages.findIndex(({ id }) => id === at.id);
  const index = found < 0 ? at.index % (pages.length || 1) : found;
  const page = pages[index];
  const turn = (by = 1) => {
    const next = (index + by + pages.length) % pages.length || 0;
    setAt({ id: pages[next]?.id ?? "", index: next, lap: at.lap + Number(next === 0), turns: at.turns + 1 });
  };
  // Live scores are what the room looks up for, so they stay twice as long.
  useTurning(at, settings.seconds * (page?.boards.some(isInPlay) ? 2 : 1), turn);

  const others = settings.only ? [] : night.boards.filter((board) => isInPlay(board) && !page?.boards.includes(board));
  const strips = inPieces(others, innerWidth > innerHeight ? MOST_IN_THE_STRIP : 2);
  const title = page?.title || night.name;
  return html`<main class="tv-frame" data-page=${page?.id.split(" ")[0]}>
    <header>
      ${title && html`<h1><bdi>${title}</bdi></h1>`}<p><bdi>${page?.about}</bdi></p>
      ${pages.length > 1 && html`<span class="tv-dots" aria-hidden="true">${pages.map((each) => html`<i class=${classes(each === page && "on")} />`)}</span>`}
    </header>
    ${lost && html`<p class="tv-lost" role="alert">${lost}, so these scores may be old.</p>`}
    <div class="tv-stage" ref=${ref}>
      ${page ? room.width > 0 && page.draw(room) : (drawing || !night.competitions.length) && html`<p class="tv-message">No match is being played.</p>`}
    </div>
    ${strips.length > 0 && html`<footer class="tv-strip">${strips[at.turns % strips.length].map((board) => html`<${Brief} key=${board.id} board=${board} />`)}</footer>`}
  </main>`;
}

/** A browser never asks twice for a module, so after a failure the page reloads once the host is in reach. @param {boolean} isLost */
function useCompetitionPages(isLost) {
  const [drawing, setDrawing] = useState(/** @type {typeof import("./competition-pages.js") | null} */ (null));
  const [failed, setFailed] = useState(false);
  useEffect(() => void import("./competition-pages.js").then(setDrawing, () => setFailed(true)), []);
  useEffect(() => {
    const timer = failed && !isLost ? setTimeout(() => location.reload(), RELOAD_MS) : 0;
    return () => clearTimeout(timer);
  }, [failed, isLost]);
  return drawing;
}

/** After so many seconds on one page, or at a tap or an arrow key. @param {unknown} page @param {number} seconds @param {(by?: number) => void} turn */
function useTurning(page, seconds, turn) {
  const [latest] = useState({ turn });
  latest.turn = turn;
  useEffect(() => {
    const timer = setTimeout(() => latest.turn(), 1000 * seconds);
    return () => clearTimeout(timer);
  }, [page, seconds]);
  useEffect(() => {
    const onClick = () => latest.turn();
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "ArrowRight" || key === "ArrowLeft") latest.turn(key === "ArrowRight" ? 1 : -1);
    };
    addEventListener("click", onClick);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("click", onClick);
      removeEventListener("keydown", onKey);
    };
  }, []);
}

/** Of many sides, the one whose turn it is and its neighbour. @param {{board: WatchedBoard}} props */
function Brief({ board }) {
  const { sides } = /** @type {Core.Scorecard} */ (board.card);
  const turn = sides.findIndex((side) => side.state === "turn");
  const first = Math.max(0, Math.min(turn, sides.length - SIDES_IN_THE_STRIP));
  /** @param {Core.SideScore} side */
  const line = (side) => html`<p class=${side.state} style=${{ "--side": colourOf(side) }}>
    <bdi>${side.name}</bdi>${side.tallies.map(({ text }) => html`<span>${text}</span>`)}<b>${side.score}</b>
  </p>`;
  return html`<section class=${classes("tv-brief", board.stale && "stale")} data-board=${board.id}>
    <h2>${board.name}${board.stale && html`<strong class="tv-stale">Not live</strong>`}</h2>
    ${sides.slice(first, first + SIDES_IN_THE_STRIP).map(line)}
  </section>`;
}

/** One match, low on the left of a clear page. It keeps to its board until another is asked for. @param {Props} props */
export function Overlay({ night, settings }) {
  const [kept] = useState({ id: "" });
  const { ref, width, height } = useSize();
  const boards = night.boards.filter((board) => board.card && (!settings.only || board.id === settings.only));
  const board = boards.find(({ id }) => id === kept.id) ?? boards.find(isInPlay) ?? boards[0];
  kept.id = board?.id ?? "";
  const draw = (/** @type {Core.Scorecard} */ card) => {
    const { row } = shapesOf(card);
    const shape = { width: row.width + 3, height: row.height };
    const grid = bestGrid(card.sides.length, shape, { width, height: height / 3 });
    const across = card.sides.length > 4 ? grid.across : 1;
    const size = Math.min(
      height / 28,
      width / (across * shape.width + 0.4),
      card.sides.length > 4 ? grid.size : Infinity,
    );
    const down = Math.ceil(card.sides.length / across);
    const room = { width: across * shape.width * size, height: (down * shape.height + 2.6) * size };
    return html`<${Match} board=${board} room=${room} size=${size / 1.5} plain inRows />`;
  };
  return html`<main class="tv-overlay" ref=${ref}>${width > 0 && board?.card && draw(board.card)}</main>`;
}
