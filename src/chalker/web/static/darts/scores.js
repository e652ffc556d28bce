// The scoreboard: a card for each side, and the marks or rounds of the games that have them.
import { classes, html, useSize } from "../ui/index.js";
import { arrange } from "./arrangement.js";
import { SideCard } from "./side-card.js";
import { MarkColumn, MarkLabels, ScoreTable } from "./tables.js";

/** @param {{view: Darts.DartsView}} props */
export function Scores({ view }) {
  const { ref, ...box } = useSize();
  const { sides, mark_rows: marks } = view;
  const game = { sides: sides.length, marks: marks?.length ?? 0, hasRounds: view.card !== null };
  const { kind, across, rowHeight } = arrange(box, game);
  const inColumns = kind === "columns";

  const cards = sides.map(
    (side) => html`<${SideCard} key=${side.players[0]} view=${view} side=${side} brief=${inColumns}>
      ${inColumns && html`<${MarkColumn} rows=${marks} player=${view.players[side.players[0]]} />`}
    <//>`,
  );
  if (inColumns) cards.splice(sides.length === 2 ? 1 : 0, 0, html`<${MarkLabels} key="labels" rows=${marks} />`);
  const longestName = Math.max(...sides.map(({ name }) => name.length));
  const sizes = { "--name-letters": String(longestName), "--across": String(across), "--row": `${rowHeight}px` };
  return html`<div ref=${ref} class=${classes("darts-scores", kind, sides.length > 2 && "many")} style=${sizes}>
    ${kind !== "table" && html`<div class="darts-cards">${cards}</div>`}
    ${(kind === "table" || kind === "both") && html`<${ScoreTable} view=${view} width=${box.width} rowHeight=${rowHeight} withScores=${kind === "table"} />`}
  </div>`;
}
