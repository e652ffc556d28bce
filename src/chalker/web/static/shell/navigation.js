// Which screen is up, and which tab has which match or competition.
import { signal } from "@preact/signals";
import { refreshLibrary } from "../storage/library.js";
import { confirm } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";

/**
 * `name` is `start` or an export of `screens.js`, which gets the rest as its props. Only one tab at a time has a
 * `session`. Back calls `leave`, if there is one, and otherwise leads to the start page.
 * @typedef {{name: string, session?: import("./open-log.js").OpenLog<Json>, leave?: () => unknown, [prop: string]: unknown}} Screen
 */

export const screen = signal(/** @type {Screen} */ ({ name: "start" }));

const tabs = new BroadcastChannel("chalker");
const isUnsaved = () => Boolean(screen.value.session?.shown.value.unsaved);

/** One entry in the browser's history, so that a phone's Back stays in the app. */
const catchBack = () => history.state || history.pushState("inside", "");

/** @param {Screen} next */
export function show(next) {
  catchBack();
  screen.value = next;
  if (next.session) {
    tabs.postMessage({ opened: next.session.id });
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Resolves to false if there are unsaved changes, and the user wants to stay with them. */
export async function mayLeave() {
  const text = "The latest actions are not saved, and will be lost. Export first to keep them.";
  return !isUnsaved() || confirm({ title: "Leave without saving?", text, action: "Leave", danger: true });
}

export async function goBack() {
  const from = screen.value;
  if (!(await mayLeave())) return void catchBack();
  // First, so that lists do not change under a finger.
  await refreshLibrary();
  if (screen.value !== from) return;
  if (from.leave) await from.leave();
  else screen.value = { name: "start" };
}

/** Read the lists again, in the other tabs too. */
export function refreshEveryTab() {
  tabs.postMessage({});
  return refreshLibrary();
}

tabs.onmessage = ({ data }) => {
  const { session } = screen.value;
  if (!session) return refreshLibrary();
  if (data.opened === session.id && !session.shown.value.overtaken) {
    // Changes that are only in this tab's memory would be stranded if it stopped.
    if (isUnsaved()) return tabs.postMessage({ kept: session.id });
    session.show({ overtaken: "saved" });
    tabs.postMessage({ gaveUp: session.id });
  }
  if (data.kept === session.id && !isUnsaved()) session.show({ overtaken: "unsaved" });
  if (data.gaveUp === session.id)
    toast(`This ${session.kind.module} was open in another tab. It carries on here.`, "info");
};

history.replaceState(null, "");
addEventListener("popstate", goBack);
addEventListener("beforeunload", (event) => {
  if (isUnsaved()) event.preventDefault();
});
