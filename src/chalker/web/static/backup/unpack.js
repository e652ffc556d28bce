// The files in something that the user has picked to import.
import { unzipSync } from "fflate";
import { DRAFTS_FOLDER, RULEBOOKS_FOLDER } from "./export.js";

const MAX_BACKUP_BYTES = 128 << 20;
const LIMIT = `the limit of ${MAX_BACKUP_BYTES >> 20} MB`;

/** Hidden files are those that a Mac adds to a zip. @param {string} path */
const isShown = (path) => /(^|\/)[^./][^/]*$/.test(path);

const BACKUP = {
  what: ".json save",
  /** @param {string} path */
  has: (path) =>
    /\.(json|player)$/i.test(path) || [RULEBOOKS_FOLDER, DRAFTS_FOLDER].some((folder) => path.includes(folder)),
};

/** The file itself or, if it is a zip, the files in it that are wanted: by default, saves and games. @param {File} file @returns {Promise<[string, Uint8Array][]>} */
export async function unpack(file, wanted = BACKUP) {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(`it is larger than ${LIMIT}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return [[file.name, bytes]];
  let total = 0;
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, originalSize }) => {
    const isWanted = isShown(name) && wanted.has(name);
    if (isWanted) total += originalSize;
    return isWanted && total <= MAX_BACKUP_BYTES;
  };
  let files;
  try {
    files = Object.entries(unzipSync(bytes, { filter }));
  } catch {
    throw new Error("this zip is cut short, damaged or locked with a password. Export or copy it again");
  }
  if (total > MAX_BACKUP_BYTES) throw new Error(`it unpacks to more than ${LIMIT}`);
  if (!files.length) throw new Error(`this zip holds no ${wanted.what}`);
  return files;
}
