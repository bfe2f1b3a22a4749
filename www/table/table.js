// The table that the page, the element and the arena all show. It draws a source and nothing else.

import { fill, h, set } from "../common/dom.js";
import { lastMoveStart } from "../engine/games.js";
import { winnersOf } from "../engine/table.js";
import { peopleIn } from "../match/seats.js";
import { detailOf, onUpdate, sightOf } from "../match/updates.js";
import { absences } from "./absences.js";
import { callBar } from "./call-bar.js";
import { Callout } from "./callout.js";
import { Controls } from "./controls.js";
import { Drawer } from "./drawer.js";
import { Ending } from "./ending.js";
import { focusKeeper } from "./focus.js";
import { PressGuard } from "./guard.js";
import { Interruptions } from "./interruptions.js";
import { kindOf } from "./kinds.js";
import { Log } from "./log.js";
import { News } from "./news.js";
import { PostGame } from "./post-game.js";
import { Reporter } from "./report.js";
import { rulesInForce, rulesOf } from "./rules.js";
import { speaker } from "./speaker.js";
import { unseenIn } from "./step.js";
import { turnTime } from "./turn-time.js";
import { Voice } from "./voice.js";

/** @import { Step } from "./step.js" */
/** @import { Kind } from "./types.js" */
/** @import { Source, Update } from "../match/types.js" */

/**
 * @typedef {object} TableSetup
 * @property {Source} source It stays open when the table is closed.
 * @property {import("../texts/index.js").Texts} texts
 * @property {number} [pace] 1 is the normal speed.
 * @property {boolean} [replayOnly] It shows the replay even if the game is not over.
 * @property {PressGuard} [guard] One that watches the whole page.
 * @property {boolean} [isRead] Whether what the last move brought was read before.
 * @property {() => void} [onread]
 * @property {() => void} [onreplay] The replay shows another position.
 * @property {() => void} [onrematch]
 * @property {(record: string, hasMoved: boolean) => void} [onplayon] Starts a game of its own from a point of
 *   the replay, perhaps with a better move made.
 * @property {import("./speaker.js").SoundSwitch} [sound] Without it, the table is silent.
 * @property {boolean} [isRelaxed] Whether calls are made without time pressure.
 * @property {boolean} [isFlat] Whether the screen lies among the players, who read it from all sides.
 * @property {boolean} [isOnlooker] A spectator who sees each score sheet until the next move.
 * @property {HTMLElement} [whenAway] A button that is shown while somebody is away.
 */

/**
 * What all parts of a table work with.
 * @typedef {{ source: Source, kind: Kind, voice: Voice, guard: PressGuard }} Parts
 */

export class Table {
  element = h("div", { class: "table", part: "table" });
  /** @type {PostGame | undefined} */
  #postGame;
  /** Whether the board was last drawn just after a press, and so takes no move. */
  #isHeld = false;
  /** Whether the last change of position was an undo. */
  #wasUndone = false;
  #closing = new AbortController();
  #source;
  #setup;
  #news;
  #reporter;
  #callout;
  #interruptions;
  #controls;
  #board;
  #absences;
  #turnTime;
  #log;
  #callBar;
  #ending;
  #speaker;
  #keepingFocus;

  /** @param {TableSetup} setup */
  constructor(setup) {
    const { source, texts, isRead = false, guard = new PressGuard(this.element) } = setup;
    const { state } = source;
    const kind = kindOf(state.game);
    const voice = new Voice(texts.of(state.game), source.seats);
    const shared = { source, kind, voice, guard };
    const news = new News(voice);
    const drawer = new Drawer(voice);
    const render = () => this.#render();
    const onchange = () => {
      // A question must not wait behind the drawer.
      if (interruptions.isBlocking) drawer.toggle(false);
      render();
      if (this.isRead) setup.onread?.();
    };
    const { isOnlooker = false } = setup;
    const hasReader = () =>
      (isOnlooker || peopleIn(source.seats).length > 0) &&
      !source.state.outcome &&
      !setup.replayOnly;
    const interruptions = new Interruptions({ ...shared, isRead, isOnlooker, hasReader, onchange });
    const controls = new Controls({ ...shared, interruptions, news, drawer, onhint: render });
    this.pace = setup.pace ?? 1;
    this.isRelaxed = setup.isRelaxed ?? false;
    this.#source = source;
    this.#setup = { ...setup, ...shared };
    this.#news = news;
    this.#reporter = new Reporter(shared);
    this.#interruptions = interruptions;
    this.#controls = controls;
    this.#absences = absences(shared, setup.whenAway);
    this.#turnTime = turnTime(shared);
    news.element.append(this.#turnTime.element);
    this.#log = new Log(voice, (event) => this.#reporter.describe(event));
    const playAll = (/** @type {string[]} */ moves) => {
      if (!this.#isHeld && !setup.replayOnly) controls.lay(moves, this.isRelaxed);
    };
    this.#board = kind.create({
      voice,
      play: (move) => playAll([move]),
      playAll,
      allowsHints: source.allowsHints !== false,
      protect: (control) => guard.protect(control),
      losingMoves: () => controls.adviser.losingMoves(),
      pace: () => this.pace,
      isFlat: setup.isFlat,
    });

    this.#callout = new Callout(this.#board.element);

    this.typed = controls.typed;
    /** The row of buttons, to which a page may add its own. */
    this.actions = controls.element;
    this.drawer = drawer;
    /** The column beside the board, to which a page may add too. */
    this.side = this.drawer.element;
    const inForce = rulesInForce(state.game, state.options, voice.texts);
    const rules = rulesOf(state.game, state.options, voice.texts);
    fill(this.side, this.#log.element, this.typed.opener, this.typed.element, inForce, rules);
    this.#callBar = callBar(shared, news);
    this.#speaker = speaker(shared, setup.sound);
    const { actions, side } = this;
    this.#ending = new Ending({ ...this.#setup, actions, side, onclose: render });
    /** The button for the next game, if there is one. */
    this.again = this.#ending.again;
    actions.append(this.#speaker.button, this.drawer.button);
    const layers = [this.#board, this.#callout, this.#ending, interruptions].map(
      (part) => part.element,
    );
    const layout = h(
      "div",
      { class: kind.hasCalls ? "layout with-calls" : "layout" },
      news.element,
      this.#absences.element,
      h("div", { class: "stage", part: "board" }, ...layers, controls.skipButton),
      this.#callBar.element,
      h("div", { class: "controls", part: "controls" }, actions),
      side,
      ...(setup.isFlat ? news.rim() : []),
    );
    this.element.classList.toggle("flat", setup.isFlat === true);
    const isWholePage = setup.guard !== undefined;
    this.#keepingFocus = focusKeeper(this.element, news.status, isWholePage);
    set(this.element, { lang: texts.tag, "data-game": state.game, "data-look": kind.look });
    this.element.append(layout);
  }

  /** Whether what the last move brought has been read. */
  get isRead() {
    return this.#interruptions.isRead;
  }

  /** Where the replay stands, once the end screen has made way for it. */
  get bookmark() {
    return this.#ending.isShown ? undefined : this.#postGame?.bookmark;
  }

  /**
   * Shows the game. The element must be in the page by now.
   * @param {import("./post-game.js").Bookmark} [bookmark]
   */
  open(bookmark) {
    const source = this.#source;
    const { signal } = this.#closing;
    onUpdate(source, (update) => this.#follow(update), signal);
    source.addEventListener("failure", (event) => this.#news.refuse(detailOf(event)), { signal });
    const release = () => {
      if (this.#isHeld || this.#controls.hasJustUndone) this.#render();
    };
    this.#setup.guard.addEventListener("release", release, { signal });
    const wake = () => source.seats[source.seat ?? -1]?.standIn && source.wake?.();
    this.element.addEventListener("click", wake, { signal });
    // Whoever looks at the screen next may be somebody else.
    const putDown = () => document.hidden && source.putDown?.();
    document.addEventListener("visibilitychange", putDown, { signal });
    this.#follow({ type: "move", events: source.state.moves === 0 ? source.events : [] });
    // An earlier table may have paused it for something that is no longer shown.
    if (!this.#interruptions.isBlocking) source.resume?.();
    if (bookmark) this.#postGame?.returnTo(bookmark);
  }

  /**
   * A move from a program, as if the person at the screen had read all and then made it.
   * @param {string} move
   */
  async play(move) {
    const { legal_moves, events } = this.#source;
    if (legal_moves.length > 0 && this.#interruptions.isBlocking)
      this.#interruptions.readUpTo(events.length);
    await this.#source.play(move);
  }

  /**
   * Shows a sign at a seat for a moment, if the board has a place for that.
   * @param {number} seat
   * @param {string} sign
   */
  showAt(seat, sign) {
    this.#board.showAt?.(seat, sign);
  }

  /** @param {number} moves */
  replayAt(moves) {
    this.#postGame?.replay.jumpTo(moves);
  }

  /** Lets the replay play by itself. */
  watch() {
    this.#ending.close();
    this.#postGame?.replay.watch();
  }

  close() {
    this.#closing.abort();
    this.#controls.close();
    this.#callout.close();
    this.#turnTime.close();
    this.#board.destroy?.();
    this.#postGame?.close();
  }

  /** @param {Update} update */
  #follow(update) {
    const { type, events } = update;
    this.#setup.voice.meet(this.#source.seats);
    this.#interruptions.follow(type);
    if (type === "seats" || type === "catchable") return this.#render();
    if (this.#source.isSkipping) return;
    this.#wasUndone = type === "undo";
    this.#postGame?.close();
    this.#postGame = undefined;
    this.#ending.clear();
    if (this.#source.state.outcome || this.#setup.replayOnly) this.#lookBack(events.length > 0);
    this.#showAnew(unseenIn(update));
  }

  /** @param {boolean} hasJustEnded */
  #lookBack(hasJustEnded) {
    const { seats, state, events, record } = this.#source;
    const { outcome } = state;
    if (!record) return;
    const postGame = new PostGame({
      ...this.#setup,
      record,
      drawer: this.drawer,
      onstep: (news) => {
        if (this.#ending.isShown) this.#ending.close();
        this.#showAnew({ news, wasLaid: false });
        this.#setup.onreplay?.();
      },
    });
    this.#postGame = postGame;
    this.actions.parentElement?.before(postGame.replay.element);
    this.#speaker.button.after(postGame.reviewButton, postGame.playOnButton ?? "");
    this.side.prepend(postGame.side);
    // In a room a win is everybody's to see.
    const isShared = seats.some(({ kind }) => kind === "guest") && outcome?.winner !== null;
    const isOwn = winnersOf(outcome).some((seat) => this.#isOwn(seat));
    const isCheered = hasJustEnded && (isShared || isOwn);
    if (outcome) this.#ending.show(outcome, events, isCheered);
    if (this.#setup.replayOnly) this.#ending.close();
  }

  /**
   * Another position is to be shown, or the same to another viewer.
   * @param {Step} step
   */
  #showAnew(step) {
    this.#postGame?.update();
    this.#controls.reset();
    this.#render(step);
    this.#speaker.tell(step.news, this.isTurn && this.#setup.voice.isAlone);
  }

  get isTurn() {
    const { seat, legal_moves } = this.#source;
    return legal_moves.length > 0 && sightOf(this.#source).state.to_move === seat;
  }

  /** What stands in the heading in place of whose turn it is. */
  get #heading() {
    const { laid, disconnected, waiting, isSkipping } = this.#source;
    const { kind, voice } = this.#setup;
    const { t, about } = voice.brief;
    const { reader, event } = this.#interruptions;
    if (this.#postGame) return this.#postGame.place;
    if (disconnected) return t("disconnected");
    if (waiting) return t("paused");
    if (isSkipping) return t("skipping");
    if (laid && this.#isOwn(laid.seat)) return about(laid.seat, "call.due");
    if (this.isTurn && this.#source.turnTime) return undefined;
    if (event && kind.roundWinner?.(event) !== undefined) return t("round.over");
    return reader === null ? undefined : about(reader, "for.reader");
  }

  /**
   * @param {number} eventCount How many events lead to the position shown.
   * @returns {import("./report.js").Report}
   */
  #newsAfter(eventCount) {
    const { hint } = this.#controls;
    const { events, isSkipping } = this.#source;
    const verdict = this.#postGame?.verdict;
    if (verdict) return { line: verdict.line, whole: `${verdict.line} ${verdict.words ?? ""}` };
    if (this.#postGame) return this.#reporter.lastMoveIn(events, eventCount);
    if (this.#interruptions.event || isSkipping) return { line: "" };
    if (hint && !hint.move) return { line: hint.words };
    const undone = this.#wasUndone && { line: this.#setup.voice.t("undone") };
    const report = undone || this.#reporter.latest();
    return hint ? { line: report.line, whole: hint.words } : report;
  }

  /** @param {number} seat */
  #isOwn(seat) {
    return this.#source.seats[seat]?.kind === "local";
  }

  /** @param {Step} [step] */
  #render(step) {
    this.#keepingFocus(() => this.#draw(step), this.#postGame ? undefined : this.#board.element);
  }

  /**
   * Draws what the present viewer may see. It changes nothing in the game, and keeps nothing of an
   * earlier viewer.
   * @param {Step} [step] What has led here, if the position or the viewer is new.
   */
  #draw(step) {
    const source = this.#source;
    const replay = this.#postGame?.replay;
    this.#interruptions.render();
    const { laid, events } = source;
    const state = replay?.state ?? sightOf(source).state;
    const eventCount = replay?.eventCount ?? events.length;
    const last = eventCount > 0 ? events[lastMoveStart(events, eventCount)] : undefined;
    const legal = this.#interruptions.isBlocking || replay ? [] : source.legal_moves;
    const isTurn = legal.length > 0 && this.isTurn;
    const verdict = this.#postGame?.verdict;
    const advice = verdict ? { move: verdict.better, words: verdict.words } : this.#controls.hint;
    this.#isHeld = this.#setup.guard.isHolding && legal.length > 0;

    this.#news.showStatus(state, this.#heading);
    this.#news.show(this.#newsAfter(eventCount), step !== undefined);
    this.#absences.render();
    this.#turnTime.render();
    this.#log.show(events, eventCount, (replay ?? source).state.moves);
    this.#controls.render(isTurn, replay !== undefined);
    this.element.classList.toggle("own-turn", isTurn);
    this.#board.element.inert = this.#interruptions.isCovering || this.#ending.isShown;
    this.#ending.element.inert = this.#interruptions.isCovering;
    // Last, since a board may measure the page.
    this.#board.render({
      state,
      legal: this.#isHeld ? [] : legal,
      ...(step ?? { news: [], wasLaid: false }),
      lastMove: laid?.move ?? (last?.type === "move" ? last.move : undefined),
      hint: advice?.move,
      befallen: replay ? [] : this.#reporter.befallen(),
    });
    this.#callBar.render(this.isRelaxed);
    this.#callout.show(advice?.move && !this.#board.element.inert ? advice.words : undefined);
  }
}
