// An open match. Each change goes to the engine, then to the disk, and only then to the screen.
import { build } from "chalker:build";
import { withEngine } from "../engine/client.js";
import { newMatchId, summarize } from "../storage/library.js";
import { Conflict, readDetails, readJournal, saveMatch, storageProblem } from "../storage/store.js";
import { holdKeys } from "../ui/keys.js";
import { toast } from "../ui/notices.js";
import { Signal } from "../ui/signal.js";
import { watchTap } from "../ui/taps.js";

/** @typedef {import("../engine/client.js").Engine} Engine */

/**
 * @typedef {object} Shown
 * @property {Snapshot | null} snapshot null until the engine or the last saved view provides one
 * @property {Json} details
 * @property {Cause} cause
 * @property {string} [unsaved] why the latest changes are not on the disk
 * @property {string} [broken] why the save cannot be opened
 * @property {boolean} [overtaken] another tab has the match
 */

const now = () => Date.now() / 1000;

export class Session {
  /** The save, then its journal. @type {string[]} */
  lines = [];
  /** @type {Signal<Shown>} */
  shown = new Signal({ snapshot: null, details: {}, cause: "open" });
  #saved = 0;

  /** @param {string} id @param {string} title */
  constructor(id, title) {
    this.id = id;
    this.title = title;
  }

  /**
   * @param {string} title
   * @param {(engine: Engine) => Promise<{document: string, details: Json, snapshot: Snapshot}>} begin
   */
  static create(title, begin) {
    const session = new Session(newMatchId(), title);
    return withEngine(async (engine) => {
      const { document, details, snapshot } = await begin(engine);
      engine.holder = session;
      session.lines = [document];
      await session.#saveAndShow({ snapshot, details, cause: "open" });
      return session;
    });
  }

  /** Shows the last saved view at once, while the engine replays the match. @param {import("../storage/store.js").Summary} summary */
  static resume(summary) {
    const session = new Session(summary.id, summary.title);
    if (summary.build === build.version) {
      readDetails(summary.id).then((details) => {
        if (details && !session.shown.value.snapshot) session.#show({ snapshot: summary.snapshot, details });
      }, console.warn);
    }
    session.load();
    return session;
  }

  /** Replay the stored match, unless that has been done. */
  async load() {
    if (this.lines.length || this.shown.value.broken) return;
    const reading = readJournal(this.id);
    reading.catch(() => {});
    await withEngine(async (engine) => this.lines.length || this.#open(engine, await reading)).catch((error) => {
      // An engine that cannot start has its own notice, and is no fault of the save.
      if (error.code !== "no-engine") this.#show({ broken: error.message });
    });
  }

  /** @param {Engine} engine @param {{lines: string[], intact: boolean}} journal */
  async #open(engine, { lines, intact }) {
    if (!intact) throw new Error("the save is damaged: some of its records are missing or cut short");
    const { snapshot, details } = await engine.call("open", { text: lines.join("") });
    engine.holder = this;
    this.lines = lines;
    this.#saved = lines.length;
    this.#show({ snapshot, details });
  }

  /** @param {string} action */
  play(action) {
    return this.#change("play", { action, at: now() });
  }

  /** @param {number} cursor where the match stood when the computer was due */
  playComputer(cursor) {
    return this.#change("computer", { cursor, at: now() });
  }

  undo() {
    return this.#change("undo", {});
  }

  redo() {
    return this.#change("redo", {});
  }

  /** A question that changes nothing. @param {string} name @param {object} [args] */
  ask(name, args) {
    return withEngine(async (engine) => (await this.#holding(engine)).call(name, args));
  }

  rematch() {
    return Session.create(this.title, async (engine) => (await this.#holding(engine)).call("rematch"));
  }

  retrySave() {
    return withEngine(() => this.#saveAndShow({}));
  }

  overtake() {
    this.#show({ overtaken: true });
  }

  /** The engine with this match open, which a new worker or another match may have undone. @param {Engine} engine */
  async #holding(engine) {
    if (!this.lines.length) throw new Error("the match is not open");
    if (engine.holder !== this) await engine.call("open", { text: this.lines.join("") });
    engine.holder = this;
    return engine;
  }

  /** @param {Cause} cause @param {object} args @returns {Promise<boolean>} */
  #change(cause, args) {
    const wasDoubleTap = watchTap();
    const change = withEngine(async (engine) => {
      if (this.shown.value.overtaken || this.shown.value.broken || wasDoubleTap()) return false;
      const { record, snapshot } = await (await this.#holding(engine)).call(cause, args);
      if (!record) return false;
      this.lines.push(record);
      return this.#saveAndShow({ snapshot, cause });
    }).catch((error) => {
      toast(error.message);
      return false;
    });
    holdKeys(change);
    return change;
  }

  /** @param {Partial<Shown>} change */
  async #saveAndShow(change) {
    const { snapshot, details } = { ...this.shown.value, ...change };
    const { id, title, lines } = this;
    try {
      await saveMatch(
        summarize({ id, title, lines, snapshot: /** @type {Snapshot} */ (snapshot) }),
        lines,
        this.#saved,
        details,
      );
      this.#saved = lines.length;
      this.#show({ ...change, unsaved: undefined });
    } catch (error) {
      if (error instanceof Conflict) {
        this.overtake();
        return false;
      }
      this.#show({ ...change, unsaved: storageProblem(error) });
    }
    return true;
  }

  /** @param {Partial<Shown>} change */
  #show(change) {
    this.shown.set({ ...this.shown.value, ...change });
  }
}
