// How the scoreboard shares out its box, for any number of sides on any screen. All sizes are in pixels.

/**
 * @typedef {object} Arrangement
 * @property {"cards" | "columns" | "both" | "table"} kind cards alone; cards with their marks under them, as on a
 *   Cricket board; cards above a table; or a table alone, with the scores in it
 * @property {number} across cards to a row
 * @property {number} rowHeight of the table or the marks
 */

const LEAST_CARD = { width: 52, height: 66 };
const LEAST_ROW = 17;
const TALLEST_ROW = 120;
const SHARE_FOR_MARKS = 0.66;
const MOST_SIDES_ABOVE_A_TABLE = 4;
/** A card's width over its height, at which its name and its score have room alike. */
const CARD_SHAPE = 1.3;

/**
 * Marks must always be on show. A card of rounds gives way to the scores, and is also on the Stats page.
 * @param {{width: number, height: number}} box
 * @param {{sides: number, marks: number, hasRounds: boolean}} game `marks` counts the targets to be closed
 * @returns {Arrangement}
 */
export function arrange({ width, height }, { sides, marks, hasRounds }) {
  const rows = sides + 1;
  /** @param {Arrangement["kind"]} kind @param {number} room for the table */
  const arranged = (kind, room) => ({
    kind,
    across: kind === "cards" ? bestAcross(width, height, sides) : sides,
    rowHeight: Math.floor(Math.max(LEAST_ROW, Math.min(TALLEST_ROW, room / rows))),
  });
  const fitsColumns = height >= LEAST_CARD.height + marks * LEAST_ROW && width >= rows * LEAST_CARD.width;
  if (marks && fitsColumns) {
    const room = Math.min(SHARE_FOR_MARKS * height, height - LEAST_CARD.height);
    return { kind: "columns", across: sides, rowHeight: Math.max(LEAST_ROW, Math.floor(room / marks)) };
  }
  if (!marks && !hasRounds) return arranged("cards", 0);
  if (sides <= MOST_SIDES_ABOVE_A_TABLE && height >= LEAST_CARD.height + rows * LEAST_ROW) {
    return arranged("both", height * Math.min(0.5, 0.12 * rows));
  }
  const fitsTable = sides > 2 && height >= rows * (LEAST_ROW + 2);
  return marks || fitsTable ? arranged("table", height) : arranged("cards", 0);
}

/** The number of cards to a row that lets them be largest, with few gaps. @param {number} width @param {number} height @param {number} sides */
function bestAcross(width, height, sides) {
  if (sides <= 2) return sides;
  const size = (/** @type {number} */ across) => {
    const down = Math.ceil(sides / across);
    return (Math.min(width / across / CARD_SHAPE, height / down) * sides) / (across * down);
  };
  const counts = Array.from({ length: sides }, (_, index) => index + 1);
  return counts.reduce((best, across) => (size(across) > size(best) ? across : best));
}
