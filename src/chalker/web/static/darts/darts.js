// Darts as the engine spells them, and as people read them.

/** `IS` and `OS` are the inner and outer single. @typedef {"S" | "IS" | "OS" | "D" | "T"} Ring */

export const BULL = 25;
export const RING_NAMES = { S: "Single", IS: "Inner", OS: "Outer", D: "Double", T: "Treble" };
const BULL_RINGS = { S: "S", IS: "D", OS: "S", D: "D", T: "T" };
/** @type {Record<string, string>} */
const SHORT_NAMES = { MISS: "Miss", SB: "25", DB: "Bull", end: "End" };

/** @param {Ring} ring @param {number} number */
export const dartAt = (ring, number) => (number === BULL ? `${BULL_RINGS[ring]}B` : `${ring}${number}`);

/** Null for a miss, and for what is no dart. @param {string} action */
export function bedOf(action) {
  const found = /^(IS|OS|S|D|T)(B|\d+)/.exec(action);
  return found && { ring: /** @type {Ring} */ (found[1]), number: found[2] === "B" ? BULL : Number(found[2]) };
}

/** @param {string} action */
export const isDart = (action) => action === "MISS" || bedOf(action) !== null;

/** @param {string} action */
export const isTotal = (action) => action.startsWith("V");

/** Whether a dart is among the view's `pad`, where a plain single stands for both. @param {Darts.PadKey[]} pad @param {string} dart */
export function matters(pad, dart) {
  const plain = dart.replace(/^[IO]S/, "S");
  return !pad.length || pad.some(({ action }) => action === dart || action === plain || action === `O${dart}`);
}

/** @param {number | string} number */
export const numberLabel = (number) => (Number(number) === BULL ? "Bull" : String(number));

/** As a chalker writes it: 20, T20, 25, Bull. @param {string} action */
export function shortName(action) {
  if (isTotal(action)) return String(Number.parseInt(action.slice(1), 10));
  if (action.startsWith("bust")) return "Bust";
  return SHORT_NAMES[action] ?? action.replace(/^O?S/, "").replace(/^IS/, "In ").replace(":", " ");
}

/** The class that colours a dart by its ring. @param {string} action */
export const ringClass = (action) => ({ D: "darts-double", T: "darts-treble", M: "darts-miss" })[action[0]];
