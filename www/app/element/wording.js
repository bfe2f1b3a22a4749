// The element's language, and the host's own texts.

import { Texts } from "../../texts/index.js";
import { LANGUAGES, loadLanguage, pickLanguage } from "../../texts/languages.js";
import { problem } from "../../texts/problem.js";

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

/** @param {string | null | undefined} tag */
function wellFormed(tag) {
  try {
    return tag ? Intl.getCanonicalLocales(tag)[0] : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A language that we lack falls back to English if the host has asked for it or brings texts.
 * @param {Element} element
 * @param {import("./types.js").ElementTexts | undefined} own
 * @param {import("../../texts/wording.js").Dictionary[]} [more] Texts beside the table's.
 */
export async function textsFor(element, own, more = []) {
  const asked = element.getAttribute("language");
  const around = element.closest("[lang]")?.getAttribute("lang");
  const wanted = asked || (own && around);
  const language = pickLanguage(wanted ? [wanted] : [around, ...(own ? [] : navigator.languages)]);
  const isOurs = Object.hasOwn(LANGUAGES, wanted?.toLowerCase().split("-")[0] ?? "en");
  const tag = isOurs ? undefined : wellFormed(wanted);
  await loadLanguage(language);
  return new Texts(language, more, undefined, own && { texts: own, tag });
}
