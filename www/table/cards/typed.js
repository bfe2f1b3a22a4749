// Takes apart a move that was typed in words. A text `typed.<name>` lists the words that mean that name.

/** @param {string} text */
const wordsIn = (text) =>
  text
    // People leave accents out when they type.
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\+\s*\d|[\p{L}\p{N}]+|[!+♣♠♥♦]/gu)
    ?.map((word) => word.replace(/\s/g, "")) ?? [];

export class TypedWords {
  #voices;
  #all;

  /**
   * @param {string} text
   * @param {import("../voice.js").Voice[]} voices One for each language.
   */
  constructor(text, voices) {
    this.#voices = voices;
    this.#all = wordsIn(text);
    const isCall = (/** @type {string} */ word) =>
      word === "!" || voices.some(({ t }) => wordsIn(t("call")).includes(word));
    /** `!` if the call is among the words. */
    this.call = this.#all.some(isCall) ? "!" : "";
    /** The other words, without those that only fill a sentence. */
    this.words = this.bare(text).filter((word) => !isCall(word));
  }

  /** @param {string} text */
  bare(text) {
    return wordsIn(text).filter((word) => !this.which(["filler"], word));
  }

  /**
   * The first of `names` that the word means.
   * @param {string[]} names
   * @param {string} [word]
   */
  which(names, word = "") {
    const lists = (/** @type {string} */ name) =>
      this.#voices.some(({ t }) => wordsIn(t(`typed.${name}`)).includes(word));
    return names.find((name) => word === name || lists(name));
  }

  /**
   * The move without a card that the whole text means, such as "Take 2 cards".
   * @param {string[]} moves
   */
  action(moves) {
    const meant = moves.filter((move) => this.#all.some((word) => this.which([move], word)));
    const isKnown = (/** @type {string} */ word) =>
      /^\d+$/.test(word) || this.which([...meant, "filler"], word);
    return meant.length === 1 && this.#all.every(isKnown) ? meant[0] : undefined;
  }
}
