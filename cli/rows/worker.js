// One of the threads of `spieltisch simulate`. It is told which games to play, and answers with their rows.

import { parentPort, workerData } from "node:worker_threads";
import { glue } from "../../www/engine/api.js";
import { gameRows } from "../../www/engine/run.js";
import { startEngine } from "../game.js";
import { linesOf } from "./csv.js";

/** A thread waits while so many of its bytes have not been written. */
const MOST_UNWRITTEN = 8 << 20;

/** @type {import("./threads.js").Job & { unwritten: Int32Array }} */
const { site, game, options, bots, settings, kind, columns, unwritten } = workerData;
await startEngine(site);
const run = glue.start_run(game, options, bots, settings);
run.write_csv(columns);

/**
 * @param {number} first
 * @param {number} count
 * @returns {Generator<[bytes: Uint8Array, isLast: boolean]>}
 */
function* csvParts(first, count) {
  run.skip_to(first);
  if (kind === "games") {
    yield [new TextEncoder().encode(linesOf(gameRows(run, bots, first, count), columns)), true];
    return;
  }
  const left = () => first + count - 1 - run.finished();
  while (left() > 0) {
    const [_columns, _codes, text] = run.next_rows(left());
    yield [text, left() === 0];
  }
}

parentPort?.on("message", ({ first, count }) => {
  let start = performance.now();
  let millis = 0;
  for (const [bytes, isLast] of csvParts(first, count)) {
    millis += performance.now() - start;
    Atomics.add(unwritten, 0, bytes.length);
    parentPort?.postMessage({ bytes, millis, isLast }, [/** @type {ArrayBuffer} */ (bytes.buffer)]);
    let size = Atomics.load(unwritten, 0);
    for (; size > MOST_UNWRITTEN; size = Atomics.load(unwritten, 0))
      Atomics.wait(unwritten, 0, size);
    start = performance.now();
  }
});
