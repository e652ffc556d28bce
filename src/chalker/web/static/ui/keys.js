// Keyboard shortcuts. A key pressed while an action is on its way waits, so it always meets the view that follows.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

/** By `KeyboardEvent.key`, with letters in lower case. @typedef {Record<string, (() => unknown) | false | null | undefined>} Shortcuts */

/** Shortcuts declared inside a dialog belong to it. @type {import("preact").Context<{current: Element | null} | null>} */
export const KeyScope = createContext(/** @type {{current: Element | null} | null} */ (null));

/** Children come before their parents. @type {Set<{current: {shortcuts: Shortcuts, scope: {current: Element | null} | null}}>} */
const declared = new Set();
/** @type {string[]} */
const waiting = [];
let holds = 0;
/** Controls that have the focus only because they were tapped. */
let tapped = new WeakSet();

/** @param {Shortcuts} shortcuts */
export function useKeys(shortcuts) {
  const scope = useContext(KeyScope);
  const latest = useRef({ shortcuts, scope });
  latest.current = { shortcuts, scope };
  useLayoutEffect(() => {
    declared.add(latest);
    return () => void declared.delete(latest);
  }, []);
}

/** Make keys wait until the work is done and drawn. @param {Promise<unknown>} work */
export function holdKeys(work) {
  holds++;
  work.finally(() => setTimeout(release));
}

function release() {
  if (--holds > 0 || !waiting.length) return;
  holdKeys(Promise.resolve());
  find(/** @type {string} */ (waiting.shift()))?.();
}

/** @param {string} key */
function find(key) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
  for (const { current } of declared) {
    const shortcut = (current.scope?.current ?? null) === dialog && current.shortcuts[key];
    if (shortcut) return shortcut;
  }
  return undefined;
}

/** Whether the focused control has its own use for the key. @param {Element} target @param {string} key */
function belongsTo(target, key) {
  if (target.closest("input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]")) return true;
  const control = target.closest("button:enabled, a, input, summary, [role=button]");
  return control !== null && !tapped.has(control) && (key === " " || key === "Enter");
}

addEventListener("pointerdown", ({ target }) => {
  const control = target instanceof Element && target.closest("button, [role=button]");
  if (control) tapped.add(control);
});

addEventListener("keydown", (event) => {
  if (event.key === "Tab") tapped = new WeakSet();
  if (!event.key || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Tab" || (event.target instanceof Element && belongsTo(event.target, key))) return;
  const shortcut = find(key);
  if (shortcut || (holds && (key === " " || key === "Enter"))) event.preventDefault();
  // A key held down must not score again and again.
  if (event.repeat && !["z", "y", "+", "-", "Backspace", "ArrowUp", "ArrowDown"].includes(key)) return;
  if (!holds) shortcut?.();
  else if (!event.repeat) waiting.push(key);
});
