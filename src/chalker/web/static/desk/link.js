// Whether this browser is a club's desk. It loads with the start page, so it imports little.
import { signal } from "@preact/signals";
import { show } from "../shell/navigation.js";
import { readSetting, writeSetting } from "../storage/settings.js";

export const deskKey = signal(/** @type {string} */ (readSetting("desk", "")));

export const showDesk = () => show({ name: "desk" });

/** Empty to stop being the desk. @param {string} key */
export function setDeskKey(key) {
  writeSetting("desk", key);
  deskKey.value = key;
}

function followLink() {
  const key = /^#desk=(.+)/.exec(location.hash)?.[1];
  if (!key) return;
  // Nobody then reads it off the address bar, or shares it with the page.
  history.replaceState(history.state, "", location.pathname);
  setDeskKey(key);
  showDesk();
}

export function startDesk() {
  if (deskKey.value && !location.hash) showDesk();
  followLink();
  addEventListener("hashchange", followLink);
}
