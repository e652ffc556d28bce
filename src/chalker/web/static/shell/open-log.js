// An open match or competition. Each change goes to the engine, then to the disk, and only then to the screen.
import { signal } from "@preact/signals";
import { withEngine } from "../engine/client.js";
import { Conflict, readJournal, saveJournal } from "../storage/journals.js";
import { headOf, newKey } from "../storage/library.js";
import { storageProblem } from "../storage/schema.js";
import { holdKeys } from "../ui/keys.js";
import { toast } from "../ui/notices.js";
import { watchTap } from "../ui/taps.js";

/** @typedef {import("../engine/client.js").Engine} Engine */

/**
 * Its module's `open(text)` answers with a `snapshot` and any `details`. A call that changes it answers with the
 * journal `record` to append, or null if nothing changed, and the new `snapshot`.
 * @template S
 * @typedef {object} Kind
 * @property {string} module whose calls in the worker hold it
 * @property {import("../storage/journals.js").Shelf} shelf
 * @property {(snapshot: S) => {title: string}} outline what lists show of it
 */

/**
 * @template S
 * @typedef {object} Shown
 * @property {S | null} snapshot null until the engine or the last saved view provides one
 * @property {Json} details
 * @property {string} cause `open`, or the call that brought this snapshot about
 * @property {string} [unsaved] why the latest changes are not on the disk
 * @property {string} [broken] why the save cannot be opened
 * @property {boolean} [deleted] it had gone before it could be opened
 * @property {"saved" | "unsaved"} [overtaken] another tab has it, and whether that tab has saved all its changes
 */

/** @template S */
export class OpenLog {
  /** The save, then its journal. @type {string[]} */
  lines = [];
  shown = signal(/** @type {Shown<S>} */ ({ snapshot: null, details: {}, cause: "open" }));
  #saved = 0;

  /** @param {Kind<S>} kind @param {string} [id] of a stored one, to `load`; without it, `begin` a new one */
  constructor(kind, id = newKey()) {
    this.kind = kind;
    this.id = id;
  }

  /** @param {(engine: Engine) => Promise<{document: string, details?: Json, snapshot: S}>} create leaves it open in the worker */
  begin(create) {
    return withEngine(async (engine) => {
      const { document, details, snapshot } = await create(engine);
      engine.holders.set(this.kind.module, this);
      this.lines = [document];
      await this.#saveAndShow({ snapshot, details });
      return this;
    });
  }

  /** Replay the stored journal, unless that has been done. */
  async load() {
    if (this.lines.length || this.shown.value.broken) return;
    const reading = readJournal(this.id, this.kind.shelf);
    reading.catch(() => {});
    await withEngine(async (engine) => this.lines.length || this.#open(engine, await reading)).catch((error) => {
      // An engine that cannot start has its own notice, and is no fault of the save.
      if (error.code !== "no-engine") this.show({ broken: error.message });
    });
  }

  /** @param {Engine} engine @param {Awaited<ReturnType<typeof readJournal>>} journal */
  async #open(engine, { lines, intact, deleted }) {
    if (deleted) return this.show({ deleted });
    if (!intact) throw new Error("the save is damaged: some of its records are missing or cut short");
    const { snapshot, details } = await this.#replay(engine, lines);
    this.lines = lines;
    this.#saved = lines.length;
    this.show({ snapshot, details });
  }

  /** @param {Engine} engine @param {string[]} lines */
  async #replay(engine, lines) {
    const opened = await engine.call(`${this.kind.module}.open`, { text: lines.join("") });
    engine.holders.set(this.kind.module, this);
    return opened;
  }

  /**
   * Call the worker with this log open, which a new worker or another log may have undone.
   * @param {Engine} engine @param {string} name @param {object} [args]
   */
  async call(engine, name, args) {
    if (!this.lines.length) throw new Error(`the ${this.kind.module} is not open`);
    if (engine.holders.get(this.kind.module) !== this) await this.#replay(engine, this.lines);
    return engine.call(`${this.kind.module}.${name}`, args);
  }

  /** A call that changes nothing. @param {string} name @param {object} [args] */
  ask(name, args) {
    return withEngine((engine) => this.call(engine, name, args));
  }

  /**
   * Resolves to the worker's answer once any change is saved and shown, or to null. A refusal is shown for you.
   * @param {string} name
   * @param {object} [args]
   * @param {{cause?: string, unless?: () => boolean, onAnswer?: (answer: Json) => void}} [how]
   * `unless` is asked when the call's turn comes, and `onAnswer` runs before the next call's
   * @returns {Promise<Json>}
   */
  change(name, args, { cause = name, unless, onAnswer } = {}) {
    const wasDoubleTap = watchTap();
    const change = withEngine(async (engine) => {
      const { overtaken, broken, deleted } = this.shown.value;
      if (overtaken || broken || deleted || wasDoubleTap() || unless?.()) return null;
      const answer = await this.call(engine, name, args);
      onAnswer?.(answer);
      if (!answer.record) return answer;
      this.lines.push(answer.record);
      return (await this.#saveAndShow({ snapshot: answer.snapshot, cause })) ? answer : null;
    }).catch((error) => {
      toast(error.message);
      return null;
    });
    holdKeys(change);
    return change;
  }

  retrySave() {
    return withEngine(() => this.#saveAndShow({}));
  }

  /** @param {Partial<Shown<S>>} change @returns {Promise<boolean>} */
  async #saveAndShow(change) {
    const { snapshot, details, unsaved } = { ...this.shown.value, ...change };
    const summary = { ...this.kind.outline(/** @type {S} */ (snapshot)), ...headOf(this.id, this.lines) };
    try {
      await saveJournal(this.kind.shelf, summary, this.lines, this.#saved, { snapshot, details });
      this.#saved = this.lines.length;
      this.show({ ...change, unsaved: undefined });
    } catch (error) {
      if (!(error instanceof Conflict)) this.show({ ...change, unsaved: storageProblem(error) });
      else if (unsaved) return this.#saveAsCopy(change);
      else {
        this.show({ overtaken: "saved" });
        return false;
      }
    }
    return true;
  }

  /** What the players have seen here must not be lost because another tab has played on. @param {Partial<Shown<S>>} change */
  #saveAsCopy(change) {
    this.id = newKey();
    this.#saved = 0;
    toast(`Another tab has changed this ${this.kind.module} too, so both copies are kept.`, "info");
    return this.#saveAndShow(change);
  }

  /** @param {Partial<Shown<S>>} change */
  show(change) {
    this.shown.value = { ...this.shown.value, ...change };
  }
}
