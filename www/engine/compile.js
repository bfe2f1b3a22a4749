// Finds and compiles the WebAssembly, once, in a page, a worker or Node.

import * as glue from "../pkg/spieltisch_bg.js";

// Spelled out, so that the types hold in a project without those of a browser.
/** @typedef {object} Compiled A `WebAssembly.Module`. */
/** @typedef {ArrayBuffer | ArrayBufferView<ArrayBuffer>} Bytes */
/** @typedef {string | URL | Response | Bytes | Compiled} WasmSource */

/** The engine that `init` starts. It is ours, unless `chooseEngine` names another. */
export const chosen = {
  /** @type {object} */
  glue,
  /** @returns {WasmSource} */
  wasm: () => new URL("../pkg/spieltisch_bg.wasm", import.meta.url),
};

/** @type {Promise<Compiled> | undefined} */
let compiling;

/**
 * @param {WasmSource} [source]
 * @returns {Promise<Compiled>}
 */
export function compiledEngine(source) {
  compiling ??= compile(source).catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}

const CAUSES = {
  bad_source: "init needs Spieltisch's WebAssembly, as a URL, Response, bytes or Module.",
  engine_unreachable: "{file} could not be fetched. Is the device offline, or the file blocked?",
  engine_missing: "The server answers {status} for {file}. Was the engine built and published?",
  engine_no_file: "{file} cannot be read. Was the engine built, and copied along with its scripts?",
  engine_not_wasm: "{file} is no WebAssembly. The server sends something else in its place.",
  engine_forbidden: "WebAssembly is switched off here, by the browser or by the page's policy.",
  engine_unreadable: "{file} is damaged, or this browser is too old for it.",
};

/**
 * @param {keyof typeof CAUSES} reason
 * @param {Record<string, string | number>} [facts]
 */
function failure(reason, facts = {}) {
  const message = CAUSES[reason].replace(/\{(\w+)\}/g, (_, name) => `${facts[name]}`);
  return Object.assign(new Error(message), { code: "bad_argument", reason, facts });
}

/** The smallest module. Every other begins with the same bytes. */
const EMPTY = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** @param {WasmSource} [source] */
async function compile(source) {
  if (!globalThis.WebAssembly) throw failure("engine_forbidden");
  const module = source instanceof WebAssembly.Module ? source : await compileBytes(source);
  // Another entry point's engine needs other glue.
  const needs = WebAssembly.Module.imports(module);
  if (needs.length > 0 && needs.every(({ name }) => name in chosen.glue)) return module;
  throw failure("bad_source");
}

/** @param {WasmSource} [source] */
async function compileBytes(source) {
  const bytes = await engineBytes(source);
  try {
    // Not `compileStreaming`, which refuses a host that sends the wrong MIME type.
    return await WebAssembly.compile(bytes);
  } catch {
    if (!(await WebAssembly.compile(EMPTY).catch(() => {}))) throw failure("engine_forbidden");
    if (source !== undefined) throw failure("bad_source");
    const start = new Uint8Array(ArrayBuffer.isView(bytes) ? bytes.buffer : bytes);
    const isWasm = EMPTY.every((byte, place) => start[place] === byte);
    throw failure(isWasm ? "engine_unreadable" : "engine_not_wasm", { file: "spieltisch_bg.wasm" });
  }
}

/**
 * @param {WasmSource} [source]
 * @returns {Promise<Bytes>}
 */
export async function engineBytes(source = chosen.wasm()) {
  if (source instanceof ArrayBuffer) return source;
  if (ArrayBuffer.isView(source)) return /** @type {Bytes} */ (source);
  const isAddress = typeof source === "string" || source instanceof URL;
  if (!isAddress && !(source instanceof Response)) throw failure("bad_source");
  // Asking the process, not importing, keeps bundlers from looking for Node's modules.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && isAddress && String(source).startsWith("file:")) {
    const missing = () => Promise.reject(failure("engine_no_file", { file: String(source) }));
    return files.readFile(new URL(source)).catch(missing);
  }
  const file = String(isAddress ? source : source.url).slice(0, 200);
  const unreachable = () => Promise.reject(failure("engine_unreachable", { file }));
  const response = isAddress ? await fetch(source).catch(unreachable) : source;
  if (!response.ok) throw failure("engine_missing", { file, status: response.status });
  return response.arrayBuffer().catch(unreachable);
}
