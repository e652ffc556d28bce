// Python's files in the worker. Bytecode can only come from the browser's own Python, so the first start
// compiles what it imports, and later starts of the same version reuse that.
import { build } from "chalker:build";
import { unzipSync } from "fflate";
import { finished, lazyDatabase, requested } from "../storage/database.js";

export const LIBRARY = "/chalker/lib";
export const OWN = "/chalker/own";
const OPENED = `${OWN}/opened`;
export const BYTECODE = "/chalker/bytecode";

// Bytecode counts as current only if its source has the same time stamp at every start.
const SOURCE_TIME = 1_000_000_000_000;
const SITE = new URL("../..", import.meta.url).pathname;

/** @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem */

const database = lazyDatabase("chalker-bytecode", [(created) => created.createObjectStore("sites")]);
let keptFiles = 0;

/** @param {string | URL} address @param {string} folder */
async function fetchZip(address, folder) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded (${response.status})`);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()), { filter: ({ name }) => !name.endsWith("/") });
  return Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]);
}

/**
 * The standard library is unpacked too, because Python keeps no bytecode for a zip.
 * @param {string} pyodide
 * @returns {Promise<FileSet>}
 */
export async function fetchSources(pyodide) {
  const archives = [
    fetchZip(`${pyodide}python_stdlib.zip`, LIBRARY),
    fetchZip(new URL("../engine.zip", import.meta.url), "/chalker"),
  ];
  const customize = new TextEncoder().encode("import sys; sys.dont_write_bytecode = False");
  // Pyodide turns bytecode off, and this module runs before its own many imports.
  return { ...Object.fromEntries((await Promise.all(archives)).flat()), [`${LIBRARY}/sitecustomize.py`]: customize };
}

/** @param {FileSystem} FS @param {FileSet} files */
export function writeFiles(FS, files, prefix = "") {
  const folders = new Set();
  for (const [name, data] of Object.entries(files)) {
    const path = prefix + name;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, data);
    if (!prefix) FS.utime(path, SOURCE_TIME, SOURCE_TIME);
  }
}

/** A call sees only the rulebooks that it brings, so that a variant never finds a parent that has gone. @param {FileSystem} FS @param {FileSet} files */
export function writeCallFiles(FS, files) {
  if (!Object.keys(files).length) return;
  FS.mkdirTree(OPENED);
  for (const name of FS.readdir(OPENED)) if (name !== "." && name !== "..") FS.unlink(`${OPENED}/${name}`);
  writeFiles(FS, files, `${OWN}/`);
}

/** @returns {Promise<FileSet>} */
export async function loadBytecode() {
  try {
    const kept = await requested((await database()).transaction("sites").objectStore("sites").get(SITE));
    if (kept?.version !== build.version) return {};
    keptFiles = Object.keys(kept.files).length;
    return kept.files;
  } catch {
    return {};
  }
}

/** @param {FileSystem} FS @param {string} folder @returns {string[]} */
function listFiles(FS, folder) {
  return FS.readdir(folder)
    .filter((/** @type {string} */ name) => !name.startsWith("."))
    .flatMap((/** @type {string} */ name) =>
      name.endsWith(".pyc") ? [`${folder}/${name}`] : listFiles(FS, `${folder}/${name}`),
    );
}

/** @param {FileSystem} FS */
export async function keepBytecode(FS) {
  try {
    const paths = listFiles(FS, BYTECODE);
    if (paths.length === keptFiles) return;
    keptFiles = paths.length;
    const files = Object.fromEntries(paths.map((path) => [path, FS.readFile(path)]));
    const transaction = (await database()).transaction("sites", "readwrite");
    transaction.objectStore("sites").put({ version: build.version, files }, SITE);
    await finished(transaction);
  } catch {
    // Without it the next start is slower, and nothing worse.
  }
}
