// The two lines above the board: whose turn it is, and what has just happened or why a move is refused.

import { fill, h, renew, set } from "../common/dom.js";
import { problemIn } from "../texts/problem.js";

/** Longer lines get smaller type. */
const LONG_LINE = 30;
const LONG_STATUS = 16;

export class News {
  status = h("p", { class: "status", part: "status", role: "status", tabindex: -1 });
  #ticker = h("p", { class: "ticker", "aria-hidden": true });
  #spoken = h("p", { class: "spoken", "aria-live": "polite" });
  #refusal = h("p", { class: "refusal", role: "alert" });
  element = h("div", { class: "news" }, this.status, this.#ticker, this.#spoken, this.#refusal);
  /** @type {HTMLElement[]} */
  #rim = [];
  #voice;

  /** @param {import("./voice.js").Voice} voice */
  constructor(voice) {
    this.#voice = voice;
  }

  /** The same words for those who sit at the other three sides of the screen. */
  rim() {
    const sides = ["left", "far", "right"];
    this.#rim = sides.map((side) => h("p", { class: `rim ${side}`, "aria-hidden": true }));
    return this.#rim;
  }

  /**
   * @param {import("../engine/api-types.js").State} state
   * @param {string} [place] It stands in for the turn: a replay's place, say, or a call.
   */
  showStatus({ outcome, to_move }, place) {
    const voice = this.#voice.brief;
    const text = outcome
      ? voice.resultAndReason(outcome)
      : (place ?? voice.about(to_move ?? 0, "turn"));
    const result = outcome ? voice.result(outcome) : text;
    const reason = text.slice(result.length).trim();
    renew(this.status, [text], () => (reason ? [result, " ", h("small", {}, reason)] : [result]));
    this.status.classList.toggle("long", result.length > LONG_STATUS);
    set(this.status, { "data-outcome": outcome && (outcome.winner ?? "draw") });
  }

  /**
   * @param {import("./report.js").Report} report
   * @param {boolean} isNew Whether it is of another position or viewer. That ends a refusal, and a
   *   screen reader says it even if the words are the same.
   */
  show({ line, whole = line }, isNew) {
    for (const side of this.#rim)
      fill(side, h("b", {}, this.status.firstChild?.textContent), h("small", {}, line));
    renew(this.#ticker, [line], () => [line]);
    this.#ticker.classList.toggle("long", line.length > LONG_LINE);
    if (isNew || whole !== this.#spoken.textContent) fill(this.#spoken, whole);
    if (isNew) fill(this.#refusal);
  }

  /** @param {string} sentence It takes the place of the news until the next move. */
  object(sentence) {
    fill(this.#refusal, sentence);
    this.#refusal.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {unknown} error
   * @param {string} [words] They take the place of its own, unless it says why a jump is refused.
   */
  refuse(error, words) {
    const { texts } = this.#voice;
    const key = `jump.${problemIn(error).facts?.jump}`;
    this.object(texts.has(key) ? texts.get(key) : (words ?? texts.error(error)));
  }
}
