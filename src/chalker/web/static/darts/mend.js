// Mending one visit, with what the engine says would follow.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, classes, Dialog, html, IconButton, Segmented, sentence, useKeys } from "../ui/index.js";
import { isTotal, ringClass, shortName } from "./darts.js";
import { Keypad, TotalPad } from "./pads.js";
import { useTyping } from "./typing.js";

const SLOTS = [0, 1, 2];
const WAYS = [
  { value: false, label: "Darts" },
  { value: true, label: "Total" },
];
const DARTS_USED = SLOTS.map((slot) => ({ value: slot + 1, label: slot + 1 }));

/** @param {Pick<PageProps, "view" | "play" | "preview"> & {visit: import("./darts.js").Visit, slot: number, onClose(): void}} props */
export function MendDialog({ view, play, preview, visit, slot, onClose }) {
  const original = [...visit.darts, ...visit.set_aside];
  const [draft, setDraft] = useState(original);
  const action = draft.length && draft.join() !== original.join() ? `mend:${visit.number}=${draft.join("+")}` : null;

  const [answer, setAnswer] = useState(/** @type {{to: string, view?: View, error?: string} | null} */ (null));
  useEffect(() => {
    if (action) preview(action).then((result) => setAnswer({ to: action, ...result }));
  }, [action]);
  const effect = answer?.to === action ? answer : null;

  const ready = action !== null && !effect?.error;
  const mend = async () => ready && (await play(action)) && onClose();
  const actions = html`<${Button} onClick=${onClose}>Cancel<//>
    <${Button} kind="primary" disabled=${!ready} onClick=${mend}>Mend<//>`;
  return html`<${Dialog} title="Visit ${visit.number}: ${view.players[visit.player].name}" actions=${actions} onClose=${onClose}>
    <${Editor} draft=${draft} setDraft=${setDraft} firstSlot=${slot} takesTotals=${view.entry !== null} onDone=${mend}>
      <div class="darts-mend-effect" role="status">
        ${effect?.error && html`<p class="darts-bust">${sentence(effect.error)}</p>`}
        ${effect?.view?.mended.map((/** @type {string} */ note) => html`<p>${note}</p>`)}
        ${effect?.view && html`<p><b>${scoreLine(effect.view)}</b></p>`}
        ${!action && html`<p class="muted">Enter what was really thrown.</p>`}
      </div>
    <//>
  <//>`;
}

/** @param {View} view */
function scoreLine({ sides, players, score_label }) {
  const score = (/** @type {import("./scores.js").Side} */ side) => `${side.name} ${players[side.players[0]].score}`;
  return `${score_label}: ${sides.map(score).join(", ")}`;
}

/** @param {{draft: string[], setDraft(draft: string[]): void, firstSlot: number, takesTotals: boolean, onDone(): void, children?: unknown}} props */
function Editor({ draft, setDraft, firstSlot, takesTotals, onDone, children }) {
  const total = draft.find(isTotal);
  const darts = total ? [] : draft;
  const [asTotal, setAsTotal] = useState(total !== undefined || draft[0].startsWith("bust"));
  const [wantedSlot, setSlot] = useState(firstSlot);
  const slot = Math.min(wantedSlot, darts.length);

  const onDart = (/** @type {string} */ dart) => {
    setDraft([...darts.slice(0, slot), dart, ...darts.slice(slot + 1)]);
    setAsTotal(false);
    if (slot >= darts.length - 1) setSlot(Math.min(slot + 1, SLOTS.length - 1));
  };
  const onTotal = (/** @type {number} */ points) => setDraft([`V${points}`]);
  const typing = useTyping({ enabled: true, totals: asTotal, onDart, onTotal, onEmptyEnter: onDone });
  // Mend takes the total on the display, whether or not Enter was pressed.
  useLayoutEffect(() => {
    if (asTotal && typing.digits && !typing.ring) onTotal(Number(typing.digits));
  }, [typing.digits]);
  const bust = () => (asTotal ? setDraft(["bust"]) : onDart("bust"));
  useKeys({
    ArrowLeft: () => setSlot(Math.max(0, slot - 1)),
    ArrowRight: () => setSlot(Math.min(SLOTS.length - 1, slot + 1)),
    p: takesTotals && (() => setAsTotal(!asTotal)),
    x: takesTotals && bust,
  });

  const typed = (typing.ring ?? "") + typing.digits;
  const label = (/** @type {number} */ each) => (each === slot && typed) || shortName(darts[each] ?? "–");
  const slots = html`${SLOTS.map(
    (
      each,
    ) => html`<${Button} class=${classes("darts-key", darts[each] && ringClass(darts[each]))} aria-pressed=${each === slot}
      aria-label="Dart ${each + 1}: ${label(each)}" disabled=${each > darts.length} onClick=${() => setSlot(each)}>
      ${label(each)}
    <//>`,
  )}
    <${IconButton} icon="trash" label="Remove this dart" disabled=${darts.length < 2 || slot >= darts.length}
      onClick=${() => setDraft(darts.filter((_, each) => each !== slot))} />`;
  const dartsUsed =
    total &&
    html`<b class="score">${shortName(total)}</b><span class="muted">Darts used</span>
      <${Segmented} label="Darts used" choices=${DARTS_USED} value=${Number(/\/(\d)/.exec(total)?.[1] ?? SLOTS.length)}
        onChange=${(/** @type {number} */ used) => setDraft([`V${shortName(total)}/${used}`])} />`;
  return html`<div class="darts-mend">
    ${takesTotals && html`<${Segmented} label="Enter as (p)" value=${asTotal} choices=${WAYS} onChange=${setAsTotal} />`}
    <div class="darts-mend-draft">${asTotal ? dartsUsed || html`<b class="score">${darts.map(shortName).join(" ")}</b>` : slots}</div>
    <div class="darts-pad"><${asTotal ? TotalPad : Keypad} typing=${typing} onBust=${takesTotals && bust} /></div>
    ${children}
  </div>`;
}
