// The little Markdown that rules need. It builds elements from text and never parses HTML; links show only their words.
import { html } from "../ui/index.js";

const HEADING = /^#{1,6}\s+/;
const ITEM = /^\s*([-*+]|\d+[.)])\s+/;
/** A line that is only a tag, another site's picture, a rule or a table's ruling. */
const FURNITURE = /^\s*(<[^>]*>|\{\{.*\}\}|```\w*|[-|:*_][-|:*_ ]{2,})\s*$/;

/** @param {string} text */
function inline(text) {
  const unlinked = text.replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1");
  return unlinked.split(/(\*\*[^*]+\*\*|\*[^*\s][^*]*\*|`[^`]+`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("**")) return html`<strong>${part.slice(2, -2)}</strong>`;
    return html`<em>${part.slice(1, -1)}</em>`;
  });
}

/** @param {string} line */
function kindOf(line) {
  if (HEADING.test(line)) return "h3";
  if (ITEM.test(line)) return /^\s*\d/.test(line) ? "ol" : "ul";
  return line.trimStart().startsWith("|") ? "table" : "p";
}

/** @param {string} text */
function blocksOf(text) {
  /** @type {{kind: string, lines: string[]}[]} */
  const blocks = [];
  let open = false;
  for (const line of text.split("\n").filter((each) => !FURNITURE.test(each))) {
    const kind = kindOf(line);
    const last = open ? blocks.at(-1) : undefined;
    const words = line.replace(HEADING, "").replace(ITEM, "").trim();
    open = words !== "" && kind !== "h3";
    if (!words) continue;
    if (last && kind === "p" && last.kind !== "table") last.lines.push(`${last.lines.pop()} ${words}`);
    else if (last?.kind === kind) last.lines.push(words);
    else blocks.push({ kind, lines: [words] });
  }
  return blocks;
}

/** @param {{text: string}} props */
export function Markdown({ text }) {
  /** @param {string} line */
  const row = (line) => {
    const cells = line.replace(/^\||\|$/g, "").split("|");
    return html`<tr>${cells.map((cell) => html`<td>${inline(cell)}</td>`)}</tr>`;
  };
  return blocksOf(text).map(({ kind, lines }) => {
    if (kind === "table") return html`<table><tbody>${lines.map(row)}</tbody></table>`;
    if (kind === "p" || kind === "h3") return html`<${kind}>${inline(lines[0])}<//>`;
    return html`<${kind}>${lines.map((line) => html`<li>${inline(line)}</li>`)}<//>`;
  });
}
