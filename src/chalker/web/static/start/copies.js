// Copies of one match that went different ways, and the choice between them.
import { refreshEveryTab } from "../shell/navigation.js";
import { deleteJournal } from "../storage/journals.js";
import { Button } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Outline } from "./saved-match.js";

/** @typedef {import("../storage/library.js").Summary} Summary */

/** The matches that have more than one copy, by their ids. @param {Summary[]} matches */
export function copiesAmong(matches) {
  /** @type {Map<unknown, Summary[]>} */
  const groups = new Map();
  for (const match of matches.filter(({ matchId }) => matchId))
    groups.set(match.matchId, [...(groups.get(match.matchId) ?? []), match]);
  return new Map([...groups].filter(([, copies]) => copies.length > 1));
}

/** @param {{copies: Summary[], onClose(): void}} props */
export function CopiesDialog({ copies, onClose }) {
  /** @param {Summary} kept */
  const keepOnly = async (kept) => {
    const title = `Delete the other ${copies.length > 2 ? "copies" : "copy"}?`;
    if (!(await confirm({ title, text: "This cannot be undone.", action: "Delete", danger: true }))) return;
    for (const { id } of copies) if (id !== kept.id) await deleteJournal(id);
    onClose();
    await refreshEveryTab();
  };
  /** @param {Summary} copy */
  const row = (copy) => html`<li key=${copy.id}>
    <div class="saved-match"><${Outline} match=${copy} /></div>
    <small>${counted(copy.actions ?? 0, "action")}</small>
    <${Button} onClick=${() => keepOnly(copy)}>Keep only this<//>
  </li>`;
  return html`<${Dialog} title="Which copy is right?" onClose=${onClose}
    actions=${html`<${Button} kind="primary" onClick=${onClose}>Keep ${copies.length > 2 ? "all" : "both"}<//>`}>
    <p>These are copies of one match. If they went different ways, Form counts each until you delete one.</p>
    <ul class="copies">${copies.map(row)}</ul>
  <//>`;
}
