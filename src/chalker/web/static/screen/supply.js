// The app's end of a display in a second window. It works only while one is open, and only after a change is shown.
import { effect, signal, untracked } from "@preact/signals";
import { withEngine } from "../engine/client.js";
import { screen } from "../shell/navigation.js";
import { newKey } from "../storage/library.js";
import { IconButton } from "../ui/button.js";
import { html } from "../ui/html.js";

// A display that is out of sight may ask only once a minute.
const FORGET_MS = 150_000;

/** It outlasts a reload, so that a display finds its own tab again. */
function nameOfThisTab() {
  try {
    const name = sessionStorage.getItem("chalker.tab") ?? newKey();
    sessionStorage.setItem("chalker.tab", name);
    return name;
  } catch {
    return newKey();
  }
}

const tab = nameOfThisTab();

export function openDisplay() {
  window.open(`screen.html#window=${tab}`, "_blank", "popup,noopener,width=1280,height=720");
}

export const DisplayButton = () =>
  html`<${IconButton} icon="screen" class="opens-display" label="Open a display" onClick=${openDisplay} />`;

export function supplyDisplays() {
  const channel = new BroadcastChannel(`chalker display ${tab}`);
  const watched = signal(false);
  /** @type {Night} */
  let night = { name: "", boards: [], competitions: [], highlights: [] };
  let timer = 0;

  /** @param {Partial<Night>} change */
  const supply = (change) => {
    night = { ...night, ...change };
    channel.postMessage(night);
  };
  /** @param {Json} snapshot @param {Json} details @param {() => boolean} isCurrent */
  const supplyMatch = (snapshot, details, isCurrent) =>
    withEngine(async (engine) => {
      if (!isCurrent()) return;
      const { card, highlights } = await engine.call("screen.show", { snapshot, details });
      const competitions = night.competitions.filter(({ view }) => view.id === snapshot.fixture?.competition);
      const board = { id: "here", name: "", kind: "", number: 0, card, stale: false };
      if (isCurrent()) supply({ boards: [board], competitions, highlights });
    }).catch(console.warn);

  channel.onmessage = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (watched.value = false), FORGET_MS);
    watched.value = true;
    // After a reload there is nothing to say yet, and the display keeps what it has.
    channel.postMessage(night.boards.length || night.competitions.length ? night : null);
  };
  effect(() => {
    const session = watched.value ? screen.value.session : undefined;
    const { snapshot, details } = session?.shown.value ?? {};
    if (!session || !snapshot) return;
    if (session.kind.module !== "match")
      return supply({ boards: [], competitions: [{ kind: "", view: snapshot.view }] });
    const isCurrent = () =>
      session.shown.peek().snapshot === snapshot && screen.peek().session?.kind.module !== "competition";
    untracked(() => supplyMatch(snapshot, details, isCurrent));
  });
}
