/**
 * Keeps the screen on, since a phone drops its connections when it sleeps.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  async function lock() {
    // A browser ends the lock whenever the page is hidden, and refuses it on a low battery.
    const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) held?.release();
    else signal.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || lock(), { signal });
  lock();
}
