// Starts Pyodide in a bot's worker. It runs from its text, and so imports nothing.

/** @import { PythonKit } from "../types.js" */
/** @import { Platform } from "./worker.js" */

/** Nothing is ever asked of this address. Without one, Pyodide would name a CDN. */
const NOWHERE = "https://pyodide.invalid/";

/**
 * Pyodide fetches its files, and the frame may make no request. So it is handed them.
 * @param {PythonKit & { wasm: WebAssembly.Module }} kit
 * @param {Platform} platform
 * @param {(line: string) => void} log
 */
async function startPyodide({ loader, glue, wasm, stdlib, lock, snapshot }, platform, log) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const stand = {
    // It refuses to start in a worker that has this.
    importScripts: undefined,
    fetch: async (/** @type {URL} */ address) =>
      new Response(String(address).endsWith(".zip") ? stdlib : null),
  };
  Object.assign(globalThis, stand);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const { loadPyodide } = await platform.load(platform.addressOf(loader));
  const { default: createPyodideModule } = await platform.load(platform.addressOf(glue));
  /** @type {import("pyodide").PyodideAPI & { _module: { HEAPU8: Uint8Array } }} */
  const pyodide = await loadPyodide?.({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: lock,
    createPyodideModule,
    stdin: () => null,
    stdout: log,
    stderr: log,
    env: { PYTHONHASHSEED: "0" },
    // This interface is private, which is why the version is pinned.
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  Object.assign(globalThis, { fetch });
  Object.assign(WebAssembly, { instantiateStreaming });
  return pyodide;
}

/**
 * @param {Parameters<typeof startPyodide>[0]} kit Without a snapshot, one is made and nothing else.
 * @param {Platform} platform
 * @param {(line: string) => void} log
 * @param {import("./look-ahead.js").Engine} engine
 */
export async function startPython(kit, platform, log, engine) {
  const pyodide = await startPyodide(kit, platform, log);
  if (!kit.snapshot) {
    for (const [name, source] of Object.entries(kit.modules))
      pyodide.FS.writeFile(`/tmp/${name}.py`, source);
    pyodide.runPython("import sys; sys.path.append('/tmp'); import _page; sys.path.pop()");
    return { snapshot: pyodide.makeMemorySnapshot() };
  }

  const { LookAhead } = await platform.load(platform.addressOf(kit.lookAhead));
  /** @type {import("./look-ahead.js").LookAhead | undefined} */
  let lookAhead;
  const page = pyodide.pyimport("_page");
  page.connect(
    (/** @type {string} */ moves) => lookAhead?.jsonAfter(moves.trim().split(" ")),
    () => lookAhead?.redeal(),
  );
  const { obey } = page;
  const heap = () => pyodide._module.HEAPU8;
  /** Copying the memory back is much quicker than starting again. */
  const untouched = heap().slice();
  let isUsed = false;
  let told = 0;

  /** @type {(name: string, order: object) => Record<string, unknown>} */
  const ask = (name, order) => {
    const answer = JSON.parse(obey(name, JSON.stringify(order)));
    if (!answer.error) return answer;
    throw Object.assign(new Error(answer.error), { name: "", pythonLine: answer.line });
  };

  /** @param {import("./worker.js").Sight} sight */
  function move({ state, legal_moves, events }) {
    lookAhead = new LookAhead(engine, state, events);
    const news = events.slice(told);
    told = events.length;
    try {
      return ask("think", { state, legal_moves, events: news }).move;
    } finally {
      lookAhead?.free();
    }
  }

  /**
   * Gives the bot's function, if it has called `spieltisch.play`.
   * @param {import("../hand-ins/folder.js").PythonStart} start
   * @param {number} seed
   */
  function load(start, seed) {
    if (isUsed) heap().fill(0, untouched.length).set(untouched);
    isUsed = true;
    told = 0;
    return ask("load", { ...start, seed }).noFunction ? undefined : move;
  }

  return { load };
}
