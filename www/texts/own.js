// Checks the shape of texts that a host page or a program brings.

import { problem } from "./problem.js";

/**
 * @param {unknown} texts
 * @param {number} [depth] A game's texts, and then a text's forms.
 */
export function checkTexts(texts, depth = 2) {
  if (typeof texts !== "object" || !texts || Array.isArray(texts) || depth < 0)
    throw problem("bad_texts");
  for (const text of Object.values(texts))
    if (typeof text !== "string") checkTexts(text, depth - 1);
}
