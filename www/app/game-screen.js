// The screen of a game, wherever it runs: its lobby, then its table, kept in step with its saved game.

import { button, fill, h } from "../common/dom.js";
import { load, new_game } from "../engine.js";
import { isComputer } from "../source/seats.js";
import { ID_TAG } from "../storage/records.js";
import { SaveSlot } from "../storage/save-slot.js";
import { keepVisit } from "../storage/saved-games.js";
import { sound, timing } from "../storage/settings.js";
import { Table } from "../table/table.js";
import { sharing } from "./share.js";
import { lobby } from "./together/lobby.js";

/** @import { Source, Update } from "../source/types.js" */
/** @import { App, Screen } from "./main.js" */

/**
 * What this device has beside the source, unless it is a guest's.
 * @typedef {object} Holding
 * @property {import("../source/local.js").LocalSource} source
 * @property {SaveSlot} slot
 * @property {import("./together/hosting.js").Hosting} [hosting] If it holds the game for guests.
 */

/** @implements {Screen} */
export class GameScreen {
  #lost = h("div", { class: "failure lost", role: "alert" });
  /** Says whether the game is saved, where that is not as usual. */
  #note = h("p");
  /** @type {Table | undefined} */
  #table;
  /** @type {ReturnType<typeof sharing> | undefined} */
  #share;
  /** @type {string | undefined} */
  #savedId;
  #hasWayBack = false;
  #app;
  #source;
  #holding;

  /**
   * @param {App} app
   * @param {Source & { seats: import("../source/types.js").Seat[] }} source
   * @param {AbortSignal} signal Ends with this screen.
   * @param {Holding} [holding]
   */
  constructor(app, source, signal, holding) {
    this.#app = app;
    this.#source = source;
    this.#holding = holding;
    signal.addEventListener("abort", () => this.#table?.close());
    source.addEventListener("update", (event) => this.#follow(Object(event).detail), { signal });
    this.#show();
    this.#keep();
  }

  /** @param {string} setting */
  apply(setting) {
    this.#holding?.source.retime(timing());
    Object.assign(this.#table ?? {}, timing());
    if (setting === "language") this.#show();
  }

  /** The game is listed from now on, although nobody has moved on this screen. */
  list() {
    this.#keep({ isUntouched: false });
  }

  /** The screen before this one was the replay from which this game was copied. */
  offerWayBack() {
    this.#hasWayBack = true;
    this.#keep();
  }

  /** @param {Update} update */
  #follow({ type }) {
    const holding = this.#holding;
    if (type === "new_game") {
      this.#savedId = undefined;
      // A rematch is a game of its own.
      if (holding)
        holding.slot = new SaveSlot(undefined, {
          ...holding.slot.marks,
          read: undefined,
          forkOf: undefined,
          isUntouched: true,
        });
    }
    if (["move", "lay", "undo", "new_game"].includes(type)) {
      this.#share?.reset();
      if (history.state) history.replaceState(null, "");
    }
    if (holding && (type === "move" || type === "undo")) {
      holding.slot.marks.read = undefined;
      const { seats, state, match } = holding.source;
      const isPerson = (/** @type {number} */ seat) => !isComputer(seats[seat]);
      if (match.lastMoveBy(isPerson) >= 0 || state.outcome || seats.every(isComputer))
        holding.slot.marks.isUntouched = false;
    }
    if (this.#table) this.#showAround();
    else this.#show();
    this.#keep();
  }

  /** Builds the screen, or builds it anew in another language. */
  #show() {
    const [source, old, { shell }] = [this.#source, this.#table, this.#app];
    const texts = shell.texts.of(source.state.game);
    const [name, hadFocus] = [texts.get("name"), shell.main.contains(document.activeElement)];
    const [bookmark, wasSharing] = [old ? old.bookmark : history.state, this.#share?.element.open];
    const lost = !this.#holding && this.#lost;
    old?.close();
    if (source.waiting) {
      const box = lobby(source.seats, texts, this.#holding?.hosting);
      shell.show(texts.get("together.game", { game: name }), lost, box, this.#note);
    } else {
      const table = this.#newTable(old?.isRead ?? this.#holding?.slot.marks.read !== undefined);
      [this.#table, this.#share] = [table, undefined];
      table.actions.before(this.#note);
      table.typed.input.value = old?.typed.input.value ?? "";
      table.drawer.toggle(old?.drawer.isOpen ?? false);
      shell.show(name, lost, table.element);
      table.open(bookmark ?? undefined);
    }
    this.#showAround();
    if (old) this.#keep();
    if (wasSharing && this.#share) this.#share.element.open = true;
    const first = shell.main.querySelector(".box > .primary, .lobby .primary, [role=status]");
    if (hadFocus) /** @type {HTMLElement} */ (first ?? shell.main).focus({ preventScroll: true });
  }

  /** @param {boolean} isRead */
  #newTable(isRead) {
    const [source, holding, { shell }] = [this.#source, this.#holding, this.#app];
    return new Table({
      source,
      texts: shell.texts,
      ...timing(),
      sound,
      guard: shell.guard,
      isRead,
      whenAway: holding?.hosting?.whenAway,
      onread: () => this.#keep({ read: source.state.moves }),
      onrematch: holding && (() => this.#rematch(holding)),
      onplayon: (record, hasMoved) => {
        const address = this.#savedId && addressOf(this.#savedId);
        history.replaceState(this.#table?.bookmark, "", address);
        this.#app.playOn(record, hasMoved);
      },
    });
  }

  /** What stands round the table: a lost connection, and the ways to take the game away. */
  #showAround() {
    const [source, table, { texts }] = [this.#source, this.#table, this.#app.shell];
    this.#showConnection();
    const side = this.#holding && !this.#holding.hosting ? this.#holding.slot : undefined;
    // With guests, the record would show their cards.
    if (!side && !source.state.outcome) {
      this.#share?.element.remove();
      this.#share = undefined;
    } else if (table && !this.#share) {
      const onshare = () => {
        table.drawer.toggle(true);
        this.list();
      };
      const onside =
        side && ((/** @type {number | undefined} */ seat) => this.#takeSide(side, seat));
      const { linkSeat, allowed } = side?.marks ?? {};
      this.#share = sharing({ source, side: linkSeat, allowed, texts, onshare, onside });
      table.drawer.button.before(this.#share.shortcut || "");
      table.actions.before(this.#share.note || "");
      table.side.append(this.#share.element);
    }
  }

  #showConnection() {
    const [{ disconnected, state }, { texts }] = [this.#source, this.#app.shell];
    if (!disconnected) return void fill(this.#lost);
    const isReplaced = Object(disconnected).reason === "replaced";
    const help = isReplaced ? "" : texts.get(state.outcome ? "lost.over" : "lost.help");
    const text = `${texts.error(disconnected)} ${help}`;
    if (this.#lost.firstChild?.textContent === text) return;
    fill(this.#lost, h("p", {}, text), h("a", { href: "?join" }, texts.get("join.again")));
  }

  /**
   * Opens the game anew from memory, not from storage, which may be blocked.
   * @param {SaveSlot} slot
   * @param {number | undefined} linkSeat
   */
  #takeSide(slot, linkSeat) {
    // Release 3139ea1 marked a copy only by giving it no side.
    if (slot.marks.linkSeat === null && !this.#source.state.outcome) slot.marks.isCopy = true;
    this.#keep({ linkSeat });
    const next = this.#app.showGame(load(this.#source.record ?? ""), this.#source.seats, slot);
    next.#table?.drawer.toggle(true);
    if (next.#share) next.#share.element.open = true;
    next.#share?.element.querySelector("select")?.focus();
  }

  /** @param {Holding} holding */
  #rematch({ source: { state, seats }, slot: { marks }, hosting }) {
    if (hosting) return hosting.host.rematch();
    const kept = { linkSeat: marks.linkSeat ?? undefined, allowed: marks.allowed };
    this.#app.start(new_game(state.game, state.options), seats, kept);
  }

  /**
   * Saves the game, as far as this device has it.
   * @param {SaveSlot["marks"]} [marks]
   */
  #keep(marks) {
    const [source, holding, { texts }] = [this.#source, this.#holding, this.#app.shell];
    if (holding) this.#savedId = this.#save(holding, marks);
    else if (source.record) this.#savedId ??= keepVisit(source, source.record);
    const hasFailed = !this.#savedId && (holding || source.record);
    const usual = holding ? holding.slot.marks.isCopy && "copy" : source.record && "guest.over";
    const key = hasFailed ? "unsaved" : usual;
    if (this.#note.dataset.shown === `${key} ${texts.language} ${this.#hasWayBack}`) return;
    this.#note.dataset.shown = `${key} ${texts.language} ${this.#hasWayBack}`;
    this.#note.className = hasFailed || !key ? "failure" : "side-note while-connected";
    const back = this.#hasWayBack && button(texts.get("copy.back"), () => history.back());
    fill(this.#note, key && texts.get(key), back);
  }

  /**
   * Makes the address lead to the saved game, and gives its id.
   * @param {Holding} holding
   * @param {SaveSlot["marks"]} [marks]
   */
  #save({ source: { match }, slot, hosting }, marks) {
    const { notices, texts } = this.#app.shell;
    const { isUntouched, together } = Object.assign(slot.marks, marks);
    if (isUntouched || hosting) match.tags[ID_TAG] = slot.id;
    if (hosting) slot.marks.together = { ...together, waiting: match.isWaiting };
    const result = slot.save(match);
    if (result === "forked") notices.show(texts.get("notice.forked"));
    hosting?.claim(slot.id);
    if (result === "failed") return undefined;
    // Browsers limit how often the address may change, so not with every move.
    const address = addressOf(slot.id);
    if (location.search + location.hash !== address) history.replaceState(null, "", address);
    return slot.id;
  }
}

/** @param {string} id */
const addressOf = (id) => `?saved=${encodeURIComponent(id)}`;
