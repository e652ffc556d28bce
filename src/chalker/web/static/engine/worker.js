// Runs Pyodide and passes requests to chalker.web.bridge.
import { build } from "chalker:build";
import {
  BYTECODE,
  fetchSources,
  keepBytecode,
  LIBRARY,
  loadBytecode,
  OWN,
  writeCallFiles,
  writeFiles,
} from "./python-files.js";

const IDLE_MS = 400;
const PYODIDE = new URL(`../../${build.python}/`, import.meta.url).href;

/** @param {unknown} error */
function die(error) {
  postMessage({ fatal: String(error instanceof Error ? error.message : error).slice(-300) });
}

/** @returns {Promise<string>} the name of a lock that is free only once this worker is gone, or "" */
function holdLifeLock() {
  const name = `chalker worker ${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve("");
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(""));
  });
}

/** Pyodide waits for ever if its WebAssembly fails to load, as it does from a host that mislabels it. */
function watchWebAssembly() {
  const { instantiate, instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      if (!response.ok) throw new Error(`${response.url} could not be loaded (${response.status})`);
      const labelled = response.headers.get("Content-Type") === "application/wasm";
      return await (labelled
        ? instantiateStreaming(response, imports)
        : instantiate(await response.arrayBuffer(), imports));
    } catch (error) {
      die(error);
      throw error;
    }
  };
}

async function startPython() {
  watchWebAssembly();
  const files = Promise.all([fetchSources(PYODIDE), loadBytecode()]);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${PYODIDE}pyodide.js`);
  const starting = loadPyodide({
    indexURL: PYODIDE,
    env: { PYTHONPATH: LIBRARY, PYTHONPYCACHEPREFIX: BYTECODE },
    fsInit: async (FS) => {
      for (const set of await files) writeFiles(FS, set);
    },
  });
  // Pyodide would wait for ever on a failed download.
  const [pyodide] = await Promise.all([starting, files]);
  return pyodide;
}

async function main() {
  const [pyodide, lock] = await Promise.all([startPython(), holdLifeLock()]);
  const bridge = pyodide.pyimport("chalker.web.bridge").Bridge(OWN, JSON.stringify(build.ownFiles));
  pyodide.pyimport("chalker.web.match");

  // While nobody waits: import each family, and keep what Python compiled so that the next start is quicker.
  const unwarmed = build.offers.filter(
    (offer, index) => index === build.offers.findIndex((other) => other.family === offer.family),
  );
  const warm = (/** @type {Offer | undefined} */ offer) =>
    offer && bridge.answer("games.warm", JSON.stringify({ offer }));
  // The page names this worker after the family that it is likely to need first.
  warm(unwarmed.find((offer) => offer.family === self.name));
  const chores = () => {
    if (warm(unwarmed.shift())) {
      idle = setTimeout(chores, IDLE_MS / 8);
    }
    keepBytecode(pyodide.FS);
  };
  let idle = setTimeout(chores, IDLE_MS);

  self.onmessage = ({ data: { name, args, files } }) => {
    clearTimeout(idle);
    try {
      writeCallFiles(pyodide.FS, files);
      postMessage({ answer: bridge.answer(name, args) });
    } catch (error) {
      die(error);
    }
    idle = setTimeout(chores, IDLE_MS);
  };
  await keepBytecode(pyodide.FS);
  postMessage({ answer: lock });
}

addEventListener("unhandledrejection", (event) => die(event.reason));
main().catch(die);
