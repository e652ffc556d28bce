// Where a screen gets its night from: a club's host, or the app in another window of this browser.
import { watch } from "./watch.js";

const ASK_MS = 2000;
const UNANSWERED = 3;

/** @typedef {{onNight(night: Night): void, onState(state: import("./watch.js").Connection): void}} Listener */

/** @param {string} key @param {Listener} listener */
export function fromHost(key, { onNight, onState }) {
  /** @type {Host.ClubUpdate | undefined} */
  let club;
  /** @type {Map<string, WatchedBoard>} */
  const boards = new Map();
  /** @type {Map<string, Host.CompetitionUpdate>} */
  const competitions = new Map();
  /** @type {Club.Highlight[]} */
  let highlights = [];

  /** @param {Host.ClubUpdate | Host.BoardUpdate | Host.CompetitionUpdate | Host.HighlightsUpdate} update */
  function take(update) {
    if (update.type === "club") club = update;
    if (update.type === "competition") competitions.set(update.view.id, update);
    if (update.type === "highlights") highlights = update.highlights;
    if (update.type === "board") {
      const { id, name, kind, number, online, match } = update;
      boards.set(id, { id, name, kind, number, card: match?.card ?? null, stale: !online && !match?.card.over });
    }
  }
  /** @param {Json[]} updates */
  function onUpdates(updates) {
    updates.forEach(take);
    if (!club || !updates.length) return;
    onNight({
      name: club.name,
      boards: club.boards.flatMap((id) => boards.get(id) ?? []),
      competitions: club.competitions.flatMap((id) => competitions.get(id) ?? []),
      highlights,
    });
  }
  return watch(key, { onUpdates, onState });
}

/** It only asks and listens: it opens no database, and takes no match from its tab. @param {string} tab @param {Listener} listener */
export function fromWindow(tab, { onNight, onState }) {
  const channel = new BroadcastChannel(`chalker display ${tab}`);
  let unanswered = 0;
  const ask = () => {
    if (unanswered++ === UNANSWERED) onState("away");
    channel.postMessage("watching");
  };
  channel.onmessage = ({ data }) => {
    unanswered = 0;
    onState("live");
    if (data) onNight(data);
  };
  ask();
  const timer = setInterval(ask, ASK_MS);
  return () => {
    clearInterval(timer);
    channel.close();
  };
}
