// Every saved match, with export, import and delete.
import { useEffect, useMemo, useState } from "preact/hooks";
import { exportAll, exportSave } from "../backup/export.js";
import { importFiles } from "../backup/import.js";
import { refreshEveryTab, screen, show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { deleteJournal } from "../storage/journals.js";
import { library } from "../storage/library.js";
import { Button, FileButton, IconButton, TaskButton } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { CopiesDialog, copiesAmong } from "./copies.js";
import { SavedMatch } from "./saved-match.js";
import { TitleBar } from "./title-bar.js";

const ROWS_AT_A_TIME = 50;

/** @typedef {import("../storage/library.js").Summary} Summary */

/** @param {Summary} match */
async function remove(match) {
  const text = "It cannot be brought back, unless you have exported it.";
  if (!(await confirm({ title: `Delete this match of ${match.title}?`, text, action: "Delete", danger: true }))) return;
  await deleteJournal(match.id);
  await refreshEveryTab();
}

/** @param {Summary} match @param {string[]} words */
function fits(match, words) {
  const text = `${match.title} ${match.players} ${match.fixture?.name ?? ""}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** @param {Awaited<ReturnType<typeof importFiles>>} imported */
function report({ saves, games }) {
  const count = (/** @type {string} */ outcome) => saves.filter((save) => save.outcome === outcome).length;
  const added = saves.filter(({ outcome }) => outcome === "added" || outcome === "parted");
  const matches = added.filter(({ shelf }) => shelf === "matches").length;
  const kinds = [
    counted(matches, "match", "matches"),
    added.length > matches && counted(added.length - matches, "competition"),
    games && counted(games, "game"),
  ];
  const parts = [
    `Imported ${kinds.filter(Boolean).join(", ")}`,
    count("updated") && `${count("updated")} brought up to date`,
    count("known") && `${count("known")} already here`,
  ];
  return parts.filter(Boolean).join("; ");
}

export function HistoryScreen() {
  const { matches: all, games, competitions, drafts } = library.value;
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const [progress, setProgress] = useState(/** @type {string | null} */ (null));
  const [problems, setProblems] = useState(/** @type {string[]} */ ([]));
  /** The ids of the matches whose copies the user is to choose between. */
  const [toChoose, setToChoose] = useState(/** @type {unknown[]} */ ([]));
  const [persisted, setPersisted] = useState(true);
  const copies = useMemo(() => copiesAmong(all), [all]);
  useEffect(
    () => void Promise.resolve(navigator.storage?.persisted?.()).then((kept) => setPersisted(kept === true)),
    [],
  );

  /** @param {File[]} files */
  const bringIn = async (files) => {
    setProgress("");
    /** @param {number} done @param {number} total */
    const onProgress = (done, total) => setProgress(total > 1 ? `${done} of ${total}` : "");
    const imported = await importFiles(files, onProgress).finally(() => setProgress(null));
    const { saves, games, problems } = imported;
    const parted = saves.filter(({ outcome }) => outcome === "parted");
    setProblems(problems);
    setToChoose([...new Set(parted.map(({ summary }) => summary.matchId))]);
    const alone = saves.length === 1 && saves[0].shelf === "matches" && !games && !problems.length && !parted.length;
    if (alone && screen.value.name === "history") show({ name: "match", session: Session.resume(saves[0].summary) });
    if (alone ? saves[0].outcome !== "added" : saves.length || !problems.length) toast(report(imported), "info");
  };

  const words = search.toLowerCase().split(" ");
  const found = all.filter((match) => fits(match, words));
  const choosing = toChoose.find((id) => copies.has(id));
  /** @param {Summary} match */
  const row = (match) => html`<li key=${match.id}>
    <${SavedMatch} match=${match} />
    <${IconButton} icon="export" label="Export" onClick=${() => exportSave(match)} />
    <${IconButton} icon="trash" label="Delete" onClick=${() => remove(match)} />
    ${
      copies.has(match.matchId) &&
      html`<${Button} kind="quiet" class="has-copies" icon="warning" onClick=${() => setToChoose([match.matchId])}>
        One of ${copies.get(match.matchId)?.length} copies
      <//>`
    }
  </li>`;
  return html`
    <${TitleBar} title="Load game" />
    <main class="sheet history">
      <div class="row">
        <input type="search" aria-label="Search" placeholder="Search by game or player" value=${search}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setSearch(event.currentTarget.value)} />
        <${FileButton} icon="import" aria-label="Import" disabled=${progress !== null} onFiles=${bringIn}>
          ${progress || "Import"}${progress !== null && html`<span class="spinner" />`}
        <//>
        <${TaskButton} icon="export" disabled=${!(all.length + games.length + competitions.length + drafts.length)} onClick=${exportAll}>Export all<//>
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
      problems.length > 0
        ? html`<${Dialog} title="Not imported" wide onClose=${() => setProblems([])}>
          <ul class="findings">${problems.map((text) => html`<li class="error">${text}</li>`)}</ul>
        <//>`
        : choosing &&
          html`<${CopiesDialog} key=${choosing} copies=${copies.get(choosing)}
            onClose=${() => setToChoose(toChoose.filter((id) => id !== choosing))} />`
    }
  `;
}
