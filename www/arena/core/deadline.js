/** How long an answer that was found in time may take to be read, after a stall of this thread. */
const SECOND_LOOK_MILLIS = 20;

/**
 * Calls `onpass` once a bot's time is up. Tests put a clock of their own under this.
 * @param {number} millis
 * @param {() => void} onpass
 * @returns {() => void} Cancels it.
 */
export function deadline(millis, onpass) {
  // In two steps: if this thread was the slow one, the answer is waiting behind the first.
  let timer = setTimeout(() => {
    timer = setTimeout(onpass, SECOND_LOOK_MILLIS);
  }, millis);
  return () => clearTimeout(timer);
}

/** The time of a bot without a clock. A timer can wait no longer than 24 days. */
export const ENDLESS_MILLIS = 2e9;

/** On a busy machine too, a bot that never answers must not hold up its table for long. */
const LONGEST_STRETCHED_MILLIS = 10_000;

/**
 * A bot's time on a busy machine. A long one is at most doubled.
 * @param {number} millis
 * @param {number} stretch
 */
export function stretched(millis, stretch) {
  return Math.min(millis * stretch, Math.max(LONGEST_STRETCHED_MILLIS, 2 * millis));
}
