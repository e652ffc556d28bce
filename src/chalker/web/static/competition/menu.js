// The competition's menu: the wall, boards, printing and exports.
import { download, exportLines } from "../backup/export.js";
import { openDisplay } from "../screen/supply.js";
import { Button, Stepper, TaskButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { Field } from "./controls.js";
import { boardWord } from "./draw/words.js";

/** @typedef {import("./log.js").Competition} Competition */

/**
 * Print the page that the command line writes. The engine has escaped every name in it, and it stays hidden on screen.
 * @param {Competition} session
 * @param {string | null} fixture for its card alone
 */
export async function printSheet(session, fixture) {
  const { html: markup, style } = await session.ask("sheet", { fixture });
  document.querySelector(".cup-paper")?.remove();
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "cup-paper";
  const root = paper.attachShadow({ mode: "open" });
  root.innerHTML = markup;
  const rules = new CSSStyleSheet();
  rules.replaceSync(style);
  root.adoptedStyleSheets = [rules];
  window.print();
}

/** @param {{session: Competition, view: Club.CompetitionView, onWall(): void, onClose(): void}} props */
export function Menu({ session, view, onWall, onClose }) {
  /** @param {string} kind */
  const csv = (kind) => async () => {
    const text = await session.ask("csv", { kind }).catch((error) => toast(error.message));
    // Excel needs the mark to know that it is UTF-8.
    if (text) download(`${view.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${kind}.csv`, `\ufeff${text}`, "text/csv");
  };
  const boards = `${boardWord(view)}s`;
  return html`<${Dialog} title=${view.name} onClose=${onClose}>
    <div class="cup-dialog">
      <${Field} label=${boards} help="With none, nobody is called.">
        <${Stepper} label=${boards} value=${view.boards.length} max=${128}
          onChange=${(/** @type {number} */ count) => count === view.boards.length || session.step("set_boards", [count])} />
      <//>
      <${Button} icon="chart" onClick=${onWall}>Show on the wall<//>
      <${Button} icon="screen" onClick=${openDisplay}>Open a display in a second window<//>
      <${TaskButton} icon="book" onClick=${() => printSheet(session, null)}>Print ${view.format === "league" ? "table and fixtures" : "the draw"}<//>
      <h3 class="eyebrow">Export</h3>
      <div class="row">
        <${TaskButton} icon="export" onClick=${csv("results")}>Results CSV<//>
        <${TaskButton} icon="export" onClick=${csv("table")}>${view.tables.length ? "Table" : "Places"} CSV<//>
        ${view.card.length > 0 && html`<${TaskButton} icon="export" onClick=${csv("cards")}>Cards CSV<//>`}
        <${Button} icon="export" onClick=${() => exportLines({ title: view.name, updated: Date.now() }, session.lines)}>Competition file<//>
      </div>
    </div>
  <//>`;
}
