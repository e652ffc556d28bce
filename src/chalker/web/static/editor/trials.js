// Runs of many games of a draft. The worker plays them a moment at a time, so that they can be stopped.
import { signal } from "@preact/signals";
import { withEngine } from "../engine/client.js";
import { toast } from "../ui/notices.js";

export const GAMES = 500;
const MOST_KEPT = 6;

/** @typedef {{players: number, play: string}} Terms */
/** @typedef {Terms & {seed: number, text: string, games: number, colours: Record<string, string>, figures: Race.TrialFigures | null}} Run */

export class Trials {
  /** The latest first. */
  runs = signal(/** @type {Run[]} */ ([]));
  /** The run that is being played. */
  running = signal(/** @type {object | null} */ (null));
  #bench;

  /** @param {{call(engine: import("../engine/client.js").Engine, name: string, args: object, text: string): Promise<Json>}} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  /** The latest run, if more games on these terms would add to it. @param {string | undefined} text @param {Terms} terms */
  current(text, { players, play }) {
    const [last] = this.runs.value;
    return last && last.text === text && last.players === players && last.play === play ? last : null;
  }

  /** @param {string} text @param {Terms} terms @param {Run["colours"]} colours by seat */
  async start(text, terms, colours) {
    const last = this.current(text, terms);
    const earlier = this.runs.value.filter((run) => run !== last && run.figures?.games).slice(0, MOST_KEPT - 1);
    const played = last?.figures?.games ?? 0;
    const games = last && played < last.games ? last.games : played + GAMES;
    const seed = last?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    /** @type {Run} */
    let run = { ...terms, seed, text, games, colours, figures: last?.figures ?? null };
    const token = {};
    this.running.value = token;
    this.runs.value = [run, ...earlier];
    try {
      while (run.figures?.games !== games) {
        const figures = await withEngine((engine) =>
          this.#bench.call(engine, "editor.trial", { ...terms, seed, games }, text),
        );
        if (this.running.value !== token) return;
        run = { ...run, figures };
        this.runs.value = [run, ...earlier];
      }
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    if (this.running.value === token) this.stop();
  }

  stop() {
    this.running.value = null;
  }
}
