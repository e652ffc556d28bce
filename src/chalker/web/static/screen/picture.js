// A board game's cells and pieces.
import { html } from "../ui/html.js";

const MARGIN = 0.7;

/** In cells. @param {Core.Picture} picture */
export function boundsOf({ cells }) {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { left, top, width: Math.max(...xs) + MARGIN - left, height: Math.max(...ys) + MARGIN - top };
}

/** `scale` is the pixels to a cell. @param {{picture: Core.Picture, scale: number}} props */
export function Picture({ picture, scale }) {
  const { left, top, width, height } = boundsOf(picture);
  /** @param {Core.Picture["pieces"][0]} piece */
  const pile = (piece) => {
    const [x, y, colour, ink, count] = piece;
    const sharing = picture.pieces.filter((other) => other[0] === x && other[1] === y);
    const angle = (2 * Math.PI * sharing.indexOf(piece)) / sharing.length;
    const [aside, size] = sharing.length > 1 ? [0.22, 0.66] : [0, 1];
    return html`<g class="tv-piece" transform=${`translate(${x + aside * Math.cos(angle)} ${y + aside * Math.sin(angle)}) scale(${size / 100})`}>
      <circle r="38" fill=${colour} stroke=${ink} stroke-width="6" />
      ${count > 1 && html`<text y="18" font-size="52" text-anchor="middle" fill=${ink}>${count}</text>`}
    </g>`;
  };
  return html`<svg class="tv-picture" role="img" aria-label="The board" width=${width * scale} height=${height * scale}
    viewBox=${`${left} ${top} ${width} ${height}`}>
    <rect x=${left} y=${top} width=${width} height=${height} rx="0.3" fill=${picture.background} />
    ${picture.edges.map(([x1, y1, x2, y2]) => html`<path d=${`M${x1} ${y1}L${x2} ${y2}`} stroke=${picture.line} stroke-width="0.06" />`)}
    ${picture.cells.map(
      ([x, y, round, fill]) =>
        html`<rect x=${x - 0.47} y=${y - 0.47} width="0.94" height="0.94" rx=${round ? 0.47 : 0.08} fill=${fill} />`,
    )}
    ${picture.jumps.map(
      ([x1, y1, x2, y2, forward]) =>
        html`<path class=${forward ? "forward" : "back"} d=${`M${x1} ${y1}L${x2} ${y2}`} />`,
    )}
    ${picture.pieces.map(pile)}
  </svg>`;
}
