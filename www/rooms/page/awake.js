/**
 * Keeps the screen on, since a phone drops its connections when it sleeps.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let held;
  const isHeld = () => held?.released === false;
  async function lock() {
    if (document.hidden || isHeld()) return;
    const got = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || isHeld()) got?.release();
    else held = got;
  }
  // A browser ends the lock whenever the page is hidden. Safari grants the first only after a tap.
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, lock, { signal });
  signal.addEventListener("abort", () => held?.release());
  lock();
  // Chromium does not freeze a hidden tab that holds one of these.
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks?.request("spieltisch room", { mode: "shared" }, () => ended).catch(() => {});
}
