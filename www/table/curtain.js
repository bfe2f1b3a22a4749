// What covers the board until somebody has read it or has taken the device.

import { button, fill, h } from "../common/dom.js";

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { Kind } from "../games/types.js" */
/** @import { Source } from "../source/types.js" */
/** @import { Voice } from "./voice.js" */

export class Curtain {
  element = h("div", { class: "curtain" });
  /** The events before this index need no reading. */
  #read;
  /** Names what is shown, so that it is not built again under a finger. */
  #shown = "";
  #source;
  #kind;
  #voice;
  #guard;
  #onchange;
  /** @type {HTMLElement | undefined} */
  #question;

  /**
   * @param {object} setup
   * @param {Source} setup.source
   * @param {Kind} setup.kind
   * @param {Voice} setup.voice
   * @param {import("./guard.js").PressGuard} setup.guard
   * @param {boolean} setup.isRead Whether what the last move brought was read before.
   * @param {() => void} setup.onchange Somebody has pressed one of its buttons.
   */
  constructor({ source, kind, voice, guard, isRead, onchange }) {
    this.#guard = guard;
    this.#source = source;
    this.#kind = kind;
    this.#voice = voice;
    this.#onchange = onchange;
    this.#read = isRead ? source.events.length : lastMoveStart(source.events);
  }

  /** Whether something was read, and nothing has happened since. */
  get isRead() {
    return this.#read > lastMoveStart(this.#source.events) && !this.#shown.startsWith("event");
  }

  /**
   * Asks before `act` is done.
   * @param {string} question
   * @param {string} label
   * @param {() => void} act
   */
  confirm(question, label, act) {
    /** @param {() => void} [then] */
    const answer = (then) => () => {
      this.#question = undefined;
      then?.();
      this.#onchange();
    };
    this.#question = this.#panel(
      h("p", { class: "headline" }, question),
      this.#voice.t("cancel"),
      answer(),
    );
    this.#question.append(this.#guard.protect(button(label, answer(act))));
    this.#onchange();
  }

  /** After an undo nothing is left to read. */
  skipAll() {
    this.#read = this.#source.events.length;
  }

  /**
   * Shows what must be read or confirmed first.
   * @param {boolean} hasReader Whether anybody here would press "Continue".
   */
  render(hasReader) {
    const { events, handover = null } = this.#source;
    const unread = events.slice(this.#read).findIndex((event) => this.#kind.stopsFor?.(event));
    const event = hasReader && unread >= 0 && events[this.#read + unread];
    if (this.#question) {
      this.#show("question", () => this.#question);
    } else if (event) {
      const end = this.#read + unread + 1;
      this.#source.pause?.();
      this.#show(`event ${end}`, () => this.#notice(event, end));
    } else if (hasReader && handover !== null) {
      this.#show(`seat ${handover}`, () => this.#handover(handover));
    } else {
      this.#show("", () => undefined);
    }
  }

  get isDown() {
    return this.#shown !== "";
  }

  /**
   * @param {string} name
   * @param {() => HTMLElement | undefined} build
   */
  #show(name, build) {
    if (name !== this.#shown) fill(this.element, build());
    this.#shown = name;
  }

  /**
   * @param {GameEvent} event
   * @param {number} end
   */
  #notice(event, end) {
    return this.#panel(this.#kind.notice?.(event, this.#voice), this.#voice.t("continue"), () => {
      this.#read = end;
      this.#source.resume?.();
      this.#onchange();
    });
  }

  /** @param {number} seat */
  #handover(seat) {
    const { about } = this.#voice;
    const headline = h("p", { class: "headline" }, about(seat, "handover"));
    return this.#panel(headline, about(seat, "handover.ready"), () => this.#source.takeOver?.());
  }

  /**
   * @param {HTMLElement | undefined} content
   * @param {string} label
   * @param {() => void} act
   */
  #panel(content, label, act) {
    return h(
      "div",
      { class: "panel", role: "group", "aria-label": content?.firstChild?.textContent },
      h("div", { class: "pane", tabindex: content?.querySelector("table") ? 0 : null }, content),
      this.#guard.protect(button(label, act, { class: "button primary" })),
    );
  }

  /** What the last move of a game brought stops nothing. It goes on the last screen. */
  closingSheet() {
    const { events } = this.#source;
    const last = events.slice(lastMoveStart(events)).filter((each) => this.#kind.stopsFor?.(each));
    const notices = last.map((event) => this.#kind.notice?.(event, this.#voice));
    return notices.length > 0 ? h("div", { class: "closing" }, ...notices) : undefined;
  }
}

/** @param {GameEvent[]} events */
function lastMoveStart(events) {
  return Math.max(
    0,
    events.findLastIndex(({ type }) => type === "move"),
  );
}
