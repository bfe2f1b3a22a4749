// Words in the reader's language.

import { KINDS } from "../games/index.js";
import { kindOf } from "../games/kinds.js";
import { de } from "./de.js";
import { deErrors } from "./de-errors.js";
import { en } from "./en.js";
import { word } from "./wording.js";

/** @import { EngineError } from "../engine/api-types.js" */
/** @import { Dictionary, Facts, Text } from "./wording.js" */

/** @typedef {"en" | "de"} Language */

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

const germanErrors = Object.entries(deErrors).map(([reason, text]) => [`error.${reason}`, text]);

/** @type {Dictionary} */
const COMMON = { en, de: { ...de, ...Object.fromEntries(germanErrors) } };

export class Texts {
  /** @type {Record<string, Text>} */
  #texts = {};
  /** @type {Map<string, Texts>} */
  #byGame = new Map();
  #plurals;
  #more;
  #game;

  /**
   * @param {Language} language
   * @param {Dictionary[]} [more] Texts beside the common ones. Later ones win.
   * @param {string} [game]
   */
  constructor(language, more = [], game = undefined) {
    this.language = language;
    this.#plurals = new Intl.PluralRules(language);
    this.#more = more;
    this.#game = game;
    for (const dictionary of [COMMON, ...more]) {
      const fallback = dictionary.en ?? Object.values(dictionary)[0];
      Object.assign(this.#texts, fallback, dictionary[language]);
    }
  }

  /** The same texts in each language. */
  inAllLanguages() {
    const all = /** @type {Language[]} */ (Object.keys(LANGUAGES));
    return all.map((language) => new Texts(language, this.#more, this.#game));
  }

  /**
   * These texts, with one game's own laid over them.
   * @param {string} game
   * @returns {Texts}
   */
  of(game) {
    const texts =
      this.#byGame.get(game) ??
      new Texts(this.language, [...this.#more, { en: { name: game } }, kindOf(game).texts], game);
    this.#byGame.set(game, texts);
    return texts;
  }

  /**
   * The text called `key`, with its facts filled in. Without such a text, the key's last part.
   * @param {string} key
   * @param {Facts} [facts]
   */
  get = (key, facts = {}) => {
    const text = this.has(key) ? this.#texts[key] : undefined;
    return word(text ?? key.slice(key.lastIndexOf(".") + 1), facts, this.#plurals);
  };

  /** @param {string} key */
  has(key) {
    return Object.hasOwn(this.#texts, key);
  }

  /**
   * What went wrong, in this language. The engine's own messages are the English ones.
   * @param {unknown} error
   * @returns {string}
   */
  error(error) {
    const { reason, facts = {}, message } = /** @type {Partial<EngineError>} */ (error ?? {});
    // A slip in a board or a bot has no reason, and its author needs the stack.
    if (!reason) console.error(error);
    const key = `error.${reason}`;
    if (!this.has(key) && !this.#game) {
      const game = Object.keys(KINDS).find((id) => this.of(id).has(key));
      if (game) return this.of(game).error(error);
    }
    if (!this.has(key) || (facts.line && !this.has("error.in_record"))) {
      return message ?? String(error);
    }
    const worded = this.#game ? kindOf(this.#game).factsInWords?.(facts, this) : {};
    const sentence = this.get(key, { ...facts, ...worded });
    return facts.line ? this.get("error.in_record", facts) + sentence : sentence;
  }
}
