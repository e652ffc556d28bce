// Over a match on a club's board: whether the host has it, and anything that the host has said about it.
import { goBack } from "../shell/navigation.js";
import { Button, TaskButton } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Banner } from "../ui/notices.js";
import { goOnWith, isFor, matchFor, unfinishedMatch } from "./matches.js";
import { duty, membership } from "./membership.js";
import { outbox } from "./outbox.js";
import { noteOf, refusalOf, Status } from "./status.js";

/** The line keeps its height whatever it says, so that no key moves under a finger. @param {{session: import("../shell/session.js").Session}} props */
export function BoardStrip({ session }) {
  const { snapshot, unsaved } = session.shown.value;
  if (!membership.value || !snapshot) return null;
  const entry = outbox.value.find((each) => each.key === session.id);
  const refusal = refusalOf(snapshot.id, session.lines.length || Infinity, entry);
  const note = !refusal && noteOf(entry, snapshot.fixture);
  const next = nextAfter(snapshot);
  const called = next && `Called: ${next.sides.join(" v ")}`;
  const notSent = refusal || unsaved;
  return html`
    <p class="board-strip">
      <strong>${membership.value.name}</strong>
      ${notSent ? html`<span class="board-status bad">Not being sent</span>` : html`<${Status} />`}
      ${called && !snapshot.view.over && html`<bdi>${called}</bdi>`}
    </p>
    ${
      refusal &&
      html`<${Banner} text=${refusal}>
        ${duty.value?.match === snapshot.id && html`<${TaskButton} onClick=${() => goOnWith(snapshot.id)}>Use the host's<//>`}
      <//>`
    }
    ${note && html`<${Banner} text=${note} />`}
    ${
      called &&
      snapshot.view.over &&
      html`<${Banner} tone="info" text=${called}><${Button} kind="primary" onClick=${goBack}>Next match<//><//>`
    }
  `;
}

/** What waits for this board: a match that the desk has put on it, or else a call. @param {Snapshot} snapshot */
function nextAfter({ id, fixture, view }) {
  if (view.over && (unfinishedMatch() ?? id) !== id) return duty.value;
  return duty.value?.calls.find((call) => !call.busy.length && !isFor(fixture, call) && !matchFor(call));
}
