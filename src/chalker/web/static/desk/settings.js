// The club's name, its boards and tables, and this browser's place as its desk.
import { useState } from "preact/hooks";
import { Field, withValue } from "../competition/controls.js";
import { goBack } from "../shell/navigation.js";
import { Button, Stepper, TaskButton } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { boards, club, tellHost } from "./club.js";
import { setDeskKey } from "./link.js";

const MOST_BOARDS = 128;

export async function stopBeingDesk() {
  await goBack();
  setDeskKey("");
}

/** @param {{onClose(): void}} props */
export function SettingsDialog({ onClose }) {
  const count = (/** @type {string} */ kind) => boards().filter((board) => board.kind === kind).length;
  const [draft, setDraft] = useState({ name: club.value?.name ?? "", boards: count("board"), tables: count("table") });
  const change = (/** @type {Partial<typeof draft>} */ part) => setDraft({ ...draft, ...part });
  const save = async () => (await tellHost("PUT", "club", draft)) && onClose();
  const leave = async () => {
    const text = "The club goes on. This browser needs the desk link to be its desk again.";
    if (await confirm({ title: "Stop being the desk?", text, action: "Stop" })) await stopBeingDesk();
  };
  const actions = html`<${Button} onClick=${leave}>Stop being the desk<//><${TaskButton} kind="primary" onClick=${save}>Save<//>`;
  return html`<${Dialog} title="Club" actions=${actions} onClose=${onClose}>
    <div class="cup-dialog">
      <input type="text" aria-label="Name of the club" maxlength="200" value=${draft.name} onInput=${withValue((name) => change({ name }))} />
      <${Field} label="Boards" help="For darts and race games.">
        <${Stepper} label="Boards" value=${draft.boards} max=${MOST_BOARDS} onChange=${(/** @type {number} */ boards) => change({ boards })} />
      <//>
      <${Field} label="Tables" help="For snooker.">
        <${Stepper} label="Tables" value=${draft.tables} max=${MOST_BOARDS} onChange=${(/** @type {number} */ tables) => change({ tables })} />
      <//>
      <small>One that has a device, or that a competition calls to, stays listed.</small>
    </div>
  <//>`;
}
