// The page: the address says which screen is shown.

import { load } from "../engine.js";
import { peopleIn } from "../source/seats.js";
import { seatsFromTags } from "../table/seating.js";
import { problem } from "../texts/problem.js";
import { showFriends } from "./friends.js";
import { showHome } from "./home.js";
import { showLesson } from "./lesson.js";
import { carriesGame, fragmentAmid, recordIn } from "./links.js";
import { Playing } from "./playing.js";
import { gameFromQuery } from "./query.js";
import { arrivalOf } from "./received.js";
import { keptResults, SaveSlot, savedGame, savedGames } from "./saved-games.js";
import { showSetup } from "./setup.js";
import { Shell } from "./shell.js";
import { Hosting } from "./together/hosting.js";
import { Joining } from "./together/joining.js";
import { isClaimed } from "./together/one-tab.js";
import { pairingProblem, TOGETHER_TEXTS } from "./together/texts.js";

/** @import { Game } from "../engine.js" */
/** @import { GameId } from "../engine/types.js" */
/** @import { Seat } from "../source/types.js" */

/** @typedef {{ apply(setting: string): void }} Screen One that takes up a changed setting itself. */

/**
 * @param {string} text
 * @param {boolean} isLink
 */
function receive(text, isLink) {
  const arrival = arrivalOf(text, isLink, savedGames());
  const isDeleted = !arrival.saved && keptResults().some(({ id }) => id === arrival.id);
  if (isDeleted && !arrival.isOver) throw problem("over_and_deleted");
  return arrival;
}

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
   * @param {Pick<import("./saved-games.js").SavedGame, "linkSeat" | "allowed">} [marks]
   */
  start(game, seats, marks) {
    // Back leads past a lesson that is over.
    if (!new URLSearchParams(location.search).has("learn")) this.#visit(location.pathname);
    this.showTable(game, seats, new SaveSlot(undefined, { isUntouched: true, ...marks }));
    this.#settle();
  }

  /**
   * Goes to a game that branches off a finished one. Its cards are known, so it counts for no result.
   * @param {string} record
   */
  playOn = (record) => {
    const game = load(record);
    this.start(game, seatsFromTags(game), { linkSeat: null });
  };

  /**
   * Goes to the lobby of a new game that this device holds for others.
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {{ hints: boolean, undo: boolean }} allowed
   */
  host(game, seats, allowed) {
    this.#visit(location.pathname);
    const slot = new SaveSlot(undefined, {
      linkSeat: peopleIn(seats)[0] ?? null,
      together: { ...allowed, waiting: true },
    });
    this.#screen = new Hosting(this, game, seats, slot, this.#leave());
    this.#settle();
  }

  /**
   * Goes to the game of a record from outside. Throws if it cannot be read.
   * @param {string} text
   * @param {boolean} isLink
   */
  openRecord(text, isLink) {
    const arrival = receive(text, isLink);
    this.#visit(location.pathname);
    this.#showArrival(arrival);
    this.#settle();
  }

  /**
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot} slot
   */
  showTable(game, seats, slot) {
    const screen = new Playing(this, game, seats, slot, this.#leave());
    this.#screen = screen;
    return screen;
  }

  /** Shows what the address asks for, or else the home page and the reason. */
  async follow() {
    const signal = this.#leave();
    const query = new URLSearchParams(location.search);
    try {
      if (carriesGame(location.hash)) {
        const record = await recordIn(location.hash);
        if (!signal.aborted) this.#showArrival(receive(record, true));
      } else if (fragmentAmid(location.hash, "join") || query.has("join")) {
        this.#screen = new Joining(this, location.hash, signal);
      } else if (query.has("saved")) {
        const saved = savedGame(query.get("saved") ?? "");
        if (!saved) throw problem("not_saved");
        if (saved.together && (await isClaimed(saved.id))) throw pairingProblem("other_tab");
        if (signal.aborted) return;
        if (saved.together) this.#resumeHosting(saved);
        else this.#showRecord(saved.record, new SaveSlot(saved.id, saved));
      } else if (query.has("game")) {
        const { game, seats } = gameFromQuery(query);
        this.showTable(game, seats, new SaveSlot(undefined, { isUntouched: true }));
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

  /** @param {import("./received.js").Arrival} arrival */
  #showArrival({ record, id, saved, relation, common, linkSeat, hasLostTags }) {
    const { notices, texts } = this.shell;
    const take = () => {
      const slot = new SaveSlot(saved?.id ?? id, {
        record: savedGame(saved?.id ?? id ?? "")?.record,
        linkSeat,
      });
      this.#showRecord(record, slot);
    };
    if (hasLostTags) notices.show(texts.get("notice.long_tags"));
    if (!saved || relation === "ahead") return take();
    this.#showRecord(saved.record, new SaveSlot(saved.id, saved));
    if (relation === "behind") notices.show(texts.get("notice.old_link"));
    if (relation === "apart") {
      notices.show(texts.get("notice.other_moves", { number: common + 1 }), {
        offer: [texts.get("notice.take_it"), take],
      });
    }
  }

  /** @param {NonNullable<ReturnType<typeof savedGame>>} saved */
  #resumeHosting(saved) {
    const [game, slot] = [load(saved.record), new SaveSlot(saved.id, saved)];
    this.#screen = new Hosting(this, game, seatsFromTags(game), slot, this.#leave());
  }

  /**
   * @param {string} record
   * @param {SaveSlot} slot
   */
  #showRecord(record, slot) {
    const game = load(record);
    this.showTable(game, seatsFromTags(game), slot);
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
    this.follow().then(() => this.#settle());
  }

  /** @param {string} address */
  #visit(address) {
    history.pushState(null, "", address);
    this.shell.notices.clear();
  }

  /** A new screen starts at its top, for the eye and for the keyboard. */
  #settle() {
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
