// The languages. English stands beside the code that shows it, and is always there. Every other
// language is one file, which is fetched when it is used.

/**
 * Texts by part, and then by key. The parts are `page`, `rooms`, `cards` for what all card games
 * say, and each game's id.
 * @typedef {Record<string, Record<string, import("./wording.js").Text>>} Translation
 */

/** @type {Record<string, { name: string, load?(): Promise<{ default: Translation }> }>} */
export const LANGUAGES = {
  en: { name: "English" },
  de: { name: "Deutsch", load: () => import("./de.js") },
  es: { name: "Español", load: () => import("./es.js") },
  fr: { name: "Français", load: () => import("./fr.js") },
};

/**
 * Those that have been loaded.
 * @type {Map<string, Translation>}
 */
export const translations = new Map([["en", {}]]);

/**
 * Answers whether the language is there now.
 * @param {string} language
 */
export async function loadLanguage(language) {
  const loaded = await LANGUAGES[language]?.load?.().catch(() => undefined);
  if (loaded) translations.set(language, loaded.default);
  return translations.has(language);
}

/**
 * The first of the wishes that is on offer, or else English.
 * @param {readonly (string | null | undefined)[]} wishes Tags such as `de-AT`.
 * @param {string[]} [offered]
 */
export function pickLanguage(wishes, offered = Object.keys(LANGUAGES)) {
  const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0] ?? "");
  return codes.find((code) => offered.includes(code)) ?? "en";
}
