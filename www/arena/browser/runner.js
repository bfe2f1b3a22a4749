// In a browser a bot's worker lives in a frame that has an origin of its own and may make no request.

import { BotWorker } from "../../match/bot-worker-client.js";
import * as v from "../../vendor/valibot.js";
import { deadline } from "../core/deadline.js";
import { textAt, workerKit } from "../core/sandbox/kit.js";
import { ANSWER } from "../core/schemas.js";
import { arenaProblem } from "../core/texts/index.js";
import { CrashWatch } from "./crash-watch.js";
import { Frames } from "./frames.js";
import { policyAllowsBots } from "./permission.js";
import { STARTER } from "./policy.js";
import { announce, pythonFiles } from "./python-kit.js";

/** @import { Answer, PythonKit, Runner, Sandbox } from "../core/types.js" */

/** Chromium keeps over 100 kB for each worker that has ended, until its frame goes too. */
const WORKERS_PER_FRAME = 40;

/** A frame that is forbidden or dead shows in other ways, so a start that takes long is just slow. */
const START_MILLIS = 600_000;

export const crashWatch = new CrashWatch();
const frames = new Frames(() => crashWatch.crashed());

/** @type {Promise<PythonKit> | undefined} */
let python;

/** Fetches Python and starts it once. Every bot's worker then begins from a copy of its memory. */
export function readyPython() {
  python ??= pythonFiles().then(withSnapshot);
  python.then(
    () => announce("ready"),
    (error) => {
      python = undefined;
      announce("failure", error);
    },
  );
  return python;
}

/**
 * @param {PythonKit} kit
 * @returns {Promise<PythonKit>}
 */
async function withSnapshot(kit, tries = 5) {
  const sandbox = new FrameSandbox();
  let cancel = () => {};
  try {
    /** @type {Answer} */
    const answer = await new Promise((resolve, reject) => {
      cancel = deadline(START_MILLIS, () => reject(arenaProblem("slow_start")));
      /** @param {Answer} heard */
      const hear = (heard) => {
        if (heard.type !== "log") resolve(heard);
      };
      sandbox.startWith(hear, kit).catch(reject);
    });
    if (answer.type === "ready") return { ...kit, snapshot: answer.snapshot };
    if (answer.type === "interrupted" && tries > 1) return withSnapshot(kit, tries - 1);
    throw arenaProblem("python_failed", { why: answer.type === "ended" ? answer.why : "" });
  } finally {
    cancel();
    sandbox.close();
  }
}

/** @type {Promise<object> | undefined} */
let kitLoading;

/** All that a frame is handed. */
async function frameKit() {
  const frame = textAt(new URL("./frame.js", import.meta.url));
  const [code, kit, isAllowed] = await Promise.all([frame, workerKit(), policyAllowsBots()]);
  if (!isAllowed) throw arenaProblem("no_sandbox");
  return { ...kit, code, starter: STARTER };
}

function readyFrameKit() {
  kitLoading ??= frameKit().catch((error) => {
    kitLoading = undefined;
    throw error;
  });
  return kitLoading;
}

/** @returns {Runner} */
export function browserRunner() {
  const cores = navigator.hardwareConcurrency || 2;
  return { cores, sandbox: () => new FrameSandbox(), builtIn };
}

/** @returns {import("../core/types.js").BuiltIn} */
function builtIn() {
  const worker = new BotWorker();
  const open = new AbortController();
  return {
    move: (game, bot, seed) => worker.ask(game, { bot, settings: { seed } }, open.signal),
    close() {
      open.abort(arenaProblem("stopped"));
      worker.close();
    },
  };
}

/** @implements {Sandbox} */
class FrameSandbox {
  /** @type {Sandbox["whyUnstarted"]} */
  whyUnstarted = "slow_start";
  startMillis = START_MILLIS;
  watch = crashWatch;
  /** @type {import("./frames.js").Frame | undefined} */
  #frame;
  #workersStarted = 0;
  /** @type {MessagePort | undefined} */
  #worker;
  #onloss = () => {};
  #isClosed = false;
  #hasPython = false;

  /** @type {Sandbox["start"]} */
  async start(onmessage, _isOurs, isPython) {
    return this.startWith(onmessage, isPython ? await readyPython() : undefined);
  }

  /**
   * @param {(answer: Answer) => void} onmessage
   * @param {PythonKit} [python]
   */
  async startWith(onmessage, python) {
    const kit = await readyFrameKit();
    if (this.#isClosed) return () => {};
    this.kill();
    this.#workersStarted += 1;
    if (this.#workersStarted % WORKERS_PER_FRAME === 0) this.#closeFrame();
    this.#frame ??= frames.open(kit, () => this.#onloss());
    const frame = this.#frame;
    const interrupt = () => onmessage({ type: "interrupted" });
    this.#onloss = () => {
      this.#closeFrame();
      interrupt();
    };
    const { port1, port2 } = new MessageChannel();
    this.#worker = port1;
    port1.onmessage = ({ data }) => {
      if (v.is(ANSWER, data)) onmessage(data);
    };
    frame.order(python && { isPython: true, python: !this.#hasPython && python }, [port2]);
    this.#hasPython ||= Boolean(python);
    return (/** @type {object} */ order) =>
      frame === this.#frame ? port1.postMessage(order) : queueMicrotask(interrupt);
  }

  check() {
    return frames.check();
  }

  kill() {
    this.#worker?.close();
    this.#frame?.order(null);
  }

  close() {
    this.#isClosed = true;
    this.#closeFrame();
  }

  #closeFrame() {
    this.kill();
    if (this.#frame) frames.close(this.#frame);
    this.#frame = undefined;
    this.#hasPython = false;
  }
}
