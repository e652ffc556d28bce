// Every saved match, with export, import and delete.
import { useEffect, useState } from "preact/hooks";
import { screen, show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { exportAll, exportMatch, importFiles } from "../storage/backup.js";
import { library, refreshLibrary } from "../storage/library.js";
import { deleteMatch } from "../storage/store.js";
import { Button, FileButton, IconButton } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { useSignal } from "../ui/signal.js";
import { SavedMatch } from "./saved-match.js";
import { TitleBar } from "./title-bar.js";

const ROWS_AT_A_TIME = 50;

/** @typedef {import("../storage/store.js").Summary} Summary */

/** @param {Summary} match */
async function remove(match) {
  const text = "It cannot be brought back, unless you have exported it.";
  if (!(await confirm({ title: `Delete this match of ${match.title}?`, text, action: "Delete", danger: true }))) return;
  await deleteMatch(match.id);
  await refreshLibrary();
}

/** @param {Summary} match @param {string} search */
function matches(match, search) {
  const names = match.snapshot?.view?.players?.map((player) => player.name);
  const text = `${match.title} ${names}`.toLowerCase();
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => text.includes(word));
}

export function HistoryScreen() {
  const all = useSignal(library).matches;
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const [importing, setImporting] = useState(false);
  const [problems, setProblems] = useState(/** @type {string[]} */ ([]));
  const [persisted, setPersisted] = useState(true);
  useEffect(
    () => void Promise.resolve(navigator.storage?.persisted?.()).then((kept) => setPersisted(kept === true)),
    [],
  );

  /** @param {File[]} files */
  const bringIn = async (files) => {
    setImporting(true);
    const { imported, problems } = await importFiles(files).finally(() => setImporting(false));
    setProblems(problems);
    const only =
      imported.length === 1 && !problems.length && library.value.matches.find(({ id }) => id === imported[0].id);
    if (only && screen.value.name === "history") return show({ name: "match", session: Session.resume(only) });
    const added = imported.filter((each) => each.isNew).length;
    const twins = imported.length > added ? `; ${imported.length - added} already here` : "";
    if (imported.length) toast(`Imported ${counted(added, "match", "matches")}${twins}`, "info");
  };

  const found = all.filter((match) => matches(match, search));
  /** @param {Summary} match */
  const row = (match) => html`<li key=${match.id}>
    <${SavedMatch} match=${match} />
    <${IconButton} icon="export" label="Export" onClick=${() => exportMatch(match)} />
    <${IconButton} icon="trash" label="Delete" onClick=${() => remove(match)} />
  </li>`;
  return html`
    <${TitleBar} title="Load game" />
    <main class="sheet history">
      <div class="row">
        <input type="search" aria-label="Search" placeholder="Search by game or player" value=${search}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setSearch(event.currentTarget.value)} />
        <${FileButton} icon="import" aria-busy=${importing} onFiles=${bringIn}>Import${importing && html`<span class="spinner" />`}<//>
        <${Button} icon="export" disabled=${!all.length} onClick=${exportAll}>Export all<//>
      </div>
      ${!persisted && all.length > 0 && html`<small>A browser may clear a site that is left unused. Export all now and then, as a backup.</small>`}
      ${
        found.length
          ? html`<ul>${found.slice(0, count).map(row)}</ul>`
          : html`<p class="empty">${all.length ? "No match fits that search." : "Matches are saved here as you play. You can also import a save from Chalker or Piste on Piste."}</p>`
      }
      ${found.length > count && html`<${Button} onClick=${() => setCount(count + ROWS_AT_A_TIME)}>Show older matches<//>`}
    </main>
    ${
      problems.length > 0 &&
      html`<${Dialog} title="Not imported" wide onClose=${() => setProblems([])}>
        <ul class="findings">${problems.map((text) => html`<li class="error">${text}</li>`)}</ul>
      <//>`
    }
  `;
}
