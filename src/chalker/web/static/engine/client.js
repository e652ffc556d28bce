// The page's end of the worker that runs the Python engine. It replaces a worker that dies or hangs.

import { effect, signal } from "@preact/signals";
import { library } from "../storage/library.js";

const START_LIMIT_MS = 180_000;
const CALL_LIMIT_MS = 60_000;
const RETRY_MS = 30_000;
// How the worker, and each browser, words a failed download.
const DOWNLOAD_FAILURE = /could not be loaded|fetch|network|load failed|import|aborted/i;
// The smallest valid WebAssembly module.
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

export class EngineError extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code, reason = code) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

export const engineStatus = signal(
  /** @type {{state: "starting" | "ready" | "failed", reason?: string}} */ ({ state: "starting" }),
);
effect(() => {
  document.documentElement.dataset.engine = engineStatus.value.state;
});

const likelyFamily = () => library.value.matches[0]?.family ?? "darts";

class Connection {
  /** Which log each of the worker's modules has open. @type {Map<string, unknown>} */
  holders = new Map();
  /** @type {{resolve(answer: string): void, reject(error: Error): void} | null} */
  #waiting = null;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: likelyFamily() });
  #closed = false;

  /** @param {(connection: Connection) => void} onDeath */
  constructor(onDeath) {
    this.onDeath = onDeath;
    this.#worker.onerror = (event) => this.#die(event.message || "its files could not be loaded");
    this.#worker.onmessage = ({ data }) => (data.fatal ? this.#die(data.fatal) : this.#waiting?.resolve(data.answer));
  }

  async start() {
    const lock = await this.#next(START_LIMIT_MS);
    // The worker holds this lock for life, which is the only way to learn that the browser has killed it.
    if (lock) navigator.locks.request(lock, () => this.#die("the browser stopped it"));
  }

  /** @param {string} name such as `match.play` @param {object} [args] @param {FileSet} [files] written for the call to read */
  async call(name, args = {}, files = {}) {
    if (this.#closed) throw new EngineError("the engine has stopped", "died");
    this.#worker.postMessage({ name, args: JSON.stringify(args), files });
    const { result, error } = JSON.parse(await this.#next(CALL_LIMIT_MS));
    // A fault may have left the match half changed, so it is opened afresh from what was saved.
    if (error?.code === "fault") this.holders.clear();
    if (error) throw new EngineError(error.message, error.code, error.reason);
    return /** @type {Json} */ (result);
  }

  /** @param {number} limit @returns {Promise<string>} */
  #next(limit) {
    const timer = setTimeout(() => this.#die("it took too long"), limit);
    const answer = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    return answer.finally(() => clearTimeout(timer));
  }

  /** @param {string} reason */
  #die(reason) {
    if (this.#closed) return;
    this.#closed = true;
    this.#worker.terminate();
    this.#waiting?.reject(new EngineError(`the engine stopped: ${reason}`, "died"));
    this.onDeath(this);
  }
}

/** @typedef {Connection} Engine */

/** @type {(engine: Promise<Engine>) => void} */
let firstStart;
/** @type {Promise<Engine>} */
let engine = new Promise((resolve) => {
  firstStart = resolve;
});
engine.catch(() => {}); // The status carries the reason.
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let retry = 0;

/** @param {Promise<unknown>} [alongside] must also be done before the engine counts as ready */
export function startEngine(alongside) {
  clearTimeout(retry);
  engineStatus.value = { state: "starting" };
  engine = connect(alongside);
  firstStart(engine);
  engine.then(
    () => (engineStatus.value = { state: "ready" }),
    (error) => {
      engineStatus.value = { state: "failed", reason: error.message };
      if (error.reason === "download") retry = setTimeout(() => startEngine(), RETRY_MS);
    },
  );
}

addEventListener("online", () => engineStatus.value.state === "failed" && startEngine());

/** @param {Promise<unknown>} [alongside] */
async function connect(alongside) {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    // Pyodide would wait for ever.
    throw new EngineError(
      "WebAssembly is blocked in this browser, perhaps by a lockdown or security mode",
      "no-engine",
    );
  }
  let started = false;
  const connection = new Connection(() => started && startEngine());
  await connection.start().catch((error) => {
    if (!DOWNLOAD_FAILURE.test(error.message)) throw new EngineError(error.message, "no-engine");
    throw new EngineError("the download was interrupted, and will be tried again", "no-engine", "download");
  });
  started = true;
  await alongside;
  return connection;
}

/**
 * Run a task with the engine to itself, after every earlier one. If the engine dies under it, it runs once more.
 * @template T
 * @param {(engine: Engine) => Promise<T>} task
 * @returns {Promise<T>}
 */
export function withEngine(task) {
  const result = queue.then(async () => {
    const first = await engine;
    try {
      return await task(first);
    } catch (error) {
      if (error instanceof EngineError && error.code === "died") return task(await engine);
      throw error;
    }
  });
  const mine = result.catch(() => {});
  queue = mine;
  document.documentElement.toggleAttribute("data-busy", true);
  mine.then(() => queue === mine && document.documentElement.removeAttribute("data-busy"));
  return result;
}
