// Keeps this device's roster the same as the club's, so that the app's own pages show and change the club's people.
import { absorbRoster, people } from "../club/roster.js";
import { readOne, write } from "../storage/schema.js";
import { deskKey } from "./link.js";

/** The text that this device and the host last had in common. */
const AGREED = "host's roster";

/** @param {Host.RosterUpdate} update */
async function adopt(update) {
  await write(["club"], (club) => {
    for (const name of ["roster", AGREED]) club.put(update.text, name);
    club.put(update.people, "people");
  });
  people.value = update.people;
}

/** For a board, which only reads it. @param {Host.RosterUpdate} update */
export async function mirrorRoster(update) {
  if (update.text && !deskKey.peek()) await adopt(update).catch(() => {}); // Names can still be typed.
}

/**
 * For the desk. If both have changed, nobody is lost: the two are joined.
 * @param {Host.RosterUpdate} theirs
 * @param {(text: string) => Promise<unknown>} send
 */
export async function reconcileRoster(theirs, send) {
  const [ours = null, agreed = null] = await Promise.all(["roster", AGREED].map((name) => readOne("club", name)));
  if (ours === theirs.text) return agree(ours);
  if (theirs.text && (!ours || ours === agreed)) return adopt(theirs);
  if (theirs.text && theirs.text !== agreed) await absorbRoster(theirs.text);
  const text = await readOne("club", "roster");
  await send(text);
  await agree(text);
}

/** @param {string | null} text */
const agree = (text) => write(["club"], (club) => club.put(text, AGREED));
