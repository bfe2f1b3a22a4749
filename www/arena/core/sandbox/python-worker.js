// Starts Pyodide in a bot's worker. It runs from its text, and so imports nothing.

/** @import { PythonKit } from "../types.js" */
/** @import { Platform } from "./worker.js" */

/**
 * @typedef {object} Emscripten What we use of Pyodide's insides.
 * @property {Uint8Array} HEAPU8
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(code: number) => number} _PyRun_SimpleString
 * @property {() => number} stackSave
 * @property {(top: number) => void} stackRestore
 */

/** @typedef {{ load: number, move: number }} Limits In milliseconds. */

const SIGINT = 2;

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
  const { instantiateStreaming, Module } = WebAssembly;
  // Pyodide tries out wasm-gc with a module of its own, and does without if that fails. On iOS 18
  // the try itself crashes the tab, and a worker cannot tell an iPad from a Mac.
  const isSafari = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
  const refusing = { construct: () => Reflect.construct(Module, []) };
  if (isSafari) Object.assign(WebAssembly, { Module: new Proxy(Module, refusing) });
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
  /** @type {import("pyodide").PyodideAPI & { _module: Emscripten }} */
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
  Object.assign(WebAssembly, { instantiateStreaming, Module });
  return pyodide;
}

/**
 * @param {Parameters<typeof startPyodide>[0]} kit Without a snapshot, one is made and nothing else.
 * @param {Platform} platform
 * @param {(line: string) => void} log
 * @param {() => number} now
 */
export async function startPython(kit, platform, log, now) {
  const pyodide = await startPyodide(kit, platform, log);
  if (!kit.snapshot) {
    for (const [name, source] of Object.entries(kit.modules))
      pyodide.FS.writeFile(`/tmp/${name}.py`, source);
    pyodide.runPython("import sys; sys.path.append('/tmp'); import _page; sys.path.pop()");
    return { snapshot: pyodide.makeMemorySnapshot() };
  }

  /** @type {import("./look-ahead.js").LookAhead | undefined} */
  let lookAhead;
  let order = "";
  let answer = "";
  let deadline = Infinity;
  /** @type {(name: string, words: string) => string | undefined} */
  const ask = (name, words) => {
    const work = lookAhead?.answer(name, words);
    let step = work?.next();
    while (step && !step.done && now() < deadline) step = work?.next();
    // Python stops at the missing answer, and the alarm must not strike a second time.
    if (!step?.done) deadline = Infinity;
    return step?.value ?? undefined;
  };
  const reply = (/** @type {string} */ text) => {
    answer = text;
  };
  pyodide.pyimport("_page").connect(() => order, reply, ask);
  // Python looks at this now and then. So a bot that is late stops by itself, and tells where.
  const alarm = {
    get 0() {
      if (now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {never} */ (alarm));

  const core = pyodide._module;
  const obey = core.stringToNewUTF8("__import__('_page').obey()");
  const top = core.stackSave();
  /** Copying the memory back is much quicker than starting again. */
  const untouched = core.HEAPU8.slice();
  let isUsed = false;
  let moveMillis = 0;

  /**
   * Calls Python past Pyodide, which would give up for good at anything that is thrown through it.
   * Python's own stack then stays as it was, and the next call goes on top of it.
   * @param {object} given
   * @param {number} millis
   * @returns {Record<string, unknown>}
   */
  function call(given, millis) {
    order = JSON.stringify(given);
    answer = "";
    deadline = now() + millis;
    try {
      core._PyRun_SimpleString(obey);
    } catch (error) {
      // Firefox has an InternalError where the others have a RangeError.
      const isTooDeep = error instanceof Error && /^(Range|Internal)Error$/.test(error.name);
      if (isTooDeep) return call({ name: "too_deep" }, Infinity);
      // With an answer, it is `spieltisch.play` that has left.
      if (!answer) throw error;
    }
    const reply = JSON.parse(answer);
    if (!reply.error) return reply;
    const facts = { name: "", pythonLine: reply.line, ...(reply.isLate && { isLate: true }) };
    throw Object.assign(new Error(reply.error), facts);
  }

  /** @param {{ state: string, legal: string[], events: object[], lookAhead: typeof lookAhead }} turn */
  function move({ state, legal, events, ...turn }) {
    lookAhead = turn.lookAhead;
    const told = `{"state":${state},"events":${JSON.stringify(events)}}`;
    return call({ name: "think", told, legal }, moveMillis).move;
  }

  /**
   * Gives the bot's function, if it has called `spieltisch.play`.
   * @param {import("../hand-ins/folder.js").PythonStart} start
   * @param {number} seed
   * @param {Limits} limits
   */
  function load(start, seed, limits) {
    if (isUsed) core.HEAPU8.fill(0, untouched.length).set(untouched);
    core.stackRestore(top);
    isUsed = true;
    moveMillis = limits.move;
    return call({ name: "load", ...start, seed }, limits.load).noFunction ? undefined : move;
  }

  return { load };
}
