import { en } from "./en.js";
import { word } from "./wording.js";

/** @import { Facts, Text } from "./wording.js" */

/** Reasons that are a code of their own. */
const CODES = ["not_your_turn", "disconnected"];

/**
 * An error of our own, shaped like the engine's. `Texts.error` words it from `error.<reason>`.
 * @param {string} reason
 * @param {Facts} [facts]
 * @param {Record<string, Text>} [english] Where that text is.
 */
export function problem(reason, facts = {}, english = en) {
  const message = word(english[`error.${reason}`] ?? reason, facts, new Intl.PluralRules("en"));
  const code = CODES.includes(reason) ? reason : "bad_argument";
  return Object.assign(new Error(message), { code, reason, facts });
}
