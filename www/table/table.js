// The table that the page, the element and the arena all show. It draws a source and nothing else.

import { focusedNear, h } from "../common/dom.js";
import { seatCount } from "../common/games.js";
import { kindOf } from "../games/kinds.js";
import { PAUSE_MILLIS } from "../source/bot-turns.js";
import { Follower } from "../source/follower.js";
import { historyOf } from "../source/history.js";
import { peopleIn } from "../source/seats.js";
import { Absences } from "./absences.js";
import { Controls } from "./controls.js";
import { Curtain } from "./curtain.js";
import { PressGuard } from "./guard.js";
import { Log } from "./log.js";
import { News } from "./news.js";
import { Replay } from "./replay.js";
import { rulesOf } from "./rules.js";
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
  element = h("div", { class: "table", part: "table" });
  /** @type {Replay | undefined} */
  #replay;
  #statesShown = /** @type {State[]} */ ([]);
  /** Whether the board was last drawn just after a press, and so takes no move. */
  #isHeld = false;
  #closing = new AbortController();
  #source;
  #replayOnly;
  #guard;
  #voice;
  #news;
  #curtain;
  #controls;
  #board;
  #absences;
  #log;

  /** @param {TableSetup} setup */
  constructor(setup) {
    const { source, texts, isRead = false, guard = new PressGuard(this.element) } = setup;
    const { state } = source;
    const [kind, voice] = [kindOf(state.game), new Voice(texts.of(state.game), seatsOf(source))];
    const news = new News(kind, voice);
    const onchange = () => {
      this.#render([]);
      if (this.#curtain.isRead) setup.onread?.();
    };
    const curtain = new Curtain({ source, kind, voice, guard, isRead, onchange });
    const controls = new Controls({
      source,
      kind,
      voice,
      guard,
      curtain,
      news,
      onhint: () => this.#render([]),
    });
    this.pace = setup.pace ?? 1;
    this.#source = source;
    this.#replayOnly = setup.replayOnly;
    this.#guard = guard;
    this.#voice = voice;
    this.#news = news;
    this.#curtain = curtain;
    this.#controls = controls;
    this.#absences = new Absences(voice, setup.whenAway);
    this.#log = new Log(voice, (event) => news.describe(event));
    this.#board = kind.create({
      voice,
      play: (move) => this.#isHeld || this.#replayOnly || controls.play(move),
      protect: (control) => guard.protect(control),
      losingMoves: () => controls.adviser.losingMoves(),
      pace: () => this.pace,
    });

    this.typed = controls.typed;
    /** The row of buttons, to which a page may add its own. */
    this.actions = controls.element;
    /** The column beside the board, to which a page may add too. */
    this.side = h(
      "div",
      { class: "side", part: "side" },
      this.#log.element,
      this.typed.element,
      rulesOf(state, voice),
    );
    const layout = h(
      "div",
      { class: "layout" },
      news.element,
      h("div", { class: "stage", part: "board" }, this.#board.element, curtain.element),
      h("div", { class: "controls", part: "controls", hidden: setup.replayOnly }, this.actions),
      this.side,
    );
    this.element.lang = texts.language;
    this.element.dataset.game = state.game;
    this.element.append(this.#absences.element, layout);
  }

  /** Shows the game. The element must be in the page by now. */
  open() {
    const [source, { signal }] = [this.#source, this.#closing];
    const follower = new Follower(source);
    source.addEventListener("change", () => this.#changed(follower.next()), { signal });
    source.addEventListener("failure", (event) => this.#news.refuse(Object(event).detail), {
      signal,
    });
    const release = () => (this.#isHeld || this.#controls.isHeld) && this.#render([]);
    this.#guard.addEventListener("release", release, { signal });
    this.#advance(source.state.moves === 0 ? source.events : []);
  }

  /** Lets the replay play by itself. */
  watch() {
    this.#replay?.watch();
  }

  close() {
    this.#closing.abort();
    this.#controls.close();
    this.#board.destroy?.();
    this.#replay?.close();
  }

  /** @param {ReturnType<Follower["next"]>} change */
  #changed({ news, isUndo }) {
    this.#voice.meet(seatsOf(this.#source));
    if (isUndo) this.#curtain.skipAll();
    if (isUndo || news.length > 0) this.#advance(news);
    else this.#render([]);
    if (isUndo) this.#news.say(this.#voice.t("undone"));
  }

  /**
   * The game is in another position.
   * @param {GameEvent[]} news
   */
  #advance(news) {
    const { state, events } = this.#source;
    const earlier = this.#statesShown.filter(({ moves }) => moves < state.moves);
    this.#statesShown = [...earlier.slice(-MOST_STATES_KEPT), state];
    this.#replay?.close();
    this.#replay = undefined;
    this.side.querySelector(".closing")?.remove();
    if (state.outcome || this.#replayOnly) {
      const [only = null, another] = peopleIn(seatsOf(this.#source));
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
    this.#controls.reset();
    this.#news.tell(news);
    this.#render(news);
  }

  /** @param {GameEvent[]} news */
  #render(news) {
    const [source, replay, seats] = [this.#source, this.#replay, seatsOf(this.#source)];
    const hadFocus = this.element.contains(focusedNear(this.element));
    const people = peopleIn(seats);
    this.#curtain.render(people.length > 0 && !replay);
    const [state, events] = [replay?.state ?? source.state, source.events];
    const eventCount = replay?.eventCount ?? events.length;
    const last = events.findLast(({ type }, index) => index < eventCount && type === "move");
    const legal = this.#curtain.isDown || replay ? [] : source.legal_moves;
    this.#isHeld = this.#guard.isHolding && legal.length > 0;

    this.#news.showStatus(state, replay?.place);
    this.#absences.render(seats, source.state.outcome !== null);
    this.#log.show(events, eventCount, state.moves);
    // Before the device is handed on, its holder needs a moment to see what they drew.
    const pace = people.length > 1 ? Math.max(1, this.pace) : this.pace;
    this.#controls.render(legal, replay !== undefined, PAUSE_MILLIS * pace);
    this.#board.element.inert = this.#curtain.isDown;
    // Last, since a board may measure the page.
    this.#board.render({
      state,
      legal: this.#isHeld ? [] : legal,
      news,
      lastMove: last?.type === "move" ? last.move : undefined,
      hint: this.#controls.hint,
    });
    if (hadFocus) this.#keepFocus();
  }

  /** Gives the keyboard a place again when its control has gone. */
  #keepFocus() {
    const [board, curtain, focused] = [
      this.#board.element,
      this.#curtain.element,
      focusedNear(this.element),
    ];
    const home = this.#curtain.isDown ? curtain : this.element;
    if (home.contains(focused) && !focused?.closest("[hidden]")) return;
    const onBoard = () =>
      board.querySelector("button[tabindex='0']:not([aria-disabled])") ??
      board.querySelector("button:not([tabindex='-1'])");
    const target = curtain.querySelector("button") ?? (this.#replay ? null : onBoard());
    (target instanceof HTMLElement ? target : this.#news.status).focus({ preventScroll: true });
    curtain.querySelector(".headline")?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A source that names no seats has the others elsewhere.
 * @param {Source} source
 * @returns {Seat[]}
 */
function seatsOf(source) {
  if (source.seats) return source.seats;
  const { game, options } = source.state;
  return Array.from({ length: seatCount(game, options) }, (_, seat) => ({
    remote: seat !== source.seat,
  }));
}
