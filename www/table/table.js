// The table that the page, the element and the arena all show: a board with everything round it.

import { boardOf } from "../boards/index.js";
import { button, fill, focusedNear, h, set } from "../common/dom.js";
import { stateOf } from "../common/games.js";
import { moveField, rulesOf } from "./help.js";
import { Log } from "./log.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { Voice } from "./voice.js";

/** @import { GameEvent } from "../engine/api-types.js" */

/** How long the computer takes, against the normal speed. */
export const PACES = { slow: 2, normal: 1, fast: 0.35, instant: 0 };

/** @typedef {keyof typeof PACES} Speed */

/**
 * @typedef {object} TableSetup
 * @property {import("../engine.js").Game} game The table frees it when it is closed.
 * @property {import("./seats.js").Seat[]} seats
 * @property {import("../texts/index.js").Texts} texts
 * @property {Speed} [speed]
 * @property {number} [watched] Whose cards to show while no person is at the table.
 * @property {boolean} [replayOnly] Nobody moves, even if the game is not over.
 * @property {(news: GameEvent[]) => void} [onchange] After each move, and with no news after an undo.
 */

export class Table {
  #status = h("p", { class: "status", part: "status", role: "status", tabindex: -1 });
  #ticker = h("p", { class: "ticker", "aria-live": "polite" });
  #refusal = h("p", { class: "refusal", role: "alert" });
  #curtain = h("div", { class: "curtain" });
  /** What must be read before play goes on. */
  #interludes = /** @type {HTMLElement[]} */ ([]);
  /** @type {Replay | undefined} */
  #replay;
  /** @type {string | undefined} */
  #hint;
  #setup;
  #voice;
  #kind;
  #board;
  #log;
  #hintButton;
  #undoButton;
  #typed;

  /** @param {TableSetup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#voice = new Voice(setup.texts, setup.seats);
    const { t } = this.#voice;
    this.session = new Session(setup.game, setup.seats, {
      moved: (news, moversNews) => this.#moved(news, moversNews),
      failed: (error) => this.#refuse(error),
    });
    this.session.pace = PACES[setup.speed ?? "normal"];
    this.#kind = boardOf(this.session.state.game);
    this.#board = this.#kind.create({
      voice: this.#voice,
      play: (move) => this.#play(move),
      losingMoves: () => this.session.losingMoves(),
      pace: () => this.session.pace,
    });
    this.#log = new Log(this.#voice, this.session.history, (event) => this.#describe(event));
    this.#hintButton = button(t("hint"), () => this.#giveHint());
    this.#undoButton = button(t("undo"), () => this.#undo());
    this.#typed = moveField(this.#voice, this.#kind.example, (move) => this.#play(move));
    /** The row of buttons, to which a page may add its own. */
    this.actions = h(
      "div",
      { class: "actions" },
      ...(setup.replayOnly ? [] : [this.#hintButton, this.#undoButton]),
    );
    /** The column beside the board, to which a page may add too. */
    this.side = h(
      "div",
      { class: "side", part: "side" },
      this.#log.element,
      this.#typed,
      rulesOf(this.session.state, this.#voice),
    );
    const news = h("div", { class: "news" }, this.#status, this.#ticker, this.#refusal);
    const stage = h("div", { class: "stage", part: "board" }, this.#board.element, this.#curtain);
    const layout = h(
      "div",
      { class: "layout" },
      news,
      stage,
      h("div", { class: "controls", part: "controls" }, this.actions),
      this.side,
    );
    this.element = h("div", { class: "table", part: "table", lang: setup.texts.language }, layout);
  }

  /** Shows the game and lets the computer begin. The element must be in the page by now. */
  open() {
    const { history, state } = this.session;
    // A key that is held down must not go on to press whatever gets the focus next.
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    if (state.moves > 0 && !this.#setup.replayOnly) this.#stopAgain();
    this.#update(state.moves === 0 ? history : []);
  }

  /** @param {Speed} speed */
  set speed(speed) {
    this.session.pace = PACES[speed];
  }

  close() {
    this.#board.destroy?.();
    this.#replay?.close();
    this.session.close();
  }

  /** @param {string} move */
  #play(move) {
    if (this.#interludes.length > 0 || this.#setup.replayOnly) return false;
    try {
      this.session.playForPerson(move);
      return true;
    } catch (error) {
      this.#refuse(error);
      return false;
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    fill(this.#refusal, this.#voice.texts.error(error));
    this.#refusal.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {GameEvent[]} news
   * @param {GameEvent[]} moversNews
   */
  #moved(news, moversNews) {
    this.#stopFor(moversNews);
    this.#update(news);
    this.#setup.onchange?.(news);
  }

  /** @param {GameEvent[]} news Some of it may have to be read before play goes on. */
  #stopFor(news) {
    // With nobody at the table to read on, or nothing left to wait for, play does not stop.
    if (!this.session.canUndo || this.session.state.outcome) return;
    this.#interludes = news.flatMap((event) => this.#kind.interlude?.(event, this.#voice) ?? []);
  }

  /** What the last move brought may not have been read, and anybody may hold the device by now. */
  #stopAgain() {
    const { session } = this;
    const markup = () => this.#interludes.map((interlude) => interlude.outerHTML).join();
    this.#stopFor(session.history.slice(session.moveStarts.at(-1)));
    const forEverybody = markup();
    this.#stopFor(session.lastMoversNews);
    if (markup() !== forEverybody) {
      this.#interludes.unshift(
        this.#handoverTo(session.moveAt(session.state.moves - 1)?.seat ?? 0),
      );
    }
  }

  /** @param {number} seat */
  #handoverTo(seat) {
    return h("p", { class: "headline" }, this.#voice.about(seat, "handover"));
  }

  #undo() {
    if (!this.session.canUndo) return;
    this.#replay?.close();
    this.#replay = undefined;
    this.#interludes = [];
    this.session.undo();
    this.#update([]);
    this.#setup.onchange?.([]);
  }

  async #giveHint() {
    if (this.#hintButton.ariaDisabled === "true") return;
    const { t } = this.#voice;
    fill(this.#refusal);
    fill(this.#ticker, t("hint.thinking"));
    const move = await this.session.hint();
    this.#hint = move;
    fill(this.#ticker, t("hint.is", { move: this.#kind.moveInWords?.(move, this.#voice) ?? move }));
    this.#render([]);
  }

  /** @param {GameEvent} event */
  #describe(event) {
    if (event.type === "end") return this.#voice.resultAndReason(event);
    if (this.#kind.describe) return this.#kind.describe(event, this.#voice);
    return event.type === "move" ? this.#voice.about(event.seat, "plays", event) : undefined;
  }

  /**
   * The position has changed.
   * @param {GameEvent[]} news
   */
  #update(news) {
    if (!this.#replay && (this.session.state.outcome || this.#setup.replayOnly)) {
      this.#replay = new Replay(this.session, this.#voice, (wasOneForward) => {
        const from = this.session.moveStarts[(this.#replay?.moves ?? 0) - 1];
        this.#update(wasOneForward ? this.session.history.slice(from, this.#eventsShown) : []);
      });
      // Above all that changes its height, so that the buttons stay under the finger.
      this.element.firstElementChild?.prepend(this.#replay.element);
    }
    this.#hint = undefined;
    this.#typed.reset();
    const told = news.filter((event) => event.type !== "end").map((event) => this.#describe(event));
    fill(this.#ticker, told.filter(Boolean).join(" "));
    fill(this.#refusal);
    this.#log.show(this.#eventsShown);
    this.#render(news);
  }

  get #eventsShown() {
    return this.session.moveStarts[this.#replay?.moves ?? -1] ?? this.session.history.length;
  }

  /** @param {GameEvent[]} news */
  #render(news) {
    const { session } = this;
    const hadFocus = this.element.contains(focusedNear(this.element));
    const state = this.#stateShown();
    const isCovered = this.#renderCurtain();
    const legal = isCovered || this.#replay ? [] : session.legal;
    const lastMove = session.moveAt(state.moves - 1)?.move;
    this.#board.render({ state, legal, news, lastMove, hint: this.#hint });
    this.#board.element.inert = isCovered;

    const turn = this.#voice.about(state.to_move ?? 0, "turn");
    const status = state.outcome
      ? this.#voice.resultAndReason(state.outcome)
      : (this.#replay?.place ?? turn);
    if (this.#status.textContent !== status) fill(this.#status, status);
    set(this.#status, { "data-outcome": state.outcome && (state.outcome.winner ?? "draw") });
    set(this.#hintButton, { "aria-disabled": legal.length === 0, hidden: !!this.#replay });
    set(this.#undoButton, { "aria-disabled": !session.canUndo });
    this.#typed.hidden = !!this.#replay;

    if (hadFocus) this.#keepFocus(isCovered);
    if (!isCovered && !this.#replay) session.goOn();
  }

  #stateShown() {
    const watched = this.session.people.length > 0 ? null : this.#setup.watched;
    if (!this.#replay) return stateOf(this.session.game, this.session.viewer ?? watched);
    // A game that is over has no secrets: without one owner, show each hand as it is played.
    const { game } = this.#replay;
    return stateOf(game, this.session.owner ?? stateOf(game).to_move);
  }

  /** Shows what must be read or confirmed first, and answers whether there is any such thing. */
  #renderCurtain() {
    const { t, about } = this.#voice;
    const [interlude] = this.#interludes;
    /**
     * @param {HTMLElement} content
     * @param {string} label
     * @param {() => unknown} act
     */
    const show = (content, label, act) => {
      const onclick = () => {
        act();
        this.#render([]);
      };
      const go = button(label, onclick, { class: "button primary" });
      const panel = h(
        "div",
        { class: "panel", role: "group", "aria-label": content.firstChild?.textContent },
        content,
        go,
      );
      fill(this.#curtain, panel);
    };
    if (interlude) {
      show(interlude, t("continue"), () => this.#interludes.shift());
    } else if (this.session.awaitsHandover && !this.#replay) {
      const seat = this.session.state.to_move ?? 0;
      show(this.#handoverTo(seat), about(seat, "handover.ready"), () =>
        this.session.confirmHandover(),
      );
    } else {
      fill(this.#curtain);
    }
    this.#renderClosingSheet();
    return this.#curtain.hasChildNodes();
  }

  /** What would have been an interlude stands beside the board when the game is over. */
  #renderClosingSheet() {
    this.side.querySelector(".closing")?.remove();
    const { state, history, moveStarts } = this.session;
    if (!state.outcome) return;
    const sheets = history
      .slice(moveStarts.at(-1))
      .map((event) => this.#kind.interlude?.(event, this.#voice));
    if (sheets.some(Boolean)) this.side.prepend(h("div", { class: "closing" }, ...sheets));
  }

  /**
   * Gives the keyboard a place again when its control has gone.
   * @param {boolean} isCovered
   */
  #keepFocus(isCovered) {
    if (!isCovered && this.element.contains(focusedNear(this.element))) return;
    const board = this.#board.element;
    const target =
      this.#curtain.querySelector("button") ??
      board.querySelector("button[tabindex='0']:not([aria-disabled])") ??
      board.querySelector("button:not([tabindex='-1'])");
    (target instanceof HTMLElement ? target : this.#status).focus({ preventScroll: true });
    this.#curtain.querySelector(".headline")?.scrollIntoView({ block: "nearest" });
  }
}
