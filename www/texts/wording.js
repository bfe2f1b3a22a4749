// From a text with gaps to a sentence.

/** @typedef {Record<string, unknown>} Facts */

/**
 * A text, with `{name}` for each fact. It may have several forms: `you` is said of the reader, and
 * the others go by the fact `count`, as `Intl.PluralRules` names them.
 * @typedef {string | { other: string, you?: string } & Partial<Record<Intl.LDMLPluralRule, string>>} Text
 */

/** @typedef {Record<string, Record<string, Text>>} Dictionary Texts by language, and then by key. */

/**
 * @param {Text} text
 * @param {Facts} facts
 * @param {Intl.PluralRules} plurals
 */
export function word(text, facts, plurals) {
  const forms = typeof text === "string" ? { other: text } : text;
  const counted = typeof facts.count === "number" ? forms[plurals.select(facts.count)] : undefined;
  const form = (facts.you ? forms.you : undefined) ?? counted ?? forms.other;
  return form.replace(/\{(\w+)\}/g, (_, name) => [facts[name]].flat().join(", "));
}
