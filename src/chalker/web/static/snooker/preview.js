import { useEffect, useState } from "preact/hooks";

/**
 * The view that an action would lead to, or why it would be refused. Empty until the answer to this action has come.
 * @param {Pick<SnookerProps, "view" | "preview">} props
 * @param {string | null} action
 */
export function usePreview({ view, preview }, action) {
  const [outcome, setOutcome] = useState(
    /** @type {{action?: string, from?: Snooker.SnookerView, view?: Snooker.SnookerView, refusal?: string}} */ ({}),
  );
  useEffect(() => {
    if (!action) return;
    let current = true;
    preview(action).then((to) => current && setOutcome({ action, from: view, view: to.view, refusal: to.error }));
    return () => {
      current = false;
    };
  }, [action, view]);
  return outcome.action === action && outcome.from === view ? outcome : {};
}
