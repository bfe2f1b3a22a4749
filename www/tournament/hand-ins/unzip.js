// The files in a zip.

import { library } from "../../common/library.js";
import { arenaProblem } from "../texts.js";

/**
 * A file of a zip or a folder, which is read only if it is needed.
 * @typedef {object} Item
 * @property {string} path With `/` between its parts.
 * @property {number} size
 * @property {() => Promise<Uint8Array>} read
 */

/** For one zip or folder, unpacked, and for one student's part of it. */
export const SIZES = { files: 20_000, bytes: 256 << 20, handIn: 32 << 20 };

/** What systems and editors leave in a folder. Nothing below such a name counts. */
export const LITTER =
  /^(__MACOSX|\..+|Thumbs\.db|desktop\.ini|node_modules|__pycache__|CMakeFiles|cmake-build-.*|venv)$/i;

/**
 * @param {string} name
 * @param {{ size: number }[]} items
 * @param {number} [most]
 */
export function checkSize(name, items, most = SIZES.bytes) {
  const bytes = items.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= most && items.length <= SIZES.files) return;
  const facts = { name, files: SIZES.files, mebibytes: most >> 20 };
  throw Object.assign(arenaProblem("hand_ins_too_large", facts), { code: "too_large" });
}

/**
 * Throws if the zip is damaged or too large, or if a path in it leaves its folder.
 * @param {Item} zip
 * @param {number} [most] Its size, unpacked.
 * @returns {Promise<Item[]>}
 */
export async function unzip(zip, most) {
  const name = zip.path.split("/").at(-1) ?? "";
  checkSize(name, [zip], most);
  /** @type {typeof import("../../libraries/zip.js") | undefined} */
  const tools = await library(new URL("../../vendor/zip.js", import.meta.url));
  if (!tools) throw arenaProblem("no_zip_library");
  /** @type {(error: unknown) => never} */
  const refuse = (error) => {
    const { message, filename: path } = Object(error);
    if (message === tools.ERR_UNSAFE_FILENAME) throw arenaProblem("zip_escapes", { name, path });
    throw arenaProblem(message === tools.ERR_ENCRYPTED ? "zip_locked" : "zip_damaged", { name });
  };
  const settings = { useWebWorkers: false, checkSignature: true };
  const reader = new tools.ZipReader(new tools.Uint8ArrayReader(await zip.read()), settings);
  /** @type {Item[]} */
  const items = [];
  const entries = reader.getEntriesGenerator();
  while (items.length <= SIZES.files) {
    const { value: entry } = await entries.next().catch(refuse);
    if (typeof entry !== "object") break;
    const path = entry.filename.replaceAll("\\", "/").replace(/(^|\/)(\.\/)+/g, "$1");
    if (entry.directory || path.endsWith("/")) continue;
    const read = async () => new Uint8Array(await entry.arrayBuffer().catch(refuse));
    items.push({ path, size: entry.uncompressedSize, read });
  }
  checkSize(name, items, most);
  return items;
}
