import { TitleBar } from "../start/title-bar.js";
import { html } from "../ui/html.js";

export function FormScreen() {
  return html`<${TitleBar} title="Form" />`;
}
