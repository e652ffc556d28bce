// The editor's page.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { goBack, show } from "../shell/navigation.js";
import { openRulebooks } from "../start/own-games.js";
import { textsOf } from "../storage/drafts.js";
import { writeSetting } from "../storage/settings.js";
import { Button, confirm, Dialog, html, IconButton, TaskButton, toast } from "../ui/index.js";
import { Banner } from "../ui/notices.js";
import { BoardPane } from "./board.js";
import { exportDraft } from "./files.js";
import { Findings } from "./findings.js";
import { RulesForm } from "./form.js";
import { playable, playDraft, runGames, TestPane } from "./testing.js";
import { Workbench } from "./workbench.js";

const PANES = ["Text", "Board", "Rules", "Test"];

/** @param {import("../storage/drafts.js").Draft} draft */
export async function openDraft(draft, tool = "") {
  const bench = await Workbench.open(draft).catch(() => null);
  if (!bench) return toast("The editor could not be loaded. Check the connection, and reload the page.");
  bench.tool.value = tool;
  const leave = async () => {
    await bench.saved();
    const text = "The latest changes are not saved, and will be lost. Export first to keep them.";
    if (
      bench.unsaved.value &&
      !(await confirm({ title: "Leave without saving?", text, action: "Leave", danger: true }))
    ) {
      return show(page);
    }
    bench.close();
    show({ name: "drafts" });
  };
  const page = { name: "editor", bench, leave };
  show(page);
}

/** @param {{bench: Workbench}} props */
export function EditorScreen({ bench }) {
  const [isSharing, setSharing] = useState(false);
  const pane = bench.pane.value;
  const { canUndo, canRedo } = bench.history.value;
  const text = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => text.current?.append(bench.box.element), [bench]);
  useWindowEvents(bench);

  /** @param {string} name */
  const turnTo = (name) => {
    bench.pane.value = name;
    const isTried = bench.trials.runs.value[0]?.text === bench.draft.text;
    if (name === "Test" && !isTried && bench.checked.value?.seatings.length) runGames(bench);
  };
  const tab = (/** @type {string} */ name) =>
    html`<button type="button" data-pane=${name} aria-current=${name === pane ? "page" : null} onClick=${() => turnTo(name)}>${name}</button>`;
  return html`
    <header class="bar plain bench-bar">
      <${IconButton} icon="back" label="Back" onClick=${goBack} />
      <h1 class="bar-title">${bench.checked.value && bench.draft.title}</h1>
      <${IconButton} icon="undo" label="Undo" data-repeats disabled=${!canUndo} onClick=${bench.box.undo} />
      <${IconButton} icon="redo" label="Redo" data-repeats disabled=${!canRedo} onClick=${bench.box.redo} />
      <${IconButton} icon="export" label="Keep or export" onClick=${() => setSharing(true)} />
      <${TaskButton} kind="primary" icon="play" onClick=${() => playDraft(bench)}>Play<//>
    </header>
    ${
      bench.unsaved.value &&
      html`<${Banner} text=${`This draft is not being saved: ${bench.unsaved.value}.`}>
        <${Button} onClick=${() => exportDraft(bench.draft)}>Export<//>
      <//>`
    }
    <main class="bench" data-pane=${pane}>
      <nav class="tabs" aria-label="Panes">${PANES.map(tab)}</nav>
      <div class="bench-pane bench-text" ref=${text} />
      ${pane === "Rules" && html`<div class="bench-pane bench-form"><${RulesForm} bench=${bench} /></div>`}
      ${pane === "Test" && html`<div class="bench-pane bench-test"><${TestPane} bench=${bench} /></div>`}
      <section class="bench-board" aria-label="Board"><${BoardPane} bench=${bench} /></section>
      <${Findings} bench=${bench} />
    </main>
    ${isSharing && html`<${Sharing} bench=${bench} onClose=${() => setSharing(false)} />`}
  `;
}

/** Undo and redo from the keyboard wherever the focus is, and a warning before unsaved text is lost. @param {Workbench} bench */
function useWindowEvents(bench) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if (event.defaultPrevented || event.target instanceof HTMLInputElement || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? bench.box.redo : bench.box.undo)();
    };
    const listening = new AbortController();
    addEventListener("keydown", onKey, listening);
    addEventListener("beforeunload", (event) => bench.unsaved.value && event.preventDefault(), listening);
    return () => listening.abort();
  }, [bench]);
}

/** @param {{bench: Workbench, onClose(): void}} props */
function Sharing({ bench, onClose }) {
  const addToGames = async () => {
    if (!(await playable(bench))) return;
    const files = Object.entries(textsOf([bench.draft])).map(([name, text]) => new File([text], name));
    onClose();
    const verdicts = await openRulebooks(files);
    const refused = verdicts.find(({ errors }) => errors.length);
    const offer = verdicts.findLast((verdict) => verdict.offer)?.offer;
    if (refused) return toast(`${refused.file}: ${refused.errors[0]}`);
    if (!offer) return;
    writeSetting("game", offer.name);
    toast(`${offer.title} is on the start page.`, "info");
  };
  const download = async () => {
    await bench.saved();
    exportDraft(bench.draft);
    onClose();
  };
  return html`<${Dialog} title=${bench.draft.name} onClose=${onClose}>
    <p>The draft is saved on this device as you type.</p>
    <div class="field"><div>As a file<small>For the command line, or another device.</small></div>
      <${Button} icon="export" onClick=${download}>Export<//></div>
    <div class="field"><div>On the start page<small>To play it as it is now, with any players.</small></div>
      <${TaskButton} icon="plus" onClick=${addToGames}>Add<//></div>
  <//>`;
}
