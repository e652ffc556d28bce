// An open competition, and the way between it and the matches that are scored for it.
import { withEngine } from "../engine/client.js";
import { mayLeave, screen, show } from "../shell/navigation.js";
import { OpenLog } from "../shell/open-log.js";
import { Session } from "../shell/session.js";
import { readJournal } from "../storage/journals.js";
import { library, refreshLibrary } from "../storage/library.js";
import { readOne } from "../storage/schema.js";
import { toast } from "../ui/notices.js";
import { outlineOf, playingIn } from "./outline.js";

/** @typedef {import("../engine/client.js").Engine} Engine */
/** A fixture, or one match of its card. @typedef {{fixture: string, part: number | null}} Slot */

/** What each engine has been sent. @type {WeakMap<Engine, unknown>} */
const sentGames = new WeakMap();

/** A competition names a rulebook of the user's own, and does not hold it. @param {Engine} engine */
export async function sendRulebooks(engine) {
  const { games } = library.value;
  if (sentGames.get(engine) === games || !games.length) return;
  await engine.call("competition.receive", {}, Object.assign({}, ...games.map((game) => game.files)));
  sentGames.set(engine, games);
}

/** @returns {Promise<string | null>} */
export const rosterText = async () => (await readOne("club", "roster").catch(() => null)) ?? null;

/** The latest copy on this device. @param {string | null} id */
export const storedMatch = (id) => library.value.matches.find((match) => id !== null && match.matchId === id);

/** @extends {OpenLog<Web.CompetitionSnapshot>} */
export class Competition extends OpenLog {
  /** @param {string} [id] */
  constructor(id) {
    super({ module: "competition", shelf: "competitions", outline: outlineOf }, id);
  }

  async load() {
    await withEngine(sendRulebooks).catch(() => {}); // Opening it meets the same trouble, and reports it.
    return super.load();
  }

  /** @param {Engine} engine @param {string} name @param {object} [args] */
  async call(engine, name, args) {
    await sendRulebooks(engine);
    return super.call(engine, name, args);
  }

  /** One of the methods of Python's `Competition`. Resolves to whether it was accepted. @param {string} name @param {unknown[]} [values] @param {object} [named] */
  async step(name, values = [], named = {}) {
    return Boolean(await this.change("step", { name, values, named }, { cause: name }));
  }

  /** @param {"undo" | "redo"} way */
  async move(way) {
    const what = this.shown.value.snapshot?.[way];
    if (what && (await this.step(way))) toast(`${way === "undo" ? "Undone" : "Redone"}: ${what}`, "info");
  }

  /** What the button that calls `score` says; null for no button. @param {Club.FixtureView["state"]} state @param {string | null} started @returns {string | null} */
  scoreLabel(state, started) {
    if (!storedMatch(started)) return state === "ready" || state === "playing" ? "Score this match" : null;
    return state === "done" ? "Open the match" : "Carry on scoring";
  }

  /** Start the match, or go on with it, and come back here afterwards. @param {Slot} slot @param {string | null} started its match's id */
  async score(slot, started) {
    const from = screen.value;
    if (!(await mayLeave())) return;
    if (started) await refreshLibrary();
    const stored = storedMatch(started);
    if (started && !stored && !(await this.step("put_back", [slot.fixture], { part: slot.part }))) return;
    const answer = stored ? null : await this.change("start", slot);
    const session = stored ? Session.resume(stored) : answer && (await Session.adopt(answer.document));
    if (session && screen.value === from) show({ name: "match", session, leave: () => enter(this, slot) });
  }

  /** @param {Slot} slot @param {string} text the match's save */
  async recordMatch(slot, text) {
    return Boolean(await this.change("record_match", { ...slot, text }));
  }

  /** Record each match that was started here and has been played to its end. */
  async collectResults() {
    await refreshLibrary();
    const view = this.shown.value.snapshot?.view;
    for (const { match, ...slot } of view ? playingIn(view) : []) {
      const stored = storedMatch(match);
      if (stored?.result?.ending !== "won" && stored?.result?.ending !== "drawn") continue;
      const { lines, intact } = await readJournal(stored.id);
      if (intact && (await this.recordMatch(slot, lines.join("")))) toast(`Recorded: ${stored.resultText}`, "info");
    }
  }
}

/**
 * Show a competition, at the card that a match belongs to if there is one.
 * @param {Competition} session
 * @param {Slot} [slot]
 * @param {() => Promise<unknown>} [first] what to do once it is open
 */
export async function enter(session, slot, first) {
  show({ name: "competition", session, card: slot?.part ? slot.fixture : null });
  await session.load();
  await first?.();
  await session.collectResults();
}
