// The element's language, and the host's own texts.

import { Texts } from "../../texts/index.js";
import { LANGUAGES, loadLanguage, pickLanguage } from "../../texts/languages.js";
import { picturesOf } from "./pictures.js";
import { warnOfUnknown } from "./unknown-texts.js";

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
 * @param {import("./settings.js").CommonSettings} element
 * @param {string[]} games All that the page has.
 * @param {import("../../texts/wording.js").Dictionary[]} [more] Texts beside the table's.
 */
export async function textsFor(element, games, more = []) {
  const own = /** @type {import("../../texts/index.js").OwnTexts["texts"] | null} */ (
    element.texts
  );
  if (own) warnOfUnknown(own, games, more);
  const asked = element.getAttribute("language");
  const around = element.closest("[lang]")?.getAttribute("lang");
  const wanted = asked || (own && around);
  const language = pickLanguage(wanted ? [wanted] : [around, ...(own ? [] : navigator.languages)]);
  const isOurs = Object.hasOwn(LANGUAGES, wanted?.toLowerCase().split("-")[0] ?? "en");
  const tag = isOurs ? undefined : wellFormed(wanted);
  const pictureOf = picturesOf(element);
  await loadLanguage(language);
  return new Texts(language, more, undefined, {
    texts: own ?? {},
    tag: own ? tag : undefined,
    pictureOf,
  });
}
