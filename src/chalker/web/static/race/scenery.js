// The parts of a board that no move changes.
import { html } from "../ui/index.js";
import { cellsDrawn, placed, slotSpot } from "./geometry.js";

/** @typedef {import("./geometry.js").Plan} Plan */

const SMALLEST_TYPE_PX = 8.5;
/** A cell is 100 across. */
const LARGEST_TYPE = { number: 56, other: 46 };

const shape = (/** @type {Race.Shape} */ { path, fill, stroke, width }) =>
  html`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} />`;

/** @param {{plan: Plan}} props */
export function Scenery({ plan: { layout, turn } }) {
  const { width, height } = layout;
  /** @param {Race.CellLayout} cell */
  const draw = (cell) => {
    const clearOfName = cell.shape === "circle" ? "translate(0 -10) scale(0.7)" : "translate(7 9) scale(0.8)";
    return html`<g data-cell=${cell.label} transform=${placed({ ...cell, size: 1 })}>
      <${Cell} look=${cell} layout=${layout} markAt=${cell.caption && cell.caption.y < 50 ? clearOfName : "scale(0.85)"} />
    </g>`;
  };
  return html`<g>
    <rect width=${width} height=${height} fill=${layout.background} />
    <rect width=${width} height=${height} fill="url(#race-lamp)" />
    <g transform=${turn}>${layout.lanes.map(shape)}</g>
    ${layout.yards.map((yard) => html`<${Yard} yard=${yard} homeMark=${layout.marks.home} />`)}
    ${cellsDrawn(layout).map(draw)}
    <g transform=${turn}>${layout.walls.map(shape)}</g>
  </g>`;
}

/** @param {{look: Race.LegendEntry | Race.CellLayout, layout: Race.Layout, markAt?: string}} props */
export function Cell({ look, layout, markAt }) {
  const face = { x: -47, width: 94, height: 94, rx: "shape" in look && look.shape === "circle" ? 47 : 8 };
  return html`
    ${"used" in look && look.used && html`<rect ...${face} y="-43" opacity="0.35" />`}
    <rect ...${face} y="-47" fill=${look.fill} />
    ${look.mark && html`<path d=${layout.marks[look.mark]} fill="none" stroke=${look.ink} stroke-width="5" transform=${markAt} />`}
  `;
}

/** @param {{yard: Race.YardLayout, homeMark: string}} props */
function Yard({ yard: { reserve, home }, homeMark }) {
  /** @param {Race.TrayLayout} tray @param {number} sockets */
  const draw = (tray, sockets) => html`
    <polygon points=${tray.outline.join(" ")} fill=${tray.fill} stroke=${tray.rim} stroke-width=${tray.rim_width} />
    ${tray.slots
      .slice(0, sockets)
      .map(([x, y]) => html`<circle cx=${x} cy=${y} r=${tray.size * 0.2} fill=${tray.ink} opacity="0.13" />`)}
  `;
  const last = slotSpot(home, Infinity);
  return html`
    ${reserve.shown && draw(reserve, Infinity)}
    ${
      home.shown &&
      html`${draw(home, -1)}<path d=${homeMark} fill="none" stroke=${home.ink} stroke-width="7" opacity="0.6"
        transform=${placed({ ...last, size: last.size * 0.72 })} />`
    }
  `;
}

/** The way that the seat's pieces go. @param {{layout: Race.Layout, seat: number}} props */
export function Arrows({ layout, seat }) {
  /** @param {number[]} arrow */
  const draw = ([x, y, degrees]) =>
    html`<path d="M-6-9L8 0L-6 9Z" transform="${placed({ x, y, size: 1 })} rotate(${degrees})" />`;
  return html`<g fill=${layout.line}>${layout.seats[seat].arrows.map(draw)}</g>`;
}

/** Snakes, ladders and arrows. @param {{plan: Plan}} props */
export function Links({ plan: { layout, turn } }) {
  return html`<g transform=${turn}>
    ${layout.links.map(({ look, shapes }) => html`<g data-link=${look}>${shapes.map(shape)}</g>`)}
  </g>`;
}

/** Whether cells this many pixels wide have room for their names. @param {Race.Layout} layout @param {number} scale */
export const showsNames = (layout, scale) =>
  (100 * SMALLEST_TYPE_PX) / scale <= LARGEST_TYPE[layout.numbered ? "number" : "other"];

/** @param {{layout: Race.Layout, scale: number}} props */
export function Names({ layout, scale }) {
  if (!showsNames(layout, scale)) return null;
  /** @param {Race.CellLayout} cell */
  const draw = ({ caption, ...cell }) => {
    if (!caption) return null;
    const longest = Math.max(...caption.lines.map((line) => line.length));
    const size = Math.max(caption.size, Math.min((100 * SMALLEST_TYPE_PX) / scale, 400 / longest));
    const first = Math.max(caption.y, size * 0.45 - 46);
    return html`<text data-name=${cell.label} transform=${placed({ ...cell, size: 1 })} font-size=${size}
      text-anchor=${caption.anchor} fill=${caption.color} stroke=${caption.halo} stroke-width=${size / 5}>
      ${caption.lines.map((line, row) => html`<tspan x=${caption.x} y=${first + size * (row + 0.35)}>${line}</tspan>`)}
    </text>`;
  };
  return html`<g class="race-names">${cellsDrawn(layout).map(draw)}</g>`;
}
