// An open match.
import { build } from "chalker:build";
import { signal } from "@preact/signals";
import { outlineOf, titleOf } from "../storage/library.js";
import { readOne } from "../storage/schema.js";
import { OpenLog } from "./open-log.js";

const now = () => Date.now() / 1000;

/** @extends {OpenLog<Snapshot>} */
export class Session extends OpenLog {
  /** What the scorer must answer before the action just entered is played. */
  question = signal(/** @type {Core.Question | null} */ (null));
  #listedAs;

  /** @param {{id: string, title: string}} [stored] */
  constructor(stored) {
    super({ module: "match", shelf: "matches", outline: outlineOf }, stored?.id);
    this.#listedAs = String(stored?.title ?? "Match");
  }

  get title() {
    const title = this.shown.value.snapshot?.title;
    return title ? titleOf(title) : this.#listedAs;
  }

  /** @param {{offer: Offer, players: string[], options: object, people?: Record<string, string>}} request @param {FileSet} files */
  static create(request, files) {
    return new Session().begin((engine) => engine.call("match.new", request, files));
  }

  /** Store and open a match that the engine has just written. @param {string} document */
  static adopt(document) {
    return new Session().begin(async (engine) => ({
      document,
      ...(await engine.call("match.open", { text: document })),
    }));
  }

  /** Shows the last saved view at once, while the engine replays the match. @param {{id: string, title: string}} summary */
  static resume(summary) {
    const session = new Session(summary);
    Promise.all([readOne("matches", summary.id), readOne("details", summary.id)]).then(([stored, details]) => {
      const usable = stored?.build === build.version && stored.snapshot?.view && details;
      if (usable && !session.shown.value.snapshot) session.show({ snapshot: stored.snapshot, details });
    }, console.warn);
    session.load();
    return session;
  }

  /** Resolves to false if the action is refused, or waits for the answer to a question. @param {string} action */
  play(action) {
    return this.#act("enter", { action, at: now() }, "play");
  }

  /** @param {string | null} action the answer to the question, or null to drop what was entered */
  async answer(action) {
    this.question.value = null;
    return action !== null && this.#act("play", { action, at: now() });
  }

  /** @param {number} cursor where the match stood when the computer was due */
  playComputer(cursor) {
    return this.#act("computer", { cursor, at: now() });
  }

  undo() {
    return this.#act("undo");
  }

  redo() {
    return this.#act("redo");
  }

  rematch() {
    return new Session().begin((engine) => this.call(engine, "rematch"));
  }

  /** @param {string} name @param {object} [args] */
  async #act(name, args, cause = name) {
    const answer = await this.change(name, args, {
      cause,
      // It was tapped before the question could be seen.
      unless: () => this.question.value !== null,
      onAnswer: ({ question = null }) => {
        this.question.value = question;
      },
    });
    return Boolean(answer?.record);
  }
}
