// A player's form across the saved matches.
import { useEffect, useState } from "preact/hooks";
import { withEngine } from "../engine/client.js";
import { TitleBar } from "../start/title-bar.js";
import { readJournal } from "../storage/journals.js";
import { library } from "../storage/library.js";
import { counted, sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Section } from "./section.js";

/** @typedef {import("../storage/library.js").Summary} Summary */

/** The engine keeps each match's figures under this, until the match moves on. @param {Summary} match */
const keyOf = (match) => `${match.id} ${match.records}`;

/**
 * One match at a time, so that leaving the page frees the engine at once.
 * @param {Summary[]} matches
 * @param {string | null} player
 * @param {AbortSignal} signal
 * @param {(text: string) => void} progress
 */
async function readForm(matches, player, signal, progress) {
  const keys = matches.map(keyOf);
  const lacking = new Set(await withEngine((engine) => engine.call("form.lacks", { keys })));
  let skipped = 0;
  for (const [index, match] of matches.entries()) {
    if (signal.aborted || !lacking.has(keyOf(match))) continue;
    progress(`Reading match ${index + 1} of ${matches.length}…`);
    const { lines, intact } = await readJournal(match.id);
    const request = { key: keyOf(match), text: lines.join(""), at: match.updated / 1000 };
    if (intact) await withEngine((engine) => engine.call("form.add", request)).catch(() => skipped++);
    else skipped++;
  }
  return { ...(await withEngine((engine) => engine.call("form.page", { keys, player }))), skipped };
}

export function FormScreen() {
  const { matches } = library.value;
  const [player, setPlayer] = useState(/** @type {string | null} */ (null));
  const [page, setPage] = useState(/** @type {Json} */ (null));
  const [status, setStatus] = useState("Reading the saved matches…");

  useEffect(() => {
    const leaving = new AbortController();
    readForm(matches, player, leaving.signal, setStatus).then(
      (read) => leaving.signal.aborted || setPage(read),
      (error) => setStatus(sentence(error.message)),
    );
    return () => leaving.abort();
  }, [matches, player]);

  /** @param {{name: string}} each */
  const choice = ({ name }) => html`<option value=${name}>${name}</option>`;
  return html`
    <${TitleBar} title="Form" />
    <main class="sheet form" tabindex="0">
      ${!page && html`<p class="empty" role="status">${status}</p>`}
      ${page && !page.form && html`<p class="empty">Each player's averages, breaks and results appear here once they have played.</p>`}
      ${
        page?.form &&
        html`<div class="row">
            <select aria-label="Player" value=${player ?? page.form.player}
              onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => setPlayer(event.currentTarget.value)}>
              ${page.players.map(choice)}
            </select>
            <span class="muted">${counted(page.form.matches, "match", "matches")}</span>
          </div>
          ${page.form.sections.map((/** @type {Json} */ section) => html`<${Section} key=${section.key} section=${section} />`)}`
      }
      ${page?.skipped > 0 && html`<small>Left out: ${counted(page.skipped, "save")} that cannot be opened.</small>`}
    </main>
  `;
}
