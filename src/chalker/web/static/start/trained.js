// Players that `chalker train` has made. The engine matches each to a game by its rules, so none belongs to a draft.
import { effect } from "@preact/signals";
import { engineStatus, withEngine } from "../engine/client.js";
import { library, refreshLibrary } from "../storage/library.js";
import { write } from "../storage/schema.js";

/** @typedef {{name: string, game: string, data: Uint8Array}} TrainedPlayer */

/** Enough of a huge file for the engine to refuse it by its own limit. */
const MOST_BYTES = 2 << 20;

/** @param {string} name */
export const isPlayerFile = (name) => /\.player$/i.test(name);

/** @param {string} name @param {Uint8Array} bytes @returns {Promise<{game: string}>} */
function use(name, bytes) {
  const data = btoa(Array.from(bytes.subarray(0, MOST_BYTES), (byte) => String.fromCharCode(byte)).join(""));
  return withEngine((engine) => engine.call("players.use", { name, data }));
}

/** It replaces one of the same name. Resolves to the game that it was trained for. @param {string} name @param {Uint8Array} data */
export async function keepPlayer(name, data) {
  const { game } = await use(name, data);
  await write(["players"], (players) => players.put({ name, game, data }));
  await refreshLibrary();
  return game;
}

/** The engine that is running still knows it. @param {TrainedPlayer} player */
export const forgetPlayer = ({ name }) => write(["players"], (players) => players.delete(name));

/** Give them to each engine that starts, before anything else is asked of it. */
export function supplyPlayers() {
  effect(() => {
    if (engineStatus.value.state !== "starting") return;
    for (const { name, data } of library.peek().players) use(name, data).catch(console.warn);
  });
}
