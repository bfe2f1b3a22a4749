// The page: the address says which screen is shown.

import { button } from "../common/dom.js";
import { load, new_game, save } from "../engine.js";
import { localSource, seatsFromTags } from "../table/seating.js";
import { Table } from "../table/table.js";
import { problem } from "../texts/problem.js";
import { showHome } from "./home.js";
import { carriesGame, recordIn } from "./links.js";
import { gameFromQuery } from "./query.js";
import { slotForLink, slotHolding } from "./received.js";
import { SaveSlot, savedGame } from "./saved-games.js";
import { pace } from "./settings.js";
import { showSetup } from "./setup.js";
import { sharing } from "./share.js";
import { Shell } from "./shell.js";

/** @import { Game } from "../engine.js" */
/** @import { GameId } from "../engine/types.js" */
/** @import { Seat } from "../source/types.js" */
/** @import { LocalSource } from "../source/local.js" */

export class App {
  shell = new Shell((setting) => this.#applySetting(setting));
  /** @type {{ source: LocalSource, table: Table, slot: SaveSlot } | undefined} */
  #playing;

  async run() {
    if (!(await this.shell.start())) return;
    addEventListener("popstate", () => this.#follow());
    addEventListener("click", (event) => this.#followLink(event));
    await this.#follow();
  }

  /**
   * Goes to a new game.
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot} [slot]
   */
  start(game, seats, slot = new SaveSlot()) {
    this.#visit(location.pathname);
    this.#showTable(game, seats, slot);
    this.#settle();
  }

  /**
   * @param {string} record
   * @param {SaveSlot} [slot] Where it goes unless it is saved already.
   */
  openRecord(record, slot) {
    const game = load(record);
    this.start(game, seatsFromTags(game), slotHolding(save(game)) ?? slot);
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
    this.#visit(link.href);
    this.#follow().then(() => this.#settle());
  }

  /** @param {string} address */
  #visit(address) {
    history.pushState(null, "", address);
    this.shell.clearNotices();
  }

  /** A new screen starts at its top, for the eye and for the keyboard. */
  #settle() {
    this.shell.main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #leaveTable() {
    this.#playing?.table.close();
    this.#playing?.source.close();
    this.#playing = undefined;
    delete this.shell.main.dataset.playing;
  }

  /** Shows what the address asks for, or else the home page and the reason. */
  async #follow() {
    this.#leaveTable();
    const query = new URLSearchParams(location.search);
    try {
      if (carriesGame(location.hash)) {
        const record = await recordIn(location.hash);
        this.#showRecord(record, slotHolding(record) ?? slotForLink(record));
      } else if (query.has("saved")) {
        const id = query.get("saved") ?? "";
        const saved = savedGame(id);
        if (!saved) throw problem("not_saved");
        this.#showRecord(saved.record, new SaveSlot(id, saved));
      } else if (query.has("game")) {
        const { game, seats } = gameFromQuery(query);
        this.#showTable(game, seats, new SaveSlot());
      } else if (query.has("setup")) {
        showSetup(this, /** @type {GameId} */ (query.get("setup")));
      } else {
        showHome(this);
      }
    } catch (error) {
      this.shell.notify(this.shell.texts.error(error));
      showHome(this);
    }
  }

  /**
   * @param {string} record
   * @param {SaveSlot} slot
   */
  #showRecord(record, slot) {
    const game = load(record);
    this.#showTable(game, seatsFromTags(game), slot);
  }

  /**
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {SaveSlot} slot
   */
  #showTable(game, seats, slot) {
    this.#leaveTable();
    const { texts } = this.shell;
    const source = localSource(game, seats, { pace: pace() });
    const table = new Table({ source, texts, pace: pace() });
    const share = sharing(source, slot, texts, keep);
    const playAgain = () => this.start(new_game(source.state.game, source.state.options), seats);
    const again = button(texts.get("play.again"), playAgain, { class: "button primary" });
    const shell = this.shell;

    function changed() {
      again.hidden = !source.state.outcome;
      share.reset();
      keep();
    }

    function keep() {
      const [id, result] = [slot.id, slot.save(source)];
      if (result === "forked") shell.notify(texts.get("notice.forked"));
      // Browsers limit how often the address may change, so not with every move.
      if (
        result !== "failed" &&
        (slot.id !== id || !location.search.includes(id) || location.hash)
      ) {
        history.replaceState(null, "", `?saved=${encodeURIComponent(slot.id)}`);
      }
    }

    table.actions.prepend(again);
    table.actions.append(share.shortcut);
    table.side.append(share.element);
    this.#playing = { source, table, slot };
    this.shell.show(texts.of(source.state.game).get("name"), table.element);
    this.shell.main.dataset.playing = "";
    changed();
    table.open();
    source.addEventListener("change", changed);
  }

  /** @param {string} setting */
  #applySetting(setting) {
    if (this.#playing) this.#playing.source.pace = this.#playing.table.pace = pace();
    if (setting !== "language") return;
    if (!this.#playing) return void this.#follow();
    // From memory, not from storage, which may be blocked.
    const { source, slot } = this.#playing;
    this.#showTable(load(source.record), source.seats, slot);
  }
}

new App().run();
