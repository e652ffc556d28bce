// The screen: it only watches, and loads no engine.
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWakeLock } from "../shell/wake-lock.js";
import { html } from "../ui/html.js";
import { readSettings } from "./settings.js";
import { fromHost, fromWindow } from "./sources.js";
import { Overlay, Television } from "./television.js";

/** @param {{settings: import("./settings.js").Settings}} props */
function Screen({ settings }) {
  const [night, onNight] = useState(/** @type {Night | null} */ (null));
  const [state, onState] = useState(/** @type {import("./watch.js").Connection | "connecting"} */ ("connecting"));
  useWakeLock();
  // An ordinary effect would wait for a frame before it connects.
  useLayoutEffect(() => {
    if (settings.window) return fromWindow(settings.window, { onNight, onState });
    return fromHost(settings.key ?? "", { onNight, onState });
  }, []);

  if (state === "refused") {
    return html`<p class="tv-message" role="alert">This link does not work. Ask the desk for the screen link.</p>`;
  }
  const away = settings.window ? "The scorer's window is closed" : "The club's host is out of reach";
  const lost = state === "away" ? away : null;
  if (!night) return !settings.overlay && html`<p class="tv-message" role="status">${lost ?? "Waiting for scores"}</p>`;
  const boards = night.boards.map((board) => (lost ? { ...board, stale: true } : board));
  return html`<${settings.overlay ? Overlay : Television} night=${{ ...night, boards }} settings=${settings} lost=${lost} />`;
}

function start() {
  const settings = readSettings(location.hash);
  document.documentElement.classList.toggle("overlay", settings.overlay);
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  render(html`<${Screen} key=${location.hash} settings=${settings} />`, root);
}

document.getElementById("unstarted")?.remove();
addEventListener("hashchange", start);
start();
