import { build } from "chalker:build";
import { membership } from "../board/membership.js";
import { PACES, USUAL_PACE_MS } from "../shell/computer.js";
import { offline } from "../shell/offline.js";
import { useSetting } from "../storage/settings.js";
import { Segmented } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { USUAL_GUARD_MS } from "../ui/taps.js";

const GUARDS = [
  { value: 0, label: "Off" },
  { value: USUAL_GUARD_MS, label: "Usual" },
  { value: 2 * USUAL_GUARD_MS, label: "Slow" },
];
const OFFLINE = {
  ready: "Ready to use offline. Add it to the home screen to open it like any other app.",
  preparing: "Being stored for use offline.",
  interrupted: "The download for use offline was interrupted, and will be tried again.",
  unavailable: "Not stored for use offline, which needs localhost or HTTPS.",
};

/** @param {{onClose(): void}} props */
export function About({ onClose }) {
  const [pace, setPace] = useSetting("pace", USUAL_PACE_MS);
  const [guard, setGuard] = useSetting("tapGuard", USUAL_GUARD_MS);
  return html`<${Dialog} title="Settings" onClose=${onClose}>
    <div class="field">
      <div>Computer's pace</div>
      <${Segmented} label="Computer's pace" value=${pace} choices=${PACES} onChange=${setPace} />
    </div>
    <div class="field">
      <div>Ignore double taps<small>Where the second would do something else</small></div>
      <${Segmented} label="Ignore double taps" value=${guard} choices=${GUARDS} onChange=${setGuard} />
    </div>
    <h3>Chalker ${build.release}</h3>
    <p>${OFFLINE[offline.value.state]}</p>
    <p>
      ${membership.value ? `Matches scored here are sent to ${membership.value.club}.` : "Names and scores never leave this browser."}
      ${" "}To keep a copy, export them from Load game.
    </p>
    <p>In a match, <kbd>z</kbd> undoes, <kbd>y</kbd> redoes and <kbd>→</kbd> turns the page.</p>
    <a class="button" href=${new URL("../licences.txt", import.meta.url)} target="_blank" rel="noopener">Licences</a>
  <//>`;
}
