// Runs beside a bot in its worker, from its text, and so imports nothing. The port to the page
// stays inside this module, but the page still trusts nothing that comes through it.

/** @import { Answer } from "../types.js" */

/** One more of each than the page shows, so that it sees where to mark a cut. */
const MOST_LINES = 201;
const LONGEST_LINE = 501;

/**
 * Ways to start more threads, to reach other workers, or to be called during another's turn. The
 * frame's policy sees to requests.
 */
const REMOVED = [
  "Worker",
  "SharedWorker",
  "BroadcastChannel",
  "postMessage",
  "requestAnimationFrame",
  "scheduler",
];

/**
 * @typedef {object} Platform What a browser's worker and a process of Node do differently.
 * @property {(answer: Answer) => void} send
 * @property {(text: string) => string} addressOf An address for a module.
 * @property {(address: string) => Promise<any>} load Imports it.
 */

/** @typedef {typeof import("./python-worker.js").startPython} StartPython */

/**
 * An array, or a typed one.
 * @param {object} value
 * @returns {value is Iterable<unknown>}
 */
const isList = (value) => Symbol.iterator in value && "length" in value;

/**
 * As JSON, and where JSON has no way to say it, as JavaScript.
 * @param {unknown} value
 * @param {unknown[]} outer The objects that it is inside of.
 * @returns {string}
 */
function written(value, outer) {
  if (typeof value === "string") return outer.length > 0 ? JSON.stringify(value) : value;
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || !value) return String(value);
  if ([Error, RegExp, Date].some((kind) => value instanceof kind)) return String(value);
  if (outer.includes(value) || outer.length > 5) return "…";
  const inner = (/** @type {unknown} */ each) => written(each, [...outer, value]);
  /** @type {<T>(items: Iterable<T>, write: (item: T) => string) => string} */
  const list = (items, write) => {
    let text = "";
    for (const item of items) {
      if (text.length > LONGEST_LINE) break;
      text += (text && ",") + write(item);
    }
    return text;
  };
  if (value instanceof Map) return `Map {${list(value, (pair) => pair.map(inner).join(" => "))}}`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (isList(value)) return `[${list(value, inner)}]`;
  return `{${list(Object.entries(value), (pair) => pair.map(inner).join(":"))}}`;
}

/** @param {unknown} value */
function inWords(value) {
  try {
    return written(value, []).slice(0, LONGEST_LINE);
  } catch {
    return `[${typeof value}]`;
  }
}

/**
 * How many times longer than on an idle machine work takes just now.
 * @param {() => number} readClock
 */
export function slowdown(readClock) {
  const start = readClock();
  let last = start;
  let running = 0;
  while (last - start < 150) {
    const now = readClock();
    // A gap in the clock is time that another program had the processor.
    if (now - last < 1.5) running += now - last;
    last = now;
  }
  return (last - start) / Math.max(running, 1);
}

/**
 * A `Math.random` that follows from the seed. The generator is SFC32.
 * @param {number} seed
 */
function seededRandom(seed) {
  let [a, b, c, count] = [0, seed | 0, 0, 1];
  function word() {
    const sum = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> 0;
  }
  // The first numbers of neighbouring seeds are alike.
  for (let skipped = 0; skipped < 15; skipped++) word();
  return () => word() / 2 ** 32;
}

/**
 * The engine under a bot's terms. This is below the functions that the bot is handed, because it
 * could import their module itself.
 * @param {Record<string, Function>} exports
 * @param {{ searches: boolean, longestCall: number }} terms
 */
function guarded(exports, terms) {
  /** @param {unknown} bot */
  const allowed = (bot) => {
    if (terms.searches || bot === "random" || bot === "first") return bot;
    throw new Error("The engine's searches are switched off. Only random and first may be called.");
  };
  // WebKit cannot end a worker while it is inside the engine, so no call may outlast a move.
  /** @param {unknown} settings */
  const timed = (settings = {}) => {
    if (typeof settings !== "object") return settings;
    const millis = Number(
      (settings && "millis" in settings ? settings.millis : undefined) ?? Infinity,
    );
    return millis > terms.longestCall ? { ...settings, millis: terms.longestCall } : settings;
  };
  /** @param {Record<string, unknown>} [settings] */
  const timedIfLong = (settings) =>
    settings?.iterations || settings?.millis ? timed(settings) : settings;
  /** @type {(run?: Function) => (id: unknown, options: unknown, bots: unknown, settings: unknown) => unknown} */
  const simulation = (run) => (id, options, bots, settings) =>
    run?.(id, options, Array.isArray(bots) ? bots.map(allowed) : bots, timed(settings));
  return {
    ...exports,
    /** @type {(game: number, bot: unknown, settings?: Record<string, unknown>) => unknown} */
    bot_move: (game, bot, settings) =>
      exports.bot_move?.(game, allowed(bot), timedIfLong(settings)),
    /** @type {(game: number, settings?: Record<string, unknown>) => unknown} */
    analyze: (game, settings) => {
      allowed("analyze");
      return exports.analyze?.(game, timedIfLong(settings));
    },
    /** @type {(state: unknown, events: unknown, seed: unknown) => unknown} */
    sample: (state, events, seed) =>
      exports.sample?.(state, events, seed ?? Math.floor(Math.random() * 2 ** 32)),
    simulate: simulation(exports.simulate),
    start_run: simulation(exports.start_run),
  };
}

/**
 * Gives a function that starts the engine. Many bots never need it, and in Node it takes a third of
 * their start. What it calls is taken now, or a bot could put itself between and get past the guard.
 * @param {WebAssembly.Module | Uint8Array<ArrayBuffer>} given
 * @param {WebAssembly.ModuleImports} glue
 */
function exportsLater(given, glue) {
  const { Instance, Module } = WebAssembly;
  const isCompiled = given instanceof Module;
  const { apply } = Reflect;
  const { get = () => {} } = Object.getOwnPropertyDescriptor(Instance.prototype, "exports") ?? {};
  return () => {
    const module = isCompiled ? given : new Module(/** @type {BufferSource} */ (given));
    return apply(get, new Instance(module, { "./spieltisch_bg.js": glue }), []);
  };
}

/**
 * Gives the functions that take orders and stray errors.
 * @param {{ texts: string[], engine: Parameters<typeof exportsLater>[0], python?: Parameters<StartPython>[0] }} kit
 * @param {Platform} platform
 */
export async function serve(kit, platform) {
  const { send, addressOf, load } = platform;
  // Bound now, before a bot can replace it.
  const now = performance.now.bind(performance);
  const terms = { searches: true, longestCall: 0 };
  const modules = await Promise.all(kit.texts.map((text) => load(addressOf(text))));
  const [api, bindings, { Turns }, { LookAhead }, { turnOf }] = modules;
  const { instantiate, startEngine, useEngine, engine: _, glue, handleOf, unwrap, ...engine } = api;
  const freshExports = exportsLater(kit.engine, bindings);
  /** @type {number | undefined} How long that took. It is not on the bot's clock. */
  let startMillis;
  function readyApi() {
    if (startMillis !== undefined) return api;
    const start = now();
    startEngine(guarded(freshExports(), terms), bindings);
    startMillis = now() - start;
    return api;
  }
  /** @type {import("./turns.js").Turns} */
  const turns = new Turns();

  /** @type {{ address: string, move?: Function, seed: number, events: unknown[], lines: number }} */
  let bot = { address: "", seed: 0, events: [], lines: 0 };
  const log = (/** @type {unknown[]} */ ...values) => {
    bot.lines += 1;
    if (bot.lines <= MOST_LINES)
      send({ type: "log", text: inWords(values.map(inWords).join(" ")) });
  };
  for (const name of Object.keys(console)) {
    const isShown = /^(log|info|warn|error|debug|table|dir)$/.test(name);
    Reflect.set(console, name, isShown ? log : () => {});
  }

  const pythonWorker = kit.python && (await load(addressOf(kit.python.worker)));
  /** @type {Awaited<ReturnType<StartPython>> | undefined} */
  const python = await pythonWorker?.startPython?.(kit.python, platform, log, now);

  /**
   * @param {unknown} error
   * @returns {Answer}
   */
  function failure(error) {
    const text = inWords(error);
    if (python) {
      const isPythons = error instanceof Error && "pythonLine" in error;
      // Any other error comes from Pyodide itself, which is then of no more use.
      if (!isPythons) return { type: "ended", why: text };
      const isLate = "isLate" in error;
      return { type: "error", text, line: Number(error.pythonLine) || undefined, isLate };
    }
    const stack = error instanceof Error ? String(error.stack) : "";
    const [, place = ""] = stack.split(`${bot.address}:`);
    return { type: "error", text, line: Number.parseInt(place, 10) || undefined };
  }

  /** @type {{ source?: string, address: string }} */
  let stored = { address: "" };
  let loads = 0;

  /**
   * @param {{ source: string, start: import("../hand-ins/folder.js").PythonStart, seed: number, limits: import("./python-worker.js").Limits } & typeof terms} order
   * @returns {Promise<Answer>}
   */
  async function loadBot({ source, start, seed, limits, searches, longestCall }) {
    terms.searches = searches;
    terms.longestCall = longestCall;
    if (source !== stored.source && !python) {
      URL.revokeObjectURL(stored.address);
      stored = { source, address: addressOf(source) };
    }
    loads += 1;
    // Another fragment makes a new module, with fresh variables, and costs less than another blob.
    bot = { address: `${stored.address}#${loads}`, seed, events: [], lines: 0 };
    Reflect.set(Math, "random", seededRandom(seed));
    turns.newGame();
    const read = async () =>
      python ? python.load?.(start, seed, limits) : (await load(bot.address)).default;
    try {
      bot.move = await turns.take(read);
    } catch (error) {
      return failure(error);
    }
    return { type: "loaded", hasFunction: typeof bot.move === "function" };
  }

  /**
   * @param {import("../types.js").MoveRequest} turn
   * @returns {Promise<Answer>}
   */
  async function think({ state, legal_moves: legal, events, seat }) {
    for (const event of events) bot.events.push(event);
    const lookAhead = new LookAhead(readyApi, () => JSON.parse(state), bot.events);
    const { turn, end } = turnOf({ state: JSON.parse(state), legal }, lookAhead);
    const given = python
      ? { state, legal, events, lookAhead }
      : {
          ...turn,
          legal_moves: legal,
          events: bot.events.slice(),
          seat,
          seed: bot.seed,
          get engine() {
            return readyApi() && engine;
          },
        };
    const start = now() - (startMillis ?? 0);
    try {
      const move = await turns.take(() => bot.move?.call(undefined, given));
      const millis = now() - (startMillis ?? 0) - start;
      return { type: "move", move: inWords(move), isText: typeof move === "string", millis };
    } catch (error) {
      return failure(error);
    } finally {
      end();
      lookAhead.free();
    }
  }

  /** @param {Parameters<typeof loadBot | typeof think>[0] | { measure: true }} order */
  async function obey(order) {
    if ("measure" in order) send({ type: "slowdown", factor: slowdown(now) });
    else send(await ("source" in order ? loadBot(order) : think(order)));
  }

  return { obey, log, snapshot: python?.snapshot };
}

/**
 * The start of a browser's worker.
 * @param {MessageEvent} greeting
 * @param {Platform["load"]} load
 */
export default async function start({ data: kit, ports: [port] }, load) {
  if (!port) return;
  const served = await serve(kit, {
    send: port.postMessage.bind(port),
    addressOf: (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" })),
    load,
  }).catch((error) => port.postMessage({ type: "ended", why: inWords(error) }));
  if (!served) return;
  const { obey, log, snapshot } = served;
  // Some belong to the worker's prototype.
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope))
    for (const name of REMOVED) Reflect.deleteProperty(scope, name);
  // What is thrown outside `move` loses nothing, but its author will want to know.
  addEventListener("error", (event) => {
    event.preventDefault();
    log(event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log(event.reason);
  });
  port.onmessage = ({ data }) => obey(data);
  port.postMessage({ type: "ready", snapshot });
}
