// Saves the game on a screen, and says if it cannot or will not count.

import { button, fill, h } from "../common/dom.js";
import { isComputer } from "../match/seats.js";
import { ID_TAG } from "../storage/records.js";

/** @import { Marks } from "../storage/saved-games.js" */

/** @param {string} id */
export const addressOf = (id) => `?saved=${encodeURIComponent(id)}`;

export class Keeper {
  note = h("p");
  /** @type {string | undefined} Without one, the game is not saved. */
  savedId;
  /** Whether the screen before was the replay from which this game was copied. */
  hasWayBack = false;
  #shown = "";
  #shell;
  #source;
  #slot;

  /**
   * @param {import("./shell.js").Shell} shell
   * @param {import("../match/local.js").LocalSource} source
   * @param {import("../storage/save-slot.js").SaveSlot} slot
   */
  constructor(shell, source, slot) {
    this.#shell = shell;
    this.#source = source;
    this.#slot = slot;
  }

  /** @param {import("../match/types.js").Update} update */
  follow({ type }) {
    if (type === "new_game") this.savedId = undefined;
    if (type !== "move" && type !== "undo") return this.keep();
    const { seats, state, events } = this.#source;
    const movers = events.flatMap((event) => (event.type === "move" ? [seats[event.seat]] : []));
    const isListed = !movers.every(isComputer) || state.outcome || seats.every(isComputer);
    this.keep(isListed ? { read: undefined, isUntouched: false } : { read: undefined });
  }

  /** @param {Marks} [marks] Those that change. */
  keep(marks) {
    this.savedId = this.#save(marks);
    if (!this.savedId) this.#showNote("unsaved");
    else this.#showNote(this.#slot.marks.isCopy ? "copy" : undefined);
  }

  /**
   * Makes the address lead to the saved game, and gives its id.
   * @param {Marks} [marks]
   */
  #save(marks) {
    const { match } = this.#source;
    const slot = this.#slot;
    const { notices, texts } = this.#shell;
    Object.assign(slot.marks, marks);
    if (slot.marks.isUntouched) match.tags[ID_TAG] = slot.id;
    const result = slot.save(match);
    if (result === "forked") notices.show(texts.get("notice.forked"));
    if (result === "failed") return undefined;
    // Browsers limit how often the address may change, so not with every move.
    const address = addressOf(slot.id);
    if (location.search + location.hash !== address) history.replaceState(null, "", address);
    return slot.id;
  }

  /** @param {"unsaved" | "copy" | undefined} key */
  #showNote(key) {
    const { language, get: t } = this.#shell.texts;
    // Building it anew would take the focus from its button.
    const shown = `${key} ${language} ${this.hasWayBack}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.note.className = key === "copy" ? "side-note" : "failure";
    const back = this.hasWayBack && button(t("copy.back"), () => history.back());
    fill(this.note, key && t(key), back);
  }
}
