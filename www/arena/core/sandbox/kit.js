// All that a bot's worker needs, as text and bytes, because it can fetch nothing itself.

import { glueAddress } from "../../../engine/choice.js";
import { engineBytes } from "../../../engine/compile.js";

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** @param {URL} address One of our own files, on a site or on the disk. */
export const textAt = async (address) => new TextDecoder().decode(await engineBytes(address));

async function load() {
  const [worker, turns, lookAhead, position, api, glue] = await Promise.all([
    textAt(new URL("./worker.js", import.meta.url)),
    textAt(new URL("./turns.js", import.meta.url)),
    textAt(new URL("./look-ahead.js", import.meta.url)),
    textAt(new URL("./position.js", import.meta.url)),
    textAt(new URL("../../../engine/api.js", import.meta.url)),
    textAt(glueAddress()),
  ]);
  return { worker, texts: [api, glue, turns, lookAhead, position], wasm: await engineBytes() };
}

export function workerKit() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
