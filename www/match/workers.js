// Starts `bot-worker.js`, in the first way that the page allows.

/**
 * A browser's worker, or a thread of Node that looks like one.
 * @typedef {object} AnyWorker
 * @property {(message: object) => void} postMessage
 * @property {() => unknown} terminate
 * @property {((event: MessageEvent) => void) | null} [onmessage]
 * @property {((event: ErrorEvent) => void) | null} [onerror]
 * @property {() => void} [ref]
 * @property {() => void} [unref]
 */

const Thread = globalThis.Worker
  ? undefined
  : globalThis.process?.getBuiltinModule?.("node:worker_threads").Worker;

/** @param {AnyWorker & { on(type: string, listener: (data: ErrorEvent) => void): unknown }} thread */
function asWorker(thread) {
  thread.on("message", (data) => thread.onmessage?.(new MessageEvent("message", { data })));
  thread.on("error", (error) => thread.onerror?.(error));
  return thread;
}

// Spelled out in one piece, because that is what bundlers look for.
const fromFile = () => new Worker(new URL("./bot-worker.js", import.meta.url), { type: "module" });

/** @param {string} code */
function fromBlob(code) {
  const blob = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(blob);
  worker.addEventListener("message", () => URL.revokeObjectURL(blob), { once: true });
  return worker;
}

/** @returns {(() => AnyWorker)[]} */
function besideThisScript() {
  const address = new URL("./bot-worker.js", import.meta.url);
  if (Thread) return [() => asWorker(new Thread(address, { execArgv: [] }))];
  if (address.origin === location.origin && location.protocol !== "file:") return [fromFile];
  // A worker's script must come from the page's origin, but it may import from any.
  return [() => fromBlob(`import(${JSON.stringify(address)}).catch(() => postMessage({}))`)];
}

/** @returns {(() => AnyWorker)[]} */
function insideThisScript() {
  // @ts-expect-error Our bundles define it: the worker's script, with all that it imports.
  const code = import.meta.workerCode;
  if (Thread) return [() => asWorker(new Thread(code, { eval: true, execArgv: [] }))];
  // The file is for pages whose policy forbids `blob:`. Only some bundlers take it along.
  return [() => fromBlob(code), fromFile];
}

// @ts-expect-error As above.
const starters = import.meta.workerCode ? insideThisScript : besideThisScript;

/**
 * @param {AnyWorker} worker
 * @returns {Promise<Record<string, unknown>>} An empty one if the worker fails.
 */
export function nextMessage(worker) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({});
  });
}

/** Gives nothing if no way works. */
export async function startWorker() {
  for (const start of starters()) {
    try {
      const worker = start();
      const { ready } = await nextMessage(worker);
      if (ready) return worker;
      worker.terminate();
    } catch {
      // Some browsers throw where others send an error.
    }
  }
  return undefined;
}
