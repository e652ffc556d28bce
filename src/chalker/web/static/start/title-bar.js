import { goBack } from "../shell/navigation.js";
import { IconButton } from "../ui/button.js";
import { html } from "../ui/html.js";

/** @param {{title: string}} props */
export function TitleBar({ title }) {
  return html`<header class="bar plain">
    <${IconButton} icon="back" label="Start page" onClick=${goBack} />
    <h1 class="bar-title">${title}</h1>
  </header>`;
}
