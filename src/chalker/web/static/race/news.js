// The throw, what is in hand, and what has just happened.
import { useRef } from "preact/hooks";
import { html, listed } from "../ui/index.js";
import { Thrown } from "./throws.js";

/**
 * `entered` holds the real dice recorded so far.
 * @param {PageProps<Race.RaceView, Race.RaceDetails> & {advice: string | null, entered: number[]}} props
 */
export function News({ view, details, cursor, cause, last, advice, entered }) {
  const opened = useRef(cursor);
  const serial = useRef(/** @type {number | null} */ (null));
  const justThrown = (cause === "play" || cause === "computer") && last?.action.startsWith("throw");
  if (justThrown && cursor !== opened.current) serial.current = cursor;
  const moved = view.last_move && `${view.players[view.last_move.seat].name} ${view.last_move.caption}.`;
  const banked = view.phase === "throw" && view.hand.length > 0 && `In hand: ${listed(view.hand.map(String))}.`;
  const told = advice ?? [banked || moved, view.note].filter(Boolean).join(" ");
  // Longer news gets smaller type, since its room is fixed.
  const fit = Math.max(0.7, Math.min(1, Math.sqrt(68 / (view.message.length * 1.4 + told.length))));
  return html`<div class="race-news">
    <${Thrown} view=${view} kind=${details.layout.lots} serial=${serial.current} entered=${entered} />
    <div class="race-message" role="status" style=${{ "--fit": String(fit) }}>
      <strong>${view.message}</strong> <span class=${advice ? "race-hint" : "muted"}>${told}</span>
    </div>
  </div>`;
}
