// The text box. It is the only module that uses CodeMirror, and it loads when a draft is first opened.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Decoration, drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const PROSE = StreamLanguage.define({ token: (line) => line.skipToEnd() ?? null });

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "#8fd0ff" },
  { tag: tags.string, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--good)", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.meta], color: "var(--muted)" },
]);

const THEME = EditorView.theme(
  {
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
    ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
    ".cm-activeLine": { background: "#ffffff0a" },
    // CodeMirror draws these marks with data: images, which the page's security policy forbids.
    ".cm-lintRange.cm-lintRange": { backgroundImage: "none", textDecoration: "underline wavy var(--accent) 1px" },
    ".cm-lintRange.cm-lintRange-error": { backgroundColor: "#ff514730", textDecorationColor: "var(--bad)" },
    ".cm-gutter-lint": { width: "1em" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "0.4em 0.1em" },
    ".cm-lint-marker.cm-lint-marker": {
      content: "normal",
      width: "0.7em",
      height: "0.7em",
      background: "var(--accent)",
    },
    ".cm-lint-marker.cm-lint-marker-error": { borderRadius: "50%", background: "var(--bad)" },
    ".cm-tooltip": { maxWidth: "min(90vw, 520px)", fontFamily: "Archivo, sans-serif" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#2f5d78" },
  },
  { dark: true },
);

/** A line that wraps goes on under its own start, so that the indentation can still be read. */
const HANGING = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const depth = Math.min(text.search(/\S/), 10) + 2;
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    if (depth > 2) marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

/** Offers the rule keys, and after one of them its values. @param {() => Race.FormField[]} fields @returns {import("@codemirror/autocomplete").CompletionSource} */
const completions = (fields) => (context) => {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const [, key, word] = before.match(/(\w+): +(\w*)$/) ?? before.match(/^ {4,}()(\w+)$/) ?? [];
  if (word === undefined) return null;
  const named = fields().map((field) => ({ ...field, name: String(field.key.split(".").at(-1)) }));
  const field = named.find(({ name }) => name === key);
  const options = key
    ? (field?.control === "switch" ? ["true", "false"] : (field?.choices ?? [])).map((label) => ({ label }))
    : named.map(({ name, label, help }) => ({
        label: name,
        detail: label,
        info: help.replaceAll("`", ""),
        apply: `${name}: `,
      }));
  // Enter after a whole value must start a new line.
  if (key && options.some(({ label }) => label === word)) return null;
  return { from: context.pos - word.length, options };
};

export class TextBox {
  /** Put this on the page. CodeMirror's styles get past the page's security policy only inside a shadow root. */
  element = document.createElement("div");
  #view;

  /** @param {{name: string, text: string, fields(): Race.FormField[], onChange(): void}} setup */
  constructor({ name, text, fields, onChange }) {
    const root = this.element.attachShadow({ mode: "open" });
    const extensions = [
      /\.ya?ml$/i.test(name) ? yaml() : yamlFrontmatter({ content: PROSE }),
      [
        lineNumbers(),
        lintGutter(),
        history(),
        drawSelection(),
        highlightActiveLine(),
        EditorView.lineWrapping,
        HANGING,
      ],
      [bracketMatching(), closeBrackets(), autocompletion({ override: [completions(fields)], icons: false })],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      [
        THEME,
        syntaxHighlighting(COLOURS),
        EditorView.contentAttributes.of({ "aria-label": "Rulebook", tabindex: "0" }),
      ],
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    this.#view = new EditorView({ doc: text, extensions, root, parent: root });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get history() {
    return { canUndo: undoDepth(this.#view.state) > 0, canRedo: redoDepth(this.#view.state) > 0 };
  }

  undo = () => undo(this.#view);
  redo = () => redo(this.#view);

  /** One step for undo, which touches only the part that differs. @param {string} next */
  change(next) {
    const old = this.text;
    if (next === old) return;
    let [from, kept] = [0, 0];
    while (old[from] === next[from]) from++;
    while (kept < Math.min(old.length, next.length) - from && old.at(~kept) === next.at(~kept)) kept++;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: next.slice(from, next.length - kept) },
      effects: EditorView.scrollIntoView(from),
      annotations: isolateHistory.of("full"),
    });
  }

  /** @param {Web.Finding[]} findings */
  mark(findings) {
    const marks = findings.flatMap(({ file, line, severity, message }) => {
      if (file || !line) return [];
      const { from, to, text } = this.#line(line);
      return [{ from: from + Math.max(0, text.search(/\S/)), to, severity, message }];
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** @param {number} line */
  goTo(line) {
    const anchor = this.#line(line).to;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
