// What the editor draws over a board: each cell's label, and what the chosen tool has set.
import { placed } from "../race/geometry.js";
import { Ring, Trail } from "../race/marks.js";
import { html } from "../ui/index.js";

/** @param {{layout: Race.Layout, kind: Race.BoardTool["kind"], entries: string[][], first: string | null}} props */
export function Overlay({ layout, kind, entries, first }) {
  const spots = new Map(layout.cells.map(({ label, x, y }) => [label, { x, y, size: 1 }]));
  const at = (/** @type {(string | null)[]} */ labels) => labels.flatMap((label) => spots.get(label ?? "") ?? []);
  const ringed =
    kind === "route" ? entries[0].slice(-1) : kind === "start" ? entries[0] : entries.map(([cell]) => cell);
  /** The text calls a cell by its label, which the board may not show. @param {Race.CellLayout} cell */
  const label = (cell) =>
    !(cell.x === layout.finish?.x && cell.y === layout.finish.y) &&
    (!cell.caption || (layout.kind !== "graph" && cell.name !== cell.label)) &&
    html`<text class=${cell.used ? "" : "unused"} transform=${placed({ ...cell, size: 1 })} x=${cell.used ? 43 : 0}
      y=${cell.used ? 42 : 9} fill=${cell.used ? cell.ink : layout.ink}>${cell.label}</text>`;
  return html`
    <g class="bench-labels">${layout.cells.map(label)}</g>
    ${kind === "route" && html`<${Trail} class="bench-route" spots=${at(entries[0])} />`}
    ${at(ringed).map((spot) => html`<${Ring} spot=${spot} />`)}
    ${at([first]).map((spot) => html`<${Ring} spot=${spot} class="target" />`)}
  `;
}
