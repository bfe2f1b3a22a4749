// Takes the place of www/source/workers.js in the build for bundlers.

import { fromBlob, threads } from "../../www/source/worker-tools.js";

/** The build puts the worker's script in the place of this text, with all that it imports. */
const CODE = "bot-worker.js, bundled";

/** @type {typeof import("../../www/source/workers.js").workerStarters} */
export function workerStarters() {
  const Thread = threads?.Worker;
  if (Thread) return [() => new Thread(CODE, { eval: true, execArgv: [] })];
  // The file is for pages whose policy forbids `blob:`. Only some bundlers take it along.
  return [
    () => fromBlob(CODE),
    () => new Worker(new URL("./bot-worker.js", import.meta.url), { type: "module" }),
  ];
}
