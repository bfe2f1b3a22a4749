// The table that the page, the element and the arena all show. It draws a source and nothing else.

import { button, fill, focusedNear, h, set } from "../common/dom.js";
import { seatCount } from "../common/games.js";
import { delay } from "../common/waiting.js";
import { kindOf } from "../games/kinds.js";
import { PAUSE_MILLIS } from "../source/bot-turns.js";
import { Follower } from "../source/follower.js";
import { historyOf } from "../source/history.js";
import { isOnly } from "../source/match.js";
import { peopleIn } from "../source/seats.js";
import { Absences } from "./absences.js";
import { Adviser } from "./advice.js";
import { Curtain } from "./curtain.js";
import { PressGuard } from "./guard.js";
import { Log } from "./log.js";
import { Replay } from "./replay.js";
import { rulesOf } from "./rules.js";
import { MoveField, spelling } from "./typed.js";
import { Voice } from "./voice.js";

/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { Seat, Source } from "../source/types.js" */

/**
 * @typedef {object} TableSetup
 * @property {Source} source It stays open when the table is closed.
 * @property {import("../texts/index.js").Texts} texts
 * @property {number} [pace] 1 is the normal speed.
 * @property {boolean} [replayOnly] It shows the replay even if the game is not over.
 * @property {PressGuard} [guard] One that watches the whole page.
 * @property {boolean} [isRead] Whether what the last move brought was read before.
 * @property {() => void} [onread]
 * @property {(seat: number) => import("../common/dom.js").Child[]} [whenAway] What can be done about a seat then.
 */

/** A replay without a record goes back this far at most. */
const MOST_STATES_KEPT = 2000;

export class Table {
  #status = h("p", { class: "status", part: "status", role: "status", tabindex: -1 });
  #ticker = h("p", { class: "ticker", "aria-live": "polite" });
  #refusal = h("p", { class: "refusal", role: "alert" });
  /** @type {Replay | undefined} */
  #replay;
  /** @type {string | undefined} */
  #hint;
  #statesShown = /** @type {State[]} */ ([]);
  /** Ends with each position, and with it the wait for a hint or an automatic move. */
  #moment = new AbortController();
  #closing = new AbortController();
  #source;
  #replayOnly;
  #follower;
  #adviser;
  #kind;
  #voice;
  #board;
  #curtain;
  #log;
  #hintButton;
  #undoButton;
  #absences;
  #guard;
  /** Whether the board was last drawn just after a press, and so takes no move. */
  #isHeld = false;
  #awaitsAutomatic = false;
  #hadFocus = false;
  #hasJustUndone = false;

  /** @param {TableSetup} setup */
  constructor({
    source,
    texts,
    pace = 1,
    replayOnly = false,
    guard,
    isRead = false,
    onread,
    whenAway,
  }) {
    const { state } = source;
    this.element = h("div", {
      class: "table",
      part: "table",
      lang: texts.language,
      "data-game": state.game,
    });
    this.#guard = guard ?? new PressGuard(this.element);
    this.pace = pace;
    this.#source = source;
    this.#replayOnly = replayOnly;
    this.#follower = new Follower(source);
    this.#adviser = new Adviser(source);
    this.#kind = kindOf(state.game);
    this.#voice = new Voice(texts.of(state.game), this.#seats);
    this.#board = this.#kind.create({
      voice: this.#voice,
      play: (move) => this.#isHeld || this.#play(move),
      protect: (control) => this.#guard.protect(control),
      losingMoves: () => this.#adviser.losingMoves(),
      pace: () => this.pace,
    });
    this.#curtain = new Curtain({
      source,
      kind: this.#kind,
      voice: this.#voice,
      guard: this.#guard,
      isRead,
      onchange: () => {
        this.#render([]);
        if (this.#curtain.isRead) onread?.();
      },
    });
    this.#absences = new Absences(this.#voice, whenAway);
    this.#log = new Log(this.#voice, (event) => this.#describe(event));
    this.#hintButton = button(texts.get("hint"), () => this.#giveHint());
    this.#undoButton = button(texts.get("undo"), () => this.#undo());
    this.typed = new MoveField(this.#voice, this.#kind.example, (text) => this.#playTyped(text));

    /** The row of buttons, to which a page may add its own. */
    this.actions = h("div", { class: "actions" }, this.#hintButton, this.#undoButton);
    /** The column beside the board, to which a page may add too. */
    this.side = h("div", { class: "side", part: "side" });
    fill(this.side, this.#log.element, this.typed.element, rulesOf(state, this.#voice));
    const layout = h(
      "div",
      { class: "layout" },
      h("div", { class: "news" }, this.#status, this.#ticker, this.#refusal),
      h("div", { class: "stage", part: "board" }, this.#board.element, this.#curtain.element),
      h("div", { class: "controls", part: "controls" }, this.actions),
      this.side,
    );
    this.element.append(this.#absences.element, layout);
  }

  /** Shows the game. The element must be in the page by now. */
  open() {
    const [source, { signal }] = [this.#source, this.#closing];
    source.addEventListener("change", () => this.#changed(), { signal });
    source.addEventListener("failure", (event) => this.#refuse(Object(event).detail), { signal });
    const release = () => {
      const wasHeld = this.#isHeld || this.#hasJustUndone;
      this.#hasJustUndone = false;
      if (wasHeld) this.#render([]);
    };
    this.#guard.addEventListener("release", release, { signal });
    this.#advance(source.state.moves === 0 ? source.events : []);
  }

  close() {
    this.#closing.abort();
    this.#moment.abort();
    this.#board.destroy?.();
    this.#replay?.close();
    this.#adviser.close();
  }

  /**
   * A source that names no seats has the others elsewhere.
   * @returns {Seat[]}
   */
  get #seats() {
    const { seats, seat, state } = this.#source;
    const unnamed = (/** @type {unknown} */ _, /** @type {number} */ each) => ({
      remote: each !== seat,
    });
    return seats ?? Array.from({ length: seatCount(state.game, state.options) }, unnamed);
  }

  /** @param {string} move */
  async #play(move) {
    if (this.#curtain.element.hasChildNodes() || this.#replayOnly) return;
    try {
      await this.#source.play(move);
      this.typed.element.reset();
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {string} text */
  #playTyped(text) {
    const voices = this.#voice.texts.inAllLanguages().map((texts) => new Voice(texts, this.#seats));
    this.#play(spelling(text, this.#source.legal_moves, this.#kind, voices));
  }

  #undo() {
    const [source, { t }] = [this.#source, this.#voice];
    const undo = () => source.undo?.().catch((error) => this.#refuse(error));
    if (!source.canUndo || this.#hasJustUndone) return;
    this.#hasJustUndone = this.#guard.isHolding;
    if (source.undoKeepsSecrets === false)
      this.#curtain.confirm(t("undo.seen"), t("undo.anyway"), undo);
    else undo();
  }

  /** @param {unknown} error */
  #refuse(error) {
    fill(this.#refusal, this.#voice.texts.error(error));
    this.#refusal.scrollIntoView({ block: "nearest" });
  }

  async #giveHint() {
    if (this.#hintButton.ariaDisabled === "true") return;
    const [{ t }, { signal }] = [this.#voice, this.#moment];
    fill(this.#refusal);
    fill(this.#ticker, t("hint.thinking"));
    try {
      const move = await this.#adviser.hint(signal);
      this.#hint = move;
      const worded = this.#kind.moveInWords?.(move, this.#voice) ?? move;
      fill(this.#ticker, t("hint.is", { move: worded }));
      this.#render([]);
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
  }

  /** @param {GameEvent} event */
  #describe(event) {
    if (event.type === "end") return this.#voice.resultAndReason(event);
    const own = this.#kind.describe?.(event, this.#voice);
    if (own !== undefined || event.type !== "move") return own;
    const move = this.#kind.moveInWords?.(event.move, this.#voice) ?? event.move;
    return this.#voice.about(event.seat, "plays", { move });
  }

  #changed() {
    const { news, isUndo } = this.#follower.next();
    this.#voice.meet(this.#seats);
    if (isUndo) this.#curtain.skipAll();
    if (isUndo || news.length > 0) this.#advance(news);
    else this.#render([]);
  }

  /**
   * The game is in another position.
   * @param {GameEvent[]} news
   */
  #advance(news) {
    const { state, events } = this.#source;
    const earlier = this.#statesShown.filter(({ moves }) => moves < state.moves);
    this.#statesShown = [...earlier.slice(-MOST_STATES_KEPT), state];
    this.#hadFocus = this.element.contains(focusedNear(this.element));
    this.#replay?.close();
    this.#replay = undefined;
    this.side.querySelector(".closing")?.remove();
    if (state.outcome || this.#replayOnly) {
      const [only = null, another] = peopleIn(this.#seats);
      // A game that is over has no secrets: without one owner, show each hand as it is played.
      const history = historyOf(this.#source, this.#statesShown, another ? null : only);
      this.#replay = new Replay(history, events, this.#voice, (step) => this.#tell(step));
      // Above all that changes its height, so that the buttons stay under the finger.
      this.element.lastElementChild?.prepend(this.#replay.element);
      if (state.outcome) this.side.prepend(this.#curtain.closingSheet() || "");
    }
    this.#tell(news);
  }

  /**
   * Another position is to be shown.
   * @param {GameEvent[]} news
   */
  #tell(news) {
    this.#hint = undefined;
    this.#moment.abort();
    [this.#moment, this.#awaitsAutomatic] = [new AbortController(), false];
    const told = news.filter((event) => event.type !== "end").map((event) => this.#describe(event));
    fill(this.#ticker, told.filter(Boolean).join(" "));
    fill(this.#refusal);
    this.#render(news);
  }

  /** @param {GameEvent[]} news */
  #render(news) {
    const [source, replay] = [this.#source, this.#replay];
    const hadFocus = this.#hadFocus || this.element.contains(focusedNear(this.element));
    this.#hadFocus = false;
    const people = peopleIn(this.#seats);
    const isCovered = this.#curtain.render(people.length > 0 && !replay);
    const [state, events] = [replay?.state ?? source.state, source.events];
    const eventCount = replay?.eventCount ?? events.length;
    const last = events.findLast(({ type }, index) => index < eventCount && type === "move");
    const lastMove = last?.type === "move" ? last.move : undefined;
    const legal = isCovered || replay ? [] : source.legal_moves;
    this.#isHeld = this.#guard.isHolding && legal.length > 0;
    this.#board.render({
      state,
      legal: this.#isHeld ? [] : legal,
      news,
      lastMove,
      hint: this.#hint,
    });
    this.#board.element.inert = isCovered;
    this.#absences.render(this.#seats, source.state.outcome !== null);
    this.#log.show(events, eventCount, state.moves);

    const status = state.outcome
      ? this.#voice.resultAndReason(state.outcome)
      : (replay?.place ?? this.#voice.about(state.to_move ?? 0, "turn"));
    if (this.#status.textContent !== status) fill(this.#status, status);
    set(this.#status, { "data-outcome": state.outcome && (state.outcome.winner ?? "draw") });
    const hasHints = !replay && source.allowsHints !== false;
    set(this.#hintButton, { "aria-disabled": legal.length === 0, hidden: !hasHints });
    const hasUndo = !this.#replayOnly && source.canUndo !== undefined;
    set(this.#undoButton, {
      "aria-disabled": !source.canUndo || this.#hasJustUndone,
      hidden: !hasUndo,
    });
    this.typed.element.hidden = !!replay;
    // What one person has typed is not for the next to see.
    if (typeof source.handover === "number") this.typed.element.reset();
    if (hadFocus) this.#keepFocus(isCovered);

    const { automatic = "" } = this.#kind;
    if (!isOnly(automatic, legal) || this.#awaitsAutomatic) return;
    this.#awaitsAutomatic = true;
    // Before the device is handed on, its holder needs a moment to see what they drew.
    const pace = people.length > 1 ? Math.max(1, this.pace) : this.pace;
    delay(PAUSE_MILLIS * pace, this.#moment.signal).then(
      () => this.#play(automatic),
      () => {},
    );
  }

  /**
   * Gives the keyboard a place again when its control has gone.
   * @param {boolean} isCovered
   */
  #keepFocus(isCovered) {
    const focused = focusedNear(this.element);
    const isLost = !this.element.contains(focused) || focused?.closest("[hidden]");
    if (isCovered ? this.#curtain.element.contains(focused) : !isLost) return;
    const [board, curtain] = [this.#board.element, this.#curtain.element];
    const target =
      curtain.querySelector("button") ??
      board.querySelector("button[tabindex='0']:not([aria-disabled])") ??
      board.querySelector("button:not([tabindex='-1'])");
    (target instanceof HTMLElement && !this.#replay ? target : this.#status).focus({
      preventScroll: true,
    });
    curtain.querySelector(".headline")?.scrollIntoView({ block: "nearest" });
  }
}
