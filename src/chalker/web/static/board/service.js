// What a board does by itself: it listens to the host, and owes it every match that is scored here.
import { computed, effect, untracked } from "@preact/signals";
import { watch } from "../screen/watch.js";
import { screen } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { makeUpShortfall } from "./matches.js";
import {
  changeMembership,
  connection,
  deviceKey,
  membership,
  readLink,
  setDuty,
  setInvitation,
  setMembership,
} from "./membership.js";
import { emptyOutbox, loadOutbox, owe, send } from "./outbox.js";
import { request } from "./request.js";
import { borrowRoster, restoreRoster } from "./roster.js";

export function startBoard() {
  readLink();
  addEventListener("hashchange", readLink);
  const key = computed(deviceKey);
  const joined = computed(() => membership.value !== null);
  effect(() => void (joined.value && loadOutbox()));
  effect(() => {
    const own = key.value;
    return own ? untracked(() => listen(own)) : undefined;
  });
  effect(() => {
    const { session } = screen.value;
    if (!joined.value || !(session instanceof Session)) return;
    const { snapshot, cause, unsaved, overtaken } = session.shown.value;
    // An old match that is only being looked at stays private.
    const scoredHere = snapshot && session.lines.length && (cause !== "open" || snapshot.length === 0);
    if (scoredHere && !unsaved && !overtaken) untracked(() => owe(session.id, snapshot.id, session.lines.length));
  });
}

/** @param {string} key */
function listen(key) {
  connection.value = "connecting";
  return watch(key, {
    onUpdates: (updates) => updates.forEach(take),
    onState(state) {
      if (state === "refused") return void changeMembership({ revoked: true });
      connection.value = state;
      if (state !== "live") return;
      setInvitation(null);
      send();
    },
  });
}

/** @param {Host.ClubUpdate | Host.DutyUpdate | Host.RosterUpdate} update */
function take(update) {
  if (update.type === "club" && update.name !== membership.value?.club) changeMembership({ club: update.name });
  if (update.type === "roster") borrowRoster(update);
  if (update.type !== "duty") return;
  setDuty(update);
  makeUpShortfall(update).then(send, console.warn);
}

/** The matches stay on the device. Resolves to false if the host could not be told, so that the board is still taken. */
export async function leaveClub() {
  const [key, board] = [deviceKey(), membership.value?.board];
  setMembership(null);
  setDuty(null);
  setInvitation(null);
  await Promise.all([emptyOutbox(), restoreRoster()]);
  if (!key) return true;
  return request(key, "DELETE", `/api/boards/${board}/device`).then(
    () => true,
    (error) => error.status === 401,
  );
}
