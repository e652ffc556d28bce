import { html } from "../ui/html.js";

/** The engine's words, with what it puts between backticks set as code. @param {{text: string}} props */
export function Coded({ text }) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
