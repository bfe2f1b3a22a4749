// The time that this process spends on one table's behalf. Meanwhile it answers no other table.

/** In milliseconds, for all tables together. */
export let workedMillis = 0;

/**
 * What `act` gives. Its time is added to the account too, if there is one.
 * @template T
 * @param {() => T} act
 * @param {{ millis: number }} [account]
 */
export function timedWork(act, account) {
  const start = performance.now();
  try {
    return act();
  } finally {
    const millis = performance.now() - start;
    workedMillis += millis;
    if (account) account.millis += millis;
  }
}
