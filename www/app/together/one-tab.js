// A game has one host. A second tab would find its guests away, and play on without them.

import { SITE } from "../../storage/local.js";

/** Time for a page that is being reloaded to let go. */
const HANDOVER_MILLIS = 1500;

const lockOf = (/** @type {string} */ id) => `spieltisch-host ${id}${SITE}`;

/**
 * @param {string} id
 * @param {AbortSignal} signal Lets go.
 */
export function claim(id, signal) {
  const held = new Promise((release) => signal.addEventListener("abort", release));
  navigator.locks?.request(lockOf(id), () => held).catch(() => {});
}

/** @param {string} id */
export async function isClaimed(id) {
  const signal = AbortSignal.timeout(HANDOVER_MILLIS);
  await navigator.locks?.request(lockOf(id), { signal }, () => {}).catch(() => {});
  return signal.aborted;
}
