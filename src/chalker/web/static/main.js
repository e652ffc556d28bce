import { build } from "chalker:build";
import { effect } from "@preact/signals";
import { render } from "preact";
import { startBoard } from "./board/service.js";
import { readAhead } from "./club/season.js";
import { startDesk } from "./desk/link.js";
import { engineStatus, startEngine } from "./engine/client.js";
import { supplyDisplays } from "./screen/supply.js";
import { App } from "./shell/app.js";
import { later } from "./shell/later.js";
import { screen } from "./shell/navigation.js";
import { keepOffline } from "./shell/offline.js";
import { completeOutlines } from "./shell/outlines.js";
import { renewOwnGames } from "./start/own-games.js";
import { supplyPlayers } from "./start/trained.js";
import { library, refreshLibrary } from "./storage/library.js";
import { html } from "./ui/html.js";
import { toast } from "./ui/notices.js";

async function loadLaterParts() {
  const pages = build.families.map(async (family) => [
    family,
    await import(`./${family}/index.js`).catch(console.error),
  ]);
  // Names in any Latin alphabet then need no download in mid-match.
  const font = document.fonts.load("1em Archivo", "Ł").catch(() => {});
  try {
    const [screens, families] = await Promise.all([import("./shell/screens.js"), Promise.all(pages), font]);
    later.value = { screens, families: Object.fromEntries(families) };
  } catch (error) {
    later.value = { problem: String(error) };
  }
}

function readSeasonWhileIdle() {
  const isIdle = () => ["start", "history"].includes(screen.value.name);
  effect(() => {
    if (library.value.loaded && engineStatus.value.state === "ready" && isIdle()) readAhead(isIdle);
  });
}

addEventListener("unhandledrejection", (event) => toast(`Something went wrong: ${event.reason?.message}`));

startDesk(); // First, while the address still has any board link.
startBoard();
supplyDisplays();
document.getElementById("unstarted")?.remove();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));

// The start page paints first. All the rest loads straight after, so that nothing needs the network later.
const painted = new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, 200); // A hidden tab never paints.
});
Promise.all([painted, refreshLibrary()]).then(() => {
  startEngine(loadLaterParts());
  supplyPlayers();
  keepOffline();
  renewOwnGames().then(completeOutlines).then(readSeasonWhileIdle);
});
