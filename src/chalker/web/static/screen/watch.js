// The host's updates, over a socket that reconnects by itself.

const SILENCE_MS = 15_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;
const REFUSED = [4401, 4403];

/** `refused` is final: the key is wrong or revoked. @typedef {"live" | "away" | "refused"} Connection */

/** For one connection: turns the changes to a competition into its whole update. @returns {(update: Json) => Json} */
function inFull() {
  /** @type {Map<string, Host.CompetitionUpdate>} */
  const competitions = new Map();
  /** @param {Host.CompetitionChanges} changes @returns {Host.CompetitionUpdate} */
  const changed = ({ id, view, fixtures }) => {
    const last = /** @type {Host.CompetitionUpdate} */ (competitions.get(id));
    return { ...last, view: { ...last.view, ...view, fixtures: Object.assign([...last.view.fixtures], fixtures) } };
  };
  return (update) => {
    const full = update.type === "changes" ? changed(update) : update;
    if (full.type === "competition") competitions.set(full.view.id, full);
    return full;
  };
}

/**
 * The first updates after each `live` are all that there are. Returns the function that stops watching.
 * @param {string} key
 * @param {{onUpdates(updates: Json[]): void, onState(state: Connection): void}} listener
 */
export function watch(key, { onUpdates, onState }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let retry = FIRST_RETRY_MS;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function lose() {
    drop();
    onState("away");
    // Spread out, so that a room of screens does not return in one instant.
    timer = setTimeout(connect, retry * (0.5 + Math.random() / 2));
    retry = Math.min(2 * retry, LONGEST_RETRY_MS);
  }

  function refuse() {
    stop();
    onState("refused");
  }

  function connect() {
    drop();
    let live = false;
    const whole = inFull();
    timer = setTimeout(lose, SILENCE_MS);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/watch`, ["chalker", key]);
    socket.onclose = ({ code }) => (REFUSED.includes(code) ? refuse() : lose());
    socket.onmessage = ({ data }) => {
      // Wi-Fi that drops out closes no socket, so silence is the only sign.
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE_MS);
      retry = FIRST_RETRY_MS;
      if (!live) onState("live");
      live = true;
      onUpdates(JSON.parse(data).map(whole));
    };
  }

  function stop() {
    drop();
    removeEventListener("online", connect);
    removeEventListener("offline", lose);
  }

  addEventListener("online", connect);
  addEventListener("offline", lose);
  // A mistyped link can hold what no subprotocol may.
  if (/^[\w-]+$/.test(key)) connect();
  else refuse();
  return stop;
}
