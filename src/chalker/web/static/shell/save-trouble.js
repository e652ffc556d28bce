// What can go wrong with the save of an open match or competition.
import { exportLines } from "../backup/export.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Banner } from "../ui/notices.js";
import { Trouble } from "./fallbacks.js";

/** @typedef {import("./open-log.js").OpenLog<Json>} OpenLog */

/** Draws nothing while all is saved. @param {{session: OpenLog, title: string}} props */
export function UnsavedBanner({ session, title }) {
  const { unsaved } = session.shown.value;
  if (!unsaved) return null;
  return html`<${Banner} text=${`Not saved: ${unsaved}. Keep this page open, or export.`}>
    <${Button} onClick=${() => session.retrySave()}>Try again<//>
    <${Button} onClick=${() => exportLines({ title, updated: Date.now() }, session.lines)}>Export<//>
  <//>`;
}

const OVERTAKEN = {
  saved: "Only one tab can have it at a time, so this one has stopped. What was saved in either is safe.",
  unsaved: "That tab has actions that could not be saved yet, so carry on there.",
};

/** For one that is `deleted` or `overtaken`. `onTakeBack` opens it afresh. @param {{session: OpenLog, onTakeBack(): void}} props */
export function Elsewhere({ session, onTakeBack }) {
  const { overtaken, deleted } = session.shown.value;
  const what = session.kind.module;
  if (deleted || !overtaken) {
    return html`<${Trouble} title=${`This ${what} has been deleted`} text="It was deleted in another tab." />`;
  }
  return html`<${Trouble} title=${`This ${what} is open in another tab`} text=${OVERTAKEN[overtaken]}>
    <${Button} kind="primary" onClick=${onTakeBack}>${overtaken === "saved" ? "Carry on here" : "Try again"}<//>
  <//>`;
}
