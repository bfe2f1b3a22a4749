// The table that the page, the element and the arena all show. It draws a source and nothing else.

import { fill, focusedNear, h } from "../common/dom.js";
import { seatCount } from "../common/games.js";
import { kindOf } from "../games/kinds.js";
import { PAUSE_MILLIS } from "../source/bot-turns.js";
import { peopleIn } from "../source/seats.js";
import { Absences } from "./absences.js";
import { CallBar } from "./call-bar.js";
import { Controls } from "./controls.js";
import { Curtain } from "./curtain.js";
import { Drawer } from "./drawer.js";
import { Ending } from "./ending.js";
import { PressGuard } from "./guard.js";
import { Happenings, moved } from "./happenings.js";
import { Hindsight } from "./hindsight.js";
import { Log } from "./log.js";
import { News } from "./news.js";
import { rulesOf } from "./rules.js";
import { Speaker } from "./speaker.js";
import { Voice } from "./voice.js";

/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { Seat, Source } from "../source/types.js" */
/** @import { Happening } from "./happenings.js" */

/**
 * @typedef {object} TableSetup
 * @property {Source} source It stays open when the table is closed.
 * @property {import("../texts/index.js").Texts} texts
 * @property {number} [pace] 1 is the normal speed.
 * @property {boolean} [replayOnly] It shows the replay even if the game is not over.
 * @property {PressGuard} [guard] One that watches the whole page.
 * @property {boolean} [isRead] Whether what the last move brought was read before.
 * @property {() => void} [onread]
 * @property {() => void} [onrematch]
 * @property {(record: string) => void} [onplayon] Starts a game of its own from a point of the replay.
 * @property {import("./speaker.js").SoundSwitch} [sound] Without it, the table is silent.
 * @property {boolean} [isRelaxed] Whether calls are made without time pressure.
 * @property {(seat: number) => import("../common/dom.js").Child[]} [whenAway] What can be done about a seat then.
 */

/** A replay without a record goes back this far at most. */
const MOST_STATES_KEPT = 2000;

export class Table {
  element = h("div", { class: "table", part: "table" });
  /** @type {Hindsight | undefined} */
  #hindsight;
  #statesShown = /** @type {State[]} */ ([]);
  /** Whether the board was last drawn just after a press, and so takes no move. */
  #isHeld = false;
  #closing = new AbortController();
  #source;
  #kind;
  #replayOnly;
  #onplayon;
  #guard;
  #voice;
  #news;
  #curtain;
  #controls;
  #board;
  #absences;
  #log;
  #callBar;
  #ending;
  #speaker;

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
    this.isRelaxed = setup.isRelaxed ?? false;
    this.#source = source;
    this.#kind = kind;
    this.#replayOnly = setup.replayOnly;
    this.#onplayon = setup.onplayon;
    this.#guard = guard;
    this.#voice = voice;
    this.#news = news;
    this.#curtain = curtain;
    this.#controls = controls;
    this.#absences = new Absences(voice, setup.whenAway);
    this.#log = new Log(voice, (event) => news.describe(event));
    this.#board = kind.create({
      voice,
      play: (move) => this.#isHeld || this.#replayOnly || controls.lay(move, this.isRelaxed),
      allowsHints: source.allowsHints !== false,
      protect: (control) => guard.protect(control),
      losingMoves: () => controls.adviser.losingMoves(),
      pace: () => this.pace,
    });

    this.typed = controls.typed;
    /** The row of buttons, to which a page may add its own. */
    this.actions = controls.element;
    this.drawer = new Drawer(voice);
    /** The column beside the board, to which a page may add too. */
    this.side = fill(
      this.drawer.element,
      this.#log.element,
      this.typed.element,
      rulesOf(state, voice),
    );
    this.#callBar = new CallBar(voice, (isCaught) => controls.settle(isCaught));
    this.#speaker = new Speaker(setup.sound, kind, voice);
    const { actions, side } = this;
    const onclose = () => this.#render([]);
    this.#ending = new Ending({
      kind,
      voice,
      guard,
      actions,
      side,
      onclose,
      onrematch: setup.onrematch,
    });
    actions.append(this.#speaker.button, this.drawer.button);
    const layers = [
      this.#board.element,
      curtain.element,
      this.#callBar.element,
      this.#ending.element,
    ];
    const layout = h(
      "div",
      { class: "layout" },
      news.element,
      this.#absences.element,
      h("div", { class: "stage", part: "board" }, ...layers),
      h("div", { class: "controls", part: "controls" }, actions),
      side,
    );
    this.element.lang = texts.tag;
    this.element.dataset.game = state.game;
    this.element.append(layout);
  }

  /** Where the replay stands, once the end screen has made way for it. */
  get bookmark() {
    return this.#ending.isShown ? undefined : this.#hindsight?.bookmark;
  }

  /**
   * Shows the game. The element must be in the page by now.
   * @param {import("./hindsight.js").Bookmark} [bookmark]
   */
  open(bookmark) {
    const [source, { signal }] = [this.#source, this.#closing];
    const happenings = new Happenings(source);
    source.addEventListener("change", () => this.#changed(happenings.next()), { signal });
    source.addEventListener("failure", (event) => this.#news.refuse(Object(event).detail), {
      signal,
    });
    const release = () => (this.#isHeld || this.#controls.isHeld) && this.#render([]);
    this.#guard.addEventListener("release", release, { signal });
    this.#advance(moved(source.state.moves === 0 ? source.events : []));
    if (bookmark) this.#hindsight?.returnTo(bookmark);
  }

  /**
   * A move from a program, as if the person at the screen had read all and then made it.
   * @param {string} move
   */
  async play(move) {
    if (this.#source.legal_moves.length > 0 && this.#curtain.isDown) {
      this.#curtain.skipAll();
      this.#source.resume?.();
    }
    await this.#source.play(move);
  }

  /** Lets the replay play by itself. */
  watch() {
    this.#ending.close();
    this.#hindsight?.replay.watch();
  }

  close() {
    this.#closing.abort();
    this.#controls.close();
    this.#board.destroy?.();
    this.#hindsight?.close();
  }

  /** @param {Happening | undefined} happening */
  #changed(happening) {
    this.#voice.meet(seatsOf(this.#source));
    if (!happening) return this.#render([]);
    if (happening.kind === "undone" || happening.kind === "restarted") this.#curtain.skipAll();
    this.#advance(happening);
  }

  /**
   * The game is in another position.
   * @param {Happening} happening
   */
  #advance(happening) {
    const { state } = this.#source;
    const earlier = this.#statesShown.filter(({ moves }) => moves < state.moves);
    this.#statesShown = [...earlier.slice(-MOST_STATES_KEPT), state];
    this.#hindsight?.close();
    this.#hindsight = undefined;
    this.#ending.clear();
    if (state.outcome || this.#replayOnly) this.#lookBack(happening.told.length > 0);
    this.#tell(happening);
  }

  /** @param {boolean} hasJustEnded */
  #lookBack(hasJustEnded) {
    const [source, seats, { outcome }] = [this.#source, seatsOf(this.#source), this.#source.state];
    const hindsight = new Hindsight({
      source,
      seats,
      shown: this.#statesShown,
      kind: this.#kind,
      voice: this.#voice,
      guard: this.#guard,
      drawer: this.drawer,
      onplayon: this.#onplayon,
      onstep: (news) => {
        if (this.#ending.isShown) this.#ending.close();
        this.#tell(moved(news));
      },
    });
    this.#hindsight = hindsight;
    this.actions.parentElement?.before(hindsight.replay.element);
    this.actions.prepend(hindsight.playOnButton ?? "", hindsight.reviewButton);
    this.side.prepend(hindsight.side);
    const isCheered = hasJustEnded && peopleIn(seats).includes(outcome?.winner ?? -1);
    const sheet = this.#curtain.closingSheet();
    if (outcome) this.#ending.show(outcome, sheet, isCheered, hindsight.reviewButton);
    if (this.#replayOnly) this.#ending.close();
  }

  /**
   * Another position is to be shown.
   * @param {Happening} happening
   */
  #tell({ kind, told, shown, wasLaid }) {
    const [{ legal_moves, laid }, voice] = [this.#source, this.#voice];
    const verdict = this.#hindsight?.update();
    const call = laid && laid.seat !== voice.you ? voice.about(laid.seat, "call.open") : "";
    this.#controls.reset();
    if (kind === "undone") this.#news.say(voice.t("undone"));
    else this.#news.tell(verdict?.better ? [] : told, verdict?.words ?? call);
    this.#speaker.tell(shown, legal_moves.length > 0 && voice.isAlone);
    this.#render(shown, wasLaid);
  }

  /**
   * @param {GameEvent[]} news
   * @param {boolean} [wasLaid]
   */
  #render(news, wasLaid = false) {
    const [source, replay, seats] = [this.#source, this.#hindsight?.replay, seatsOf(this.#source)];
    const hadFocus = this.element.contains(focusedNear(this.element));
    const people = peopleIn(seats);
    this.#curtain.render(people.length > 0 && !replay);
    const { laid = null, events } = source;
    const state = replay?.state ?? laid?.state ?? source.state;
    const eventCount = replay?.eventCount ?? events.length;
    const last = events.findLast(({ type }, index) => index < eventCount && type === "move");
    const legal = this.#curtain.isDown || replay ? [] : source.legal_moves;
    this.#isHeld = this.#guard.isHolding && legal.length > 0;

    const isOwn = people.includes(laid?.seat ?? -1);
    const lost = source.disconnected ? this.#voice.t("disconnected") : undefined;
    const due = laid && isOwn ? this.#voice.about(laid.seat, "call.due") : undefined;
    this.#news.showStatus(state, this.#hindsight?.place ?? lost ?? due);
    this.#absences.render(seats, source.state.outcome !== null);
    this.#log.show(events, eventCount, (replay ?? source).state.moves);
    // Before the device is handed on, its holder needs a moment to see what they drew.
    const pace = people.length > 1 ? Math.max(1, this.pace) : this.pace;
    this.#controls.render(legal, replay !== undefined, PAUSE_MILLIS * pace);
    this.#board.element.inert = this.#curtain.isDown || this.#ending.isShown;
    // Last, since a board may measure the page.
    this.#board.render({
      state,
      legal: this.#isHeld ? [] : legal,
      news,
      wasLaid,
      lastMove: laid?.move ?? (last?.type === "move" ? last.move : undefined),
      hint: this.#hindsight?.hint ?? this.#controls.hint,
    });
    const takesFocus =
      hadFocus && !this.side.contains(focusedNear(this.element)) && (isOwn || legal.length === 0);
    this.#callBar.render(laid, { isOwn, isRelaxed: this.isRelaxed, takesFocus });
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
    if (this.#callBar.element.contains(focused)) return;
    if (home.contains(focused) && !focused?.closest("[hidden]")) return;
    const onBoard = () =>
      board.querySelector("button[tabindex='0']:not([aria-disabled])") ??
      board.querySelector("button[tabindex='0']") ??
      board.querySelector("button:not([tabindex='-1'])");
    const target = curtain.querySelector("button") ?? (this.#hindsight ? null : onBoard());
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
