// An open draft. Its text is the only truth: the form and the board change the text, and are drawn from its check.
import { batch, signal } from "@preact/signals";
import { withEngine } from "../engine/client.js";
import { pathOf } from "../start/own-games.js";
import { keepDraft } from "../storage/drafts.js";
import { storageProblem } from "../storage/schema.js";
import { toast } from "../ui/notices.js";
import { filesFor } from "./files.js";
import { Trials } from "./trials.js";

/** @typedef {import("../storage/drafts.js").Draft} Draft */
/** @typedef {Race.FormField["value"]} FieldValue */

export class Workbench {
  /** The last check, and the text that it was of. */
  checked = signal(/** @type {(Web.DraftReport & {text: string}) | null} */ (null));
  /** These two are the last that there were, and outlive an error. */
  layout = signal(/** @type {Race.Layout | null} */ (null));
  editable = signal(/** @type {Web.Editable | null} */ (null));
  /** What the form has been given, until a check has it too. */
  entered = signal(/** @type {Record<string, FieldValue | null>} */ ({}));
  history = signal({ canUndo: false, canRedo: false });
  /** Why the latest text is not stored. */
  unsaved = signal("");
  pane = signal("Text");
  /** The key that a tap on the board sets, if any. */
  tool = signal("");
  /** How many are to play, where the game leaves a choice. */
  players = signal(0);
  trials = new Trials(this);

  /** Names the cells that `layout` has. */
  #cells = "";
  #isCheckDue = false;
  #editsDue = 0;
  /** @type {Draft} */
  #stored;
  #saving = Promise.resolve();

  /** @param {Draft} draft */
  static async open(draft) {
    return new Workbench(draft, (await import("./text.js")).TextBox);
  }

  /** @param {Draft} draft @param {typeof import("./text.js").TextBox} TextBox */
  constructor(draft, TextBox) {
    this.draft = this.#stored = draft;
    const fields = () => this.editable.value?.fields ?? [];
    this.box = new TextBox({ ...draft, fields, onChange: () => this.#changed() });
    if (draft.good && draft.good !== draft.text) this.#recall(draft.good);
    this.#check();
  }

  /** @param {import("../engine/client.js").Engine} engine @param {string} name @param {object} [args] */
  call(engine, name, args, text = this.draft.text) {
    return engine.call(name, { file: pathOf(this.draft.name), ...args }, filesFor({ ...this.draft, text }));
  }

  /** @param {string} key @param {FieldValue | null} value null to take the key out */
  fillIn(key, value) {
    this.entered.value = { ...this.entered.value, [key]: value };
    return this.#edit("editor.fill_in", { key, value });
  }

  /** @param {string} how a method of the engine's `Tapping` @param {object} details */
  tap(how, details) {
    return this.#edit("editor.tap", { how, details });
  }

  /** @param {Web.Finding} finding */
  mend({ line, mended }) {
    if (this.checked.value?.text !== this.draft.text) return;
    const lines = this.draft.text.split("\n");
    this.box.change(lines.map((text, index) => (index + 1 === line ? mended : text)).join("\n"));
  }

  /** Resolves to the check of the text as it is once every change so far is made. */
  async settled() {
    do await withEngine(async () => {});
    while (this.#isCheckDue || this.#editsDue);
    return this.checked.value;
  }

  /** Resolves when every change so far is stored, or has failed to be. */
  async saved() {
    if (this.#editsDue) await this.settled();
    await this.#saving;
  }

  close() {
    this.trials.stop();
    this.box.destroy();
  }

  /** @param {string} name @param {object} args */
  async #edit(name, args) {
    this.#editsDue++;
    try {
      await withEngine(async (engine) => {
        let before, after;
        do {
          before = this.draft.text; // It may be typed in meanwhile.
          after = await this.call(engine, name, args);
        } while (before !== this.draft.text);
        this.box.change(after);
      });
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    this.#editsDue--;
    if (this.checked.value?.text === this.draft.text && !this.#editsDue) this.entered.value = {};
    else this.#check();
  }

  #changed() {
    this.history.value = this.box.history;
    this.trials.stop();
    this.#keep({ text: this.box.text });
    this.#check();
  }

  /** Draw the last good board of a draft that was left with an error. @param {string} text */
  #recall(text) {
    withEngine(async (engine) => this.#draw(await this.call(engine, "editor.check", {}, text))).catch(console.warn);
  }

  /** @param {Web.DraftReport} report */
  #draw({ layout, cells, editable }) {
    if (layout) [this.layout.value, this.#cells] = [layout, cells];
    if (editable) this.editable.value = editable;
  }

  /** Keys typed during a check share the next one. */
  #check() {
    if (this.#isCheckDue) return;
    this.#isCheckDue = true;
    withEngine(async (engine) => {
      this.#isCheckDue = false;
      const { text } = this.draft;
      this.#show(await this.call(engine, "editor.check", { drawn: this.#cells }), text);
    }).catch((error) => {
      this.#isCheckDue = false;
      const message = `the text could not be checked: ${error.message}`;
      /** @type {Web.Finding} */
      const finding = { severity: "error", file: null, line: null, key: null, message, mended: null };
      this.#show({ findings: [finding], editable: null, layout: null, cells: "", seatings: [] }, this.draft.text);
    });
  }

  /** @param {Web.DraftReport} report @param {string} text */
  #show(report, text) {
    const { layout, editable, findings, seatings } = report;
    const isCurrent = text === this.draft.text;
    batch(() => {
      this.checked.value = { ...report, text };
      this.#draw(report);
      if (isCurrent && !this.#editsDue) this.entered.value = {};
    });
    if (isCurrent) this.box.mark(findings);
    if (seatings.length && layout && editable)
      this.#keep({ good: text, title: layout.title, parents: editable.parents });
  }

  /** @param {Partial<Draft>} changes */
  #keep(changes) {
    this.draft = { ...this.draft, ...changes };
    this.#saving = this.#saving.then(() => this.#save());
  }

  async #save() {
    const { draft } = this;
    if (JSON.stringify({ ...draft, updated: 0 }) === JSON.stringify({ ...this.#stored, updated: 0 })) return;
    try {
      this.#stored = await keepDraft(draft, this.#stored.text);
      this.unsaved.value = "";
      const { name } = this.#stored;
      if (name !== draft.name)
        toast(`${draft.name} was changed in another tab, so this text is kept as ${name}`, "info");
      this.draft = { ...this.draft, name };
    } catch (error) {
      this.unsaved.value = storageProblem(error);
    }
  }
}
