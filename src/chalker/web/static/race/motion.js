// Carries the pieces of the last move along their way, one part of the move after another.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { html, reducedMotion } from "../ui/index.js";
import { distance, legsOf, piled, slotSpot, standingIn, trayOf } from "./geometry.js";
import { Piece } from "./piece.js";

/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Pile} Pile */
/** @typedef {import("./geometry.js").Leg} Leg */
/** Where a piece is at a time, and whether it hops on from there. @typedef {import("./geometry.js").Spot & {time: number, hops: boolean}} Frame */
/** @typedef {{seat: number, count: number, frames: Frame[]}} Flight */
/** @typedef {{before: Race.RaceView, move: Race.MoveView, after: Race.RaceView}} Played */

const STEP_MS = 170;
const BACK_STEP_MS = 280;
const LONGEST_COUNT_MS = 1300;
const LONGEST_MOVE_MS = 5000;
const PAUSE_MS = 300;
const LEAP_MS = 380;

/**
 * The piles to draw now, and the pieces that are on their way. A throw does not cut a move short.
 * @param {Plan} plan @param {Pick<PageProps<Race.RaceView>, "view" | "cause" | "hold">} props
 */
export function useMotion(plan, { view, cause, hold }) {
  const seen = useRef({ view, played: /** @type {Played | null} */ (null) });
  if (seen.current.view !== view) {
    const { view: before, played } = seen.current;
    const live = (cause === "play" || cause === "computer") && !reducedMotion();
    const latest = view.last_move ? { before, move: view.last_move, after: view } : played;
    seen.current = { view, played: live ? latest : null };
  }
  const [landed, land] = useState(/** @type {Played | null} */ (null));
  const played = seen.current.played === landed ? null : seen.current.played;
  const pieces = useMemo(() => standingIn(plan, view), [plan, view]);
  const motion = useMemo(() => played && motionOf(plan, played), [plan, played]);
  useLayoutEffect(() => {
    if (!motion) return;
    const duration = Math.max(...motion.flights.map(({ frames }) => endOf(frames).time));
    hold(duration + 250);
    const timer = setTimeout(() => land(played), duration);
    return () => clearTimeout(timer);
  }, [motion]);
  if (!motion) return { pieces, piles: piled(pieces), flying: null };
  const fly = (/** @type {Flight} */ flight) =>
    html`<${Flying} flight=${flight} look=${plan.layout.seats[flight.seat]} />`;
  return { pieces, piles: piled(motion.resting), flying: motion.flights.map(fly) };
}

const endOf = (/** @type {Frame[]} */ frames) => frames[frames.length - 1];

/** The pieces of `some` that have no counterpart in `others`. @param {Pile[]} some @param {Pile[]} others */
function without(some, others) {
  const keys = others.map(({ key }) => key);
  return some.filter((piece) => {
    const twin = keys.indexOf(piece.key);
    if (twin >= 0) keys.splice(twin, 1);
    return twin < 0;
  });
}

/** @param {Plan} plan @param {Played} played */
function motionOf(plan, { move, ...views }) {
  const [before, after] = [standingIn(plan, views.before), standingIn(plan, views.after)];
  const [left, arrived] = [without(before, after), without(after, before)];
  const of = (/** @type {Pile[]} */ pieces, /** @type {number} */ seat) => pieces.find((each) => each.seat === seat);
  if (!of(left, move.seat)) {
    // It ends where it began, as after a bounce.
    const same = before.filter(({ seat, place }) => seat === move.seat && place === move.from).slice(0, move.count);
    left.push(...same);
    arrived.push(...same);
  }
  const [origin, end] = [of(left, move.seat), of(arrived, move.seat)];
  if (!origin || !end) return null;
  const { pieces, homes } = views.before.players[move.seat];
  const home = homes[pieces.findIndex((piece) => String(piece) === String(move.piece))] ?? homes[0];
  const legs = legsOf(plan, move, origin, slotSpot(trayOf(plan, move.seat, home, "off"), 0));
  const { spots } = legs[legs.length - 1];
  if (move.sent_to) legs.push({ kind: "sent", spots: [spots[spots.length - 1], end] });
  else spots[spots.length - 1] = end;
  const frames = timed(legs);
  /** @type {Flight[]} */
  const flights = [{ seat: move.seat, count: move.count, frames }];
  const [struck, refuge] = move.victim ? [of(left, move.victim.seat), of(arrived, move.victim.seat)] : [];
  if (move.victim && struck && refuge) {
    const { time } = endOf(frames);
    const stops = [0, time, time + LEAP_MS].map((at, index) => ({
      ...(index < 2 ? struck : refuge),
      time: at,
      hops: true,
    }));
    flights.unshift({ ...move.victim, frames: stops });
  }
  return { resting: without(before, left), flights };
}

/** A count hops from square to square, more slowly backward. Anything else glides. @param {Leg[]} legs */
function timed(legs) {
  /** @type {Frame[]} */
  const frames = [];
  let time = 0;
  for (const { kind, spots } of legs) {
    const hops = !["jump", "leap", "sent"].includes(kind);
    const steps = spots.length - 1;
    const counting = Math.min(
      LONGEST_COUNT_MS,
      100 + steps * (kind === "back" || kind === "bounce" ? BACK_STEP_MS : STEP_MS),
    );
    const duration = hops ? counting : Math.min(LONGEST_COUNT_MS, 450 + 130 * distance(spots[0], spots[steps]));
    frames.push(...spots.map((spot, step) => ({ ...spot, time: time + (duration * step) / steps, hops })));
    time += duration + PAUSE_MS;
  }
  const haste = Math.min(1, LONGEST_MOVE_MS / time);
  return frames.map((frame) => ({ ...frame, time: frame.time * haste }));
}

/** @param {{flight: Flight, look: Race.SeatLayout}} props */
function Flying({ flight, look }) {
  const element = useRef(/** @type {SVGGElement | null} */ (null));
  useLayoutEffect(() => {
    const { frames } = flight;
    const duration = endOf(frames).time;
    /** @param {Frame} frame @param {number} index */
    const keyframe = ({ x, y, size, time, hops }, index) => {
      const lifted = frames[0].time < time && index < frames.length - 1 && distance(frames[0], { x, y }) ? 1.18 : 1;
      const transform = `translate(${x}px, ${y}px) scale(${(size * lifted) / 100})`;
      return { transform, offset: time / duration, easing: hops ? "ease-in-out" : "linear" };
    };
    const animation = element.current?.animate(frames.map(keyframe), { duration, fill: "both" });
    return () => animation?.cancel();
  }, [flight]);
  return html`<g class="race-flying" ref=${element}><${Piece} look=${look} count=${flight.count} /></g>`;
}
