import { useState } from "preact/hooks";
import { html } from "./html.js";
import { PlayerName } from "./player-card.js";
import { Panel } from "./stats-table.js";

const ROWS_AT_A_TIME = 80;

/**
 * A report's log, newest first. Older rows are drawn only as they are scrolled to.
 * @param {{title?: string, rows?: LogRow[], players: {name: string}[], render?: (row: LogRow, index: number) => unknown}} props
 */
export function Log({ title = "Log", rows, players, render = (row) => row.text }) {
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const all = rows ?? [];
  /** @param {{currentTarget: HTMLElement}} event */
  const extend = ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
    if (count < all.length && scrollTop + 2 * clientHeight > scrollHeight) setCount(count + ROWS_AT_A_TIME);
  };
  const items = [];
  for (let index = all.length - 1; index >= Math.max(0, all.length - count); index--) {
    const row = all[index];
    if (row.section && row.section !== all[index + 1]?.section) {
      items.push(html`<li key=${`section ${index}`} class="log-section">${row.section}</li>`);
    }
    items.push(html`<li key=${index} class="log-row">
      ${row.player === null ? html`<span />` : html`<${PlayerName} index=${row.player} name=${players[row.player].name} />`}
      <div>${render(row, index)}</div>
    </li>`);
  }
  return html`<${Panel} title=${title} class="log" onScroll=${extend}>
    ${rows?.length === 0 ? html`<p class="empty">Nothing has happened yet.</p>` : html`<ol>${items}</ol>`}
  <//>`;
}
