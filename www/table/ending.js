// The end of a game: a screen of its own where there is a score sheet, a rematch and the review.

import { button, fill, h, styled } from "../common/dom.js";
import { buttonRow } from "../common/forms.js";
import { lastMoveStart } from "../common/games.js";

/** @typedef {{ actions: HTMLElement, side: HTMLElement }} Places */

const CONFETTI = 28;

export class Ending {
  element = h("div", { class: "overlay ending" });
  /** It stands among the table's buttons while the screen is not shown. */
  again;
  #setup;
  /** @type {HTMLElement | undefined} */
  #sheet;
  /** @type {HTMLElement | undefined} */
  #review;

  /** @param {import("./table.js").Parts & Places & { onrematch?(): void, onclose(): void }} setup */
  constructor(setup) {
    this.#setup = setup;
    const { voice, onrematch } = setup;
    this.again = onrematch && button(voice.t("play.again"), onrematch, { class: "button primary" });
  }

  get isShown() {
    return this.element.querySelector(".panel") !== null;
  }

  /**
   * @param {import("../engine/types.js").Outcome} outcome
   * @param {import("../engine/api-types.js").GameEvent[]} events
   * @param {boolean} isCheered
   * @param {HTMLElement} review The button, which goes where `again` goes.
   */
  show({ winner, reason }, events, isCheered, review) {
    const { kind, voice, guard, onclose } = this.#setup;
    // What the last move brought stops nothing, and goes on this screen.
    const last = events.slice(lastMoveStart(events)).filter((event) => kind.stopsFor?.(event));
    const notices = last.map((event) => kind.notice?.(event, voice));
    const sheet = last.length > 0 ? h("div", { class: "closing" }, ...notices) : undefined;
    [this.#sheet, this.#review] = [sheet, review];
    if (this.again) guard.protect(this.again);
    const piece = (/** @type {number} */ index) =>
      styled(h("i"), { across: (index * 37) % 100, late: (index * 53) % 17, hue: index * 47 });
    const pieces = Array.from({ length: CONFETTI }, (_, index) => piece(index));
    fill(this.element, isCheered && h("div", { class: "confetti" }, ...pieces));
    // Without a sheet the last position says it all, and stays in view.
    if (!sheet) return this.close();
    const look = button(voice.t("end.look"), () => [this.close(), onclose()]);
    const result = voice.result({ winner, reason });
    const panel = h(
      "div",
      { class: "panel", role: "group", "aria-label": result },
      h("header", {}, winner !== null && kind.portrait?.(winner, voice), h("h2", {}, result)),
      h("div", { class: "pane", tabindex: 0 }, sheet),
      buttonRow(this.again, review, guard.protect(look)),
    );
    this.element.prepend(panel);
  }

  /** Gives way to the last position. */
  close() {
    const { actions, side } = this.#setup;
    this.element.querySelector(".panel")?.remove();
    if (this.#sheet) side.querySelector(".post-game")?.after(this.#sheet);
    actions.prepend(this.again ?? "", this.#review ?? "");
  }

  /** The game goes on after all. */
  clear() {
    fill(this.element);
    this.#sheet?.remove();
    this.again?.remove();
    [this.#sheet, this.#review] = [undefined, undefined];
  }
}
