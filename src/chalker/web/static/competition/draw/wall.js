// A competition for a television: no controls, all of it fitted to the screen, and pages that turn themselves.
import { useEffect, useState } from "preact/hooks";
import { useSize } from "../../ui/chart.js";
import { html } from "../../ui/html.js";
import { branchesOf, columnInPlay } from "./arrange.js";
import { Boards, Winners } from "./boards.js";
import { Bracket, bestFit } from "./bracket.js";
import { Card } from "./card.js";
import { Table } from "./table.js";
import { dotted } from "./words.js";

const PAGE_MS = 12_000;
const LARGEST_SHARE = 1 / 17; // Of the height, so that a bracket of four is not a poster.
const TABLE = { width: 21, row: 2, rowsAtMost: 16, onAPage: 16 };
const BRACKET = { closeRows: 16, mostRows: 32, lastRounds: 4 };
const CARD = { width: 30, head: 5, row: 3.7, rowsAtMost: 6 };

/** @typedef {{width: number, height: number}} Room */

/** A long table in even pieces, to stand side by side. @param {Club.TableView} table */
function piecesOf(table) {
  const count = Math.ceil(table.rows.length / TABLE.rowsAtMost);
  const size = Math.ceil(table.rows.length / count);
  return Array.from({ length: count }, (_, at) => ({ table, rows: table.rows.slice(at * size, (at + 1) * size) }));
}

/** @param {ReturnType<typeof piecesOf>} pieces @param {Room} room */
function tablesPage(pieces, room) {
  const tallest = (Math.max(...pieces.map(({ rows }) => rows.length)) + 1.8) * TABLE.row;
  const wide = TABLE.width + 4 * pieces[0].table.figures.length;
  const fits = pieces.map((_, at) => ({
    columns: at + 1,
    size: Math.min(room.width / (at + 1) / wide, room.height / Math.ceil(pieces.length / (at + 1)) / tallest),
  }));
  const { columns, size } = fits.reduce((best, each) => (each.size > best.size ? each : best));
  const fontSize = `${Math.min(size, room.height * LARGEST_SHARE)}px`;
  return html`<div class="cup-tables" style=${{ fontSize, gridTemplateColumns: `repeat(${columns}, minmax(0, 36em))` }}>
    ${pieces.map((piece) => html`<${Table} ...${piece} />`)}
  </div>`;
}

/** @param {Club.CompetitionView} view @param {Club.FixtureView} fixture @param {Room} room */
function cardPage(view, fixture, room) {
  const columns = fixture.card.length > CARD.rowsAtMost && room.width > room.height ? 2 : 1;
  const rows = Math.ceil(fixture.card.length / columns);
  const size = Math.min(room.width / (columns * CARD.width), room.height / (CARD.head + rows * CARD.row));
  const style = { fontSize: `${size}px`, width: `${columns * CARD.width}em`, "--rows": String(rows) };
  return html`<div class="cup-wall-card" style=${style}><${Card} view=${view} fixture=${fixture} /></div>`;
}

/** A large bracket is shown whole if that can be read, and then closer, from the round in play. @param {Club.CompetitionView} view @param {Club.BracketView} bracket */
function viewsOf(view, bracket) {
  if (bracket.rows <= BRACKET.closeRows) return [bracket];
  const closer = branchesOf(bracket, columnInPlay(view, bracket, BRACKET.lastRounds), BRACKET.closeRows);
  return bracket.rows <= BRACKET.mostRows ? [bracket, ...closer] : closer;
}

/** @param {Club.CompetitionView} view @param {Club.BracketView} bracket @param {Room} room */
function bracketPage(view, bracket, room) {
  const { arranged, size } = bestFit(bracket, room);
  return html`<${Bracket} view=${view} arranged=${arranged} room=${room.width} size=${Math.min(size, room.height * LARGEST_SHARE)} />`;
}

/** Each draws itself in the room that it is given. @param {Club.CompetitionView} view @returns {((room: Room) => unknown)[]} */
export function wallPages(view) {
  const grouping = view.tables.some((table) => !table.finished);
  const oneNight = view.card.length > 0 && view.fixtures.length === 1;
  const cards = view.fixtures.filter((each) => each.card.length && (oneNight || each.state === "playing"));
  const pieces = (grouping || !view.brackets.length) && !oneNight ? view.tables.flatMap(piecesOf) : [];
  const brackets = grouping || oneNight ? [] : view.brackets.flatMap((bracket) => viewsOf(view, bracket));
  const onAPage = view.format === "league" ? 4 : TABLE.onAPage;
  return [
    ...cards.map((fixture) => (/** @type {Room} */ room) => cardPage(view, fixture, room)),
    ...Array.from(
      { length: Math.ceil(pieces.length / onAPage) },
      (_, at) => (/** @type {Room} */ room) => tablesPage(pieces.slice(at * onAPage, (at + 1) * onAPage), room),
    ),
    ...brackets.map((bracket) => (/** @type {Room} */ room) => bracketPage(view, bracket, room)),
  ];
}

/** @param {{view: Club.CompetitionView}} props */
export function Wall({ view }) {
  const [turn, setTurn] = useState(0);
  const { ref: stage, ...room } = useSize();
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = wallPages(view);
  return html`<div class="cup-wall">
    <header>
      <h1><bdi>${view.name}</bdi></h1>
      <p>${dotted(view.game, `${view.done} of ${view.fixtures.length} played`)}</p>
    </header>
    <div class="cup-wall-stage" ref=${stage}>${room.width > 0 && pages[turn % pages.length](room)}</div>
    ${view.over ? html`<${Winners} view=${view} />` : html`<${Boards} view=${view} />`}
  </div>`;
}
