// A competition that the host keeps, behind the same face as one on this device, so that the same pages run it.
import { effect } from "@preact/signals";
import { Competition } from "../competition/log.js";
import { screen, show } from "../shell/navigation.js";
import { deleteJournal, readJournal } from "../storage/journals.js";
import { refreshLibrary } from "../storage/library.js";
import { choose, confirm } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { watchTap } from "../ui/taps.js";
import { askHost, boards, connection, lists, showRefusal, tellHost } from "./club.js";
import { showDesk } from "./link.js";

/** Its fixture is still playing if the desk has undone the result. @param {string | null} id */
const finished = (id) => lists.value.matches.find((match) => match.id === id && match.over);

class HostedCompetition extends Competition {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** After every earlier one, so that each change is made on what the last left. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #fetch() {
    const { lines, details, snapshot } = await askHost("GET", `competitions/${this.id}`);
    this.lines = lines;
    this.show({ snapshot, details });
  }

  load() {
    return this.#inTurn(() => this.#fetch());
  }

  /** @param {number} records how many the host has */
  catchUp(records) {
    return this.#inTurn(async () => records === this.lines.length || this.#fetch());
  }

  /** @param {string} name @param {object} [args] */
  ask(name, args = {}) {
    return askHost("POST", `competitions/${this.id}/calls/${name}`, { arguments: args, records: this.lines.length });
  }

  /** @param {string} name @param {object} [args] @param {{cause?: string}} [how] */
  change(name, args, { cause = name } = {}) {
    const wasDoubleTap = watchTap();
    return this.#inTurn(async () => {
      if (wasDoubleTap()) return null;
      const answer = await this.ask(name, args);
      if (answer.record) this.lines.push(answer.record);
      this.show({ snapshot: answer.snapshot, cause });
      return answer;
    }).catch(showRefusal);
  }

  /** @param {Club.FixtureView["state"]} state @param {string | null} started */
  scoreLabel(state, started) {
    if (state !== "playing") return state === "ready" ? "Start it on a board" : null;
    return finished(started) ? "Record the board's result" : "Hand it to another board";
  }

  /** @param {import("../competition/log.js").Slot} slot @param {string | null} started */
  async score(slot, started) {
    const over = finished(started);
    if (over) return recordResult(over);
    if (started) return handOver(started);
    const board = await pickBoard("Start it on which board?");
    if (board && (await tellHost("POST", `competitions/${this.id}/start`, { ...slot, board: board.id }))) {
      toast(`Started on ${board.name}`, "info");
    }
  }
}

effect(() => {
  const { session } = screen.value;
  const row = lists.value.competitions.find(({ id }) => id === session?.id);
  if (row && connection.value === "live" && session instanceof HostedCompetition) {
    session.catchUp(row.records).catch(() => {}); // The next update tries again.
  }
});

/** @param {string} id */
export async function openCompetition(id) {
  const session = new HostedCompetition(id);
  const from = screen.value;
  if ((await session.load().catch(showRefusal)) === null || screen.value !== from) return;
  show({ name: "competition", session, leave: showDesk });
}

/** Move a competition from this device to the host, and open it there. @param {{id: string}} stored */
export async function moveToHost({ id }) {
  const { lines } = await readJournal(id, "competitions");
  const added = await tellHost("POST", "competitions", { text: lines.join("") });
  if (added) await deleteJournal(id, "competitions");
  await refreshLibrary();
  await (added ? openCompetition(added.id) : showDesk());
}

/** One that has a device. @param {string} title @param {string} [except] */
async function pickBoard(title, except) {
  const choices = boards().filter((board) => board.taken && board.id !== except);
  const label = (/** @type {Host.BoardUpdate} */ { name, match }) =>
    match && !match.card.over ? `${name} (in play)` : name;
  const text = choices.length
    ? undefined
    : "No device is there to take it. Open the board link on one, and pick a board.";
  const picked = await choose({ title, text, actions: choices.map(label) });
  return choices.find((board) => label(board) === picked);
}

/** @param {string} id of a match */
export async function handOver(id) {
  const shown = boards().find((board) => board.match?.card.id === id);
  const board = await pickBoard("Hand it to which board?", shown?.id);
  if (board && (await tellHost("POST", `matches/${id}/hand-over`, { board: board.id }))) {
    toast(`${board.name} goes on from the last score that the host has`, "info");
  }
}

/** @param {Host.MatchRow} match */
export async function recordResult({ id, result_text }) {
  const text = `${result_text} This replaces any result that the fixture has.`;
  if (await confirm({ title: "Record this result?", text, action: "Record" }))
    await tellHost("POST", `matches/${id}/record`);
}
