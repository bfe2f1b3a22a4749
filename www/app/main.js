// The page: the address says which screen is shown.

import { stateOf } from "../engine/games.js";
import { load } from "../engine.js";
import { readSeats } from "../match/seats.js";
import { TOGETHER_TEXTS } from "../rooms/texts/index.js";
import { addressOf } from "../shell/keeper.js";
import { Shell } from "../shell/shell.js";
import { carriesGame, isInvitation, recordIn } from "../storage/links.js";
import { storage } from "../storage/local.js";
import { arrivalOf, slotFor } from "../storage/received.js";
import { SaveSlot } from "../storage/save-slot.js";
import { savedGame } from "../storage/saved-games.js";
import { setting, timing } from "../storage/settings.js";
import { allowedHere, seatsHere } from "../storage/sides.js";
import { seatsFromTags } from "../table/seating.js";
import { problem } from "../texts/problem.js";
import { showHome } from "./home.js";
import { gameFromQuery, gameNamed } from "./query.js";
import { loadRooms } from "./rooms.js";
import { WAYS } from "./ways.js";

/** @import { Game } from "../engine.js" */
/** @import { Seat } from "../match/types.js" */
/** @import { Screen } from "../shell/types.js" */

const wantsMoreThanHome = () => location.hash !== "" || !/^(\?choose=|$)/.test(location.search);

export class App {
  shell = new Shell((setting) => this.#applySetting(setting), TOGETHER_TEXTS);
  /** @type {Screen | undefined} */
  #screen;
  #leaving = new AbortController();
  /** That of a screen which may hold back. */
  #address = "";
  /** @type {typeof import("./screens.js") | undefined} */
  #screens;
  /** @type {Promise<typeof import("./screens.js") | undefined> | undefined} */
  #fetching;

  async run() {
    if (wantsMoreThanHome()) this.#prefetch();
    if (!(await this.shell.start())) return;
    addEventListener("popstate", () => {
      const wanted = location.href;
      // The address has changed already, so it is put back until the person has answered.
      if (wanted === this.#address && this.#screen?.holdsBack) return;
      if (this.#screen?.holdsBack?.(() => this.goTo(wanted)))
        return history.pushState(null, "", this.#address);
      this.shell.notices.clear();
      this.follow();
    });
    // A room has ended its connections if Back brings the page out of the browser's cache.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.#screen?.holdsBack) this.follow();
    });
    addEventListener("click", (event) => this.#followLink(event));
    await this.follow();
    this.#prefetch();
  }

  async #loadScreens() {
    this.#fetching ??= import("./screens.js").catch(() => undefined);
    const screens = await this.#fetching;
    if (!screens) throw problem("no_script");
    this.#screens = screens;
    return screens;
  }

  /** A failure is told when a screen is wanted. */
  #prefetch() {
    this.#loadScreens().catch(() => {});
  }

  /**
   * Acts once a game can be shown, unless another screen has come meanwhile.
   * @template T
   * @param {() => T} act
   */
  async #whenReady(act) {
    const { signal } = this.#leaving;
    const { notices, texts } = this.shell;
    await this.#loadScreens().catch((error) =>
      notices.show(texts.error(error), { key: "address" }),
    );
    return this.#screens && !signal.aborted ? act() : undefined;
  }

  /**
   * Goes to a new game.
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot["marks"]} [marks]
   * @param {string} [id] Its identity, if another device knows it too.
   */
  async start(game, seats, marks, id) {
    const screen = await this.#whenReady(() => {
      // Back leads past a lesson that is over.
      if (!new URLSearchParams(location.search).has("learn")) this.#visit(location.pathname);
      return this.showGame(game, seats, new SaveSlot(id, { isUntouched: true, ...marks }));
    });
    if (screen) this.startAtTop();
    else game.free();
    return screen;
  }

  /**
   * Goes to a game that branches off a finished one. Its cards are known, so it counts for no result.
   * @param {string} record
   * @param {boolean} hasMoved Whether it has a move of the person's that the original has not.
   */
  async playOn(record, hasMoved) {
    const game = load(record);
    const screen = await this.start(game, seatsFromTags(game), { linkSeat: null, isCopy: true });
    screen?.markAsBranch(hasMoved);
  }

  /**
   * Goes to the game that a form describes.
   * @param {Game} game
   * @param {unknown[]} described Its seats.
   * @param {{ hints: boolean, undo: boolean }} allowed
   * @param {number} [linkSeat] The one that is played here, if the others' moves come by links.
   */
  startWith(game, described, allowed, linkSeat) {
    this.start(game, readSeats(game, described), { allowed: { ...allowed }, linkSeat });
  }

  /**
   * Goes to the game of a record from outside. Rejects if it cannot be read.
   * @param {string} text
   * @param {boolean} isLink
   */
  openRecord(text, isLink) {
    return this.#whenReady(() => {
      const arrival = arrivalOf(text, isLink);
      this.#visit(location.pathname);
      this.#showArrival(arrival);
      this.startAtTop();
    });
  }

  /**
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot} slot Its marks say who is here, and how the game is run.
   */
  showGame(game, seats, slot) {
    if (!this.#screens) throw problem("no_script");
    const { GameScreen, openMatch } = this.#screens;
    const signal = this.#leave();
    const { marks } = slot;
    const allowed = allowedHere(stateOf(game).game, marks);
    const settings = { ...timing(), ...allowed, isRead: marks.read !== undefined };
    const source = openMatch(game, seatsHere(seats, marks), settings);
    signal.addEventListener("abort", () => source.close());
    const screen = new GameScreen(this, source, slot, signal);
    this.#screen = screen;
    // The answer to a link mostly opens in a new tab, and this one must not fall behind.
    const follow = () => slot.isOvertaken && this.follow();
    storage.addEventListener("change", follow, { signal });
    return screen;
  }

  /** Shows what the address asks for, or else the home page and the reason. */
  async follow() {
    const signal = this.#leave();
    const query = new URLSearchParams(location.search);
    const way = Object.keys(WAYS).find((name) => query.has(name));
    this.#address = location.href;
    try {
      const chosen = query.has("choose") ? gameNamed(query.get("choose")) : undefined;
      if (!wantsMoreThanHome()) return showHome(this, signal, chosen);
      const { showFriends, showLesson, showSetup } = await this.#loadScreens();
      if (signal.aborted) return;
      if (carriesGame(location.hash)) {
        const record = await recordIn(location.hash);
        if (!signal.aborted) this.#showArrival(arrivalOf(record, true));
      } else if (isInvitation(location.hash) || query.has("join") || query.has("room")) {
        const { showRoom } = await loadRooms();
        if (!signal.aborted) this.#screen = showRoom(this, signal);
      } else if (query.has("saved")) {
        const saved = savedGame(query.get("saved") ?? "");
        if (!saved) throw problem("not_saved");
        await this.#showSaved(saved, signal);
      } else if (query.has("game")) {
        const { game, seats } = gameFromQuery(query);
        this.showGame(game, seats, new SaveSlot(undefined, { isUntouched: true }));
      } else if (query.has("setup")) {
        showSetup(this, gameNamed(query.get("setup")));
      } else if (way) {
        showFriends(this, way, gameNamed(query.get(way)));
      } else if (query.has("learn")) {
        showLesson(this, gameNamed(query.get("learn")), signal);
      } else {
        showHome(this, signal, chosen);
      }
    } catch (error) {
      this.shell.notices.show(this.shell.texts.error(error), { key: "address" });
      showHome(this, this.#leave());
    }
  }

  /**
   * A game that this device has held for others goes on in its room.
   * @param {import("../storage/saved-games.js").Listed} saved
   * @param {AbortSignal} signal
   */
  async #showSaved(saved, signal) {
    if (!saved.together || saved.outcome)
      return this.#showRecord(saved.record, new SaveSlot(saved.id, saved));
    const { resumeInRoom } = await loadRooms();
    if (signal.aborted) return;
    const t = this.shell.texts.get;
    const name = saved.seats[saved.linkSeat ?? -1]?.name || setting("name") || t("room.host");
    resumeInRoom(saved, name, (seat) => t("player", { number: seat + 1 }));
    this.standAt("?room");
    return this.follow();
  }

  /** @param {import("../storage/received.js").Arrival} arrival */
  #showArrival(arrival) {
    const { record, saved, stays, common, hasLostTags } = arrival;
    const { notices, texts } = this.shell;
    const take = () => this.#showRecord(record, slotFor(arrival));
    if (hasLostTags) notices.show(texts.get("notice.long_tags"));
    if (!saved || stays === "offered") return take();
    if (saved.together && !saved.outcome) {
      this.standAt(addressOf(saved.id));
      this.follow();
      return;
    }
    this.#showRecord(saved.record, new SaveSlot(saved.id, saved));
    if (stays === "stored") notices.show(texts.get("notice.old_link"));
    if (stays === "both") {
      notices.show(texts.get("notice.other_moves", { number: common + 1 }), {
        offer: [texts.get("notice.take_it"), take],
      });
    }
  }

  /**
   * @param {string} record
   * @param {SaveSlot} slot
   */
  #showRecord(record, slot) {
    const game = load(record);
    this.showGame(game, seatsFromTags(game), slot);
  }

  /**
   * Links within the page need no reload.
   * @param {MouseEvent} event
   */
  #followLink(event) {
    const link = event.target instanceof Element && event.target.closest("a");
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || link.pathname !== location.pathname || wantsNewTab) return;
    event.preventDefault();
    const go = () => this.goTo(link.href);
    if (!this.#screen?.holdsBack?.(go)) go();
  }

  /** @param {string} address It takes the place of the present one, and the screen stays. */
  standAt(address) {
    history.replaceState(null, "", address);
    this.#address = location.href;
  }

  /** @param {string} address One within this page. */
  goTo(address) {
    this.#visit(address);
    this.follow().then(() => this.startAtTop());
  }

  /** @param {string} address */
  #visit(address) {
    history.pushState(null, "", address);
    this.shell.notices.clear();
  }

  /** A new screen starts at its top, for the eye and for the keyboard. */
  startAtTop() {
    this.shell.main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Ends the present screen, and gives the signal that will end the next. */
  #leave() {
    this.#leaving.abort();
    this.#screen = undefined;
    this.#leaving = new AbortController();
    return this.#leaving.signal;
  }

  /** @param {string} name */
  #applySetting(name) {
    if (this.#screen) this.#screen.apply(name);
    else if (name === "language") this.follow();
  }
}

new App().run();
