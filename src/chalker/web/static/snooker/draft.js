import { useRef, useState } from "preact/hooks";

/**
 * Something half entered, dropped as soon as the match moves. Handlers call `read()`, because a second key can arrive
 * before the first has been drawn: `f` then `4` must never pot the brown.
 * @template T
 * @param {number} cursor not the view, which is replaced with no move when a resumed match has been replayed
 * @param {T} blank
 */
export function useDraft(cursor, blank) {
  const draft = useRef({ cursor, value: blank });
  const [, redraw] = useState(0);
  if (draft.current.cursor !== cursor) draft.current = { cursor, value: blank };
  return {
    read: () => draft.current.value,
    /** @param {T} value */
    write(value) {
      draft.current.value = value;
      redraw((count) => count + 1);
    },
  };
}
