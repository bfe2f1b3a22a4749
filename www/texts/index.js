// Words in the reader's language.

import { de } from "./de.js";
import { deErrors } from "./de-errors.js";
import { en } from "./en.js";

/** @typedef {"en" | "de"} Language */
/** @typedef {Record<string, unknown>} Facts */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", de: "Deutsch" };

/**
 * The first of the wishes that there are texts for.
 * @param {readonly (string | null | undefined)[]} wishes Tags such as `de-AT`.
 * @returns {Language}
 */
export function pickLanguage(wishes) {
  const known = wishes
    .map((wish) => wish?.toLowerCase().split("-")[0] ?? "")
    .find((code) => Object.hasOwn(LANGUAGES, code));
  return /** @type {Language} */ (known ?? "en");
}

/**
 * @param {string} template
 * @param {Facts} facts
 */
function fillIn(template, facts) {
  return template.replace(/\{(\w+)\}/g, (_, name) => [facts[name]].flat().join(", "));
}

export class Texts {
  /** @type {Record<string, string>} */
  #texts;

  /**
   * @param {Language} language
   * @param {Record<Language, Record<string, string>>} [more] Texts of one page only.
   */
  constructor(language, more) {
    this.language = language;
    this.#texts = { ...{ en, de }[language], ...more?.[language] };
  }

  /**
   * The text called `key`, with each `{name}` filled in. Where a text has two forms, apart by `|`,
   * the second is for the fact `you` or a `count` of 1.
   * @param {string} key
   * @param {Facts} [facts]
   */
  get = (key, facts = {}) => {
    const [usual = "", special = usual] = (this.#texts[key] ?? key).split("|");
    return fillIn(facts.you || facts.count === 1 ? special : usual, facts);
  };

  /** @param {string} key */
  has(key) {
    return Object.hasOwn(this.#texts, key);
  }

  /**
   * A card, a colour or an Uno move in words. Any other text stays as it is.
   * @param {string} name Such as `red-skip`.
   */
  card(name) {
    if (this.has(`card.${name}`)) return this.get(`card.${name}`);
    const [color, rank = ""] = name.split("-");
    if (!this.has(`card.${color}`)) return name;
    return `${this.get(`card.${color}`)} ${this.has(`card.${rank}`) ? this.get(`card.${rank}`) : rank}`;
  }

  /**
   * What went wrong, in this language. The engine's own messages are the English ones.
   * @param {unknown} error
   */
  error(error) {
    const {
      reason,
      facts = {},
      message,
    } = /** @type {Partial<import("../engine/api-types.js").EngineError>} */ (error ?? {});
    if (this.has(`error.${reason}`) && !facts.line) {
      const named = ["card", "top", "color"].map((key) => [key, this.card(String(facts[key]))]);
      return this.get(`error.${reason}`, { ...facts, ...Object.fromEntries(named) });
    }
    const template = this.language === "de" && deErrors[String(reason)];
    if (!template) return message ?? String(error);
    return fillIn(facts.line ? deErrors.in_record + template : template, facts);
  }
}

/**
 * An error of the page's own, which `Texts.error` words from the text `error.<reason>`.
 * @param {string} reason
 * @param {Facts} [facts]
 * @param {Record<Language, Record<string, string>>} [more]
 */
export function problem(reason, facts = {}, more = undefined) {
  const message = new Texts("en", more).get(`error.${reason}`, facts);
  return Object.assign(new Error(message), { code: "bad_argument", reason, facts });
}
