// A guest's screen once it is paired: the lobby, and then the table.

import { fill, h } from "../../common/dom.js";
import { load } from "../../engine.js";
import { Match } from "../../source/match.js";
import { seatsFromTags } from "../../table/seating.js";
import { Table } from "../../table/table.js";
import { identityOf } from "../received.js";
import { SaveSlot, savedGame } from "../saved-games.js";
import { sound, timing } from "../settings.js";
import { sharing } from "../share.js";
import { seatList } from "./lobby.js";

export class Visiting {
  #lost = h("div", { class: "failure lost", role: "alert" });
  /** @type {Table | undefined} */
  #table;
  /**
   * The finished game, from its record.
   * @type {Match | undefined}
   */
  #match;
  /** Names what is on the screen. */
  #shown = "";
  #shell;
  #playOn;
  #guest;

  /**
   * @param {import("../main.js").App} app
   * @param {import("../../source/guest.js").Guest} guest
   * @param {AbortSignal} signal Ends with the screen.
   */
  constructor({ shell, playOn }, guest, signal) {
    this.#shell = shell;
    this.#playOn = playOn;
    this.#guest = guest;
    guest.addEventListener("change", () => !signal.aborted && this.#changed());
    signal.addEventListener("abort", () => this.#clear());
  }

  applySpeed() {
    Object.assign(this.#table ?? {}, timing());
  }

  show() {
    const [guest, shell] = [this.#guest, this.#shell];
    const texts = shell.texts.of(guest.state.game);
    const hadFocus = shell.main.contains(document.activeElement);
    const typed = this.#table?.typed.input.value ?? "";
    this.#shown = this.#stage;
    this.#clear();
    if (guest.waiting) {
      const box = h(
        "section",
        { class: "box narrow" },
        h("p", { class: "while-connected" }, texts.get("lobby.wait")),
        seatList(guest.seats, texts),
      );
      shell.show(texts.get("together.game", { game: texts.get("name") }), this.#lost, box);
    } else {
      this.#table = new Table({
        source: guest,
        texts: shell.texts,
        ...timing(),
        sound,
        guard: shell.guard,
        onplayon: this.#playOn,
      });
      shell.show(texts.get("name"), this.#lost, this.#table.element);
      this.#table.typed.input.value = typed;
      this.#table.open();
      if (guest.record) this.#finish(guest.record, this.#table);
    }
    if (hadFocus) shell.main.focus({ preventScroll: true });
    this.#showConnection();
  }

  get #stage() {
    return JSON.stringify([this.#guest.waiting && this.#guest.seats, this.#guest.record !== null]);
  }

  #changed() {
    const { record } = this.#guest;
    // At the end the table stays, and shows the last move.
    if (record && this.#table && !this.#match) {
      this.#shown = this.#stage;
      this.#finish(record, this.#table);
    }
    if (this.#stage !== this.#shown) this.show();
    else this.#showConnection();
  }

  #showConnection() {
    const [{ disconnected, record }, { texts }] = [this.#guest, this.#shell];
    if (!disconnected) return void fill(this.#lost);
    const help =
      Object(disconnected).reason === "replaced"
        ? ""
        : texts.get(record ? "lost.over" : "lost.help");
    const text = `${texts.error(disconnected)} ${help}`;
    if (this.#lost.firstChild?.textContent === text) return;
    fill(this.#lost, h("p", {}, text), h("a", { href: "?join" }, texts.get("join.again")));
  }

  /**
   * Puts the game into this device's own list, from its own side.
   * @param {string} record
   * @param {Table} table
   */
  #finish(record, table) {
    const { texts } = this.#shell;
    const game = load(record);
    const match = new Match(game, seatsFromTags(game));
    this.#match = match;
    const slot = new SaveSlot(identityOf(match.tags), { linkSeat: this.#guest.seat });
    const isKept = savedGame(slot.id) || slot.save(match) !== "failed";
    table.actions.after(
      h(
        "p",
        { class: isKept ? "side-note while-connected" : "failure" },
        texts.get(isKept ? "guest.over" : "unsaved"),
      ),
    );
    table.side.append(sharing({ match, texts }).element);
  }

  #clear() {
    this.#table?.close();
    this.#match?.close();
    [this.#table, this.#match] = [undefined, undefined];
  }
}
