import { render } from "preact";
import { startEngine } from "./engine/client.js";
import { App } from "./shell/app.js";
import { loadLaterParts } from "./shell/later.js";
import { keepOffline } from "./shell/offline.js";
import { refreshLibrary } from "./storage/library.js";
import { html } from "./ui/html.js";
import { toast } from "./ui/notices.js";

addEventListener("unhandledrejection", (event) => toast(`Something went wrong: ${event.reason?.message}`));

document.getElementById("unstarted")?.remove();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));

// The start page paints first. All the rest loads straight after, so that nothing needs the network later.
const painted = new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, 200); // A hidden tab never paints.
});
Promise.all([painted, refreshLibrary()]).then(() => {
  startEngine(loadLaterParts());
  keepOffline();
});
