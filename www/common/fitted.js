// One line of text that suits itself to its room.

import { fill, h, set, styled } from "./dom.js";

/** The type shrinks to this share of its size before other words are tried, but never below 11 px. */
const LEAST_SCALE = 0.8;
const LEAST_PIXELS = 11;

/**
 * It measures text without laying out the page.
 * @type {CanvasRenderingContext2D | null | undefined}
 */
let ruler;

/**
 * Shows the first wording that fits. A screen reader always gets the very first.
 * @param {string[]} wordings The longest first.
 */
export function fitted(wordings) {
  const [whole] = wordings;
  const words = h("span", {}, whole);
  const element = h("span", { class: "fitted" }, words);

  /** @param {number} room */
  function fit(room) {
    ruler ??= h("canvas").getContext("2d");
    if (!ruler || room === 0) return;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const least = Math.min(1, Math.max(LEAST_SCALE, LEAST_PIXELS / Number.parseFloat(fontSize)));
    const scaleOf = (text = "") => (room - 1) / (ruler?.measureText(text).width ?? 0);
    const chosen = wordings.find((text) => scaleOf(text) >= least) ?? wordings.at(-1);
    styled(words, { scale: Math.max(least, Math.min(1, scaleOf(chosen))) });
    if (chosen === words.textContent) return;
    fill(words, chosen);
    const label = chosen !== whole && whole;
    set(element, { role: label && "img", "aria-label": label, title: label });
  }

  new ResizeObserver(([entry]) => fit(entry?.contentRect.width ?? 0)).observe(element);
  return element;
}
