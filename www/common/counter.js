// A number that is counted up before the reader's eyes.

import { fill, h, prefersStillness } from "./dom.js";

/** It waits until its screen has appeared. */
const DELAY_MILLIS = 900;
const COUNT_MILLIS = 1300;

/**
 * @param {number} from
 * @param {number} to A screen reader gets this at once.
 */
export function counter(from, to) {
  const element = h("span", { class: "counter", role: "img", "aria-label": to }, `${to}`);
  const start = performance.now() + DELAY_MILLIS;

  function count() {
    const share = Math.max(0, Math.min(1, (performance.now() - start) / COUNT_MILLIS));
    fill(element, `${Math.round(from + (to - from) * share)}`);
    if (share < 1) requestAnimationFrame(count);
  }

  if (from !== to && !prefersStillness()) count();
  return element;
}
