import { useRef, useState } from "preact/hooks";

/**
 * Something half entered, dropped as soon as the match moves. Handlers call `read()`, because a second key can arrive
 * before the first has been drawn: `f` then `4` must never pot the brown.
 * @template T
 * @param {Snooker.SnookerView} view
 * @param {T} blank
 */
export function useDraft(view, blank) {
  const draft = useRef({ view, value: blank });
  const [, redraw] = useState(0);
  if (draft.current.view !== view) draft.current = { view, value: blank };
  return {
    read: () => draft.current.value,
    /** @param {T} value */
    write(value) {
      draft.current.value = value;
      redraw((count) => count + 1);
    },
  };
}
