// The pages of a competition that list and draw its fixtures.
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { useSize } from "../ui/chart.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { asChoices, Select } from "./controls.js";
import { arrange, columnInPlay } from "./draw/arrange.js";
import { Boards, Winners } from "./draw/boards.js";
import { Bracket, bestFit, COLUMN_EM, extentOf } from "./draw/bracket.js";
import { Table } from "./draw/table.js";
import { Sides, Tie } from "./draw/tie.js";
import { boardWord, byId, dateText, dotted, roundOf } from "./draw/words.js";
import { DateField } from "./fixture.js";

const SMALLEST_PX = 14; // At which a fixture is still 44 px high.
const LARGEST_PX = 26;
const MOST_BESIDE_CALLS = 128; // A larger draw would slow every result down.
const NEXT_SHOWN = 12;
const FIXTURES_AT_A_TIME = 200;

/** @typedef {{session: import("./log.js").Competition, view: Club.CompetitionView, onPick: import("./draw/tie.js").OnPick}} Props */

/** @param {Pick<Props, "view" | "onPick"> & {fixtures: Club.FixtureView[], note(fixture: Club.FixtureView): string}} props */
function FixtureList({ view, fixtures, note, onPick }) {
  /** @param {Club.FixtureView} fixture */
  const item = (fixture) => {
    const board = fixture.board && `${boardWord(view)} ${fixture.board}`;
    const text = dotted(note(fixture), board, fixture.state === "playing" && "In play");
    return html`<${Tie} key=${fixture.id} fixture=${fixture} onPick=${onPick}>
      <${Sides} fixture=${fixture} />${text && html`<small>${text}</small>`}
    <//>`;
  };
  return html`<div class="cup-list">${fixtures.map(item)}</div>`;
}

/** Who is on and who is next, beside the draw where there is room. @param {Props} props */
export function NowPage(props) {
  const { view, onPick } = props;
  const next = view.fixtures
    .filter((each) => !each.board && (each.state === "ready" || each.state === "playing"))
    .sort(
      (one, other) => Number(other.state === "playing") - Number(one.state === "playing") || one.round - other.round,
    );
  const note = (/** @type {Club.FixtureView} */ fixture) => dotted(roundOf(view, fixture), dateText(fixture.date));
  return html`<div class="cup-now">
    <div class="cup-column cup-calls">
      ${view.over ? html`<${Winners} view=${view} />` : html`<${Boards} view=${view} onPick=${onPick} />`}
      ${
        next.length > 0 &&
        html`<h2 class="eyebrow">${view.boards.length ? "Waiting" : "To play"}</h2>
          <${FixtureList} view=${view} fixtures=${next.slice(0, NEXT_SHOWN)} note=${note} onPick=${onPick} />`
      }
      ${next.length > NEXT_SHOWN && html`<small>${next.length - NEXT_SHOWN} more are under Fixtures.</small>`}
    </div>
    ${view.entrants.length <= MOST_BESIDE_CALLS && html`<${DrawPage} ...${props} />`}
  </div>`;
}

/** @param {Props} props */
export function DrawPage({ view, onPick }) {
  const { ref: frame, ...room } = useSize();
  const grouping = view.tables.some((table) => !table.finished);
  const tables =
    view.tables.length > 0 &&
    html`<div class="cup-tables">${view.tables.map((table) => html`<${Table} table=${table} />`)}</div>`;
  const brackets = view.brackets.map(
    (bracket) =>
      room.width > 0 &&
      html`<${FittedBracket} key=${bracket.title} view=${view} bracket=${bracket} room=${room} onPick=${onPick} />`,
  );
  return html`<div class="cup-draw" ref=${frame} tabindex="0" role="region" aria-label="Draw">${grouping ? [tables, brackets] : [brackets, tables]}</div>`;
}

/** One that is too large for the room starts from the round in play, or from any that is picked. @param {Pick<Props, "view" | "onPick"> & {bracket: Club.BracketView, room: {width: number, height: number}}} props */
function FittedBracket({ view, bracket, room, onPick }) {
  const [picked, setPicked] = useState("");
  const inside = { width: room.width - 4, height: room.height - (view.brackets.length > 1 ? 40 : 8) };
  const whole = bestFit(bracket, inside);
  const title = view.brackets.length > 1 && html`<h2 class="eyebrow">${bracket.title}</h2>`;
  if (whole.size >= SMALLEST_PX) {
    return html`<section class="cup-fitted">${title}
      <${Bracket} view=${view} room=${inside.width} arranged=${whole.arranged} size=${Math.min(whole.size, LARGEST_PX)} onPick=${onPick} />
    </section>`;
  }
  const rounds = byId(view.rounds);
  const starts = bracket.rounds.slice(0, Math.max(1, bracket.rounds.length - 1));
  const across = Math.max(2, Math.floor(inside.width / SMALLEST_PX / COLUMN_EM));
  const from = starts.includes(picked) ? starts.indexOf(picked) : columnInPlay(view, bracket, Math.min(across, 4));
  const arranged = arrange(bracket, { from });
  const size = Math.min(Math.max(inside.width / extentOf(arranged).width, SMALLEST_PX), 17);
  return html`<section class="cup-fitted">
    <div class="row">
      <${Select} label=${`${bracket.title}: first round shown`} value=${starts[from]} onChange=${setPicked}
        choices=${starts.map((id) => [id, `From ${rounds.get(id)?.title.toLowerCase()}`])} />
    </div>
    <div class="cup-scroll"><${Bracket} view=${view} room=${inside.width} arranged=${arranged} size=${size} onPick=${onPick} /></div>
  </section>`;
}

/** Every fixture, by round. @param {Props} props */
export function FixturesPage({ session, view, onPick }) {
  const [who, setWho] = useState("");
  const [count, setCount] = useState(FIXTURES_AT_A_TIME);
  const [dating, setDating] = useState("");
  const rounds = view.rounds.map((round) => ({ ...round, fixtures: /** @type {Club.FixtureView[]} */ ([]) }));
  const roundsById = byId(rounds);
  const wanted = view.fixtures.filter((each) => !who || each.sides.includes(who));
  for (const fixture of wanted) roundsById.get(fixture.round_id)?.fixtures.push(fixture);
  let listed = 0;
  const shown = rounds.filter(({ fixtures }) => {
    listed += fixtures.length;
    return fixtures.length > 0 && listed - fixtures.length < count;
  });
  const dated = roundsById.get(dating);

  /** @param {(typeof rounds)[0]} round */
  const section = (round) => {
    /** @param {Club.FixtureView} fixture */
    const note = (fixture) =>
      dotted(
        fixture.group ? `Group ${fixture.group}` : fixture.stage !== "league" && fixture.id,
        fixture.date !== round.date && dateText(fixture.date),
      );
    return html`<section key=${round.id} class="cup-round-list">
      <div class="row">
        <h2 class="eyebrow">${round.title}</h2>
        <${Button} kind="quiet" aria-label=${`Date of ${round.title}`} onClick=${() => setDating(round.id)}>${dateText(round.date) || "Set date"}<//>
      </div>
      <${FixtureList} view=${view} fixtures=${round.fixtures} note=${note} onPick=${onPick} />
    </section>`;
  };
  const names = view.entrants.map(({ name }) => name).sort((one, other) => one.localeCompare(other));
  return html`<div class="cup-column wide">
    <div class="row"><${Select} label="Whose fixtures" value=${who} choices=${[["", "Everybody"], ...asChoices(names)]} onChange=${setWho} /></div>
    ${shown.map(section)}
    ${shown.at(-1) !== rounds.findLast(({ fixtures }) => fixtures.length) && html`<${Button} onClick=${() => setCount(count + FIXTURES_AT_A_TIME)}>Show later rounds<//>`}
    ${
      dated &&
      html`<${Dialog} title=${dated.title} onClose=${() => setDating("")} actions=${html`<${Button} kind="primary" onClick=${() => setDating("")}>Done<//>`}>
        <${DateField} date=${dated.date} onChange=${(/** @type {string | null} */ date) => session.step("schedule", [date], { round: dated.id })} />
      <//>`
    }
  </div>`;
}
