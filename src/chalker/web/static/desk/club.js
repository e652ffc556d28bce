// The club as the host last told it, and the desk's requests.
import { batch, effect, signal } from "@preact/signals";
import { request } from "../board/request.js";
import { watch } from "../screen/watch.js";
import { toast } from "../ui/notices.js";
import { deskKey } from "./link.js";

export const connection = signal(/** @type {"connecting" | import("../screen/watch.js").Connection} */ ("connecting"));
export const club = signal(/** @type {Host.ClubUpdate | null} */ (null));
export const lists = signal(/** @type {Host.DeskUpdate} */ ({ type: "desk", competitions: [], matches: [] }));
export const roster = signal(/** @type {Host.RosterUpdate | null} */ (null));
export const competitions = signal(/** @type {Record<string, Host.CompetitionUpdate>} */ ({}));
const boardsById = signal(/** @type {Record<string, Host.BoardUpdate>} */ ({}));

export const boards = () => (club.value?.boards ?? []).flatMap((id) => boardsById.value[id] ?? []);

/** @param {Json} update */
function take(update) {
  if (update.type === "club") club.value = update;
  if (update.type === "desk") lists.value = update;
  if (update.type === "roster") roster.value = update;
  if (update.type === "board") boardsById.value = { ...boardsById.value, [update.id]: update };
  if (update.type === "competition") competitions.value = { ...competitions.value, [update.view.id]: update };
}

effect(() => {
  if (!deskKey.value) return;
  connection.value = "connecting";
  return watch(deskKey.value, {
    onUpdates: (updates) => batch(() => updates.forEach(take)),
    onState: (state) => (connection.value = state),
  });
});

/** Throws `Refused`. @param {string} method @param {string} path under /api/ @param {object} [body] */
export const askHost = (method, path, body) => request(deskKey.peek(), method, `/api/${path}`, body);

/** Resolves to null once a refusal has been shown. @type {typeof askHost} */
export const tellHost = (method, path, body) => askHost(method, path, body).catch(showRefusal);

/** @param {Error} refusal */
export function showRefusal(refusal) {
  toast(refusal.message);
  return null;
}
