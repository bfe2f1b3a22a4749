// Reads and writes zips.

import { problemIn } from "../../../texts/problem.js";
import * as zipJs from "../../../vendor/zip.js";
import { arenaProblem } from "../texts/index.js";
import { isLitter, withLitterMarked } from "./litter.js";

/**
 * A file of a zip or a folder, which is read only if it is needed.
 * @typedef {object} Item
 * @property {string} path With `/` between its parts.
 * @property {number} size
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {boolean} [isLink] A link could lead anywhere, and is never read.
 * @property {boolean} [isBulk] It stands for a whole folder, such as a virtual environment.
 * @property {boolean} [isKit] It is of the program that came with a kit.
 */

/** For one zip or folder, unpacked, and for one student's part of it. Litter counts only as `listed`. */
export const SIZES = { files: 20_000, listed: 200_000, bytes: 256 << 20, handIn: 32 << 20 };

/** @param {{ path: string }} item */
export const isZip = ({ path }) => /\.zip$/i.test(path);

/**
 * @param {string} name
 * @param {{ size: number, path?: string }[]} items
 * @param {number} [most]
 */
export function checkSize(name, items, most = SIZES.bytes) {
  const counted = items.filter((item) => !isLitter(item));
  const bytes = counted.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= most && counted.length <= SIZES.files && items.length <= SIZES.listed) return;
  const facts = { name, files: SIZES.files, mebibytes: most >> 20 };
  throw arenaProblem("hand_ins_too_large", facts);
}

/**
 * Throws if the zip is damaged or too large, or if a path in it leaves its folder.
 * @param {Item} zip
 * @returns {Promise<Item[]>}
 */
export async function unzip(zip) {
  const name = zip.path.split("/").at(-1) ?? "";
  checkSize(name, [{ size: zip.size }]);
  /** @type {(thrown: unknown) => never} */
  const refuse = (thrown) => {
    const error = problemIn(thrown);
    const { message } = error;
    if (message === zipJs.ERR_UNSAFE_FILENAME && "filename" in error)
      throw arenaProblem("zip_escapes", { name, path: String(error.filename) });
    throw arenaProblem(message === zipJs.ERR_ENCRYPTED ? "zip_locked" : "zip_damaged", { name });
  };
  const settings = { useWebWorkers: false, checkSignature: true };
  const reader = new zipJs.ZipReader(new zipJs.Uint8ArrayReader(await zip.read()), settings);
  /** @type {Item[]} */
  const items = [];
  // Dropbox begins its zips with an entry for the top folder.
  const normalizeFilename = (/** @type {string} */ path) => (path === "/" ? "./" : path);
  const entries = reader.getEntriesGenerator({ normalizeFilename });
  while (items.length <= SIZES.listed) {
    const { value: entry } = await entries.next().catch(refuse);
    if (typeof entry !== "object") break;
    const path = entry.filename.replaceAll("\\", "/").replace(/(^|\/)(\.\/)+/g, "$1");
    if (entry.directory || !path || path.endsWith("/")) continue;
    const read = async () => new Uint8Array(await entry.arrayBuffer().catch(refuse));
    items.push({ path, size: entry.uncompressedSize, read });
  }
  const marked = items.length > SIZES.listed ? items : withLitterMarked(items);
  checkSize(name, marked);
  return marked;
}

/** @typedef {[path: string, content: string | Uint8Array]} Entry */

/**
 * @param {import("../../../vendor/zip.js").ZipWriter<unknown>} writer
 * @param {Entry} entry
 */
function add(writer, [path, content]) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return writer.add(path, new zipJs.Uint8ArrayReader(bytes));
}

/** @param {Record<string, string | Uint8Array>} files By path. */
export async function zipOf(files) {
  const writer = new zipJs.ZipWriter(new zipJs.Uint8ArrayWriter(), { useWebWorkers: false });
  for (const entry of Object.entries(files)) await add(writer, entry);
  return writer.close();
}

/**
 * A zip piece by piece, for one that may not fit into memory.
 * @param {AsyncIterable<Entry>} entries
 */
export async function* zipParts(entries) {
  /** @type {Uint8Array[]} */
  const written = [];
  const sink = new WritableStream({ write: (part) => void written.push(part) });
  const writer = new zipJs.ZipWriter(sink, { useWebWorkers: false });
  for await (const entry of entries) {
    await add(writer, entry);
    yield* written.splice(0);
  }
  await writer.close();
  yield* written;
}
