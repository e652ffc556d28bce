import { useLayoutEffect, useState } from "preact/hooks";
import { classes, Dialog, html, Result, toast, useKeys, useScene, useSetting } from "../ui/index.js";
import { call, useCaller } from "./caller.js";
import { Candidates, playersOf } from "./choosing.js";
import { BullDecides, Pad, padsFor, Toolbar, usualPad } from "./entry.js";
import { KeyList, Rules } from "./help.js";
import { Guidance, VisitStrip } from "./oche.js";
import { Scores } from "./scores.js";
import { useTyping } from "./typing.js";

/** @param {PageProps<Darts.DartsView, Darts.DartsDetails>} props */
export function Main(props) {
  const { view, details, legal, play, cursor, cause, computerDue, hold } = props;
  const pads = padsFor(view).map(({ value }) => value);
  const [chosenPad, setPad] = useSetting(`darts.pad.${view.rule_set}.${view.entry}`, "");
  const pad = pads.includes(chosenPad) ? chosenPad : usualPad(view);
  const [callerWanted, setCallerWanted] = useSetting("darts.caller", false);
  const hasVoice = useCaller(props, callerWanted);
  const toggleCaller = () =>
    hasVoice ? setCallerWanted(!callerWanted) : toast("This device has no English voice that works offline.", "info");

  // A computer would open the match before anyone could reach Bull-up.
  const computerOpens = cursor === 0 && computerDue && view.players.some(({ computer }) => computer === null);
  const [dialog, open] = useState(/** @type {import("./entry.js").DialogName | null} */ (null));
  const close = () => {
    open(null);
    hold(0);
  };
  useLayoutEffect(() => {
    if (computerOpens && view.can.start) {
      hold(Infinity);
      open("bull-up");
    }
    return close;
  }, [cursor]);

  // A visit begun dart by dart must end so. The computer's always are, and the pad should not jump about for it.
  const shownPad = pad === "total" && view.visit && !computerDue ? "keypad" : pad;
  const totals = shownPad === "total";
  const typing = useTyping({
    enabled: legal.size > 0 && !view.can.bull,
    totals,
    usuallyLeft: view.entry === "left",
    // The key for what is left keeps its place while a computer throws.
    takes: { ...view.can, left: view.can.left || (computerDue && view.can.bust), inner: view.splits_singles },
    onAction: play,
  });
  // Only these: after a dart of one's own, the next may already be half entered.
  const steppedTo = cause === "undo" || cause === "redo" ? cursor : null;
  useLayoutEffect(() => void (steppedTo !== null && typing.clear()), [steppedTo]);
  useLayoutEffect(typing.clear, [pad, dialog]);
  // The turn need not change between visits: a player may be alone, or open the leg after winning one.
  useScene(view.last_visit?.number, view.phase);

  useKeys({
    u: view.can.start && (() => open("bull-up")),
    r: () => open("rules"),
    c: toggleCaller,
    "?": () => open("keys"),
    p: () => setPad(pads[(pads.indexOf(pad) + 1) % pads.length]),
  });

  const decide = (/** @type {string} */ action) => play(action, { outOfTurn: true });
  const controls = () => {
    if (view.over) return html`<${Result}>${view.sides.length === 1 && html`<p>${view.result}</p>`}<//>`;
    if (view.can.bull) return html`<${BullDecides} view=${view} onAction=${decide} />`;
    return html`<${Toolbar} view=${view} pad=${pad} setPad=${setPad} open=${open} calling=${callerWanted && hasVoice}
        onCaller=${toggleCaller} />
      <div class="darts-pad"><${Pad} view=${view} pad=${shownPad} typing=${typing} /></div>`;
  };
  const typed = totals && !typing.ring ? "" : (typing.ring ?? "") + typing.digits;
  const needsRoom = view.mark_rows || view.card || view.sides.length > 4;
  return html`<div class=${classes("darts-main", needsRoom && "full", view.task && "tasked", view.over && "over")} data-pad=${shownPad}>
    <${Scores} view=${view} />
    <${VisitStrip} view=${view} typed=${typed} />
    <${Guidance} view=${view} />
    ${controls()}
    <p class="visually-hidden" aria-live="polite">${view.visit ? "" : call(view)}</p>
    ${dialog === "rules" && html`<${Rules} view=${view} lines=${details.rules} onClose=${close} />`}
    ${dialog === "keys" && html`<${KeyList} onClose=${close} />`}
    ${
      dialog === "bull-up" &&
      html`<${Dialog} title="Who throws first?" onClose=${close}>
        <${Candidates} verb="start" candidates=${playersOf(view)} onAction=${decide} />
      <//>`
    }
  </div>`;
}
