// Every competition on this device.
import { useEffect, useState } from "preact/hooks";
import { exportSave } from "../backup/export.js";
import { refreshEveryTab, show } from "../shell/navigation.js";
import { TitleBar } from "../start/title-bar.js";
import { deleteJournal } from "../storage/journals.js";
import { library, refreshLibrary } from "../storage/library.js";
import { Button, IconButton } from "../ui/button.js";
import { confirm } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { SavedCompetition } from "./saved.js";

const ROWS_AT_A_TIME = 50;

/** @typedef {import("./outline.js").Summary} Summary */

/** @param {Summary} summary */
async function remove({ id, title }) {
  const text = "Its draw and typed results cannot be brought back, unless you have exported it. Scored matches stay.";
  if (!(await confirm({ title: `Delete ${title}?`, text, action: "Delete", danger: true }))) return;
  await deleteJournal(id, "competitions");
  await refreshEveryTab();
}

export function CompetitionsScreen() {
  const { competitions } = library.value;
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  useEffect(() => void refreshLibrary(), []);
  /** @param {Summary} summary */
  const row = (summary) => html`<li key=${summary.id}>
    <${SavedCompetition} summary=${summary} />
    <${IconButton} icon="export" label="Export" onClick=${() => exportSave(summary, "competitions")} />
    <${IconButton} icon="trash" label="Delete" onClick=${() => remove(summary)} />
  </li>`;
  return html`
    <${TitleBar} title="Competitions" />
    <main class="sheet cup-library">
      <${Button} kind="primary" class="large" icon="plus" onClick=${() => show({ name: "newCompetition" })}>New competition<//>
      ${
        competitions.length
          ? html`<ul>${competitions.slice(0, count).map(row)}</ul>`
          : html`<p class="empty">Run a knockout, a league or a team night. To bring one from another device, use Import under Load game.</p>`
      }
      ${competitions.length > count && html`<${Button} onClick=${() => setCount(count + ROWS_AT_A_TIME)}>Show older competitions<//>`}
    </main>
  `;
}
