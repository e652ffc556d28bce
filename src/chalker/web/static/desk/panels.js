// The desk's lists: competitions, boards and matches.
import { useState } from "preact/hooks";
import { dotted } from "../competition/draw/words.js";
import { progressOf } from "../screen/progress.js";
import { show } from "../shell/navigation.js";
import { when } from "../start/saved-match.js";
import { library } from "../storage/library.js";
import { Button, TaskButton } from "../ui/button.js";
import { confirm } from "../ui/dialog.js";
import { listed, sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { boards, competitions, lists, tellHost } from "./club.js";
import { handOver, moveToHost, openCompetition, recordResult } from "./hosted.js";
import { showDesk } from "./link.js";
import { copyMatches } from "./season.js";

const MATCHES_AT_FIRST = 8;

/** @param {{title: string, children?: unknown}} props */
function Section({ title, children }) {
  return html`<section class="panel desk-panel" aria-label=${title}><h2 class="eyebrow">${title}</h2>${children}</section>`;
}

/** Its children are buttons. @param {{title: string, about: string, warning?: string | false | null, children?: unknown}} props */
function Row({ title, about, warning, children }) {
  return html`<li>
    <div><strong><bdi>${title}</bdi></strong><small>${about}</small>${warning && html`<small class="desk-warning">${warning}</small>`}</div>
    <div class="row">${children}</div>
  </li>`;
}

export function Competitions() {
  const [all, setAll] = useState(false);
  const rows = lists.value.competitions;
  const away = rows.filter((row) => !row.on);
  const create = () => {
    copyMatches(); // For seeding by rating.
    show({ name: "newCompetition", onMade: moveToHost, leave: showDesk });
  };
  /** @param {Host.CompetitionRow} row */
  const hosted = ({ id, name, on }) => {
    const view = on ? competitions.value[id]?.view : null;
    const standing = view && (view.over && view.winners.length ? `Won by ${listed(view.winners)}` : progressOf(view));
    return html`<${Row} key=${id} title=${name} about=${view ? dotted(standing, view.game) : "Put away: it calls nobody, and is off the screens"}>
      <${TaskButton} onClick=${() => tellHost("PUT", `competitions/${id}`, { on: !on })}>${on ? "Put away" : "Put on"}<//>
      <${TaskButton} kind=${on && "primary"} aria-label=${`Open ${name}`} onClick=${() => openCompetition(id)}>Open<//>
    <//>`;
  };
  /** @param {import("../storage/journals.js").Head} stored */
  const local = (stored) => html`<${Row} key=${stored.id} title=${stored.title} about="On this device only">
    <${TaskButton} onClick=${() => moveToHost(stored)}>Move to the host<//>
  <//>`;
  return html`<${Section} title="Competitions">
    <ul>${rows.filter((row) => row.on).map(hosted)}${library.value.competitions.map(local)}${all && away.map(hosted)}</ul>
    <div class="row">
      <${Button} kind=${rows.length === away.length && "primary"} icon="plus" onClick=${create}>New competition<//>
      ${!all && away.length > 0 && html`<${Button} kind="quiet" onClick=${() => setAll(true)}>Show ${away.length} put away<//>`}
    </div>
  <//>`;
}

/** @param {Host.BoardUpdate} board */
async function free({ id, name, online }) {
  const unsent = online ? "" : " It is not connected, so anything that it has not sent stays only on it.";
  const text = `Its device can no longer score for the club.${unsent} The next device to pick ${name} goes on with any match there.`;
  if (await confirm({ title: `Free ${name}?`, text, action: "Free", danger: true })) {
    await tellHost("DELETE", `boards/${id}/device`);
  }
}

/** @param {Host.BoardUpdate} board */
async function clear({ id, name }) {
  const text = "Its match leaves the screens. It is kept, and comes back if anyone plays on.";
  if (await confirm({ title: `Clear ${name}?`, text, action: "Clear" })) await tellHost("DELETE", `boards/${id}/match`);
}

/** @param {Core.Scorecard} card */
function scoreLine({ over, result_text, sides }) {
  return over ? result_text : sides.map(({ name, score }) => `${name} ${score}`).join(" · ");
}

export function Boards() {
  /** @param {Host.BoardUpdate} board */
  const row = (board) => {
    const { id, name, taken, online, match } = board;
    const about = dotted(!taken && "No device", match ? scoreLine(match.card) : taken && "Ready");
    return html`<${Row} key=${id} title=${name} about=${about} warning=${taken && !online && "Not connected: its score may be behind"}>
      ${match && !match.card.over && html`<${TaskButton} aria-label=${`Hand over from ${name}`} onClick=${() => handOver(match.card.id)}>Hand over<//>`}
      ${match && html`<${TaskButton} aria-label=${`Clear ${name}`} onClick=${() => clear(board)}>Clear<//>`}
      ${taken && html`<${TaskButton} aria-label=${`Free ${name}`} onClick=${() => free(board)}>Free<//>`}
    <//>`;
  };
  return html`<${Section} title="Boards and tables"><ul>${boards().map(row)}</ul><//>`;
}

export function Matches() {
  const [all, setAll] = useState(false);
  const { matches } = lists.value;
  const shown = matches.filter((match, place) => all || place < MATCHES_AT_FIRST || match.note);
  /** @param {Host.MatchRow} match */
  const row = (match) => {
    const { id, sides, result_text, fixture, title, changed, note, over } = match;
    return html`<${Row} key=${id} title=${sides.join(" v ")} about=${dotted(result_text.replace(/\.$/, ""), fixture?.name ?? title, when(changed * 1000))}
      warning=${note && sentence(`Not in the competition: ${note}`)}>
      ${note && over && html`<${TaskButton} onClick=${() => recordResult(match)}>Record result<//>`}
      ${!over && html`<${TaskButton} onClick=${() => handOver(id)}>Hand over<//>`}
    <//>`;
  };
  return html`<${Section} title="Latest matches">
    <ul>${shown.map(row)}</ul>
    ${!matches.length && html`<p class="empty">Matches appear here as the boards score them.</p>`}
    ${shown.length < matches.length && html`<div class="row"><${Button} kind="quiet" onClick=${() => setAll(true)}>Show more<//></div>`}
  <//>`;
}
