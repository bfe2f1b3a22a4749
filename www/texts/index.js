// Words in the reader's language.

import { en } from "./en.js";
import { translations } from "./languages.js";
import { word } from "./wording.js";

/** @import { Problem } from "./problem.js" */
/** @import { Dictionary, Facts, Text } from "./wording.js" */

/** @typedef {string | Partial<Exclude<Text, string>>} OwnText Some of its forms may be missing. */

/**
 * @typedef {object} OwnTexts
 * @property {string} [tag] Their language.
 * @property {Record<string, OwnText | Record<string, OwnText>>} texts By key. A game's own may also
 *   stand under its id.
 * @property {PictureOf} [pictureOf]
 */

/**
 * A host page's picture of a card, if it has one. `drawOurs` is for one that has not loaded.
 * @typedef {(card: string, drawOurs: () => SVGElement) => HTMLElement | undefined} PictureOf
 */

/**
 * @typedef {object} GameTexts
 * @property {Dictionary} texts
 * @property {Dictionary} [sharedTexts] Those that it has in common with other games. Its own win.
 * @property {string} [look] In a language's file, the part with those shared texts.
 * @property {(facts: Facts, texts: Texts) => Facts} [factsInWords] More facts for an error's text.
 */

/** @type {Map<string, GameTexts>} */
const games = new Map();

/**
 * @param {string} id
 * @param {GameTexts} texts
 */
export function addGameTexts(id, texts) {
  games.set(id, texts);
}

/**
 * A host page's texts as they hold for one game, or outside any.
 * @param {OwnTexts | undefined} own
 * @param {string} [game]
 */
function ownTextsOf(own, game = "") {
  const general = Object.entries(own?.texts ?? {}).filter(([key]) => !games.has(key));
  const special = Object.entries(own?.texts[game] ?? {});
  return /** @type {Record<string, OwnText>} */ (Object.fromEntries([...general, ...special]));
}

/**
 * A text that lacks the form `other` keeps the usual forms beside its own.
 * @param {OwnText} text
 * @param {Text} usual
 * @returns {Text}
 */
function completed(text, usual) {
  if (typeof text === "string") return text;
  if (text.other) return { ...text, other: text.other };
  const forms = typeof usual === "string" ? { other: usual } : usual;
  return { ...forms, ...text };
}

export class Texts {
  /** @type {Record<string, Text>} */
  #texts = {};
  /** @type {Map<string, Texts>} */
  #byGame = new Map();
  #plurals;
  #more;
  #game;
  #own;

  /**
   * @param {string} language One that is not loaded gives English.
   * @param {Dictionary[]} [more] Texts beside the common ones. Later ones win.
   * @param {string} [game]
   * @param {OwnTexts} [own] A host page's, which win over all others.
   */
  constructor(language, more = [], game = undefined, own = undefined) {
    this.language = translations.has(language) ? language : "en";
    /** The language that the reader sees. */
    this.tag = own?.tag ?? this.language;
    /** What a card shows goes by the language, so the texts carry any own pictures too. */
    this.pictureOf = own?.pictureOf;
    this.#own = own;
    this.#plurals = new Intl.PluralRules(this.tag);
    this.#more = more;
    this.#game = game;
    this.#add([{ en }, ...more], ["page", "rooms"]);
    if (game !== undefined) {
      const { sharedTexts = {}, look = "", texts = {} } = games.get(game) ?? {};
      this.#add([{ en: { name: game } }, sharedTexts], [look]);
      this.#add([texts], [game]);
    }
    for (const [key, text] of Object.entries(ownTextsOf(own, game))) {
      this.#texts[key] = completed(text, this.#texts[key] ?? "");
    }
  }

  /**
   * Lays texts over those that are there: first in English, so that none is missing.
   * @param {Dictionary[]} dictionaries They may bring this language along.
   * @param {string[]} parts Where the language's file has them.
   */
  #add(dictionaries, parts) {
    const translation = translations.get(this.language) ?? {};
    Object.assign(
      this.#texts,
      ...dictionaries.map((dictionary) => dictionary.en ?? Object.values(dictionary)[0]),
      ...parts.map((part) => translation[part]),
      ...dictionaries.map((dictionary) => dictionary[this.language]),
    );
  }

  /** The same texts in each language that is loaded, this one first. */
  inAllLanguages() {
    const all = new Set([this.language, ...translations.keys()]);
    return [...all].map((language) => new Texts(language, this.#more, this.#game, this.#own));
  }

  /**
   * These texts, with one game's own laid over them.
   * @param {string} game
   * @returns {Texts}
   */
  of(game) {
    const texts = this.#byGame.get(game) ?? new Texts(this.language, this.#more, game, this.#own);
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

  /** @param {string} key Gives that text as it stands, with its gaps and forms. */
  unfilled(key) {
    return this.has(key) ? this.#texts[key] : undefined;
  }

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
    // An error that has come from a worker or a file is plain data.
    const {
      reason,
      facts = {},
      message = String(error),
    } = /** @type {Partial<Problem>} */ (error ?? {});
    // A mistake in a board or a bot has no reason, and its author needs the stack.
    if (!reason) console.error(error);
    const key = `error.${reason}`;
    if (!this.has(key) && !this.#game) {
      const game = [...games.keys()].find((id) => this.of(id).has(key));
      if (game) return this.of(game).error(error);
    }
    if (!this.has(key) || (facts.line && !this.has("error.in_record"))) {
      return message;
    }
    const worded = games.get(this.#game ?? "")?.factsInWords?.(facts, this);
    const sentence = this.get(key, { ...facts, ...worded });
    return facts.line ? this.get("error.in_record", facts) + sentence : sentence;
  }
}
