// What the person at the screen can do: move, type a move, ask for a hint, and undo.

import { button, h, set } from "../common/dom.js";
import { delay } from "../common/waiting.js";
import { owesCall, withCall } from "../source/laid.js";
import { isOnly } from "../source/match.js";
import { Adviser } from "./advice.js";
import { Coach } from "./coach/words.js";
import { MoveField, spelling } from "./typed.js";

/**
 * @typedef {object} ControlsSetup
 * @property {import("../source/types.js").Source} source
 * @property {import("../games/types.js").Kind} kind
 * @property {import("./voice.js").Voice} voice
 * @property {import("./guard.js").PressGuard} guard
 * @property {import("./curtain.js").Curtain} curtain
 * @property {import("./news.js").News} news
 * @property {() => void} onhint
 */

const RETRY_MILLIS = 1000;

export class Controls {
  /** The move that was suggested in this position. */
  hint = /** @type {string | undefined} */ (undefined);
  /** Ends with each position, and with it the wait for a hint or an automatic move. */
  #position = new AbortController();
  /** Whether the last frame left only the move that is no decision. */
  #isForced = false;
  #awaitsAutomatic = false;
  /** A game on another device takes a moment to answer. */
  #isSending = false;
  #setup;
  #hintButton;
  #undoButton;
  #hasJustUndone = false;

  /** @param {ControlsSetup} setup */
  constructor(setup) {
    const { source, kind, voice } = setup;
    this.#setup = setup;
    this.adviser = new Adviser(source, new Coach(kind, voice));
    this.#hintButton = button(voice.t("hint"), () => this.#giveHint());
    this.#undoButton = button(voice.t("undo"), () => this.#undo(), { class: "button undo" });
    this.element = h("div", { class: "actions" }, this.#hintButton, this.#undoButton);
    this.typed = new MoveField(voice, kind.example, (text) =>
      this.play(spelling(text, source.legal_moves, kind, voice.inAllLanguages())),
    );
  }

  /** @param {string} move */
  async play(move) {
    if (await this.#send(() => this.#setup.source.play(move))) this.typed.element.reset();
  }

  /**
   * A move that was chosen on the board. If it owes a call, that is left open.
   * @param {string} move
   * @param {boolean} isRelaxed
   */
  lay(move, isRelaxed) {
    const { source, kind } = this.#setup;
    if (!kind.hasCalls) return this.#send(() => source.play(move));
    const owes = owesCall(move, source.legal_moves);
    // Where nobody could catch, the call comes free.
    return this.#send(
      () => source.lay?.(move, isRelaxed) ?? source.play(owes ? withCall(move) : move),
    );
  }

  /** @param {boolean} isCaught */
  settle(isCaught) {
    const { source, news } = this.#setup;
    source.settle?.(isCaught).catch((error) => news.refuse(error));
  }

  /** Another position is shown. */
  reset() {
    this.#position.abort();
    [this.#position, this.#awaitsAutomatic, this.hint] = [new AbortController(), false, undefined];
  }

  /**
   * @param {string[]} legal
   * @param {boolean} isReplay
   * @param {number} pause How long to wait before a move that is no decision.
   */
  render(legal, isReplay, pause) {
    const { source, kind, guard } = this.#setup;
    this.#hasJustUndone &&= guard.isHolding;
    const [hasHints, hasUndo] = [
      !isReplay && source.allowsHints !== false,
      source.canUndo !== undefined,
    ];
    set(this.#hintButton, { "aria-disabled": legal.length === 0, hidden: !hasHints });
    set(this.#undoButton, {
      "aria-disabled": !source.canUndo || this.#hasJustUndone,
      hidden: !hasUndo,
    });
    this.typed.element.hidden = isReplay;
    // What one person has typed is not for the next to see.
    if (typeof source.handover === "number") this.typed.element.reset();
    this.#isForced = isOnly(kind.automatic, legal);
    if (kind.automatic && this.#isForced) this.#moveAfter(pause, kind.automatic).catch(() => {});
  }

  /** Whether a button waits for the guard's release. */
  get isHeld() {
    return this.#hasJustUndone;
  }

  close() {
    this.#position.abort();
    this.adviser.close();
  }

  /**
   * Answers whether the move was made.
   * @param {() => Promise<void>} move
   */
  async #send(move) {
    const { curtain, news } = this.#setup;
    if (curtain.isDown || this.#isSending) return false;
    this.#isSending = true;
    try {
      await move();
      return true;
    } catch (error) {
      news.refuse(error);
      return false;
    } finally {
      this.#isSending = false;
    }
  }

  /**
   * @param {number} pause
   * @param {string} move
   */
  async #moveAfter(pause, move) {
    if (this.#awaitsAutomatic) return;
    this.#awaitsAutomatic = true;
    const { signal } = this.#position;
    await delay(pause, signal);
    // No button makes this move, so it must outlast another request in its way, and being lost.
    while (this.#isForced && !(await this.#send(() => this.#setup.source.play(move))))
      await delay(RETRY_MILLIS, signal);
    if (!signal.aborted) this.#awaitsAutomatic = false;
  }

  #undo() {
    const { source, voice, guard, curtain, news } = this.#setup;
    if (!source.canUndo || this.#hasJustUndone) return;
    this.#hasJustUndone = guard.isHolding;
    const undo = () => source.undo?.().catch((error) => news.refuse(error));
    if (source.undoKeepsSecrets === false)
      curtain.confirm(voice.t("undo.seen"), voice.t("undo.anyway"), undo);
    else undo();
  }

  async #giveHint() {
    if (this.#hintButton.ariaDisabled === "true") return;
    const [{ voice, news, onhint }, { signal }] = [this.#setup, this.#position];
    news.say(voice.t("hint.thinking"));
    try {
      const { move, words } = await this.adviser.hint(signal);
      this.hint = move;
      news.say(words);
      onhint();
    } catch (error) {
      if (!signal.aborted) news.refuse(error);
    }
  }
}
