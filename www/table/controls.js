// What the person at the screen can do: move, type a move, ask for a hint, undo, and skip to the end.

import { button, fill, h, icon, set } from "../common/dom.js";
import { buttonRow, named } from "../common/forms.js";
import { Adviser } from "./advice.js";
import { moveField } from "./typed.js";

/**
 * @typedef {object} ControlsSetup
 * @property {import("./interruptions.js").Interruptions} interruptions
 * @property {import("./news.js").News} news
 * @property {import("./drawer.js").Drawer} drawer
 * @property {() => void} onhint There is more to say about a hint.
 */

const BACK_ARROW = "M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-3";
const BULB = "M9 18h6M10 22h4M9 15c0-2-3-3-3-7a6 6 0 0112 0c0 4-3 5-3 7z";

export class Controls {
  /**
   * What this viewer was told in this position. It has no move while that is worked out.
   * @type {{ move?: string, words: string } | undefined}
   */
  hint;
  /** Ends with each position and viewer, and with it the wait for a hint. */
  #position = new AbortController();
  /** A game on another device takes a moment to answer. */
  #isSending = false;
  #setup;
  #hintButton;
  #undoButton;
  #jumpButton;
  /**
   * The viewer's moves in this position, and in the one before.
   * @type {{ now: string[], before: string[] }}
   */
  #legal = { now: [], before: [] };
  /** Undo then waits for the guard's release. */
  hasJustUndone = false;

  /** @param {import("./table.js").Parts & ControlsSetup} setup */
  constructor(setup) {
    const { source, voice } = setup;
    this.#setup = setup;
    this.adviser = new Adviser(setup);
    this.#hintButton = button(icon(BULB), () => this.#giveHint(), { class: "button hint-button" });
    this.#hintButton.append(voice.t("hint"));
    this.#undoButton = button("", () => this.#undo(), {
      class: "button undo",
      ...named(voice.t("undo")),
    });
    fill(this.#undoButton, icon(BACK_ARROW), h("span", {}, voice.t("undo")));
    /** It lies on the board, where the hand was. */
    this.skipButton = button(voice.t("skip"), () => source.skip?.(), {
      class: "button main skip-button",
    });
    this.#jumpButton = button(voice.t("jump"), () => this.#jump(), { class: "button jump-button" });
    this.element = buttonRow(
      this.#undoButton,
      this.#hintButton,
      source.jumpers && this.#jumpButton,
    );
    this.typed = moveField(setup, (move) => this.#playTyped(move));
  }

  /** @param {string} move */
  async #playTyped(move) {
    const isMade = await this.#send(move, () => this.#setup.source.play(move));
    if (isMade) this.typed.element.reset();
  }

  /**
   * Moves that were chosen on the board, one after another. A call that one owes is left open.
   * @param {string[]} moves It stops before a later one that is not legal by then.
   * @param {boolean} isRelaxed
   */
  async lay(moves, isRelaxed) {
    const { source, kind } = this.#setup;
    for (const [index, move] of moves.entries()) {
      if (index > 0 && !source.legal_moves.includes(move)) return;
      const send = () => (kind.hasCalls ? source.lay(move, isRelaxed) : source.play(move));
      const isMade = await this.#send(move, send);
      if (!isMade) return;
    }
  }

  /** Another position is shown, or the same to another viewer. */
  reset() {
    this.#position.abort();
    this.#position = new AbortController();
    this.hint = undefined;
    this.#legal = { now: this.#setup.source.legal_moves, before: this.#legal.now };
    // What one person has typed is not for the next to see.
    if (typeof this.#setup.source.handover === "number") this.typed.element.reset();
  }

  /**
   * @param {boolean} isTurn Whether the viewer is to move, and nothing covers the board.
   * @param {boolean} isReplay
   */
  render(isTurn, isReplay) {
    const { source, guard } = this.#setup;
    this.hasJustUndone &&= guard.isHolding;
    const hasHints = !isReplay && source.allowsHints !== false;
    const isDisabled = !source.canUndo || this.hasJustUndone;
    set(this.#hintButton, { "aria-disabled": !isTurn, hidden: !hasHints });
    set(this.#undoButton, { "aria-disabled": isDisabled, hidden: source.canUndo === undefined });
    this.#jumpButton.hidden = isReplay;
    this.typed.element.hidden = isReplay;
    this.typed.opener.hidden = isReplay;
    if (source.canSkip && this.skipButton.hidden) guard.protect(this.skipButton);
    this.skipButton.hidden = !source.canSkip || this.#setup.interruptions.isBlocking;
  }

  close() {
    this.#position.abort();
    this.adviser.close();
  }

  /**
   * Answers whether the move was made.
   * @param {string} move
   * @param {() => Promise<void>} send
   */
  async #send(move, send) {
    const { source, voice, interruptions, news } = this.#setup;
    if (typeof source.handover === "number")
      news.object(voice.brief.about(source.handover, "handover"));
    if (interruptions.isBlocking || this.#isSending) return false;
    this.#isSending = true;
    try {
      await send();
      return true;
    } catch (error) {
      const last = source.events.findLast((event) => event.type === "move");
      const mover = source.laid?.seat ?? last?.seat ?? null;
      const isLate = this.#legal.before.includes(move) && !source.disconnected;
      if (isLate && mover !== null && mover !== source.seat)
        news.object(voice.brief.about(mover, "quicker"));
      else news.refuse(error);
      return false;
    } finally {
      this.#isSending = false;
    }
  }

  #jump() {
    const { source, voice, interruptions, news } = this.#setup;
    interruptions.askWhoJumps((seat) =>
      source
        .jump?.(seat)
        .catch((error) => news.refuse(error, voice.brief.about(seat, "jump.none"))),
    );
  }

  #undo() {
    const { source, voice, guard, interruptions, news } = this.#setup;
    if (!source.canUndo || this.hasJustUndone) return;
    this.hasJustUndone = guard.isHolding;
    const undo = () => source.undo().catch((error) => news.refuse(error));
    const confirm = (/** @type {string} */ why) =>
      interruptions.confirm(voice.t(why), voice.t("undo.anyway"), undo);
    if (source.state.outcome) confirm("undo.over");
    else if (source.undoKeepsSecrets === false) confirm("undo.seen");
    else undo();
  }

  async #giveHint() {
    const isThinking = this.hint && !this.hint.move;
    if (isThinking || this.#hintButton.ariaDisabled === "true") return;
    const { voice, news, onhint } = this.#setup;
    const { signal } = this.#position;
    this.hint = { words: voice.t("hint.thinking") };
    onhint();
    try {
      this.hint = await this.adviser.hint(signal);
      onhint();
    } catch (error) {
      if (signal.aborted) return;
      this.hint = undefined;
      onhint();
      news.refuse(error);
    }
  }
}
