// What the address says after its #, as in screen.html#screen=KEY&show=boards,draw&seconds=20.

export const PAGE_KINDS = /** @type {const} */ (["boards", "match", "draw", "next", "highlights"]);
const USUAL_SECONDS = 12;

/** @typedef {(typeof PAGE_KINDS)[number]} PageKind */
/** @typedef {ReturnType<typeof readSettings>} Settings */

/** @param {string} hash */
export function readSettings(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const asked = (given.get("show") ?? "").toLowerCase().split(/[\s,]+/);
  const show = PAGE_KINDS.filter((kind) => asked.includes(kind));
  const board = (given.get("board") ?? "").toLowerCase();
  const table = given.get("table");
  const only = table ? `table-${table}` : /^\d+$/.test(board) ? `board-${board}` : board;
  return {
    key: given.get("screen"),
    window: given.get("window"),
    /** The id of the one board to show, if any. */
    only,
    /** @type {readonly PageKind[]} */
    show: show.length ? show : only ? ["match"] : PAGE_KINDS,
    seconds: Math.min(3600, Math.max(1, Number(given.get("seconds")) || USUAL_SECONDS)),
    overlay: given.has("overlay"),
  };
}
