import { useEffect, useState } from "preact/hooks";
import { sentence } from "../ui/index.js";

/**
 * The view that an action would lead to, or why it would be refused. Empty without an action.
 * @param {Pick<PageProps, "view" | "preview">} props
 * @param {string | null} action
 */
export function usePreview({ view, preview }, action) {
  const [outcome, setOutcome] = useState(/** @type {{view?: View, refusal?: string}} */ ({}));
  useEffect(() => {
    if (!action) return;
    let current = true;
    preview(action).then(({ view, error }) => current && setOutcome({ view, refusal: error && sentence(error) }));
    return () => {
      current = false;
    };
  }, [action, view]);
  return action ? outcome : {};
}
