// Reads and writes zips.

import { problemIn } from "../../../texts/problem.js";
import * as zipJs from "../../../vendor/zip.js";
import { arenaProblem } from "../texts/index.js";

/**
 * A file of a zip or a folder, which is read only if it is needed.
 * @typedef {object} Item
 * @property {string} path With `/` between its parts.
 * @property {number} size
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {boolean} [isLink] A link could lead anywhere, and is never read.
 */

/** For one zip or folder, unpacked, and for one student's part of it. */
export const SIZES = { files: 20_000, bytes: 256 << 20, handIn: 32 << 20 };

/** What systems and editors leave in a folder. Nothing below such a name counts. */
export const LITTER =
  /^(__MACOSX|\..+|Thumbs\.db|desktop\.ini|node_modules|__pycache__|CMakeFiles|cmake-build-.*|venv)$/i;

/** @param {{ path: string }} item */
export const isLitter = ({ path }) => path.split("/").some((part) => LITTER.test(part));

/** @param {{ path: string }} item */
export const isZip = ({ path }) => /\.zip$/i.test(path);

/**
 * @param {string} name
 * @param {{ size: number }[]} items
 * @param {number} [most]
 */
export function checkSize(name, items, most = SIZES.bytes) {
  const bytes = items.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= most && items.length <= SIZES.files) return;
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
  checkSize(name, [zip]);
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
  while (items.length <= SIZES.files) {
    const { value: entry } = await entries.next().catch(refuse);
    if (typeof entry !== "object") break;
    const path = entry.filename.replaceAll("\\", "/").replace(/(^|\/)(\.\/)+/g, "$1");
    if (entry.directory || !path || path.endsWith("/")) continue;
    const read = async () => new Uint8Array(await entry.arrayBuffer().catch(refuse));
    items.push({ path, size: entry.uncompressedSize, read });
  }
  checkSize(name, items);
  return items;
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
