// The screen of a game on this device: its table, kept in step with its saved game.

import { infoOf } from "../engine/games.js";
import { has_chance, load, new_game } from "../engine.js";
import { onUpdate } from "../match/updates.js";
import { savedGame } from "../storage/saved-games.js";
import { sound, timing } from "../storage/settings.js";
import { choosingSide, rematchId, sideOf } from "../storage/sides.js";
import { Table } from "../table/table.js";
import { addressOf, Keeper } from "./keeper.js";
import { sharing } from "./share.js";

/** @import { Update } from "../match/types.js" */
/** @import { LocalSource } from "../match/local.js" */
/** @import { SaveSlot } from "../storage/save-slot.js" */
/** @import { App, Screen } from "./types.js" */

/** The key of a notice that lasts until the next move. */
const ONE_DEVICE = "one device";

/** @implements {Screen} */
export class GameScreen {
  /** @type {Table | undefined} */
  #table;
  /** @type {ReturnType<typeof sharing> | undefined} */
  #share;
  #keeper;
  #app;
  #source;
  #slot;

  /**
   * @param {App} app
   * @param {LocalSource} source
   * @param {SaveSlot} slot
   * @param {AbortSignal} signal Ends with this screen.
   */
  constructor(app, source, slot, signal) {
    this.#app = app;
    this.#source = source;
    this.#slot = slot;
    this.#keeper = new Keeper(app.shell, source, slot);
    signal.addEventListener("abort", () => this.#table?.close());
    onUpdate(source, (update) => this.#follow(update), signal);
    this.#show();
    this.#explainOneDevice();
  }

  /** @param {string} setting */
  apply(setting) {
    this.#source.retime(timing());
    if (this.#table) Object.assign(this.#table, timing());
    if (setting === "language") this.#show();
  }

  /** @param {boolean} hasMoved Whether this copy, made from the replay before, has a move of its own. */
  markAsBranch(hasMoved) {
    this.#keeper.hasWayBack = true;
    this.#keeper.keep({ isUntouched: !hasMoved });
  }

  /** @param {Update} update */
  #follow(update) {
    if (["move", "lay", "undo", "new_game"].includes(update.type)) {
      this.#share?.update();
      this.#app.shell.notices.remove(ONE_DEVICE);
      if (history.state) history.replaceState(null, "");
    }
    this.#showAround();
    this.#keeper.follow(update);
  }

  /** Says why a game with chance that has come from another device is played on this one alone. */
  #explainOneDevice() {
    const { game, outcome } = this.#source.state;
    if (!has_chance(game) || outcome || !this.#slot.marks.isShared) return;
    const { notices, texts } = this.#app.shell;
    const why = texts.get(infoOf(game).hidden_cards ? "notice.cards_shown" : "notice.chance_shown");
    notices.show(why, {
      key: ONE_DEVICE,
      offer: [texts.get("share.room"), () => this.#app.goTo(`?together=${game}`)],
    });
  }

  /** Builds the screen, or builds it anew in another language. */
  #show() {
    const source = this.#source;
    const old = this.#table;
    const { shell } = this.#app;
    const texts = shell.texts.of(source.state.game);
    const name = texts.get("name");
    const hadFocus = shell.main.contains(document.activeElement);
    const bookmark = old ? old.bookmark : history.state;
    const wasSharing = this.#share?.element.open;
    old?.close();
    const table = this.#newTable(old?.isRead ?? this.#slot.marks.read !== undefined);
    this.#table = table;
    this.#share = undefined;
    table.actions.before(this.#keeper.note);
    table.typed.input.value = old?.typed.input.value ?? "";
    if (old && !old.side.contains(old.typed.element)) table.typed.bringOut();
    table.drawer.toggle(old?.drawer.isOpen ?? false);
    shell.show(name, table.element);
    table.open(bookmark ?? undefined);
    this.#showAround();
    this.#keeper.keep();
    if (wasSharing) this.#openSharing();
    const status = shell.main.querySelector("[role=status]");
    const first = status instanceof HTMLElement ? status : shell.main;
    if (hadFocus) first.focus({ preventScroll: true });
  }

  #openSharing() {
    if (this.#share) this.#share.element.open = true;
  }

  /** @param {boolean} isRead */
  #newTable(isRead) {
    const source = this.#source;
    const { shell } = this.#app;
    return new Table({
      source,
      texts: shell.texts,
      ...timing(),
      sound,
      guard: shell.guard,
      isRead,
      onread: () => this.#keeper.keep({ read: source.state.moves }),
      onrematch: () => this.#rematch(),
      onplayon: (record, hasMoved) => {
        const { savedId } = this.#keeper;
        const address = savedId && addressOf(savedId);
        history.replaceState(this.#table?.bookmark, "", address);
        this.#app.playOn(record, hasMoved);
      },
    });
  }

  /** What stands round the table: the ways to take the game away. */
  #showAround() {
    const { outcome } = this.#source.state;
    const table = this.#table;
    const { shell } = this.#app;
    if (!table || this.#share?.isOfFinishedGame === (outcome !== null)) return;
    const wasOpen = this.#share?.element.open;
    this.#share?.remove();
    this.#share = sharing({
      source: this.#source,
      marks: this.#slot.marks,
      texts: shell.texts,
      onshare: (isFromPanel) => {
        if (isFromPanel) table.drawer.toggle(true);
        this.#keeper.keep({ isUntouched: false });
      },
      onside: (seat, isFromPanel) => this.#takeSide(seat, isFromPanel),
    });
    table.drawer.button.before(this.#share.shortcut ?? "");
    table.actions.before(this.#share.line ?? "");
    table.side.append(this.#share.element);
    if (wasOpen) this.#openSharing();
  }

  /**
   * Opens the game anew from memory, not from storage, which may be blocked.
   * @param {number | undefined} seat
   * @param {boolean} isFromPanel
   */
  #takeSide(seat, isFromPanel) {
    const slot = this.#slot;
    this.#keeper.keep(choosingSide(slot.marks, seat));
    const next = this.#app.showGame(load(this.#source.record), this.#source.seats, slot);
    if (!isFromPanel) return this.#app.startAtTop();
    next.#table?.drawer.toggle(true);
    next.#openSharing();
    next.#share?.element.querySelector("select")?.focus();
  }

  /** If the others are elsewhere, the next game is played by links too, or with chance in a room. */
  #rematch() {
    const { state, seats, record } = this.#source;
    const { marks } = this.#slot;
    const linkSeat = sideOf(marks);
    const isApart = seats.some(({ kind }) => kind === "absent");
    if (isApart && has_chance(state.game)) return this.#app.goTo(`?together=${state.game}`);
    const id = isApart ? rematchId(record) : undefined;
    if (id && savedGame(id)) return this.#app.goTo(addressOf(id));
    const game = new_game(state.game, state.options);
    this.#app.start(game, seats, { linkSeat, allowed: marks.allowed }, id);
  }
}
