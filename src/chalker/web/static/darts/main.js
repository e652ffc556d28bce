import { useLayoutEffect, useState } from "preact/hooks";
import { html, Result, toast, useKeys, useSetting } from "../ui/index.js";
import { call, useCaller } from "./caller.js";
import { Pad, padsFor, Toolbar, usualPad } from "./entry.js";
import { KeyList } from "./key-list.js";
import { Guidance, VisitStrip } from "./oche.js";
import { answersFor, BullUp, TotalQuestion } from "./questions.js";
import { Scores } from "./scores.js";
import { useTyping } from "./typing.js";

/** @param {PageProps} props */
export function Main(props) {
  const { view, legal, play, cursor, computerDue } = props;
  const pads = padsFor(view).map(({ value }) => value);
  const [chosenPad, setPad] = useSetting(`darts.pad.${view.rule_set}.${view.entry}`, "");
  const pad = pads.includes(chosenPad) ? chosenPad : usualPad(view);
  const [callerWanted, setCallerWanted] = useSetting("darts.caller", false);
  const hasVoice = useCaller(props, callerWanted);
  const [dialog, setDialog] = useState(/** @type {unknown} */ (null));
  useLayoutEffect(() => setDialog(null), [cursor]);

  const close = () => setDialog(null);
  const closeAndPlay = (/** @type {string} */ action) => {
    close();
    play(action);
  };
  /** @param {number | null} points null for a bust */
  const enterTotal = (points) => {
    const action = points === null ? "bust" : `V${points}`;
    const answers = answersFor(view, points);
    const answer = (/** @type {string} */ suffix) => closeAndPlay(action + suffix);
    if (answers) setDialog(html`<${TotalQuestion} answers=${answers} onAnswer=${answer} onClose=${close} />`);
    else play(action);
  };
  const bullUp = () => {
    const choose = (/** @type {number} */ number) => closeAndPlay(`start:${number}`);
    setDialog(html`<${BullUp} players=${view.players} onChoose=${choose} onClose=${close} />`);
  };
  const showKeys = () => setDialog(html`<${KeyList} onClose=${close} />`);
  const toggleCaller = () =>
    hasVoice ? setCallerWanted(!callerWanted) : toast("This device has no English voice that works offline.", "info");

  const ready = legal.size > 0;
  // A visit begun dart by dart must end so. The computer's always are, and the pad should not jump about for it.
  const shownPad = pad === "total" && view.visit && !computerDue ? "keypad" : pad;
  const totals = shownPad === "total";
  const typing = useTyping({ enabled: ready, totals, onDart: play, onTotal: enterTotal });
  const onBust = view.can.bust && (() => enterTotal(null));
  useKeys({
    x: ready && onBust,
    u: view.can.start && bullUp,
    c: toggleCaller,
    "?": showKeys,
    p: () => setPad(pads[(pads.indexOf(pad) + 1) % pads.length]),
  });

  const typed = totals && !typing.ring ? "" : (typing.ring ?? "") + typing.digits;
  return html`<div class="darts-main" data-pad=${shownPad}>
    <${Scores} view=${view} />
    <${VisitStrip} view=${view} typed=${typed} />
    <${Guidance} view=${view} />
    ${
      view.over
        ? html`<${Result} view=${view}><${FinalScore} view=${view} /><//>`
        : html`<div class="darts-entry">
          <${Toolbar} view=${view} pad=${pad} setPad=${setPad} onBullUp=${bullUp} calling=${callerWanted && hasVoice}
            onCaller=${toggleCaller} onKeys=${showKeys} />
          <div class="darts-pad"><${Pad} view=${view} pad=${shownPad} typing=${typing} disabled=${!ready} onBust=${onBust} /></div>
        </div>`
    }
    <p class="visually-hidden" aria-live="polite">${view.visit ? "" : call(view)}</p>
    ${dialog}
  </div>`;
}

/** What the result's heading, which names any winner, leaves unsaid. @param {{view: View}} props */
function FinalScore({ view }) {
  if (view.ending !== "won") return html`<p class="darts-result">${view.result}</p>`;
  if (view.one_leg || view.sides.length === 1) return null;
  const unit = view.set ? "sets" : "legs";
  /** @type {number[]} */
  const counts = view.sides.map(
    (/** @type {import("./scores.js").Side} */ side) => view.players[side.players[0]][unit],
  );
  return html`<p class="darts-result">${counts.sort((one, other) => other - one).join("-")} in ${unit}</p>`;
}
