// What stands between the viewer and the board: a question, something to read, or a handover.
// The game waits for what has to be read, such as a score sheet.

import { button, h, renew } from "../common/dom.js";
import { buttonRow } from "../common/forms.js";
import { lastMoveStart } from "../engine/games.js";
import { stopsFor } from "../engine/table.js";
import { sightOf } from "../match/updates.js";
import { handoverTo } from "./handover.js";
import { buildPanel, headline } from "./overlay.js";

/** @import { Panel } from "./overlay.js" */

/**
 * @typedef {object} Reading
 * @property {boolean} isRead Whether what the last move brought was read before.
 * @property {boolean} isOnlooker Whether the next move takes away what was not read.
 * @property {() => boolean} hasReader Whether anybody here would press "Continue".
 * @property {() => void} onchange Somebody has pressed a panel's button.
 */

export class Interruptions {
  element = h("div", { class: "overlay" });
  /** The events before this index need no reading. */
  #read;
  /** @type {Panel | undefined} */
  #question;
  #setup;

  /** @param {import("./table.js").Parts & Reading} setup */
  constructor(setup) {
    this.#setup = setup;
    const { events } = setup.source;
    this.#read = setup.isRead ? events.length : lastMoveStart(events);
  }

  /** Whether play has gone on without this reader, who would come back to a pile of old sheets. */
  get #isPassedOver() {
    const { source, voice, isOnlooker } = this.#setup;
    const last = source.events[lastMoveStart(source.events)];
    const hasMoved = voice.isAlone && last?.type === "move" && last.seat === source.seat;
    return isOnlooker || hasMoved || source.turnTime || source.seats[source.seat ?? -1]?.standIn;
  }

  /** The index of the first event that the present viewer has yet to read, or -1. */
  get #unread() {
    const { source, hasReader } = this.#setup;
    const { game } = source.state;
    const found = source.events.slice(this.#read).findIndex((event) => stopsFor(game, event));
    return found >= 0 && hasReader() ? this.#read + found : -1;
  }

  /** Whether something was read, and nothing has happened since. */
  get isRead() {
    return this.#read > lastMoveStart(this.#setup.source.events) && this.#unread < 0;
  }

  /** On a shared device, the seat that is to read something for which the others must look away. */
  get reader() {
    const { source, voice } = this.#setup;
    const { seat, handover = null } = source;
    if (handover !== null) return handover === sightOf(source).state.to_move ? null : handover;
    return this.#unread >= 0 && !voice.isAlone ? seat : null;
  }

  /** The event that is being read. */
  get event() {
    return this.#setup.source.events[this.#unread];
  }

  /** Whether no move can be made. */
  get isBlocking() {
    return this.#panel !== undefined || this.#awaited !== null;
  }

  /** Whether a panel lies over the board. A handover leaves the board in view. */
  get isCovering() {
    return this.#panel !== undefined;
  }

  get #awaited() {
    const { source, hasReader } = this.#setup;
    return hasReader() ? (source.handover ?? null) : null;
  }

  render() {
    const panel = this.#panel;
    const seat = this.#awaited;
    renew(this.element, [panel?.name ?? seat], () => {
      if (panel) return [buildPanel(panel, this.#setup.guard)];
      return [seat !== null && handoverTo(seat, this.#setup)];
    });
  }

  /** @returns {Panel | undefined} */
  get #panel() {
    const { source, kind, voice } = this.#setup;
    const index = this.#unread;
    const { seat, events } = source;
    const event = events[index];
    if (this.#question || !event) return this.#question;
    return {
      name: `event ${index} for ${seat}`,
      content: () => kind.notice?.(event, voice, source.state, events.slice(0, index)),
      buttons: [[voice.t("continue"), () => this.readUpTo(index + 1), "leaving"]],
    };
  }

  /** @param {import("../match/types.js").Update["type"]} [type] That of the source's update. */
  follow(type) {
    const { source } = this.#setup;
    if (type === "undo" || type === "new_game") {
      this.#read = source.events.length;
      this.#question = undefined;
    }
    if (this.#isPassedOver) this.#read = Math.max(this.#read, lastMoveStart(source.events));
    // The question is about the card that was on top when it was asked.
    if (type === "move" && this.#question?.name === "jump") this.#endJump();
    if (this.#unread >= 0) source.pause?.();
  }

  /** @param {number} end The index after the last event that has been read. */
  readUpTo(end) {
    this.#read = end;
    if (this.#unread < 0) this.#setup.source.resume?.();
    this.#setup.onchange();
  }

  /**
   * On a shared device, asks who wants to jump in. That is not its holder, so the hand is hidden.
   * The computers wait meanwhile.
   * @param {(seat: number) => void} jump
   */
  askWhoJumps(jump) {
    const { source, voice, guard, onchange } = this.#setup;
    const answer = (/** @type {number | undefined} */ seat) => () => {
      this.#endJump();
      onchange();
      if (seat !== undefined) jump(seat);
    };
    const choices = () =>
      (source.jumpers ?? []).map((seat) =>
        guard.protect(button(voice.names[seat] ?? "", answer(seat))),
      );
    this.#question = {
      name: "jump",
      content: () =>
        h("div", {}, h("p", { class: "headline" }, voice.t("jump.who")), buttonRow(...choices())),
      buttons: [[voice.t("cancel"), answer(undefined), "leaving"]],
    };
    source.pause?.();
    source.putDown?.();
    onchange();
  }

  #endJump() {
    this.#question = undefined;
    if (this.#unread < 0) this.#setup.source.resume?.();
  }

  /**
   * Asks before `act` is done.
   * @param {string} question
   * @param {string} label
   * @param {() => void} act
   */
  confirm(question, label, act) {
    const { voice, onchange } = this.#setup;
    const answer = (/** @type {boolean} */ isYes) => () => {
      this.#question = undefined;
      if (isYes) act();
      onchange();
    };
    this.#question = {
      name: "question",
      content: headline(question),
      buttons: [
        [voice.t("cancel"), answer(false), "leaving"],
        [label, answer(true), "undoing"],
      ],
    };
    onchange();
  }
}
