// The guard against double taps. A second tap in the same place counts only if it still means what the first meant,
// or if the player has had time to see what changed. A tap anywhere else never waits.
import { useLayoutEffect } from "preact/hooks";
import { readSetting } from "../storage/settings.js";

export const USUAL_GUARD_MS = 350;
const SAME_PLACE_PX = 30;

/** @typedef {{x: number, y: number, time: number, control: Element, label: string | null, scene: number}} Tap */

let scene = 0;
let sceneShownAt = 0;
let pressedAt = 0;
/** The last tap that counted. @type {Tap | null} */
let previous = null;
/** The click of the latest tap that repeated the one before it. @type {Event | null} */
let repeatClick = null;

const guardTime = () => readSetting("tapGuard", USUAL_GUARD_MS);

/**
 * Say what taps here depend on, such as whose turn it is. A control that is replaced, covered or relabelled is
 * noticed without this.
 * @param {unknown[]} facts
 */
export function useScene(...facts) {
  useLayoutEffect(() => {
    changeScene();
    return changeScene;
  }, facts);
}

function changeScene() {
  scene++;
  sceneShownAt = performance.now();
}

/**
 * For work that a tap starts now and that runs later, behind the work of earlier taps.
 * @returns {() => boolean} whether the tap has turned out to be the second of a double tap
 */
export function watchTap() {
  const isRepeat = repeatClick !== null && repeatClick.eventPhase !== Event.NONE;
  const tappedIn = scene;
  return () => isRepeat && scene !== tappedIn;
}

/** @param {Element} target */
const controlAt = (target) => target.closest("button, a, input, select, summary, svg:not(button *)") ?? target;

/** @param {Element} control */
const labelOf = (control) => (control instanceof HTMLButtonElement ? control.textContent : null);

/** @param {Tap} tap */
function isGone({ x, y, control, label }) {
  const there = document.elementFromPoint(x, y);
  return !there || controlAt(there) !== control || labelOf(control) !== label;
}

/** @param {Tap} tap @returns {"fresh" | "repeat" | "stray"} */
function judge(tap) {
  const guard = guardTime();
  if (!previous || !guard) return "fresh";
  const sameButton = tap.control === previous.control && tap.label !== null;
  if (sameButton && tap.control.hasAttribute("data-repeats")) return "fresh";
  const near = Math.hypot(tap.x - previous.x, tap.y - previous.y) <= SAME_PLACE_PX;
  if (!near && !sameButton) return "fresh";
  if (scene !== previous.scene && tap.time - sceneShownAt < guard) return "stray";
  return near && tap.time - previous.time < guard && isGone(previous) ? "stray" : "repeat";
}

/** @param {MouseEvent} event */
function guardTap(event) {
  // A click with no `detail` came from the keyboard or a screen reader.
  if (!event.detail || !(event.target instanceof Element)) return;
  const control = controlAt(event.target);
  const tap = { x: event.clientX, y: event.clientY, time: pressedAt, control, label: labelOf(control), scene };
  const verdict = judge(tap);
  if (verdict === "stray") {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    previous = { ...tap, time: event.timeStamp };
    repeatClick = verdict === "repeat" ? event : null;
  }
}

addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), { capture: true });
// It is `mousedown` that focuses a field or opens a menu, on a touch screen too.
addEventListener("mousedown", guardTap, { capture: true });
addEventListener("click", guardTap, { capture: true });
