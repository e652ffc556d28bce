// Draws any rulebook's board. It is a picture that can be tapped: every tap also has a full-size button beside it.
import { useMemo } from "preact/hooks";
import { classes, html, useSize } from "../ui/index.js";
import { pileKey, placed, planOf, slotSpot } from "./geometry.js";

/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Pile} Pile */

/** What the seats and controls take of an upright page. */
const CONTROLS_PX = 320;
const SMALL_CELL_PX = 38;

/** The plan that suits the page: a long board stands upright on a phone. Spread `frame` on the page's root. @param {Json} layout */
export function usePlan(layout) {
  const { ref, width, height } = useSize();
  const fit = (/** @type {number} */ across, /** @type {number} */ down) =>
    Math.min(width / across, (height - CONTROLS_PX) / down);
  const upright = height > width && fit(layout.height, layout.width) > 1.1 * fit(layout.width, layout.height);
  const plan = useMemo(() => planOf(layout, upright), [layout, upright]);
  const style = { "--aspect": String(plan.layout.width / plan.layout.height), ...seatColours(layout) };
  return { plan, frame: { ref, style } };
}

/** Makes the shared names and charts use the seats' own colours. @param {Json} layout */
export const seatColours = (layout) =>
  Object.fromEntries(
    layout.seats.map((/** @type {Json} */ seat, /** @type {number} */ index) => [`--player-${index}`, seat.on_dark]),
  );

/**
 * `under` is drawn between the cells and the pieces, and the children on top. `onTap` gets the point in cells, and
 * how many pixels wide a cell is.
 * @param {{plan: Plan, piles: Pile[], seat: number, label: string, onTap(point: [number, number], scale: number): void, under?: unknown, children?: unknown}} props
 */
export function Board({ plan, piles, seat, label, onTap, under, children }) {
  const { layout } = plan;
  const { ref, width, height } = useSize();
  const scale = Math.min(width / layout.width, height / layout.height);
  const labelled = scale >= SMALL_CELL_PX;
  const scenery = useMemo(() => html`<${Scenery} plan=${plan} labelled=${labelled} />`, [plan, labelled]);
  const arrows = useMemo(() => html`<${Arrows} layout=${layout} seat=${seat} />`, [layout, seat]);
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const tapped = ({ currentTarget, clientX, clientY }) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    onTap([(clientX - left) / scale, (clientY - top) / scale], scale);
  };
  const piece = (/** @type {Pile} */ pile) =>
    html`<g key=${pileKey(pile)} class="race-pile" data-place=${pile.place} data-seat=${pile.seat} transform=${placed(pile)}>
      <${Piece} look=${layout.seats[pile.seat]} count=${pile.count} />
    </g>`;
  // On small cells, badges keep a size that can be read and pieces take all the room that there is.
  const style = { "--badge": String(Math.max(1, 50 / (scale || 50))), "--piece": labelled ? "1" : "1.2" };
  return html`<div class="race-board" ref=${ref}>
    <svg viewBox="0 0 ${layout.width} ${layout.height}" width=${layout.width * scale} height=${layout.height * scale}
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
      ${scenery}${arrows}<g>${under}</g><g>${piles.map(piece)}</g><g>${children}</g>
    </svg>
  </div>`;
}

/** @param {{plan: Plan, labelled: boolean}} props */
function Scenery({ plan: { layout, cells }, labelled }) {
  const { width, height } = layout;
  const edges = layout.edges
    .map((/** @type {string[]} */ ends) => ends.map((label) => cells.get(label)))
    .map((/** @type {Json[]} */ [from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`);
  /** @param {Json} cell */
  const draw = (cell) => {
    const round = cell.shape === "circle";
    const named = labelled && cell.used;
    return html`<g data-cell=${cell.label} transform=${placed({ ...cell, size: 1 })}>
      <${Cell} look=${cell} layout=${layout} round=${round} lift=${named && round ? 6 : 0} />
      ${
        named &&
        html`<text class=${classes("race-label", round && "round")} x=${round ? 0 : -42} y=${round ? (cell.mark ? 36 : 7) : -32}
          font-size=${Math.min(round ? 20 : 15, (round && cell.mark ? 100 : 150) / cell.label.length)} fill=${cell.ink}>${cell.label}</text>`
      }
    </g>`;
  };
  return html`<g>
    <rect width=${width} height=${height} fill=${layout.background} />
    <rect width=${width} height=${height} fill="url(#race-lamp)" />
    <path d=${edges.join("")} stroke=${layout.line} stroke-width="0.05" />
    ${layout.yards.map((/** @type {Json} */ yard) => html`<${Yard} yard=${yard} homeMark=${layout.marks.home} />`)}
    ${layout.cells.map(draw)}
  </g>`;
}

/** @param {{look: Json, layout: Json, round?: boolean, lift?: number}} props */
export function Cell({ look, layout, round, lift }) {
  const face = { x: -47, width: 94, height: 94, rx: round ? 47 : 8 };
  return html`
    ${look.used && html`<rect ...${face} y="-43" opacity="0.35" />`}
    <rect ...${face} y="-47" fill=${look.fill} />
    ${
      look.mark &&
      html`<path d=${layout.marks[look.mark]} fill="none" stroke=${look.ink} stroke-width="4.5"
        transform=${`translate(0 ${-(lift ?? 0)}) scale(${round ? 0.8 : 0.94})`} />`
    }
  `;
}

/** @param {{yard: Json, homeMark: string}} props */
function Yard({ yard: { reserve, home }, homeMark }) {
  /** @param {Json} tray */
  const outline = (tray) =>
    html`<polygon points=${tray.outline.join(" ")} fill=${tray.fill} stroke=${tray.rim} stroke-width=${tray.rim_width} />`;
  /** @param {Json} tray @param {number} count */
  const sockets = (tray, count) =>
    tray.slots
      .slice(0, count)
      .map(
        (/** @type {number[]} */ [x, y]) =>
          html`<circle cx=${x} cy=${y} r=${tray.size * 0.2} fill=${tray.ink} opacity="0.13" />`,
      );
  const last = slotSpot(home, Infinity);
  return html`
    ${outline(reserve)}${sockets(reserve, Infinity)}${outline(home)}${sockets(home, -1)}
    <path d=${homeMark} fill="none" stroke=${home.ink} stroke-width="7" opacity="0.6"
      transform=${placed({ ...last, size: last.size * 0.72 })} />
  `;
}

/** The way that the seat's pieces go. @param {{layout: Json, seat: number}} props */
function Arrows({ layout, seat }) {
  /** @param {number[]} arrow */
  const draw = ([x, y, degrees]) =>
    html`<path d="M-6-9L8 0L-6 9Z" transform="${placed({ x, y, size: 1 })} rotate(${degrees})" />`;
  return html`<g fill=${layout.line}>${layout.seats[seat].arrows.map(draw)}</g>`;
}

/** @param {{look: Json, count?: number}} props */
export function Piece({ look, count = 1 }) {
  const disc = (/** @type {number} */ y) =>
    html`<circle cy=${y} r="36" fill=${look.color} stroke="#14110d" stroke-width="3" />`;
  return html`<g class="race-piece">
    <circle cy=${count > 1 ? 9 : 4} r="38" opacity="0.35" />
    ${count > 1 && disc(6)}
    <g transform=${count > 1 ? "translate(0 -4)" : null}>
      ${disc(0)}
      <circle r="34.5" fill="url(#race-gloss)" />
      <circle r="28.5" fill="none" stroke=${look.ink} stroke-width="2" opacity="0.55" />
      ${
        count > 1
          ? html`<text class="race-count" y="16" fill=${look.ink}>${count}</text>`
          : html`<path d=${look.emblem} fill=${look.ink} transform="scale(0.9)" />`
      }
    </g>
  </g>`;
}

/** A seat's piece, to stand beside its name. @param {{look: Json}} props */
export function Token({ look }) {
  return html`<svg class="race-token" viewBox="-42 -42 84 84" aria-hidden="true">
    <circle r="38" fill=${look.color} stroke=${look.on_dark} stroke-width="6" />
    <path d=${look.emblem} fill=${look.ink} transform="scale(1.2)" />
  </svg>`;
}
