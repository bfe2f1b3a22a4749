// What a table offers once its game is over: the replay, the review, all hands, and playing on.

import { button, field, fill, h, select, set } from "../common/dom.js";
import { infoOf } from "../engine/games.js";
import { History } from "../match/history.js";
import { peopleIn, withSeatTags } from "../match/seats.js";
import { loadCoach } from "./advice.js";
import { Replay } from "./replay.js";

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { Review } from "./coach/review.js" */

/**
 * A place in a replay, to come back to.
 * @typedef {object} Bookmark
 * @property {number} moves
 * @property {number} [reviewed] The seat, if a review is open.
 */

/**
 * @typedef {object} PostGameSetup
 * @property {string} record
 * @property {import("./drawer.js").Drawer} drawer
 * @property {(news: GameEvent[]) => void} onstep Another position is to be shown.
 * @property {(record: string, hasMoved: boolean) => void} [onplayon]
 */

export class PostGame {
  /** For the column beside the board. */
  side = h("div", { class: "post-game" });
  #panel = h("section", { class: "review", part: "review", tabindex: -1, hidden: true });
  #secrets = h("details", { hidden: true });
  #hands = h("div");
  /** @type {Review | undefined} */
  #review;
  /**
   * The seat whose review is open, or on its way.
   * @type {number | undefined}
   */
  #reviewed;
  /**
   * What the review has to say about the position shown.
   * @type {ReturnType<Review["verdictAt"]>}
   */
  verdict;
  place = "";
  #setup;
  #history;

  /** @param {import("./table.js").Parts & PostGameSetup} setup */
  constructor(setup) {
    const { source, kind, voice, guard, onstep } = setup;
    const { t } = voice;
    this.#setup = setup;
    this.#history = new History(setup.record);
    this.replay = new Replay(this.#history, source.events, voice, onstep);
    // A game that is over has no secrets: without one owner, show each hand as it is played.
    const [only = null, another] = peopleIn(source.seats);
    this.replay.viewer = another ? null : (only ?? source.seat);

    this.reviewButton = guard.protect(button(t("review"), () => this.#openReview()));
    this.reviewButton.classList.add("reviewer");
    const look = { class: "button main play-on" };
    this.playOnButton = setup.onplayon && button("", () => this.#playOn(), look);

    fill(this.#secrets, h("summary", {}, t("secrets")), this.#hands);
    this.#secrets.hidden = !kind.reveal;
    this.#secrets.addEventListener("toggle", () => {
      this.#reveal();
      this.#secrets.scrollIntoView({ block: "nearest" });
    });
    fill(this.side, set(this.#panel, { "aria-label": t("review") }), this.#secrets);
  }

  /** @returns {Bookmark} */
  get bookmark() {
    return { moves: this.replay.moves, reviewed: this.#reviewed };
  }

  /** @param {Bookmark} bookmark */
  returnTo({ moves, reviewed }) {
    if (reviewed !== undefined) this.#startReview(reviewed);
    this.replay.jumpTo(moves);
  }

  /** Follows the replay. */
  update() {
    const { t } = this.#setup.voice;
    const { moves, isAtEnd } = this.replay;
    const verdict = this.#review?.verdictAt(moves);
    this.verdict = verdict;
    this.place = verdict?.better ? t("review.before", { number: moves + 1 }) : this.replay.place;
    this.#review?.follow(moves);
    const label = t(verdict?.better ? "review.try" : "play.on");
    const name = `${label}: ${verdict?.betterInWords ?? t("play.on.about")}`;
    const attributes = { "aria-label": name, title: name, hidden: isAtEnd };
    if (this.playOnButton) fill(set(this.playOnButton, attributes), label);
    this.#reveal();
  }

  #reveal() {
    const { source, kind, voice } = this.#setup;
    if (!this.#secrets.open) return;
    const states = source.seats.map((_, seat) => this.#history.stateAfter(this.replay.moves, seat));
    fill(this.#hands, kind.reveal?.(states, voice));
  }

  #openReview() {
    const { source, drawer, onstep } = this.#setup;
    if (this.#reviewed !== undefined) onstep([]);
    else this.#startReview(peopleIn(source.seats)[0] ?? 0);
    drawer.toggle(true);
    drawer.element.prepend(this.side);
    drawer.element.scrollTop = 0;
    this.#panel.focus({ preventScroll: true });
  }

  /** @param {number} seat */
  #startReview(seat) {
    const { t, names } = this.#setup.voice.brief;
    /** @type {[string, string][]} */
    const choices = names.map((name, index) => [`${index}`, name]);
    const choice = select(choices, `${seat}`, (value) => this.#reviewSeat(Number(value)));
    fill(set(this.#panel, { hidden: false }), field(t("review.of"), choice));
    this.#reviewSeat(seat);
  }

  /** @param {number} seat */
  async #reviewSeat(seat) {
    const { voice, drawer, onstep } = this.#setup;
    this.#reviewed = seat;
    const coach = await loadCoach().catch((error) => {
      this.#reviewed = undefined;
      fill(this.#panel, h("p", { role: "alert" }, voice.texts.error(error)));
    });
    if (!coach || this.#reviewed !== seat) return;
    this.#review?.close();
    this.#review = new coach.Review({
      history: this.#history,
      seat,
      voice: voice.brief,
      onpick: (moves) => {
        drawer.toggle(false);
        this.replay.jumpTo(moves);
        // Where the drawer has closed over the focus, the next step is to try the better move.
        if (!this.#panel.offsetParent) (this.playOnButton ?? this.reviewButton).focus();
      },
      onjudged: (moves) => {
        if (moves === this.replay.moves) onstep([]);
      },
    });
    this.#panel.append(this.#review.element);
    this.replay.viewer = seat;
    onstep([]);
  }

  /** The person takes the seat that they look from. People who are not here become computers. */
  #playOn() {
    const { source, onplayon } = this.#setup;
    const { seats } = source;
    const { moves, state } = this.replay;
    const people = peopleIn(seats);
    const own = this.#review?.seat ?? people[0] ?? state.to_move ?? 0;
    const staying = people.includes(own) ? people : [own];
    const strongest = infoOf(state.game).bots.at(-1);
    const next = seats.map(({ name, bot }, seat) => {
      if (staying.includes(seat)) return people.includes(seat) ? { name } : {};
      return bot ? { name, bot } : { bot: strongest };
    });
    const better = this.verdict?.better;
    const record = this.#history.recordAfter(moves, withSeatTags({}, next), better);
    onplayon?.(record, better !== undefined);
  }

  close() {
    this.#reviewed = undefined;
    this.#review?.close();
    this.replay.close();
    for (const part of [this.side, this.reviewButton, this.playOnButton]) part?.remove();
  }
}
