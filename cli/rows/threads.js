// Plays a simulation on several cores. A game depends only on the seed and on its number, so the
// rows are the same however the games are shared out.

import { on } from "node:events";
import { Worker } from "node:worker_threads";

/**
 * @typedef {object} Job
 * @property {string | undefined} site
 * @property {string} game
 * @property {object} options
 * @property {string[]} bots
 * @property {{ games: number, seed: number, iterations: number | undefined }} settings
 * @property {"games" | "moves"} kind
 * @property {string[]} columns
 */

/** A thread gets as many games at a time as take about this long. */
const BLOCK_MILLIS = 15;
/** So many blocks wait for each thread, so that it never stands idle. */
const AHEAD = 3;

/**
 * The rows as CSV, in the order of the games.
 * @param {Job} job
 * @param {number} threads
 * @returns {AsyncGenerator<Uint8Array>}
 */
export async function* rowsFromThreads(job, threads) {
  const { games } = job.settings;
  const workers = Array.from({ length: Math.min(threads, games) }, () => {
    const unwritten = new Int32Array(new SharedArrayBuffer(4));
    const workerData = { ...job, unwritten };
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData });
    return { worker, unwritten, answers: on(worker, "message") };
  });
  /** @type {((typeof workers)[number] & { count: number })[]} */
  const asked = [];
  let first = 1;
  let size = 1;
  const ask = (/** @type {(typeof workers)[number]} */ thread) => {
    const count = Math.min(size, games + 1 - first);
    if (count === 0) return;
    thread.worker.postMessage({ first, count });
    asked.push({ ...thread, count });
    first += count;
  };
  try {
    for (let round = 0; round < AHEAD; round++) workers.forEach(ask);
    for (let thread = asked.shift(); thread; thread = asked.shift()) {
      const [{ bytes, millis, isLast }] = (await thread.answers.next()).value;
      Atomics.sub(thread.unwritten, 0, bytes.length);
      Atomics.notify(thread.unwritten, 0);
      if (isLast) {
        size = Math.ceil(Math.min(2 * size, (thread.count * BLOCK_MILLIS) / millis));
        ask(thread);
      } else asked.unshift(thread);
      yield bytes;
    }
  } finally {
    for (const { worker } of workers) worker.terminate();
  }
}
