// Every visit of the match, newest first, each a tap away from being mended.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes, html, Panel, PlayerName, useKeys, useReport } from "../ui/index.js";
import { ringClass, shortName } from "./darts.js";
import { MendDialog } from "./mend.js";
import { legTaken } from "./visit-line.js";

const VISITS_AT_A_TIME = 60;

/** @param {PageProps<Darts.DartsView>} props */
export function Edit({ view, play, preview, go, cursor }) {
  const visits = /** @type {Darts.DartsReport | null} */ (useReport())?.visits;
  const [count, setCount] = useState(VISITS_AT_A_TIME);
  const [chosen, choose] = useState(/** @type {{visit: Darts.DartsVisit, slot: number} | null} */ (null));
  useLayoutEffect(() => choose(null), [cursor]);
  const page = useRef(/** @type {HTMLElement | null} */ (null));

  const moveFocus = (/** @type {number} */ step) => {
    const firsts = [...(page.current?.querySelectorAll(".darts-edit-darts > :first-child") ?? [])];
    const now = firsts.findIndex((button) => button.parentElement?.contains(document.activeElement));
    /** @type {HTMLElement | undefined} */ (firsts[Math.max(0, now + step)])?.focus();
  };
  useKeys({ ArrowDown: () => moveFocus(1), ArrowUp: () => moveFocus(-1) });

  const notes = [...new Set([...view.mend_warnings, ...view.mended])];
  const shown = (visits ?? []).slice(-count).reverse();
  return html`<div class="darts-edit" ref=${page}>
    <div class="darts-edit-head">
      <div role="status" tabindex="0">
        ${
          notes.length
            ? notes.map((note) => html`<p class="darts-mended">${note}</p>`)
            : html`<p class="muted">Tap a score to mend, remove or insert a visit.</p>`
        }
      </div>
      <${Button} kind="primary" onClick=${() => go("Main")}>Continue<//>
    </div>
    <${Panel} title="Visits, latest first">
      ${visits?.length === 0 && html`<p class="empty">No darts have been thrown yet.</p>`}
      <ol class="darts-edit-list">
        ${shown.map((visit, index) => [
          visit.section !== shown[index - 1]?.section && html`<li class="log-section">${visit.section}</li>`,
          html`<${Row} key=${visit.number} visit=${visit} view=${view}
            onChoose=${(/** @type {number} */ slot) => choose({ visit, slot })} />`,
        ])}
      </ol>
      ${visits && count < visits.length && html`<${Button} onClick=${() => setCount(count + VISITS_AT_A_TIME)}>Earlier visits<//>`}
    <//>
    ${chosen && html`<${MendDialog} ...${chosen} view=${view} play=${play} preview=${preview} onClose=${() => choose(null)} />`}
  </div>`;
}

/** @param {{view: Darts.DartsView, visit: Darts.DartsVisit, onChoose(slot: number): void}} props */
function Row({ view, visit, onChoose }) {
  const { name } = view.players[visit.player];
  const counted = visit.darts.length;
  const remarks = [legTaken(view, visit), visit.mended && "mended", visit.set_aside.length > 0 && "set aside"];
  return html`<li class="darts-edit-row">
    <div class="darts-edit-who">
      <${PlayerName} index=${visit.player} name=${name} />
      <small>${[`#${visit.number}`, ...remarks].filter(Boolean).join(" · ")}</small>
    </div>
    <div class="darts-edit-darts">
      ${[...visit.darts, ...visit.set_aside].map(
        (dart, slot) => html`<${Button} class=${classes("darts-key", slot < counted ? ringClass(dart) : "darts-aside")}
          aria-label="Visit ${visit.number}, ${name}: ${shortName(dart)}${slot < counted ? "" : ", set aside"}"
          onClick=${() => onChoose(slot)}>${shortName(dart)}<//>`,
      )}
    </div>
    <div class="darts-edit-worth">
      <b class=${visit.bust ? "darts-bust" : null}>${counted > 0 && visit.worth}</b><small>${visit.score}</small>
    </div>
  </li>`;
}
