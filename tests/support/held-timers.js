// A room's page gives up on things after a while, which a busy machine could make happen too soon.

/**
 * Runs in a page, before its scripts. No heartbeat comes there, and these waits end only when the
 * test calls `letPass`: a reaction's, for addresses, for a relay or the room's news, for a route and for an answer.
 */
export function holdTimers() {
  const HELD_MILLIS = [4000, 6000, 10_000, 20_000, 300_000];
  const { setTimeout: later, setInterval: repeat } = self;
  self.heldTimers = {};
  self.setInterval = (run, millis) => (millis > 1000 ? 0 : repeat(run, millis));
  self.setTimeout = (run, millis, ...given) => {
    if (!HELD_MILLIS.includes(millis)) return later(run, millis, ...given);
    self.heldTimers[millis] = run;
    return 0;
  };
}

/** Runs in a page. Ends the latest wait of that length, and answers whether there was one. */
export function letPass(millis) {
  const run = self.heldTimers[millis];
  delete self.heldTimers[millis];
  run?.();
  return Boolean(run);
}
