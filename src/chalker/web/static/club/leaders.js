// The leaderboards and the ratings.
import { useState } from "preact/hooks";
import { Button, classes, counted, html, useSetting } from "../ui/index.js";
import { ExportButton, matcher, Pending, useAnswer } from "./answer.js";
import { Filters, partOf, Select, TextField } from "./filters.js";

const FIRST_PLACES = 5;
const QUALIFYING = [1, 3, 5, 10, 20].map((count) => [String(count), `${count}+ played`]);

/** @typedef {{place: number, person: string, name: string, shown: string, note: string}} Row */

/** @param {{title: string, rows: Row[], search: string, places?: number, onPerson(person: string): void}} props */
function Board({ title, rows, search, places = FIRST_PLACES, onPerson }) {
  const [isWhole, setWhole] = useState(false);
  const found = rows.filter(matcher(search));
  const shown = isWhole ? found : found.slice(0, places);
  /** @param {Row} row */
  const line = (row) => html`<li key=${row.person}>
    <button type="button" class=${classes("leader", row.place === 1 && "first")} onClick=${() => onPerson(row.person)}>
      <span class="leader-place">${row.place}</span>
      <span class="leader-name"><bdi>${row.name}</bdi><small>${row.note}</small></span>
      <span class="score">${row.shown}</span>
    </button>
  </li>`;
  return (
    found.length > 0 &&
    html`<section class="panel" aria-label=${title}>
      <h3 class="eyebrow">${title}</h3>
      <ol class="leaders">${shown.map(line)}</ol>
      ${found.length > shown.length && html`<${Button} kind="quiet" onClick=${() => setWhole(true)}>Show all ${found.length}<//>`}
    </section>`
  );
}

/** @param {{matches: number}} row */
const played = ({ matches }) => counted(matches, "match", "matches");

/** @param {import("./screen.js").SeasonProps} props */
export function LeadersPage({ outline, chosen, onChoose, onPerson }) {
  const [search, setSearch] = useState("");
  const [fewest, setFewest] = useSetting("qualifyingMatches", "1");
  const question = { part: partOf(chosen), fewest_matches: Number(fewest) };
  /** @type {{answer?: Club.Leaderboards[], problem?: string}} */
  const { answer: games, problem } = useAnswer("leaderboards", question);
  /** @param {Club.Leaderboard} board */
  const board = ({ key, label, rows }) => html`<${Board} key=${key} title=${label} search=${search} onPerson=${onPerson}
    rows=${rows.map((row) => ({ ...row, note: played(row) }))} />`;
  /** @param {Club.Leaderboards} game */
  const section = (game) => html`<section class="season-section" key=${game.key}>
    <h2>${game.title} <small>${played(game)}</small></h2>
    <div class="season-grid">${game.boards.map(board)}</div>
  </section>`;
  return html`
    <${Filters} outline=${outline} chosen=${chosen} onChange=${onChoose}>
      <${TextField} type="search" label="Find a name" value=${search} onChange=${setSearch} />
      <${Select} label="Matches needed for an average" value=${fewest} choices=${QUALIFYING} onChange=${setFewest} />
    <//>
    ${!games && html`<${Pending} problem=${problem} />`}
    ${games?.length === 0 && html`<p class="empty">No matches between people. Practice is under Form.</p>`}
    ${games?.map(section)}
    ${Boolean(games?.length) && html`<${ExportButton} call="leaderboards" question=${question} />`}
  `;
}

/** @param {import("./screen.js").SeasonProps} props */
export function RatingsPage({ outline, chosen, onChoose, onPerson }) {
  const [search, setSearch] = useState("");
  const question = { part: partOf(chosen) };
  /** @type {{answer?: Club.RatingTable[], problem?: string}} */
  const { answer: games, problem } = useAnswer("ratings", question);
  /** @param {Club.Rated} rated @returns {Row} */
  const row = (rated) => ({
    ...rated,
    shown: String(rated.rating),
    note: `${played(rated)}, ${rated.provisional ? "provisional" : `give or take ${rated.margin}`}`,
  });
  /** @param {Club.RatingTable} game */
  const board = ({ key, title, rows }) =>
    html`<${Board} key=${key} title=${title} rows=${rows.map(row)} search=${search} places=${10} onPerson=${onPerson} />`;
  return html`
    <${Filters} outline=${outline} chosen=${chosen} onChange=${onChoose}>
      <${TextField} type="search" label="Find a name" value=${search} onChange=${setSearch} />
    <//>
    ${!games && html`<${Pending} problem=${problem} />`}
    ${games?.length === 0 && html`<p class="empty">No finished matches between named people.</p>`}
    ${
      Boolean(games?.length) &&
      html`<div class="season-grid">${games?.map(board)}</div>
        <p class="muted">Everyone starts at 1500. A lead of 250 means about three wins in four.</p>
        <${ExportButton} call="ratings" question=${question} />`
    }
  `;
}
