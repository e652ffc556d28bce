// Adding an imported competition to those on the device.
import { merge } from "../backup/copies.js";
import { library, refreshLibrary } from "../storage/library.js";
import { outlineOf } from "./outline.js";

/** @param {import("../engine/client.js").Engine} engine @param {string} text */
export async function importCompetition(engine, text) {
  const converted = await engine.call("competition.convert", { text });
  const outline = outlineOf(converted.snapshot);
  await refreshLibrary();
  const copies = library.value.competitions.filter((each) => each.competitionId === outline.competitionId);
  const merged = await merge(engine, "competitions", outline, converted, copies);
  return { ...merged, shelf: /** @type {const} */ ("competitions") };
}
