// The service worker, and moving to a new version only from the start page.
import { effect, signal } from "@preact/signals";
import { toast } from "../ui/notices.js";
import { screen } from "./navigation.js";

const RETRY_MS = 30_000;
const LOOK_FOR_UPDATE_MS = 3600_000;

/** `interrupted` if the download failed, and `unavailable` if the browser refuses. @typedef {"preparing" | "ready" | "interrupted" | "unavailable"} State */

export const offline = signal(
  /** @type {{state: State, update?: ServiceWorker}} */ ({
    state: "serviceWorker" in navigator ? "preparing" : "unavailable",
  }),
);
effect(() => {
  document.documentElement.dataset.offline = offline.value.state;
});

let touched = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (touched = true), { once: true, capture: true });
}

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let timer = 0;

/** @param {typeof offline.value} next */
function report(next) {
  offline.value = next;
  clearTimeout(timer);
  timer = setTimeout(fetchApp, next.state === "interrupted" ? RETRY_MS : LOOK_FOR_UPDATE_MS);
}

function review() {
  const { installing, waiting, active } = /** @type {ServiceWorkerRegistration} */ (registration);
  const workers = [installing, waiting, active].filter((worker) => worker && worker.state !== "redundant");
  for (const worker of workers) worker?.addEventListener("statechange", review);
  const ready = active?.state === "activated";
  const update = (ready && waiting) || undefined;
  report({ state: ready ? "ready" : workers.length ? "preparing" : "interrupted", update });
  if (update && !touched) applyUpdate({ quietly: true });
}

/** Store the app for use offline or, if it is stored, look for a new version. */
export async function fetchApp() {
  if (offline.value.state === "unavailable") return;
  try {
    // With the host out of reach there is simply no new version.
    if (offline.value.state === "ready") await registration?.update().catch(() => {});
    else registration = await navigator.serviceWorker.register("sw.js");
    if (!registration) return report({ state: "unavailable" });
    registration.addEventListener("updatefound", review);
    review();
  } catch (error) {
    report({ state: error instanceof TypeError ? "interrupted" : "unavailable" });
  }
}

export function keepOffline() {
  fetchApp();
  addEventListener("online", fetchApp);
  document.addEventListener("visibilitychange", () => document.hidden || fetchApp());
}

export function applyUpdate({ quietly = false } = {}) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: alone }) => {
    if (!alone && !quietly) toast("Close Chalker's other tabs first: one of them may be in a match.");
  };
  navigator.serviceWorker.oncontrollerchange = () => screen.value.name === "start" && location.reload();
  offline.value.update?.postMessage("update", [port2]);
}
