// A dart or a total in the making, shared by the pads and the keyboard.
import { useReducer, useRef } from "preact/hooks";
import { useKeys } from "../ui/index.js";
import { BULL, dartAt } from "./darts.js";

/** @typedef {import("./darts.js").Ring} Ring */
/** @typedef {ReturnType<typeof useTyping>} Typing */

/** @type {{ring: Ring | null, digits: string}} */
const NOTHING = { ring: null, digits: "" };
/** @type {Record<string, string>} */
const NUMBERED_DARTS = { 0: "MISS", 25: "SB", 50: "DB" };

/**
 * Digits are a total if `totals` is set and no ring was chosen, and otherwise a dart's number.
 * @param {{enabled: boolean, totals: boolean, onDart(dart: string): void, onTotal(points: number): void, onEmptyEnter?: () => void}} handlers
 */
export function useTyping({ enabled, totals, onDart, onTotal, onEmptyEnter }) {
  // A ref, because the next key can come before the last is drawn.
  const typed = useRef(NOTHING);
  const [, redraw] = useReducer((/** @type {number} */ count, /** @type {unknown} */ _) => count + 1, 0);
  const set = (/** @type {typeof NOTHING} */ next) => {
    typed.current = next;
    redraw(null);
  };

  const typing = {
    ...typed.current,
    /** @param {Ring} ring */
    toggleRing: (ring) => set({ ...typed.current, ring: typed.current.ring === ring ? null : ring }),
    /** @param {string} digit */
    digit: (digit) => set({ ...typed.current, digits: String(Number((typed.current.digits + digit).slice(0, 3))) }),
    erase: () => set(typed.current.digits ? { ...typed.current, digits: typed.current.digits.slice(0, -1) } : NOTHING),
    /** @param {string} dart */
    dart: (dart) => {
      set(NOTHING);
      onDart(dart);
    },
    /** @param {number} points */
    total: (points) => {
      set(NOTHING);
      onTotal(points);
    },
    enter: () => {
      const { ring, digits } = typed.current;
      if (!digits) onEmptyEnter?.();
      else if (ring) typing.dart(dartAt(ring, Number(digits)));
      else if (totals) typing.total(Number(digits));
      else typing.dart(NUMBERED_DARTS[digits] ?? `S${digits}`);
    },
  };

  useKeys(
    enabled
      ? {
          ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => typing.digit(digit)])),
          s: () => typing.toggleRing("S"),
          d: () => typing.toggleRing("D"),
          t: () => typing.toggleRing("T"),
          b: () => typing.dart(dartAt(typed.current.ring === "S" ? "S" : "D", BULL)),
          o: () => typing.dart("SB"),
          m: () => typing.dart("MISS"),
          Backspace: typing.erase,
          Enter: typing.enter,
          " ": typing.enter,
        }
      : {},
  );
  return typing;
}
