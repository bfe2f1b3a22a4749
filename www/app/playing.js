// The screen of a game on this device: its table, kept in step with its saved game.

import { h } from "../common/dom.js";
import { load, new_game } from "../engine.js";
import { peopleIn } from "../source/seats.js";
import { localSource, seatsFromSide } from "../table/seating.js";
import { Table } from "../table/table.js";
import { ID_TAG } from "./saved-games.js";
import { sound, timing } from "./settings.js";
import { sharing } from "./share.js";
import { storage } from "./storage.js";

/** @import { App, Screen } from "./main.js" */
/** @import { SaveSlot } from "./saved-games.js" */

/** @implements {Screen} */
export class Playing {
  #unsaved = h("p", { class: "failure" });
  #app;
  #slot;
  #source;
  #table;
  #share;

  /**
   * @param {App} app
   * @param {import("../engine.js").Game} game
   * @param {import("../source/types.js").Seat[]} seats
   * @param {SaveSlot} slot
   * @param {AbortSignal} signal Ends with this screen.
   */
  constructor(app, game, seats, slot, signal) {
    const { shell } = app;
    const { texts, guard } = shell;
    const isRead = slot.read !== undefined;
    const settings = { ...timing(), ...slot.allowed, isRead };
    const source = localSource(game, seatsFromSide(seats, slot.linkSeat), settings);
    signal.addEventListener("abort", () => source.close());
    const { match } = source;
    if (slot.isUntouched) match.tags[ID_TAG] = slot.id;
    const onread = () => this.#keep({ read: match.state.moves });
    const onrematch = () => {
      const { linkSeat, allowed } = slot;
      app.start(new_game(match.state.game, match.state.options), seats, {
        linkSeat: linkSeat ?? undefined,
        allowed,
      });
    };
    const table = new Table({
      source,
      texts,
      ...timing(),
      sound,
      guard,
      isRead,
      onread,
      onrematch,
      onplayon: (record) => {
        history.replaceState(table.bookmark, "");
        app.playOn(record);
        const back = () => history.back();
        shell.notices.show(texts.get("notice.played_on"), {
          key: "played_on",
          offer: [texts.get("notice.to_replay"), back],
        });
      },
    });
    signal.addEventListener("abort", () => table.close());
    this.#app = app;
    this.#slot = slot;
    this.#source = source;
    this.#table = table;
    this.#share = sharing({
      match,
      side: slot.linkSeat,
      texts,
      onshare: () => {
        table.drawer.toggle(true);
        this.#keep({ isUntouched: false });
      },
      onside: (linkSeat) => {
        this.#keep({ linkSeat });
        this.#reopen().#share.element.querySelector("select")?.focus();
      },
    });

    table.actions.append(this.#share.shortcut || "");
    table.actions.after(this.#share.note || "", this.#unsaved);
    table.side.append(this.#share.element);
    shell.show(texts.of(match.state.game).get("name"), table.element);
    table.open(history.state ?? undefined);
    this.#keep({});

    const lastOwnMove = () => match.lastMoveBy(peopleIn(match.seats));
    const ownMoveAtStart = lastOwnMove();
    match.addEventListener("change", () => {
      this.#share.reset();
      if (history.state) history.replaceState(null, "");
      const hasMoved = lastOwnMove() >= 0;
      // On a phone it lies over the table.
      if (lastOwnMove() !== ownMoveAtStart) shell.notices.remove("played_on");
      const isWatched = peopleIn(match.seats).length === 0;
      this.#keep({
        read: undefined,
        isUntouched: slot.isUntouched && !hasMoved && !isWatched && !match.state.outcome,
      });
    });
    // The answer to a link mostly opens in a new tab, and this one must not fall behind.
    const follow = () => typeof slot.linkSeat === "number" && slot.isOvertaken && app.follow();
    storage.addEventListener("change", follow, { signal });
  }

  /** @param {string} setting */
  apply(setting) {
    for (const part of [this.#source, this.#table]) Object.assign(part, timing());
    if (setting === "language") this.#reopen();
  }

  /** Builds the screen anew from memory, not from storage, which may be blocked. */
  #reopen() {
    const { record, seats } = this.#source;
    history.replaceState(this.#table.bookmark, "");
    const next = this.#app.showTable(load(record), seats, this.#slot);
    next.#table.typed.input.value = this.#table.typed.input.value;
    next.#share.element.open = this.#share.element.open;
    next.#table.drawer.toggle(this.#table.drawer.isOpen);
    return next;
  }

  /** @param {Partial<Pick<SaveSlot, "read" | "isUntouched" | "linkSeat">>} marks */
  #keep(marks) {
    keepGame(this.#app.shell, Object.assign(this.#slot, marks), this.#source.match, this.#unsaved);
  }
}

/**
 * Saves the game on the screen, and makes the address lead to it.
 * @param {import("./shell.js").Shell} shell
 * @param {SaveSlot} slot
 * @param {import("../source/match.js").Match} match
 * @param {HTMLElement} unsaved Where to say that it failed.
 */
export function keepGame({ notices, texts }, slot, match, unsaved) {
  const result = slot.save(match);
  unsaved.textContent = result === "failed" ? texts.get("unsaved") : "";
  if (result === "failed") return;
  if (result === "forked") notices.show(texts.get("notice.forked"));
  // Browsers limit how often the address may change, so not with every move.
  const address = `?saved=${encodeURIComponent(slot.id)}`;
  if (location.search + location.hash !== address) history.replaceState(null, "", address);
}
