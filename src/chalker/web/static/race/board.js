// Draws any rulebook's board. It knows nothing of matches: a layout goes in, and taps come out.
import { useMemo } from "preact/hooks";
import { html } from "../ui/index.js";
import { useStillCamera } from "./camera.js";
import { cellAt, placed, planOf } from "./geometry.js";
import { Piece } from "./piece.js";
import { Arrows, Links, Names, Scenery } from "./scenery.js";

/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Pile} Pile */
/** @typedef {import("./geometry.js").Point} Point */

/** A board with no pieces, which fills its parent's width. `cropped` leaves out all round its cells. @param {{layout: Race.Layout, label: string, cropped?: boolean, seat?: number, onCell?(label: string): void, children?: unknown}} props */
export function EmptyBoard({ layout, cropped = false, onCell, ...rest }) {
  const plan = useMemo(() => planOf(layout), [layout]);
  /** @param {Point} point */
  const tap = (point) => {
    const cell = cellAt(plan, point);
    if (cell) onCell?.(cell.label);
  };
  return html`<${Board} plan=${plan} camera=${useStillCamera(layout, cropped)} piles=${[]} onTap=${tap} ...${rest} />`;
}

/**
 * `seat` is the one whose way the arrows show. `under` is drawn between the cells and the pieces, and the children
 * on top. `onTap` gets the point in cells.
 * @param {{plan: Plan, camera: import("./camera.js").Camera, piles: Pile[], seat?: number, label: string, onTap(point: Point): void, under?: unknown, children?: unknown}} props
 */
export function Board({ plan, camera, piles, seat = 0, label, onTap, under, children }) {
  const { layout } = plan;
  const { fit, scale, left, top, width, height } = camera;
  const cellPixels = Math.floor(scale);
  const scenery = useMemo(() => html`<${Scenery} plan=${plan} />`, [plan]);
  const arrows = useMemo(() => html`<${Arrows} layout=${layout} seat=${seat} />`, [layout, seat]);
  const links = useMemo(() => html`<${Links} plan=${plan} />`, [plan]);
  const names = useMemo(() => html`<${Names} layout=${layout} scale=${cellPixels} />`, [layout, cellPixels]);
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const tapped = ({ currentTarget, clientX, clientY }) => {
    const box = currentTarget.getBoundingClientRect();
    onTap({ x: left + (clientX - box.left) / scale, y: top + (clientY - box.top) / scale });
  };
  const piece = (/** @type {Pile} */ pile) =>
    html`<g key=${pile.key} class="race-pile" data-place=${pile.place} data-seat=${pile.seat} transform=${placed(pile)}>
      <${Piece} look=${layout.seats[pile.seat]} count=${pile.count} />
    </g>`;
  // On small cells, lines keep a width that can be seen and pieces take all the room that there is.
  const style = { "--line-scale": String(Math.max(1, 40 / (scale || 40))), "--piece": scale < 38 ? "1.2" : "1" };
  const zoom = scale / fit || 1;
  const view = { transform: `scale(${zoom}) translate(${-left}px, ${-top}px)` };
  return html`<div class="race-board" ref=${camera.ref} style=${{ "--aspect": String(width / height) }}>
    <svg viewBox="0 0 ${width * zoom} ${height * zoom}" width=${width * scale} height=${height * scale}
      role="img" aria-label=${label} style=${style} onClick=${tapped}>
      <defs>
        <radialGradient id="race-lamp" cy="0.3" r="0.85">
          <stop stop-color="#fff" stop-opacity="0.13" /><stop offset="1" stop-opacity="0.22" />
        </radialGradient>
        <radialGradient id="race-gloss" cx="0.35" cy="0.25" r="0.85">
          <stop stop-color="#fff" stop-opacity="0.34" /><stop offset="0.5" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-opacity="0.2" />
        </radialGradient>
      </defs>
      <g class="race-zoom" style=${view}>
        ${scenery}${arrows}${links}<g>${under}</g>${names}<g>${piles.map(piece)}</g><g>${children}</g>
      </g>
    </svg>
  </div>`;
}
