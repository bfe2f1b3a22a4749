// The arena's own words, beside those that it shares with the page.

import { problem } from "../texts/problem.js";
import { de } from "./texts-de.js";
import { en } from "./texts-en.js";

export const ARENA_TEXTS = { en, de };

/**
 * @param {string} reason
 * @param {import("../texts/wording.js").Facts} [facts]
 */
export function arenaProblem(reason, facts) {
  return problem(reason, facts, en);
}
