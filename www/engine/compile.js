// Finds and compiles the WebAssembly, once, in a page, a worker or Node.

// Spelled out, so that the types hold in a project without those of a browser.
/** @typedef {object} Compiled A `WebAssembly.Module`. */
/** @typedef {ArrayBuffer | ArrayBufferView<ArrayBuffer>} Bytes */
/** @typedef {string | URL | Response | Bytes | Compiled} WasmSource */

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

/** @param {WasmSource} [source] */
async function compile(source) {
  // Not `compileStreaming`, which refuses a host that sends the wrong MIME type.
  const module =
    source instanceof WebAssembly.Module
      ? source
      : await WebAssembly.compile(await engineBytes(source)).catch(() => undefined);
  if (module && WebAssembly.Module.exports(module).some(({ name }) => name === "new_game"))
    return module;
  throw badSource();
}

function badSource() {
  const message = "init needs Spieltisch's WebAssembly, as a URL, Response, bytes or Module.";
  return Object.assign(new Error(message), {
    code: "bad_argument",
    reason: "bad_source",
    facts: {},
  });
}

/**
 * @param {WasmSource} [source]
 * @returns {Promise<Bytes>}
 */
export async function engineBytes(source = new URL("../pkg/spieltisch_bg.wasm", import.meta.url)) {
  if (source instanceof ArrayBuffer) return source;
  if (ArrayBuffer.isView(source)) return /** @type {Bytes} */ (source);
  const isAddress = typeof source === "string" || source instanceof URL;
  if (!isAddress && !(source instanceof Response)) throw badSource();
  // Asking the process, not importing, keeps bundlers from looking for Node's modules.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && isAddress && String(source).startsWith("file:")) {
    return files.readFile(new URL(source));
  }
  const response = isAddress ? await fetch(source) : source;
  if (!response.ok) throw new Error(`Could not load ${response.url}: HTTP ${response.status}.`);
  return response.arrayBuffer();
}
