// The service worker, and moving to a new version only from the start page.
import { toast } from "../ui/notices.js";
import { Signal } from "../ui/signal.js";
import { screen } from "./navigation.js";

/** @type {Signal<{state: "preparing" | "ready" | "unavailable", update?: ServiceWorker}>} */
export const offline = new Signal({ state: "serviceWorker" in navigator ? "preparing" : "unavailable" });
offline.subscribe(() => {
  document.documentElement.dataset.offline = offline.value.state;
});

let touched = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (touched = true), { once: true, capture: true });
}

export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const review = () => {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", review);
      const ready = active?.state === "activated";
      const update = (ready && waiting) || undefined;
      offline.set({ state: ready ? "ready" : installing || waiting || active ? "preparing" : "unavailable", update });
      if (update && !touched) applyUpdate({ quietly: true });
    };
    registration.addEventListener("updatefound", review);
    review();
  } catch {
    offline.set({ state: "unavailable" });
  }
}

export function applyUpdate({ quietly = false } = {}) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: alone }) => {
    if (!alone && !quietly) toast("Close Chalker's other tabs first: one of them may be in a match.");
  };
  navigator.serviceWorker.oncontrollerchange = () => screen.value.name === "start" && location.reload();
  offline.value.update?.postMessage("update", [port2]);
}
