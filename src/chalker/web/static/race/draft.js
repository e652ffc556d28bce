// A position being set up, with its own undo. It is kept on the device until it is played or the match moves on.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { readSetting, toast, useDraftHistory, writeSetting } from "../ui/index.js";

/** Each piece is an index into its seat's places. @typedef {{turn: number, captured: boolean[], pieces: number[][]}} Draft */

const KEPT = "race.draft";

/** @param {Race.RaceView} view @param {Race.PlaceView[][]} places @returns {Draft} */
function draftOf(view, places) {
  const pieces = view.players.map(({ pieces: own, homes }, seat) => {
    const keys = places[seat].map((place) => JSON.stringify(place.piece));
    return own.map((piece, index) => keys.indexOf(JSON.stringify([...piece, homes[index]])));
  });
  return { turn: view.turn ?? 0, captured: view.players.map((player) => player.captured), pieces };
}

/** @param {Draft} draft @param {Race.PlaceView[][]} places */
export function actionOf({ turn, captured, pieces }, places) {
  const seats = pieces.map((own, seat) => {
    const written = own.toSorted((one, other) => one - other).flatMap((at) => places[seat][at].text ?? []);
    return written.join("+") + (captured[seat] ? "!" : "");
  });
  return [`set:${turn + 1}`, ...seats].join("/");
}

/** @param {string} match its id @param {PageProps<Race.RaceView, Race.RaceDetails>} props */
export function useDraft(match, { view, cursor, details: { places } }) {
  const original = useMemo(() => draftOf(view, places), [view, places]);
  const key = `${match} ${cursor} ${actionOf(original, places)}`;
  const [{ drafts, at }, setHistory] = useState(() => {
    const kept = readSetting(KEPT, { key: "", draft: original });
    return kept.key === key ? { drafts: [original, kept.draft], at: 1 } : { drafts: [original], at: 0 };
  });
  const draft = drafts[at];
  const changed = actionOf(draft, places) !== actionOf(original, places);
  const unplayed = useRef(false);
  useEffect(() => {
    unplayed.current = changed;
    writeSetting(KEPT, changed ? { key, draft } : null);
  }, [draft]);
  useEffect(() => {
    return () =>
      unplayed.current && toast("The set-up is not played yet. Edit keeps it until the next throw or move.", "info");
  }, []);
  useDraftHistory(
    useMemo(
      () => ({
        undo: at > 0 ? () => setHistory({ drafts, at: at - 1 }) : null,
        redo: at < drafts.length - 1 ? () => setHistory({ drafts, at: at + 1 }) : null,
      }),
      [drafts, at],
    ),
  );
  return {
    draft,
    original,
    changed,
    change: (/** @type {Draft} */ next) => setHistory({ drafts: [...drafts.slice(0, at + 1), next], at: at + 1 }),
    /** Call it just before the draft is played. */
    release: () => {
      unplayed.current = false;
      writeSetting(KEPT, null);
    },
  };
}
