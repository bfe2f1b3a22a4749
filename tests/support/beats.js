// Time that passes only when the test says so. Import it first: MQTT.js keeps the timers that it finds.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";

/** The device whose code is running, if a test has several. Its timers wait while it `isAsleep`. */
export const running = new AsyncLocalStorage();

// The timers of `node:test` will not do: in Node 20, an interval that clears itself goes on.
const timers = new Set();
let now = Date.UTC(2027, 0);

function startTimer(run, millis, repeats) {
  const timer = { run, millis, repeats, due: now + millis, unref: () => timer };
  timer.device = running.getStore();
  timer.refresh = () => Object.assign(timer, { due: now + millis });
  timers.add(timer);
  return timer;
}

globalThis.setTimeout = (run, millis = 0, ...given) => startTimer(() => run(...given), millis);
globalThis.setInterval = (run, millis) => startTimer(run, millis, true);
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.clearInterval = clearTimeout;
Date.now = () => now;
performance.now = () => now;

const wakefulTimers = () => [...timers].filter(({ device }) => !device?.isAsleep);

function runDueTimers() {
  for (const timer of wakefulTimers().filter(({ due }) => due <= now)) {
    if (!timers.has(timer)) continue;
    if (timer.repeats) timer.refresh();
    else timers.delete(timer);
    stir();
    running.run(timer.device, timer.run);
  }
}

/** So many turns of the event loop are more than any packet needs from one socket to the next. */
const QUIET_TURNS = 12;
let quietTurns = 0;

/** A channel says with this that something is under way. */
export function stir() {
  quietTurns = 0;
}

/** Lets all happen that needs no time. Nothing here waits for the system, so turns are enough. */
export async function settle() {
  for (stir(); quietTurns < QUIET_TURNS; quietTurns++) {
    runDueTimers();
    await new Promise(setImmediate);
  }
}

/** Lets so many seconds pass. */
export async function beat(seconds = 1) {
  const end = now + 1000 * seconds;
  await settle();
  while (now < end) {
    now = Math.min(end, ...wakefulTimers().map(({ due }) => Math.max(now, due)));
    await settle();
  }
}

/** Lets seconds pass until it holds, and gives their number. */
export async function until(holds, most = 30) {
  await settle();
  for (let seconds = 0; seconds <= most; seconds++) {
    if (holds()) return seconds;
    await beat();
  }
  return assert.fail(`Not after ${most} seconds: ${holds}`);
}

/** Keys, deals and the computers' chance come from the seed, so a test always goes the same way. */
export function useChance(seed) {
  let word = seed;
  Math.random = () => {
    word = (Math.imul(word, 1_664_525) + 1_013_904_223) >>> 0;
    return ((word ^ (word >>> 15)) >>> 0) / 2 ** 32;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) bytes[index] = 256 * Math.random();
    return array;
  };
}
