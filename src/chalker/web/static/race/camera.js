// How a board is fitted to its room: which way up, how large, and how far zoomed in.
import { useMemo } from "preact/hooks";
import { useSize } from "../ui/index.js";
import { planOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/**
 * Put `ref` on the board's room. `fit` is a cell's width in pixels with the whole board in view, and `scale` as it is
 * now. `left`, `top`, `width` and `height` are the part in view.
 * @typedef {{ref: ReturnType<typeof useSize>["ref"], fit: number, scale: number, left: number, top: number, width: number, height: number}} Camera
 */

/** What the seats and controls take of an upright page, and of a wide one. */
const CONTROLS_PX = { below: 260, beside: 300 };
/** Smaller cells than this are worth zooming in on. */
export const SMALL_CELL_PX = 28;
const ZOOMED_CELL_PX = 44;

/** The plan that suits the page: a long board lies along it. Spread `frame` on the page's root. @param {Race.Layout} layout */
export function usePlan(layout) {
  const { ref, width, height } = useSize();
  const room = height > width ? [width, height - CONTROLS_PX.below] : [width - CONTROLS_PX.beside, height];
  const fit = (/** @type {number} */ across, /** @type {number} */ down) => Math.min(room[0] / across, room[1] / down);
  // Ladders must lead up, unless the board is so long that little else can be seen.
  const worth = layout.links.some(({ look }) => look !== "arrow") ? 1.6 : 1.15;
  const turned = width > 0 && fit(layout.height, layout.width) > worth * fit(layout.width, layout.height);
  const plan = useMemo(() => planOf(layout, turned), [layout, turned]);
  const style = { "--aspect": String(plan.layout.width / plan.layout.height), ...seatColours(layout) };
  return { plan, frame: { ref, style } };
}

/** Makes the shared names and charts use the seats' own colours. @param {Race.Layout} layout */
export const seatColours = (layout) =>
  Object.fromEntries(layout.seats.map((seat, index) => [`--player-${index}`, seat.on_dark]));

/** Zooms in on `focus`, if the cells are small. @param {Race.Layout} layout @param {Point[]} [focus] @returns {Camera} */
export function useCamera(layout, focus = []) {
  const { ref, ...room } = useSize();
  const fit = Math.min(room.width / layout.width, room.height / layout.height);
  const whole = { ref, fit, scale: fit, left: 0, top: 0, width: layout.width, height: layout.height };
  if (!focus.length || !fit || fit >= SMALL_CELL_PX) return whole;
  const [xs, ys] = [focus.map(({ x }) => x), focus.map(({ y }) => y)];
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values) + 2.5;
  const zoom = Math.max(1, Math.min(ZOOMED_CELL_PX / fit, layout.width / span(xs), layout.height / span(ys)));
  const start = (/** @type {number[]} */ values, /** @type {number} */ length) =>
    Math.max(0, Math.min(length - length / zoom, (Math.max(...values) + Math.min(...values) - length / zoom) / 2));
  return {
    ...whole,
    scale: fit * zoom,
    left: start(xs, layout.width),
    top: start(ys, layout.height),
    width: layout.width / zoom,
    height: layout.height / zoom,
  };
}

/** The whole board or, if `cropped`, just its cells, which then stay put wherever the trays go. @param {Race.Layout} layout @param {boolean} cropped @returns {Camera} */
export function useStillCamera(layout, cropped) {
  const { ref, ...room } = useSize();
  const margin = layout.kind === "graph" ? 1 : 0.6;
  /** @param {number[]} centres @param {number} whole */
  const extent = (centres, whole) =>
    cropped ? [Math.max(0, Math.min(...centres) - margin), Math.min(whole, Math.max(...centres) + margin)] : [0, whole];
  const [xs, ys] = [layout.cells.map(({ x }) => x), layout.cells.map(({ y }) => y)];
  const [[left, right], [top, bottom]] = [extent(xs, layout.width), extent(ys, layout.height)];
  const [width, height] = [right - left, bottom - top];
  const fit = Math.min(room.width / width, room.height / height);
  return { ref, fit, scale: fit, left, top, width, height };
}
