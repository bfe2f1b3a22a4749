// Runs beside a bot in its worker, from its text, and so imports nothing. The port to the page
// stays inside this module, but the page still trusts nothing that comes through it.

/** What one game's log may hold. */
const MOST_LINES = 200;
const LONGEST_LINE = 500;

/** Ways to start more threads or to reach other workers. The frame's policy sees to requests. */
const REMOVED = ["Worker", "SharedWorker", "BroadcastChannel"];

/** @param {string} text */
const addressOf = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

/** @param {unknown} value */
function inWords(value) {
  try {
    const isData = typeof value === "object" && !(value instanceof Error);
    return String(isData ? JSON.stringify(value) : value).slice(0, LONGEST_LINE);
  } catch {
    return `[${typeof value}]`;
  }
}

/**
 * An error's message, and its line in the script at `address`.
 * @param {unknown} error
 * @param {string} address
 */
function describe(error, address) {
  const stack = error instanceof Error ? String(error.stack) : "";
  return {
    message: inWords(error),
    line: Number.parseInt(stack.split(`${address}:`)[1] ?? "", 10),
  };
}

/**
 * A failed import does not say where a syntax error is, but a script that is reported does. Without
 * its `export`s a module is such a script. The first line keeps it from running.
 * @param {string} source
 * @returns {number}
 */
function lineOfSyntaxError(source) {
  const script = source.replace(/\bexport\s+default\b/g, "var __ =").replace(/\bexport\b/g, "");
  let line = Number.NaN;
  const note = (/** @type {ErrorEvent} */ event) => {
    if (event.error instanceof SyntaxError) line = event.lineno;
    event.preventDefault();
  };
  addEventListener("error", note);
  try {
    Reflect.get(globalThis, "importScripts")(addressOf(`"use strict";async () => {${script}\n}`));
  } catch (error) {
    reportError(error);
  }
  removeEventListener("error", note);
  return Math.min(line, source.split("\n").length);
}

/** How many times longer than on an idle machine work takes just now. */
function slowdown() {
  const start = performance.now();
  let [last, running] = [start, 0];
  while (last - start < 150) {
    const now = performance.now();
    // A gap in the clock is time that another program had the processor.
    if (now - last < 1.5) running += now - last;
    last = now;
  }
  return (last - start) / Math.max(running, 1);
}

/**
 * @param {MessageEvent} greeting
 * @param {(address: string) => Promise<Record<string, Function>>} load
 */
export default async function serve({ data: kit, ports: [port] }, load) {
  if (!port) return;
  // Bound now, before a bot can replace them.
  const [send, now] = [port.postMessage.bind(port), performance.now.bind(performance)];
  const glue = JSON.stringify(addressOf(kit.glue));
  const { instantiate, ...engine } = await load(
    addressOf(kit.api.replace(/"[^"]*spieltisch_bg\.js[^"]*";/, `${glue};`)),
  );
  await instantiate?.(kit.engine);
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);

  /** @type {{ address: string, move?: Function, events: unknown[], lines: number }} */
  let bot = { address: "", events: [], lines: 0 };
  const log = (/** @type {unknown[]} */ ...values) => {
    if (bot.lines++ < MOST_LINES) send({ log: values.slice(0, 50).map(inWords).join(" ") });
    else if (bot.lines === MOST_LINES + 1) send({ logCut: true });
  };
  for (const name of Object.keys(console)) {
    Reflect.set(
      console,
      name,
      /^(log|info|warn|error|debug|table|dir)$/.test(name) ? log : () => {},
    );
  }
  // What is thrown outside `move` loses nothing, but its author will want to know.
  addEventListener("error", (event) => [event.preventDefault(), log(event.message)]);
  addEventListener("unhandledrejection", (event) => [event.preventDefault(), log(event.reason)]);

  /** @param {string} source */
  async function loadBot(source) {
    // A new address makes a new module, with fresh variables.
    bot = { address: addressOf(source), events: [], lines: 0 };
    try {
      bot.move = (await load(bot.address)).default;
    } catch (error) {
      const { message, line } = describe(error, bot.address);
      return {
        error: message,
        line: line || (error instanceof SyntaxError && lineOfSyntaxError(source)),
      };
    } finally {
      URL.revokeObjectURL(bot.address);
    }
    return typeof bot.move === "function" ? {} : { noFunction: true };
  }

  /** @param {{ state: string, legal_moves: string[], events: unknown[], seat: number }} turn */
  async function think({ state, legal_moves, events, seat }) {
    for (const event of events) bot.events.push(event);
    const sight = {
      state: JSON.parse(state),
      legal_moves,
      events: bot.events.slice(),
      seat,
      engine,
    };
    const start = now();
    try {
      const move = await bot.move?.call(undefined, sight);
      return { move: inWords(move), isText: typeof move === "string", millis: now() - start };
    } catch (error) {
      const { message, line } = describe(error, bot.address);
      return { error: message, line };
    }
  }

  port.onmessage = async ({ data: order }) => {
    if (order.measure) send({ slowdown: slowdown() });
    else send(await ("source" in order ? loadBot(order.source) : think(order)));
  };
  send({ ready: true });
}
