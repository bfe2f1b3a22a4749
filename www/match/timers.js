// Timers that keep their time in a hidden tab. A browser runs such a page's own timers as seldom as
// once a minute, but not a worker's. So a worker wakes the page while it is hidden.

import { unlessAborted } from "../common/waiting.js";
import { startWorker } from "./workers.js";

const WAKE_MILLIS = 100;

/** @type {Set<{ due: number, ring(): void }>} */
const timers = new Set();
/** @type {ReturnType<typeof startWorker> | undefined} */
let waker;

function startWaker() {
  if (waker || timers.size === 0 || !globalThis.document?.hidden) return;
  waker = startWorker();
  waker.then((worker) => {
    if (!worker) return;
    worker.onmessage = () => {
      for (const timer of timers) if (timer.due <= performance.now()) timer.ring();
      if (globalThis.document?.hidden && timers.size > 0) return;
      worker.terminate();
      waker = undefined;
    };
    worker.postMessage({ wakeEvery: WAKE_MILLIS });
  });
}

/** @param {{ due: number, ring(): void }} timer */
function watch(timer) {
  timers.add(timer);
  globalThis.document?.addEventListener("visibilitychange", startWaker);
  startWaker();
}

/**
 * In Node, this alone keeps no program running.
 * @param {number} millis
 * @param {() => void} run
 * @returns {() => void} Stops it.
 */
export function every(millis, run) {
  const start = () => {
    const started = setInterval(tick, millis);
    return typeof started === "object" ? started.unref() : started;
  };
  let interval = start();
  const timer = {
    due: performance.now() + millis,
    // The page's own timer begins anew, so that it does not tick a second time.
    ring() {
      clearInterval(interval);
      interval = start();
      tick();
    },
  };
  function tick() {
    timer.due = performance.now() + millis;
    run();
  }
  watch(timer);
  return () => {
    clearInterval(interval);
    timers.delete(timer);
  };
}

/**
 * @param {number} millis
 * @param {() => void} run
 * @returns {() => void} Cancels it.
 */
export function after(millis, run) {
  const timer = { due: performance.now() + millis, ring };
  const timeout = setTimeout(ring, millis);
  function cancel() {
    clearTimeout(timeout);
    timers.delete(timer);
  }
  function ring() {
    cancel();
    run();
  }
  watch(timer);
  return cancel;
}

/**
 * For a match that other devices wait for.
 * @type {import("./clock.js").Clock}
 */
export const STEADY_CLOCK = {
  wait(millis, signal) {
    let cancel = () => {};
    const elapsed = new Promise((resolve) => {
      cancel = after(millis, () => resolve(undefined));
    });
    return unlessAborted(elapsed, signal).finally(cancel);
  },
  random: () => Math.random(),
};
