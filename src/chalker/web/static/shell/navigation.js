// Which screen is up, and which tab has which match.
import { refreshLibrary } from "../storage/library.js";
import { confirm } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { Signal } from "../ui/signal.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{name: "start" | "history" | "form"} | {name: "match", session: Session}} Screen */

/** @type {Signal<Screen>} */
export const screen = new Signal({ name: "start" });

const tabs = new BroadcastChannel("chalker");
const openSession = () => (screen.value.name === "match" ? screen.value.session : null);

/** @param {Screen} next */
export function show(next) {
  // One entry in the browser's history, so that a phone's Back leads to the start page.
  if (!history.state) history.pushState("inside", "");
  screen.set(next);
  if (next.name === "match") {
    tabs.postMessage({ opened: next.session.id });
    navigator.storage?.persist?.().catch(() => {});
  }
}

export async function showStart() {
  if (openSession()?.shown.value.unsaved && !(await confirmLoss())) return;
  // First, so that the latest games do not change places under a finger.
  await refreshLibrary();
  screen.set({ name: "start" });
}

export function confirmLoss() {
  const text = "The latest actions are not saved, and will be lost. Export the match first to keep them.";
  return confirm({ title: "Leave without saving?", text, action: "Leave", danger: true });
}

tabs.onmessage = ({ data }) => {
  const session = openSession();
  if (!session) return refreshLibrary();
  if (data.opened === session.id && !session.shown.value.overtaken) {
    session.overtake();
    tabs.postMessage({ gaveUp: session.id });
  }
  if (data.gaveUp === session.id) toast("This match was open in another tab. It carries on here.", "info");
};

history.replaceState(null, "");
addEventListener("popstate", showStart);
addEventListener("beforeunload", (event) => {
  if (openSession()?.shown.value.unsaved) event.preventDefault();
});
