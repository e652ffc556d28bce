// What a family's page can ask of the open match.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { toast } from "./notices.js";

/** @typedef {{session: {ask(name: string): Promise<Json>}, snapshot: Snapshot | null, rematch(): Promise<void>}} OpenMatch */

export const MatchContext = createContext(/** @type {OpenMatch} */ (/** @type {unknown} */ (null)));

/** @param {string} name @param {boolean} wanted */
function useAnswer(name, wanted) {
  const { session, snapshot } = useContext(MatchContext);
  const [answer, setAnswer] = useState(/** @type {{to: unknown, value: Json} | null} */ (null));
  useEffect(() => {
    let current = wanted;
    if (wanted) {
      session.ask(name).then(
        (value) => current && setAnswer({ to: snapshot, value }),
        (error) => current && toast(error.message),
      );
    }
    return () => (current = false);
  }, [session, snapshot, name, wanted]);
  return { value: answer?.value ?? null, fresh: wanted && answer?.to === snapshot };
}

/**
 * The match's log and chart: null at first, and the last one until the next arrives. It grows with the match, so
 * keep it off the Main page.
 * @returns {MatchReport | null}
 */
export const useReport = () => useAnswer("report", true).value;

/** Advice for the view on show, fetched after it is painted; null until then. @returns {Json} */
export function useHint(wanted = true) {
  const { value, fresh } = useAnswer("hint", wanted);
  return fresh ? value : null;
}

/** @typedef {{undo: (() => void) | null, redo: (() => void) | null}} DraftHistory */

export const draftHistory = signal(/** @type {DraftHistory | null} */ (null));

/** While a page has a draft, Undo and Redo step through that, and leave the match alone. @param {DraftHistory} history keep it with useMemo */
export function useDraftHistory(history) {
  useLayoutEffect(() => {
    draftHistory.value = history;
    return () => (draftHistory.value = null);
  }, [history]);
}

/** Unix seconds, refreshed every second while `running`. */
export function useNow(running = true) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(Date.now()), 1000) : 0;
    return () => clearInterval(timer);
  }, [running]);
  return Date.now() / 1000;
}
