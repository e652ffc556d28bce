// Whether the host has all that was scored here, and what it has said against a match.
import { useEffect, useState } from "preact/hooks";
import { library } from "../storage/library.js";
import { counted, sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { connection, duty, membership } from "./membership.js";
import { isOwed, outbox, trouble } from "./outbox.js";

// Nearly every tap is sent sooner than this, and the line must not flicker with each.
const NOTICEABLE_MS = 1000;

const unsentCount = () => outbox.value.filter(isOwed).reduce((sum, each) => sum + each.records - each.sent, 0);

/** @param {number} unsent @param {boolean} slow @returns {["good" | "waiting" | "bad", string]} */
function standing(unsent, slow) {
  const waiting = `${counted(unsent, "change")} to send`;
  if (membership.value?.revoked) return ["bad", unsent ? `Removed by the desk: ${waiting}` : "Removed by the desk"];
  if (connection.value === "connecting" && !unsent) return ["waiting", "Connecting"];
  if (unsent && trouble.value?.status) return ["bad", `The host cannot take them yet: ${waiting}`];
  if (connection.value === "away" || (unsent && trouble.value)) {
    return ["waiting", `Host away: ${unsent ? waiting : "nothing to send"}`];
  }
  return unsent && slow ? ["waiting", `Catching up: ${waiting}`] : ["good", "All sent"];
}

export function Status() {
  const unsent = unsentCount();
  const [slow, setSlow] = useState(unsent > 1);
  useEffect(() => {
    if (!unsent) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [unsent > 0]);
  const [tone, text] = standing(unsent, slow || unsent > 2);
  return html`<span class="board-status ${tone}" data-unsent=${unsent}>${text}</span>`;
}

/** Why the host will take no more of a copy with so many `records`, if that is so. @param {string} id @param {number} records @param {import("./outbox.js").Entry} [entry] */
export function refusalOf(id, records, entry) {
  const reason = entry?.stopped?.reason;
  if (duty.value?.match === id && (reason === "parted" || reason === "not-yours" || duty.value.records > records)) {
    return "The host has another version of this match.";
  }
  if (duty.value?.handed_away.includes(id) || reason === "not-yours") {
    return "This match has been handed to another board. This copy stays on this device, and is not sent.";
  }
  return (
    entry?.stopped && `The host has refused this match. ${sentence(entry.stopped.message)} It stays on this device.`
  );
}

/** A competition that is run on this device needs nothing of the host. @param {import("./outbox.js").Entry | undefined} entry @param {Snapshot["fixture"] | undefined} fixture */
export function noteOf(entry, fixture) {
  const isRunHere = library.value.competitions.some((each) => each.competitionId === fixture?.competition);
  return entry?.note && !isRunHere && `Not counted in the competition. ${sentence(entry.note)}`;
}
