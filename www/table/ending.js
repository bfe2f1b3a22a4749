// The end of a game: the podium with any score sheet, and the rematch.

import { button, fill, h, styled } from "../common/dom.js";
import { lastMoveStart } from "../engine/games.js";
import { stopsFor } from "../engine/table.js";
import { podium, stepsOf } from "./podium.js";

/** @typedef {{ actions: HTMLElement, side: HTMLElement }} Places */

const CONFETTI = 28;

export class Ending {
  element = h("div", { class: "overlay ending" });
  again;
  #setup;
  /** @type {HTMLElement | undefined} */
  #sheet;

  /** @param {import("./table.js").Parts & Places & { onrematch?(): void, onclose(): void }} setup */
  constructor(setup) {
    this.#setup = setup;
    const { voice, onrematch } = setup;
    this.again =
      onrematch && button(voice.t("play.again"), onrematch, { class: "button main again" });
  }

  get isShown() {
    return this.element.querySelector(".finale") !== null;
  }

  /**
   * @param {import("../engine/types.js").Outcome} outcome
   * @param {import("../engine/api-types.js").GameEvent[]} events
   * @param {boolean} isCheered
   */
  show(outcome, events, isCheered) {
    const { source, kind, voice, guard, actions, onclose } = this.#setup;
    // What the last move brought stops nothing, and goes on this screen.
    const last = events
      .slice(lastMoveStart(events))
      .filter((event) => stopsFor(source.state.game, event));
    const notices = last.map((event) =>
      kind.notice?.(event, voice, source.state, events.slice(0, events.indexOf(event))),
    );
    const sheet = last.length > 0 ? h("div", { class: "closing" }, ...notices) : undefined;
    this.#sheet = sheet;
    if (this.again) actions.querySelector(".trailing, .opener")?.before(guard.protect(this.again));
    const piece = (/** @type {number} */ index) =>
      styled(h("i"), {
        across: (index * 37) % 100,
        late: (index * index * 7) % 17,
        hue: index * 47,
      });
    const pieces = Array.from({ length: CONFETTI }, (_, index) => piece(index));
    fill(this.element, isCheered && h("div", { class: "confetti" }, ...pieces));
    // Between two and without a sheet, the last position says it all, and stays in view.
    const hasPodium = outcome.winner !== null && (sheet || source.seats.length > 2);
    if (!sheet && !hasPodium) return;
    const leave = () => {
      this.close();
      onclose();
    };
    const look = guard.protect(button(voice.t("end.look"), leave, { class: "button leaving" }));
    const standings =
      kind.standings?.(source.state, last) ?? source.seats.map(() => ({ behind: 0 }));
    const steps = hasPodium && podium(stepsOf(source.state, standings), this.#setup);
    const scrolling = { class: "pane", tabindex: 0, role: "group", "aria-label": voice.t("end") };
    this.element.prepend(h("div", { class: "finale" }, h("div", scrolling, steps, sheet), look));
  }

  /** Gives way to the last position. */
  close() {
    const { side } = this.#setup;
    this.element.querySelector(".finale")?.remove();
    if (this.#sheet) side.querySelector(".post-game")?.after(this.#sheet);
  }

  /** The game goes on after all. */
  clear() {
    fill(this.element);
    this.#sheet?.remove();
    this.again?.remove();
    this.#sheet = undefined;
  }
}
