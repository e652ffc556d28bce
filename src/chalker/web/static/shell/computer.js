// Plays the computer's seats, at a pace that people can follow.
import { useEffect, useRef, useState } from "preact/hooks";
import { readSetting } from "../storage/settings.js";
import { openDialogs } from "../ui/dialog.js";

export const USUAL_PACE_MS = 800;
const HOLD_CHECK_MS = 200;
export const PACES = [
  { value: 1600, label: "Slow" },
  { value: USUAL_PACE_MS, label: "Usual" },
  { value: 250, label: "Quick" },
];

/** @param {import("./session.js").Session} session @param {boolean} watched whether the Main page is up */
export function useComputer(session, watched) {
  const { snapshot } = session.shown.value;
  const [stopped, setStopped] = useState(false);
  // Playing would drop the redo tail, so there the computer waits for leave.
  const [allowedAt, allowAt] = useState(/** @type {Snapshot | null} */ (null));
  const heldUntil = useRef(0);
  const covered = openDialogs.value > 0;

  const due = watched && snapshot?.computer_due === true;
  const paused = due && (stopped || (snapshot.cursor < snapshot.length && allowedAt !== snapshot));

  useEffect(() => {
    if (!due || paused || covered) return;
    const act = async () => {
      const held = heldUntil.current - performance.now();
      if (held > 0) timer = setTimeout(act, Math.min(held, HOLD_CHECK_MS));
      else if (!(await session.playComputer(snapshot.cursor)) && session.shown.value.snapshot === snapshot) {
        setStopped(true);
      }
    };
    let timer = setTimeout(act, readSetting("pace", USUAL_PACE_MS));
    return () => clearTimeout(timer);
  }, [session, snapshot, due, paused, covered]);

  return {
    paused,
    pause: () => setStopped(true),
    resume: () => {
      setStopped(false);
      allowAt(snapshot);
    },
    hold: (/** @type {number} */ milliseconds) => {
      heldUntil.current = performance.now() + milliseconds;
    },
  };
}
