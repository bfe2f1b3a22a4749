// All that a worker needs to run Python. It is fetched when somebody first asks for it, and kept.

import { MODULES } from "../../vendor/python.js";
import { unzip } from "../core/hand-ins/zip.js";
import { textAt } from "../core/sandbox/kit.js";
import { PYODIDE_FILE, PYODIDE_VERSION } from "../core/sandbox/python-version.js";
import { arenaProblem } from "../core/texts/index.js";

/** A host that compresses the file again tells no size. */
const USUAL_BYTES = 6_400_000;

const VENDOR = new URL("../../vendor/", import.meta.url);
const CACHE = `spieltisch-python ${VENDOR}`;

/** Sends `progress` with the share that has arrived, then `ready` or `failure`. */
export const pythonLoading = new EventTarget();

/**
 * @param {"progress" | "ready" | "failure"} type
 * @param {unknown} [detail]
 */
export function announce(type, detail) {
  pythonLoading.dispatchEvent(new CustomEvent(type, { detail }));
}

/** @param {URL} address */
async function download(address) {
  const offline = () => Promise.reject(arenaProblem("python_unreachable"));
  const response = await fetch(address).catch(offline);
  if (!response.ok) throw arenaProblem("no_python", { version: PYODIDE_VERSION });
  const size = Number(response.headers.get("Content-Length")) || USUAL_BYTES;
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      count += chunk.length;
      announce("progress", Math.min(1, count / size));
      out.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(offline);
}

/** The files in Pyodide's zip, by name. */
async function pyodideFiles() {
  const address = new URL(PYODIDE_FILE, VENDOR);
  // There is no cache over plain HTTP, or where storage is refused.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const stored = await (await cache?.match(address))?.blob();
  const zip = stored ?? (await download(address));
  const read = async () => new Uint8Array(await zip.arrayBuffer());
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  try {
    for (const item of await unzip({ path: PYODIDE_FILE, size: zip.size, read }))
      files[item.path] = await item.read();
  } catch {
    // Some hosts send their front page in the place of a missing file.
    await cache?.delete(address);
    throw arenaProblem("no_python", { version: PYODIDE_VERSION });
  }
  if (cache && !stored) {
    for (const older of await cache.keys()) await cache.delete(older);
    await cache.put(address, new Response(zip)).catch(() => {});
  }
  return files;
}

/** @returns {Promise<import("../core/types.js").PythonKit>} */
export async function pythonFiles() {
  announce("progress", 0);
  const files = await pyodideFiles();
  announce("progress", 1);
  const text = (/** @type {BufferSource | undefined} */ bytes) => new TextDecoder().decode(bytes);
  return {
    modules: MODULES,
    worker: await textAt(new URL("../core/sandbox/python-worker.js", import.meta.url)),
    loader: text(files["pyodide.mjs"]),
    glue: text(files["pyodide.asm.mjs"]),
    lock: text(files["pyodide-lock.json"]),
    stdlib: files["python_stdlib.zip"],
    bytes: files["pyodide.asm.wasm"],
  };
}
