// On the start page of a club's board: what to play next, and what the host has yet to get.
import { library } from "../storage/library.js";
import { Button, TaskButton } from "../ui/button.js";
import { confirm } from "../ui/dialog.js";
import { counted, listed } from "../ui/format.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { JoinDialog } from "./joining.js";
import { copiesOf, goOnWith, isOver, matchFor, startCall, unfinishedMatch } from "./matches.js";
import { deviceKey, duty, invitation, membership } from "./membership.js";
import { forget, isOwed, outbox } from "./outbox.js";
import { leaveClub } from "./service.js";
import { noteOf, refusalOf, Status } from "./status.js";

/** @typedef {import("../storage/library.js").Summary} Summary */

/** @param {Summary} match */
const versus = (match) => (match.result?.sides.map((side) => side.name) ?? match.players).join(" v ");

export function BoardPanel() {
  const member = membership.value;
  const link = !deviceKey() && invitation.value;
  return html`
    ${link && html`<${JoinDialog} link=${link} />`}
    ${
      member &&
      html`<section class="board-panel" aria-label="Club">
        <header>
          <h2>${member.name}</h2><${Status} />
          <${Button} kind="quiet" onClick=${() => askToLeave(member.club)}>Leave club<//>
        </header>
        ${member.revoked ? html`<p>Nothing is being sent. To join again, open the club's board link.</p>` : html`<${Duties} />`}
        ${outbox.value.map((entry) => html`<${Remark} key=${entry.key} entry=${entry} />`)}
        ${!member.revoked && html`<small>Matches scored on this device are sent to <bdi>${member.club}</bdi>.</small>`}
      </section>`
    }
  `;
}

function Duties() {
  const { calls = [], sides = [] } = duty.value ?? {};
  const unfinished = unfinishedMatch();
  const [copy] = copiesOf(unfinished);
  const waiting = calls.filter((call) => !unfinished || matchFor(call)?.matchId !== unfinished);
  return html`<div class="board-duties">
    ${
      unfinished &&
      html`<${Duty} about=${copy ? (copy.fixture?.name ?? copy.title) : "Begun on another device"} title=${sides.join(" v ")}>
        <${TaskButton} key=${unfinished} kind="primary" icon="play" onClick=${() => goOnWith(unfinished)}>Go on<//>
      <//>`
    }
    ${waiting.map((call) => html`<${Called} key=${`${call.competition} ${call.fixture} ${call.part}`} call=${call} />`)}
    ${!unfinished && !calls.length && html`<p>No fixture is called here. Start a friendly below.</p>`}
  </div>`;
}

/** @param {{call: Host.Call}} props */
function Called({ call }) {
  const begun = matchFor(call);
  const busy = call.busy.length > 0 && `Still playing: ${listed(call.busy)}`;
  const about = [call.name, call.label, call.marker && `Marker: ${call.marker}`, busy].filter(Boolean).join(" · ");
  return html`<${Duty} about=${about} title=${call.sides.join(" v ")}>
    ${
      isOver(begun)
        ? html`<span class="muted">${begun?.resultText}</span>`
        : html`<${TaskButton} kind=${!busy && "primary"} icon="play" onClick=${() => startCall(call)}>${begun ? "Go on" : "Start"}<//>`
    }
  <//>`;
}

/** @param {{about: string, title: string, children?: unknown}} props */
function Duty({ about, title, children }) {
  return html`<div class="board-duty"><p><small>${about}</small><strong><bdi>${title}</bdi></strong></p>${children}</div>`;
}

/** What the host has said against a match. @param {{entry: import("./outbox.js").Entry}} props */
function Remark({ entry }) {
  const match = library.value.matches.find((each) => each.id === entry.key);
  const text = refusalOf(entry.id, entry.records, entry) || noteOf(entry, match?.fixture);
  if (!match || !text) return null;
  return html`<div class="board-duty board-remark" role="alert">
    <p><b><bdi>${versus(match)}</bdi></b>${text}</p>
    ${!isOwed(entry) && html`<${Button} onClick=${() => forget(entry.key)}>OK<//>`}
  </div>`;
}

/** @param {string} club */
async function askToLeave(club) {
  const owed = outbox.value.filter(isOwed).length;
  const text = owed
    ? `The host has not got all of ${counted(owed, "match", "matches")}, and never will if you leave now. Every match stays on this device.`
    : "Nothing more is sent, and the board is free for another device. Every match stays on this one.";
  if (!(await confirm({ title: `Leave ${club}?`, text, action: "Leave", danger: owed > 0 }))) return;
  if (!(await leaveClub())) toast("The host could not be told, so ask the desk to free the board.", "info");
}
