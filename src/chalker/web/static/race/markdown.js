// A rulebook's text. Elements are built from the parser's tokens, so no HTML in it is ever parsed, and links and
// pictures show only their words.
import { Lexer } from "marked";
import { useMemo } from "preact/hooks";
import { html } from "../ui/index.js";

/** A line that is only a tag, or another site's picture. */
const FURNITURE = /^[ \t]*(<[^>\n]*>|\{\{.*\}\})[ \t]*$/gm;
/** @type {Record<string, string>} */
const WRAPPERS = {
  paragraph: "p",
  heading: "h3",
  blockquote: "blockquote",
  list_item: "li",
  strong: "strong",
  em: "em",
  del: "del",
};

/** @param {string} text */
const withoutEntities = (text) =>
  text.replace(
    /&#?\w{1,32};/g,
    (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || " ",
  );

/** @param {import("marked").Token[]} tokens @returns {unknown[]} */
const draw = (tokens) => /** @type {import("marked").MarkedToken[]} */ (tokens).map(element);

/** @param {import("marked").MarkedToken} token */
function element(token) {
  switch (token.type) {
    case "list":
      return token.ordered
        ? html`<ol start=${token.start}>${draw(token.items)}</ol>`
        : html`<ul>${draw(token.items)}</ul>`;
    case "table":
      return html`<table><tbody>
        ${[token.header, ...token.rows].map((row) => html`<tr>${row.map((cell) => html`<${cell.header ? "th" : "td"}>${draw(cell.tokens)}<//>`)}</tr>`)}
      </tbody></table>`;
    case "code":
      return html`<pre>${token.text}</pre>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "br":
      return html`<br />`;
  }
  const words = "text" in token && withoutEntities(token.text);
  const content = "tokens" in token && token.tokens ? draw(token.tokens) : words;
  return token.type in WRAPPERS ? html`<${WRAPPERS[token.type]}>${content}<//>` : content;
}

/** @param {{text: string}} props */
export function Markdown({ text }) {
  return useMemo(() => {
    try {
      return draw(Lexer.lex(text.replace(FURNITURE, "")));
    } catch {
      return html`<pre>${text}</pre>`; // It is nested too deep for the parser.
    }
  }, [text]);
}
