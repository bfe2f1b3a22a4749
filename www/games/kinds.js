// Finds a game's board, texts and styles.

import { KINDS } from "./index.js";

/** @import { Kind } from "./types.js" */

const kinds = /** @type {Record<string, Kind>} */ (/** @type {unknown} */ (KINDS));

/** @param {string} id The name of a game of the catalogue. */
export function kindOf(id) {
  return /** @type {Kind} */ (kinds[id]);
}

/** The stylesheets of all games, each once. */
export function gameStyles() {
  const all = Object.values(kinds).flatMap(({ styles = [] }) => styles.map(({ href }) => href));
  return [...new Set(all)];
}
