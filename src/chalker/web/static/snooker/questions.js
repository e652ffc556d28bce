// Actions that need one more answer. Each is offered only as far as the engine lists it as legal.

/** @typedef {{labels: string[], action: string}} Choice */
/** @typedef {{title: string, choices: Choice[]}} Question */

/** @param {View} view @param {Set<string>} legal @param {string} word @returns {Choice[]} */
function byPlayers(view, legal, word) {
  return [...legal]
    .filter((action) => action.startsWith(`${word}:`))
    .map((action) => ({
      action,
      labels: [...action.slice(word.length + 1)].map((digit) => view.players[Number(digit)].name),
    }));
}

/** @param {View} view @param {Set<string>} legal @returns {Record<"outOfTurn" | "miss" | "start", Question>} */
export function questions(view, legal) {
  const misses = [
    { action: "miss", labels: ["From a snooker"] },
    { action: "miss:fullball", labels: [view.miss_warning ? "Full ball: loses frame" : "Full ball to hit"] },
  ];
  const orders = byPlayers(view, legal, "order");
  return {
    outOfTurn: { title: "Who played out of turn?", choices: byPlayers(view, legal, "outofturn") },
    miss: { title: "What kind of miss?", choices: misses.filter(({ action }) => legal.has(action)) },
    start: { title: "Start order", choices: orders.length ? orders : byPlayers(view, legal, "starter") },
  };
}
