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

/** Runs in that process, from its text. The first line of input is the kit, and the rest orders. */
async function work() {
  const write = process.stdout.write.bind(process.stdout);
  const send = (/** @type {object} */ answer) => write(`\n${JSON.stringify(answer)}\n`);
  const addressOf = (/** @type {string} */ text) =>
    `data:text/javascript;base64,${Buffer.from(text).toString("base64")}`;
  const load = new Function("address", "return import(address)");
  const lines = process.getBuiltinModule("node:readline").createInterface(process.stdin);
  let obey;
  for await (const line of lines) {
    const order = JSON.parse(line);
    if (obey) {
      obey(order);
      continue;
    }
    const engine = await WebAssembly.compile(Buffer.from(order.wasm, "base64"));
    const { serve } = await load(addressOf(order.worker));
    const served = await serve({ ...order, engine }, { send, addressOf, load });
    process.on("uncaughtException", (error) => served.log(error));
    obey = served.obey;
    send({ type: "ready" });
  }
  process.exit();
}

/** @type {Promise<string> | undefined} */
let greeting;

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
    greeting ??= workerKit().then(async ({ wasm, ...texts }) => {
      const bytes = Buffer.from(await new Blob([wasm]).arrayBuffer());
      return `${JSON.stringify({ ...texts, wasm: bytes.toString("base64") })}\n`;
    });
    const kit = await greeting;
    if (this.#isClosed) return () => {};
    /** @param {Answer} answer */
    const hear = (answer) => {
      if (this.#process !== launched) return;
      // It runs only from an order to its answer, so that no timer of the bot's can think ahead.
      if (!isOurs && answer.type !== "log") launched.pause();
      onmessage(answer);
    };
    /** @type {Launched} */
    const launched = this.#launcher.launch([process.execPath, "-e", `(${work})()`], {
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
    launched.write(kit);
    return (/** @type {object} */ order) => {
      if (farewell) setImmediate(hear, farewell);
      launched.write(`${JSON.stringify(order)}\n`);
      launched.resume();
    };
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
