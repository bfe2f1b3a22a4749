// In Node a JavaScript bot's worker is a process, so that it can be put into a sandbox too. It gets
// all that it needs through its input, and reads no file.

import { Fault } from "../../www/arena/core/fault.js";
import { jsonIn } from "../../www/arena/core/results/file.js";
import { workerKit } from "../../www/arena/core/sandbox/kit.js";
import { ANSWER } from "../../www/arena/core/schemas.js";
import * as v from "../../www/vendor/valibot.js";
import { crashOf } from "./crash.js";

/** @import { Answer, Sandbox } from "../../www/arena/core/types.js" */
/** @import { Launched } from "./launched.js" */
/** @import { Launcher } from "./launcher.js" */

const FLAGS = ["--experimental-vm-modules", "--no-warnings"];

/**
 * Runs in that process, from its text. Its input has the engine, a line with the rest of the kit, and
 * a line for each order. It reads and writes without Node's streams, which are slow to load.
 * @param {number} engineSize
 */
async function work(engineSize) {
  const fs = process.getBuiltinModule("node:fs");
  const vm = process.getBuiltinModule("node:vm");
  const send = (/** @type {object} */ answer) =>
    fs.writeFileSync(1, `\n${JSON.stringify(answer)}\n`);
  /** @param {Buffer} room */
  function readInto(room) {
    const count = fs.readSync(0, room);
    return count > 0 ? room.subarray(0, count) : process.exit();
  }
  const room = Buffer.allocUnsafe(1 << 16);
  /**
   * Nothing is sent before the last line has been answered.
   * @param {typeof JSON.parse} parse
   */
  function nextOrder(parse) {
    const parts = [];
    while (parts.at(-1)?.at(-1) !== "\n".charCodeAt(0)) parts.push(Buffer.from(readInto(room)));
    return parse(`${Buffer.concat(parts)}`);
  }

  const engine = Buffer.allocUnsafe(engineSize);
  for (let size = 0; size < engineSize; ) size += readInto(engine.subarray(size)).length;
  // Or a bot that waits for ever would end the process, and not run out of time.
  setInterval(() => {}, 2 ** 30);
  const { worker, texts } = nextOrder(JSON.parse);

  /**
   * Node's own `structuredClone` would give arrays that are no `Array` of the bot's world.
   * @param {import("node:vm").Context} context
   * @param {unknown} value
   */
  function cloneInto(context, value) {
    const threads = process.getBuiltinModule("node:worker_threads");
    if (context !== ports?.context) {
      ports?.near.close();
      const { port1, port2 } = new threads.MessageChannel();
      ports = { context, near: port1, far: threads.moveMessagePortToContext(port2, context) };
    }
    ports.near.postMessage(value);
    return threads.receiveMessageOnPort(ports.far)?.message;
  }
  /** @type {{ context: object } & Record<"near" | "far", import("node:worker_threads").MessagePort> | undefined} */
  let ports;

  /** A world of its own for one game, with what Node has beside the language. */
  function newPlatform() {
    const context = vm.createContext();
    const world = vm.runInContext("globalThis", context);
    for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => !(each in world))) {
      const set = (/** @type {unknown} */ value) =>
        Object.defineProperty(world, name, { value, writable: true, configurable: true });
      const get = () => Reflect.get(globalThis, name);
      Object.defineProperty(world, name, { get, set, configurable: true });
    }
    world.global = world;
    world.structuredClone = (/** @type {unknown} */ value) => cloneInto(context, value);
    /** @type {string[]} */
    const sources = [];
    const addressOf = (/** @type {string} */ text) => `bot:${sources.push(text) - 1}`;
    /** @param {string} identifier */
    async function load(identifier) {
      const source = sources[Number.parseInt(identifier.slice("bot:".length), 10)] ?? "";
      const module = new vm.SourceTextModule(source, { context, identifier });
      await module.link((name) => Promise.reject(new Error(`A bot cannot import ${name}.`)));
      await module.evaluate();
      return /** @type {any} */ (module.namespace);
    }
    return { send, addressOf, load, parse: world.JSON.parse };
  }

  /** Only in a sandbox of its own may it end all processes. */
  function clearUp() {
    if (process.env.SPIELTISCH_ORIGINAL === undefined || process.ppid !== 1) return;
    if (fs.readdirSync("/proc").filter(Number).length > 2) process.kill(-1, "SIGKILL");
    for (const name of fs.readdirSync("/tmp")) fs.rmSync(`/tmp/${name}`, { recursive: true });
    fs.mkdirSync(place);
    process.chdir(place);
  }

  const place = process.cwd();
  let log = (/** @type {unknown} */ _) => {};
  process.on("uncaughtException", (error) => log(error));
  while (true) {
    const { parse, ...platform } = newPlatform();
    const { serve } = await platform.load(platform.addressOf(worker));
    const served = await serve({ texts, engine }, platform);
    log = served.log;
    send({ type: "ready" });
    for (let order = nextOrder(parse); order !== "renew"; order = nextOrder(parse))
      await served.obey(order);
    clearUp();
  }
}

/** @type {Promise<{ engineSize: number, bytes: Buffer }> | undefined} */
let greeting;

async function readGreeting() {
  const { wasm, ...texts } = await workerKit();
  const all = new Blob([wasm, `${JSON.stringify(texts)}\n`]);
  return { engineSize: wasm.byteLength, bytes: Buffer.from(await all.arrayBuffer()) };
}

/** @implements {Sandbox} */
export class NodeWorker {
  /** @type {Sandbox["whyUnstarted"]} */
  whyUnstarted = "too_busy";
  /** @type {Launched | undefined} */
  #process;
  #isClosed = false;
  #launcher;

  /** @param {Launcher} launcher */
  constructor(launcher) {
    this.#launcher = launcher;
    this.lastsOneGame = Boolean(launcher.confinement.sandbox);
  }

  /**
   * @param {(answer: Answer) => void} onmessage
   * @param {boolean} isOurs
   */
  async start(onmessage, isOurs) {
    this.kill();
    greeting ??= readGreeting();
    const { engineSize, bytes } = await greeting;
    if (this.#isClosed) return () => {};
    /** @param {Answer} answer */
    const hear = (answer) => {
      if (this.#process !== launched) return;
      // It runs only from an order to its answer, so that no timer of the bot's can think ahead.
      if (!isOurs && answer.type !== "log") launched.pause();
      onmessage(answer);
    };
    // An error of its own must end it, and not be logged as the bot's.
    const script = `(${work})(${engineSize}).catch((error) => process.exit(console.error(error) ?? 1))`;
    /** @type {Launched} */
    const launched = this.#launcher.launch([process.execPath, ...FLAGS, "-e", script], {
      cwd: isOurs ? undefined : this.#launcher.scratchFolder("empty"),
      step: isOurs ? "own" : "play",
      onoutput: (line) => line && hear(answerIn(line)),
      onlog: (text) => hear({ type: "log", text }),
    });
    this.#process = launched;
    /** @type {Answer | undefined} */
    let farewell;
    launched.ended.then((end) => {
      farewell = { type: "ended", why: whyEnded(launched, end) };
      hear(farewell);
    });
    launched.write(bytes);
    return (/** @type {object} */ order) => {
      if (farewell) setImmediate(hear, farewell);
      launched.write(`${JSON.stringify(order)}\n`);
      launched.resume();
    };
  }

  /** In a teacher's own sandbox, nobody knows what would have to be cleared up. */
  renew() {
    const launched = this.#process;
    if (!launched || (this.lastsOneGame && !launched.allowsRenewal)) return false;
    launched.write('"renew"\n');
    launched.renew();
    return true;
  }

  kill() {
    this.#process?.kill();
    this.#process = undefined;
  }

  close() {
    this.#isClosed = true;
    this.kill();
  }
}

/**
 * @param {Launched} process
 * @param {number | string | Error} end
 */
function whyEnded({ excess, errors }, end) {
  return excess ? Fault.diagnosed("exception", excess).message : crashOf(end, errors).words;
}

/**
 * What is no answer was printed by the bot.
 * @param {string} line
 * @returns {Answer}
 */
function answerIn(line) {
  const answer = line.startsWith("{") ? jsonIn(line) : undefined;
  return v.is(ANSWER, answer) ? answer : { type: "log", text: line };
}
