// A board shows the club's people. A roster that the device had of its own is set aside until it leaves.
import { people } from "../club/roster.js";
import { deskKey } from "../desk/link.js";
import { mirrorRoster } from "../desk/roster.js";
import { requested } from "../storage/database.js";
import { write } from "../storage/schema.js";

const SET_ASIDE = "own roster";

/** @param {Host.RosterUpdate} update */
export async function borrowRoster(update) {
  if (!update.text || deskKey.peek()) return;
  await write(["club"], async (club) => {
    const [aside, text, listed] = await Promise.all(
      [SET_ASIDE, "roster", "people"].map((name) => requested(club.get(name))),
    );
    if (!aside) club.put({ text, people: listed ?? [] }, SET_ASIDE);
  }).then(() => mirrorRoster(update), console.warn);
}

export async function restoreRoster() {
  await write(["club"], async (club) => {
    const aside = await requested(club.get(SET_ASIDE));
    club.delete(SET_ASIDE);
    // A desk would take the old roster for a change, and send it to the club.
    if (!aside?.text || deskKey.peek()) return;
    club.put(aside.text, "roster");
    club.put(aside.people, "people");
    people.value = aside.people;
  }).catch(console.warn);
}
