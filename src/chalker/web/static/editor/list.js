// The drafts, and starting another.
import { build } from "chalker:build";
import { useEffect, useState } from "preact/hooks";
import { withEngine } from "../engine/client.js";
import { refreshEveryTab } from "../shell/navigation.js";
import { filesOf, pathOf } from "../start/own-games.js";
import { TitleBar } from "../start/title-bar.js";
import { forgetPlayer, isPlayerFile, keepPlayer } from "../start/trained.js";
import { deleteDraft, keepDraft } from "../storage/drafts.js";
import { library, refreshLibrary } from "../storage/library.js";
import { readOne } from "../storage/schema.js";
import { FileButton } from "../ui/button.js";
import { confirm, html, IconButton, Segmented, TaskButton, toast } from "../ui/index.js";
import { exportDraft, filesFor, filesIn, importDraft } from "./files.js";
import { openDraft } from "./screen.js";

/** @typedef {import("../storage/drafts.js").Draft} Draft */
/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */

const WAYS = [
  { value: "copy", label: "A copy", help: "Its whole text, to change as you like." },
  { value: "variant", label: "A variant", help: "A short text that extends it, with only what you change." },
  {
    value: "itself",
    label: "Itself",
    help: "Its own file. The game changes when you add the draft to the start page.",
  },
];
const DRAFT = "draft:";

/** @param {unknown} error */
const complain = (error) => toast(/** @type {Error} */ (error).message);

/** @param {import("../start/trained.js").TrainedPlayer} player */
const playerRow = (player) => html`<li key=${player.name}>
  <p class="draft"><strong>${player.game}</strong><small>${player.name} · Hard and hints use it while the rules are those that it learnt</small></p>
  <${IconButton} icon="trash" label=${`Remove ${player.name}`} onClick=${() => forgetPlayer(player).then(refreshEveryTab)} />
</li>`;

/** `from` is the game that was chosen on the start page. @param {{from?: string}} props */
export function DraftsScreen({ from }) {
  const { drafts, players } = library.value;
  useEffect(() => void refreshLibrary(), []);
  /** @param {File[]} picked */
  const bringIn = async (picked) => {
    const files = (await Promise.all(picked.map((file) => filesIn(file).catch(complain)))).flatMap(
      (each) => each ?? [],
    );
    let last = null;
    for (const [name, data] of files) {
      if (isPlayerFile(name)) await keepPlayer(name, data).catch(complain);
      else last = await importDraft(name, data).catch(complain);
    }
    if (last && files.length === 1) openDraft(last);
  };
  /** @param {Draft} draft */
  const remove = async (draft) => {
    const text = "It cannot be brought back, unless you have exported it.";
    if (!(await confirm({ title: `Delete the draft ${draft.title}?`, text, action: "Delete", danger: true }))) return;
    await deleteDraft(draft);
    await refreshEveryTab();
  };
  /** Another tab may have changed it. @param {Draft} draft */
  const latest = async (draft) => (await readOne("drafts", draft.name)) ?? draft;
  /** @param {Draft} draft */
  const row = (draft) => html`<li key=${draft.name}>
    <button type="button" class="draft" onClick=${() => latest(draft).then(openDraft)}>
      <strong>${draft.title}</strong>
      <small>${draft.name} · ${new Date(draft.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
    </button>
    <${IconButton} icon="export" label=${`Export ${draft.name}`} onClick=${() => latest(draft).then(exportDraft)} />
    <${IconButton} icon="trash" label=${`Delete ${draft.name}`} onClick=${() => remove(draft)} />
  </li>`;
  return html`
    <${TitleBar} title="Design" />
    <main class="sheet drafts">
      <${NewDraft} from=${from}><${FileButton} icon="import" onFiles=${bringIn}>Open a file<//><//>
      ${drafts.length > 0 && html`<h2 class="eyebrow">Drafts</h2><ul>${drafts.map(row)}</ul>`}
      ${players.length > 0 && html`<h2 class="eyebrow">Trained players</h2><ul>${players.map(playerRow)}</ul>`}
    </main>
  `;
}

/** @param {{from?: string, children?: unknown}} props */
function NewDraft({ from = "", children }) {
  const { games, drafts } = library.value;
  // A preset is a game with options, and has no text of its own.
  const offers = [...build.offers, ...games.map(({ offer }) => offer)].filter(
    ({ family, settings }) => family === "race" && !Object.keys(settings).length,
  );
  const [source, setSource] = useState(from);
  const [wanted, setWay] = useState("copy");
  const [title, setTitle] = useState("");
  const draft = drafts.find(({ name }) => DRAFT + name === source);
  const offer = offers.find(({ name }) => name === source);
  const ways = WAYS.filter(({ value }) => value === "copy" || (value === "variant" ? offer || draft : offer?.is_file));
  const way = ways.find(({ value }) => value === wanted) ?? ways[0];
  const usualTitle = offer || draft ? `My ${(offer ?? draft)?.title}` : "My game";

  const create = async () => {
    const name = way.value === "itself" ? String(offer?.title) : title.trim() || usualTitle;
    const taken = [...drafts, ...games, ...build.offers].map((each) => each.name);
    const request = { base: draft ? pathOf(draft.name) : (offer?.base ?? null), title: name, how: way.value, taken };
    const files = draft ? filesFor(draft) : offer && filesOf(offer);
    const started = await withEngine((engine) => engine.call("editor.start", request, files));
    await openDraft(await keepDraft({ ...started, title: name }), request.base ? "" : "routes");
  };
  const option = (/** @type {string} */ value, /** @type {string} */ label) =>
    html`<option value=${value}>${label}</option>`;
  return html`<section class="new-draft" aria-label="New draft">
    <label class="field">Start from
      <select value=${offer || draft ? source : ""} onChange=${(/** @type {InputEvent} */ event) => setSource(event.currentTarget.value)}>
        ${option("", "A plain track")}
        <optgroup label="Games">${offers.map((each) => option(each.name, each.title))}</optgroup>
        ${drafts.length > 0 && html`<optgroup label="Drafts">${drafts.map((each) => option(DRAFT + each.name, each.title))}</optgroup>`}
      </select>
    </label>
    ${
      ways.length > 1 &&
      html`<div class="field"><small>${way.help}</small><${Segmented} label="How" value=${way.value} choices=${ways} onChange=${setWay} /></div>`
    }
    ${
      way.value !== "itself" &&
      html`<label class="field">Title<input maxlength="60" autocomplete="off" placeholder=${usualTitle} value=${title}
        onInput=${(/** @type {InputEvent} */ event) => setTitle(event.currentTarget.value)} /></label>`
    }
    <div class="row"><${TaskButton} kind="primary" onClick=${() => create().catch(complain)}>Start a draft<//>${children}</div>
  </section>`;
}
