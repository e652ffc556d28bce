// A dart or a total in the making, shared by the pads and the keyboard.
import { useReducer, useRef } from "preact/hooks";
import { useKeys } from "../ui/index.js";
import { BULL, dartAt } from "./darts.js";

/** @typedef {import("./darts.js").Ring} Ring */
/** @typedef {ReturnType<typeof useTyping>} Typing */

/** `swapped` reads a total the other way: as what is left, or as what was scored. @type {{ring: Ring | null, digits: string, swapped: boolean}} */
const NOTHING = { ring: null, digits: "", swapped: false };
/** @type {Record<string, string>} */
const NUMBERED_DARTS = { 0: "MISS", 25: "SB", 50: "DB" };

/**
 * @typedef {object} TypingOptions
 * @property {boolean} enabled
 * @property {boolean} totals digits are a total unless a ring was chosen; otherwise they are a dart's number
 * @property {boolean} [usuallyLeft] a total is typed as what is left
 * @property {{bust?: boolean, end?: boolean, left?: boolean, inner?: boolean}} takes what may be entered besides
 * @property {(action: string) => void} onAction
 * @property {() => void} [onEmptyEnter]
 */

/** Every action goes through `send`, so nothing half entered outlives it. @param {TypingOptions} options */
export function useTyping({ enabled, totals, usuallyLeft = false, takes, onAction, onEmptyEnter }) {
  // A ref, because the next key can come before the last is drawn.
  const typed = useRef(NOTHING);
  const [, redraw] = useReducer((/** @type {number} */ count, /** @type {unknown} */ _) => count + 1, 0);
  const set = (/** @type {Partial<typeof NOTHING>} */ change) => {
    typed.current = { ...typed.current, ...change };
    redraw(null);
  };

  const typing = {
    ...typed.current,
    enabled,
    takes,
    usuallyLeft,
    clear: () => set(NOTHING),
    /** @param {Ring} ring */
    toggleRing: (ring) => set({ ring: typed.current.ring === ring ? null : ring, swapped: false }),
    /** @param {string} digit */
    digit: (digit) => {
      const most = takes.left && totals ? 4 : 3; // What is left of 1001 can have four.
      set({ digits: String(Number((typed.current.digits + digit).slice(0, most))) });
    },
    erase: () => set(typed.current.digits ? { digits: typed.current.digits.slice(0, -1) } : NOTHING),
    /** @param {string} action */
    send: (action) => {
      set(NOTHING);
      onAction(action);
    },
    /** It may come before the digits or, in place of Enter, after them. */
    swap: () => {
      const { digits, swapped } = typed.current;
      if (digits) sendTotal(digits, !usuallyLeft);
      else set({ ring: null, swapped: !swapped });
    },
    enter: () => {
      const { ring, digits, swapped } = typed.current;
      if (!digits) onEmptyEnter?.();
      else if (ring) typing.send(dartAt(ring, Number(digits)));
      else if (totals) sendTotal(digits, usuallyLeft !== swapped);
      else typing.send(NUMBERED_DARTS[digits] ?? `S${digits}`);
    },
  };
  /** @param {string} digits @param {boolean} isLeft */
  const sendTotal = (digits, isLeft) => typing.send(isLeft ? `left:${digits}` : `V${digits}`);

  /** @param {Ring} usual */
  const bull = (usual) => () => typing.send(dartAt(typed.current.ring ?? usual, BULL));
  useKeys(
    enabled
      ? {
          ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => typing.digit(digit)])),
          s: () => typing.toggleRing("S"),
          d: () => typing.toggleRing("D"),
          t: () => typing.toggleRing("T"),
          i: takes.inner && (() => typing.toggleRing("IS")),
          b: bull("D"),
          o: bull("S"),
          m: () => typing.send("MISS"),
          x: takes.bust && (() => typing.send("bust")),
          e: takes.end && (() => typing.send("end")),
          l: takes.left && totals && typing.swap,
          Backspace: typing.erase,
          Enter: typing.enter,
          " ": typing.enter,
        }
      : {},
  );
  return typing;
}
