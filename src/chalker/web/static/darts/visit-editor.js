// Entering one whole visit again, as darts or as a total.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, classes, html, IconButton, Segmented, useKeys } from "../ui/index.js";
import { isDart, isTotal, ringClass, shortName } from "./darts.js";
import { endLabelOf, Keypad, TotalPad } from "./pads.js";
import { useTyping } from "./typing.js";

const SLOTS = [0, 1, 2];
const WAYS = [
  { value: false, label: "Darts" },
  { value: true, label: "Total" },
];

/**
 * Its children say what the draft would do.
 * @param {{view: Darts.DartsView, draft: string[], setDraft(draft: string[]): void, firstSlot: number, startsAsTotal: boolean, onDone(): void, children?: unknown}} props
 */
export function VisitEditor({ view, draft, setDraft, firstSlot, startsAsTotal, onDone, children }) {
  const takesTotals = view.entry !== null;
  const [asTotal, setAsTotal] = useState(startsAsTotal);
  const darts = draft.some(isTotal) ? [] : draft;
  const [wantedSlot, setSlot] = useState(firstSlot);
  const slot = Math.min(wantedSlot, darts.length);

  /** @param {string} action */
  const onAction = (action) => {
    if (isTotal(action) || (asTotal && !isDart(action))) return setDraft([action]);
    // Nothing is thrown after a bust or an end.
    const before = darts.slice(0, slot).filter(isDart);
    setDraft([...before, action, ...(isDart(action) ? darts.slice(slot + 1) : [])]);
    setAsTotal(false);
    setSlot(Math.min(before.length + 1, SLOTS.length - 1));
  };
  const takes = { bust: takesTotals && (view.can.bust || view.over), end: true, inner: view.splits_singles };
  const typing = useTyping({ enabled: true, totals: asTotal, takes, onAction, onEmptyEnter: onDone });
  // The total on the display counts, whether or not Enter was pressed.
  useLayoutEffect(() => {
    if (asTotal && typing.digits && !typing.ring) setDraft([`V${typing.digits}`]);
  }, [typing.digits]);
  useLayoutEffect(typing.clear, [asTotal]);
  useKeys({
    ArrowLeft: () => setSlot(Math.max(0, slot - 1)),
    ArrowRight: () => setSlot(Math.min(SLOTS.length - 1, slot + 1)),
    p: takesTotals && (() => setAsTotal(!asTotal)),
  });

  const typed = typing.digits && (typing.ring ?? "") + typing.digits;
  /** @param {number} each */
  const slotKey = (each) => {
    const label = (each === slot && typed) || shortName(darts[each] ?? "–");
    return html`<${Button} class=${classes("darts-key", darts[each] && ringClass(darts[each]))} aria-pressed=${each === slot}
      aria-label="Dart ${each + 1}: ${label}" disabled=${each > darts.length} onClick=${() => setSlot(each)}>${label}<//>`;
  };
  const slots = html`${SLOTS.map(slotKey)}
    <${IconButton} icon="trash" label="Remove this dart" disabled=${darts.length < 2 || slot >= darts.length}
      onClick=${() => setDraft(darts.filter((_, each) => each !== slot))} />`;
  return html`<div class="darts-mend">
    ${children}
    <div class="darts-mend-draft">
      ${takesTotals && html`<${Segmented} label="Enter as (p)" value=${asTotal} choices=${WAYS} onChange=${setAsTotal} />`}
      ${asTotal ? html`<b class="score">${draft.map(shortName).join(" ")}</b>` : slots}
    </div>
    <div class="darts-pad">
      <${asTotal ? TotalPad : Keypad} typing=${typing} live=${[]} endLabel=${endLabelOf(view)} />
    </div>
  </div>`;
}
