// Trying a draft: playing it, and having many games played.
import { withEngine } from "../engine/client.js";
import { screen, show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { Button, counted, html, readSetting, Segmented, toast, useSetting } from "../ui/index.js";
import { EarlierRuns, Figures } from "./figures.js";
import { filesFor } from "./files.js";
import { GAMES } from "./trials.js";

/** @typedef {import("./workbench.js").Workbench} Workbench */

const PLAYS = [
  { value: "random", label: "At random" },
  { value: "medium", label: "Sensibly" },
];
const OPPONENTS = [
  { value: "", label: "People" },
  ...["Easy", "Medium", "Hard"].map((label) => ({ value: label.toLowerCase(), label })),
];

/** @param {Workbench} bench */
function termsOf(bench) {
  const seatings = bench.checked.value?.seatings ?? [];
  const players = seatings.includes(bench.players.value) ? bench.players.value : seatings[0];
  return { players, play: readSetting("editor.play", "random") };
}

/** The draft's offer, with the seats that are to play; null, and a word why, if it has an error. @param {Workbench} bench */
export async function playable(bench) {
  const isSound = (await bench.settled())?.seatings.length;
  /** @type {Offer | undefined} */
  const offer = isSound && (await withEngine((engine) => bench.call(engine, "games.rulebook"))).offer;
  const seats = offer?.seatings?.find((seating) => seating.length === termsOf(bench).players);
  if (offer && seats) return { offer, seats };
  toast("Mend the errors first.");
  return null;
}

/** Start a match, from which Back returns to the editor as it was. @param {Workbench} bench */
export async function playDraft(bench) {
  const from = screen.value;
  bench.trials.stop();
  const game = await playable(bench);
  if (!game) return;
  const level = readSetting("editor.opponents", "medium");
  const players = game.seats.map(({ name }) => name);
  const computers = Object.fromEntries(players.slice(1).map((name) => [name, level]));
  const request = { offer: game.offer, players, options: level && players.length > 1 ? { computers } : {} };
  try {
    const session = await Session.create(request, filesFor(bench.draft));
    if (screen.value === from) show({ name: "match", session, leave: () => show(from) });
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Workbench} bench */
export async function runGames(bench) {
  const from = screen.value;
  const game = await playable(bench);
  if (!game || screen.value !== from || bench.trials.running.value) return;
  const colours = Object.fromEntries(game.seats.map(({ name, color }) => [name, color]));
  bench.trials.start(bench.draft.text, termsOf(bench), colours);
}

/** @param {{bench: Workbench}} props */
export function TestPane({ bench }) {
  const [play, setPlay] = useSetting("editor.play", "random");
  const [opponents, setOpponents] = useSetting("editor.opponents", "medium");
  const { trials } = bench;
  const { text, seatings = [] } = bench.checked.value ?? {};
  const terms = termsOf(bench);
  const run = trials.current(text, terms);
  const played = run?.figures?.games ?? 0;
  const earlier = trials.runs.value.filter((each) => each !== run && each.figures?.games);
  const counts = seatings.toSorted((one, other) => one - other).map((value) => ({ value, label: value }));
  /** @template T @param {(value: T) => void} set */
  const stopping = (set) => (/** @type {T} */ value) => {
    trials.stop();
    set(value);
  };
  const more = !run ? `Play ${GAMES} games` : played < run.games ? "Go on" : `Play ${GAMES} more`;
  return html`
    <div class="row bench-run">
      ${
        trials.running.value
          ? html`<${Button} icon="pause" onClick=${() => trials.stop()}>Stop<//>`
          : html`<${Button} kind="primary" icon="chart" onClick=${() => runGames(bench)}>${more}<//>`
      }
      ${run && html`<span data-games=${played}>${played < run.games ? `${played} of ${run.games} games` : counted(played, "game")}</span>`}
      ${run && played < run.games && html`<progress aria-label="Games played" value=${played} max=${run.games} />`}
    </div>
    ${run?.figures && played > 0 && html`<${Figures} figures=${run.figures} colours=${run.colours} />`}
    ${earlier.length > 0 && html`<${EarlierRuns} runs=${earlier} />`}
    <section aria-label="Settings">
      <div class="field"><div>These games are played</div>
        <${Segmented} label="These games are played" value=${play} choices=${PLAYS} onChange=${stopping(setPlay)} /></div>
      ${
        counts.length > 1 &&
        html`<div class="field"><div>Players</div><${Segmented} label="Players" value=${terms.players} choices=${counts}
          onChange=${stopping((/** @type {number} */ count) => (bench.players.value = count))} /></div>`
      }
      <div class="field"><div>Your opponents, in Play</div>
        <${Segmented} label="Your opponents" value=${opponents} choices=${OPPONENTS} onChange=${setOpponents} /></div>
    </section>
  `;
}
