// Which board of which club this device is. Until it has joined one, nothing here touches the network.
import { signal } from "@preact/signals";
import { newKey } from "../storage/library.js";
import { readSetting, writeSetting } from "../storage/settings.js";
import { request } from "./request.js";

/** `revoked` once the host has refused its key. @typedef {Host.Claim & {club: string, revoked?: boolean}} Membership */

const INVITATION = "chalker.invitation";

export const membership = signal(/** @type {Membership | null} */ (readSetting("board", null)));
/** What the host last asked of this board. It is remembered, so that a called fixture can start without the host. */
export const duty = signal(/** @type {Host.DutyUpdate | null} */ (readSetting("duty", null)));
export const connection = signal(/** @type {"connecting" | "live" | "away"} */ ("connecting"));
/** The key of a board link that has been opened, until a board is picked. */
export const invitation = signal(/** @type {string | null} */ (null));

/** The device's own key, for as long as the host accepts it. */
export const deviceKey = () => (membership.value && !membership.value.revoked ? membership.value.key : null);

/** @param {Membership | null} next */
export function setMembership(next) {
  writeSetting("board", next);
  membership.value = next;
}

/** @param {Partial<Membership>} change */
export const changeMembership = (change) => membership.value && setMembership({ ...membership.value, ...change });

/** @param {Host.DutyUpdate | null} next */
export function setDuty(next) {
  duty.value = next;
  writeSetting("duty", next);
}

/** @param {string | null} key */
export function setInvitation(key) {
  invitation.value = key;
  try {
    if (key) sessionStorage.setItem(INVITATION, key);
    else sessionStorage.removeItem(INVITATION);
  } catch {
    // It then lasts only until a reload.
  }
}

/** Take a board link's key out of the address, where it would be bookmarked and passed on. */
export function readLink() {
  const key = /^#board=(.+)/.exec(location.hash)?.[1];
  if (key) history.replaceState(history.state, "", location.pathname + location.search);
  try {
    setInvitation(key ?? sessionStorage.getItem(INVITATION));
  } catch {
    setInvitation(key ?? null);
  }
}

/** @param {string} link the board link's key @param {string} club @param {string} board */
export async function join(link, club, board) {
  // If the answer is lost, the same ticket gets the board again instead of finding it taken.
  const ticket = readSetting("ticket", "") || newKey() + newKey();
  writeSetting("ticket", ticket);
  /** @type {Host.Claim} */
  const claim = await request(link, "POST", `/api/boards/${board}/claim`, { ticket });
  writeSetting("ticket", null);
  setDuty(null);
  setMembership({ ...claim, club });
  setInvitation(null);
}

addEventListener("storage", ({ key }) => {
  if (key === "chalker.board") membership.value = readSetting("board", null);
});
