// The page: the address says which screen is shown.

import { infoOf } from "../common/games.js";
import { carriesGame, fragmentAmid, recordIn } from "../common/links.js";
import { load } from "../engine.js";
import { Guest } from "../net/guest.js";
import { peopleIn, readSeats, seatsAround, seatsByLinks } from "../source/seats.js";
import { storage } from "../storage/local.js";
import { arrivalOf, slotFor } from "../storage/received.js";
import { SaveSlot } from "../storage/save-slot.js";
import { savedGame } from "../storage/saved-games.js";
import { timing } from "../storage/settings.js";
import { openShownMatch, seatsFromTags } from "../table/seating.js";
import { problem } from "../texts/problem.js";
import { pairingProblem, TOGETHER_TEXTS } from "../texts/together.js";
import { showFriends } from "./friends.js";
import { GameScreen } from "./game-screen.js";
import { showHome } from "./home.js";
import { showLesson } from "./lesson.js";
import { gameFromQuery } from "./query.js";
import { showSetup } from "./setup.js";
import { Shell } from "./shell.js";
import { Hosting } from "./together/hosting.js";
import { Joining } from "./together/joining.js";
import { isClaimed } from "./together/one-tab.js";

/** @import { Game } from "../engine.js" */
/** @import { GameId } from "../engine/types.js" */
/** @import { Seat } from "../source/types.js" */

/** @typedef {{ apply(setting: string): void }} Screen One that takes up a changed setting itself. */

export class App {
  shell = new Shell((setting) => this.#applySetting(setting), [TOGETHER_TEXTS]);
  /** @type {Screen | undefined} */
  #screen;
  #leaving = new AbortController();

  async run() {
    if (!(await this.shell.start())) return;
    addEventListener("popstate", () => {
      this.shell.notices.clear();
      this.follow();
    });
    addEventListener("click", (event) => this.#followLink(event));
    await this.follow();
  }

  /**
   * Goes to a new game.
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot["marks"]} [marks]
   */
  start(game, seats, marks) {
    // Back leads past a lesson that is over.
    if (!new URLSearchParams(location.search).has("learn")) this.#visit(location.pathname);
    const slot = new SaveSlot(undefined, { isUntouched: true, ...marks });
    const screen = this.showGame(game, seats, slot);
    this.#startAtTop();
    return screen;
  }

  /**
   * Goes to a game that branches off a finished one. Its cards are known, so it counts for no result.
   * @param {string} record
   * @param {boolean} hasMoved Whether it has a move of the person's that the original has not.
   */
  playOn(record, hasMoved) {
    const game = load(record);
    const screen = this.start(game, seatsFromTags(game), { linkSeat: null, isCopy: true });
    screen.offerWayBack();
    if (hasMoved) screen.list();
  }

  /**
   * Goes to the game that a form describes, or to its lobby if this device holds it for others.
   * @param {Game} game
   * @param {unknown[]} described Its seats.
   * @param {{ hints: boolean, undo: boolean }} allowed
   * @param {boolean} isTogether
   */
  startWith(game, described, allowed, isTogether) {
    const seats = readSeats(game, described, ["guest"]);
    if (!isTogether) return this.start(game, seats, { allowed: { ...allowed } });
    const linkSeat = peopleIn(seats)[0] ?? null;
    this.start(game, seats, { linkSeat, together: { ...allowed, waiting: true } });
  }

  /**
   * Shows the game of the host at the other end, once that has given this device a seat.
   * @param {import("../net/wire.js").Channel & { close(): void }} channel
   * @param {string} name
   * @param {AbortSignal} signal Ends with the screen that has made the channel.
   */
  async visit(channel, name, signal) {
    const guest = new Guest(channel, name);
    signal.addEventListener("abort", () => [guest.close(), channel.close()]);
    await guest.ready;
    // The invitation is used up.
    history.replaceState(null, "", "?join");
    if (!infoOf(guest.state.game)) {
      guest.close();
      throw problem("guest_outdated");
    }
    this.#screen = new GameScreen(this, guest, signal);
  }

  /**
   * Goes to the game of a record from outside. Throws if it cannot be read.
   * @param {string} text
   * @param {boolean} isLink
   */
  openRecord(text, isLink) {
    const arrival = arrivalOf(text, isLink);
    this.#visit(location.pathname);
    this.#showArrival(arrival);
    this.#startAtTop();
  }

  /**
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot} slot Its marks say who is here, and how the game is run.
   * @param {boolean} [hosts] Whether to take guests, if the marks say so.
   */
  showGame(game, seats, slot, hosts = true) {
    const [signal, { linkSeat, together, allowed, read }] = [this.#leave(), slot.marks];
    const isHost = hosts && together;
    const seated = isHost ? seatsAround(seats, linkSeat, "guest") : seatsByLinks(seats, linkSeat);
    const switches = isHost ? { hints: false, undo: false, ...together } : allowed;
    const settings = { ...timing(), ...switches, isRead: read !== undefined };
    const source = openShownMatch(game, seated, settings);
    const hosting = isHost ? new Hosting(this.shell, source, signal) : undefined;
    signal.addEventListener("abort", () => source.close());
    const screen = new GameScreen(this, source, signal, { source, slot, hosting });
    this.#screen = screen;
    // The answer to a link mostly opens in a new tab, and this one must not fall behind.
    const isSided = () => typeof savedGame(slot.id)?.linkSeat === "number";
    const follow = () => !isHost && slot.isOvertaken && isSided() && this.follow();
    storage.addEventListener("change", follow, { signal });
    return screen;
  }

  /** Shows what the address asks for, or else the home page and the reason. */
  async follow() {
    const signal = this.#leave();
    const query = new URLSearchParams(location.search);
    try {
      if (carriesGame(location.hash)) {
        const record = await recordIn(location.hash);
        if (!signal.aborted) this.#showArrival(arrivalOf(record, true));
      } else if (fragmentAmid(location.hash, "join") || query.has("join")) {
        this.#screen = new Joining(this, location.hash, signal);
      } else if (query.has("saved")) {
        const saved = savedGame(query.get("saved") ?? "");
        if (!saved) throw problem("not_saved");
        if (saved.together && (await isClaimed(saved.id))) throw pairingProblem("other_tab");
        if (signal.aborted) return;
        this.#showRecord(saved.record, new SaveSlot(saved.id, saved));
      } else if (query.has("game")) {
        const { game, seats } = gameFromQuery(query);
        this.showGame(game, seats, new SaveSlot(undefined, { isUntouched: true }));
      } else if (query.has("setup")) {
        showSetup(this, /** @type {GameId} */ (query.get("setup")));
      } else if (query.has("friends")) {
        showFriends(this, /** @type {GameId} */ (query.get("friends")));
      } else if (query.has("learn")) {
        showLesson(this, /** @type {GameId} */ (query.get("learn")), signal);
      } else if (query.has("together")) {
        showSetup(this, /** @type {GameId} */ (query.get("together")), true);
      } else {
        showHome(this, signal);
      }
    } catch (error) {
      this.shell.notices.show(this.shell.texts.error(error), { key: "address" });
      showHome(this, this.#leave());
    }
  }

  /** @param {import("../storage/received.js").Arrival} arrival */
  #showArrival(arrival) {
    const { record, saved, stays, common, hasLostTags } = arrival;
    const { notices, texts } = this.shell;
    const take = () => this.#showRecord(record, slotFor(arrival));
    if (hasLostTags) notices.show(texts.get("notice.long_tags"));
    if (!saved || stays === "offered") return take();
    // A game that is hosted here stays so, but its record opens for looking, with no guests.
    this.#showRecord(saved.record, new SaveSlot(saved.id, saved), false);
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
   * @param {boolean} [hosts]
   */
  #showRecord(record, slot, hosts = true) {
    const game = load(record);
    this.showGame(game, seatsFromTags(game), slot, hosts);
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
    this.goTo(link.href);
  }

  /** @param {string} address One within this page. */
  goTo(address) {
    this.#visit(address);
    this.follow().then(() => this.#startAtTop());
  }

  /** @param {string} address */
  #visit(address) {
    history.pushState(null, "", address);
    this.shell.notices.clear();
  }

  /** A new screen starts at its top, for the eye and for the keyboard. */
  #startAtTop() {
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

  /** @param {string} setting */
  #applySetting(setting) {
    if (this.#screen) this.#screen.apply(setting);
    else if (setting === "language") this.follow();
  }
}

new App().run();
