// Carries the pieces of the last move along their route.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { html, reducedMotion } from "../ui/index.js";
import { Piece } from "./board.js";
import { cellSpot, piled, pileKey, standingIn } from "./geometry.js";

/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Pile} Pile */
/** @typedef {import("./geometry.js").Spot} Spot */
/** @typedef {{seat: number, count: number, spots: Spot[], delay: number, duration: number}} Flight */

const STEP_MS = 150;
const LONGEST_MS = 1200;
const LEAP_MS = 380;

/**
 * The piles to draw now, and the pieces that are on their way.
 * @param {Plan} plan @param {Pick<PageProps, "view" | "cause" | "hold">} props
 */
export function useMotion(plan, { view, cause, hold }) {
  const shown = useRef({ previous: view, current: view });
  if (shown.current.current !== view) shown.current = { previous: shown.current.current, current: view };
  const [landed, land] = useState(view);
  const pieces = useMemo(() => standingIn(plan, view).flat(), [plan, view]);
  const moves = landed !== view && view.last_move && (cause === "play" || cause === "computer") && !reducedMotion();
  const motion = useMemo(
    () => moves && motionOf(plan, view.last_move, standingIn(plan, shown.current.previous).flat(), pieces),
    [plan, view, pieces, moves],
  );
  useLayoutEffect(() => {
    if (!motion) return;
    const duration = Math.max(...motion.flights.map((/** @type {Flight} */ flight) => flight.delay + flight.duration));
    hold(duration + 250);
    const timer = setTimeout(() => land(view), duration);
    return () => clearTimeout(timer);
  }, [motion]);
  if (!motion) return { pieces, piles: piled(pieces), flying: null };
  const fly = (/** @type {Flight} */ flight) =>
    html`<${Flying} flight=${flight} look=${plan.layout.seats[flight.seat]} />`;
  return { pieces, piles: piled(motion.resting), flying: motion.flights.map(fly) };
}

/** The pieces of `some` that have no counterpart on the same spot in `others`. @param {Pile[]} some @param {Pile[]} others */
function without(some, others) {
  const keys = others.map(pileKey);
  return some.filter((piece) => {
    const twin = keys.indexOf(pileKey(piece));
    if (twin >= 0) keys.splice(twin, 1);
    return twin < 0;
  });
}

/** @param {Plan} plan @param {Json} move @param {Pile[]} before @param {Pile[]} after */
function motionOf(plan, move, before, after) {
  const [left, arrived] = [without(before, after), without(after, before)];
  const of = (/** @type {Pile[]} */ pieces, /** @type {number} */ seat) => pieces.find((each) => each.seat === seat);
  const [origin, end] = [of(left, move.seat), of(arrived, move.seat)];
  if (!origin || !end) return null;
  const walk = move.path.map((/** @type {string} */ label) => cellSpot(plan, label));
  const spots = [origin, ...walk, ...(move.sent_to || move.to === "off" ? [end] : [])];
  const duration = Math.min(LONGEST_MS, LEAP_MS / 2 + STEP_MS * (spots.length - 1));
  /** @type {Flight[]} */
  const flights = [{ seat: move.seat, count: move.count, spots, delay: 0, duration }];
  const refuge = move.victim && of(arrived, move.victim.seat);
  if (refuge) {
    flights.unshift({ ...move.victim, spots: [cellSpot(plan, move.to), refuge], delay: duration, duration: LEAP_MS });
  }
  return { resting: without(before, left), flights };
}

/** @param {{flight: Flight, look: Json}} props */
function Flying({ flight, look }) {
  const element = useRef(/** @type {SVGGElement | null} */ (null));
  useLayoutEffect(() => {
    const { spots, delay, duration } = flight;
    /** @param {Spot} spot @param {number} index */
    const frame = ({ x, y, size }, index) => {
      const lifted = index > 0 && index < spots.length - 1 ? 1.18 : 1;
      return { transform: `translate(${x}px, ${y}px) scale(${(size * lifted) / 100})`, easing: "ease-in-out" };
    };
    const animation = element.current?.animate(spots.map(frame), { delay, duration, fill: "both" });
    return () => animation?.cancel();
  }, [flight]);
  return html`<g class="race-flying" ref=${element}><${Piece} look=${look} count=${flight.count} /></g>`;
}
