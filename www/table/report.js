// What there is to say of a game's events: a sentence for each, and the one that matters most.

import { lastMoveStart } from "../engine/games.js";
import { leadsOn, stopsFor } from "../engine/table.js";
import { eventsOfLaid } from "../match/updates.js";

/** @import { GameEvent } from "../engine/api-types.js" */

/**
 * @typedef {object} Report
 * @property {string} line For the eye, which sees the rest on the board.
 * @property {string} [whole] For a screen reader, if there is more to say.
 */

/**
 * The event's line in the log, if it has one.
 * @param {GameEvent} event
 * @param {import("./types.js").Kind} kind
 * @param {import("./voice.js").Voice} voice
 * @param {import("../engine/api-types.js").State} state The latest.
 */
export function sentenceFor(event, kind, voice, state) {
  if (event.type === "end") return voice.resultAndReason(state.outcome ?? event);
  const own = kind.describe?.(event, voice, state);
  if (own !== undefined || event.type !== "move") return own;
  const move = kind.moveInWords?.(event.move, voice) ?? event.move;
  return voice.about(event.seat, "plays", { move });
}

export class Reporter {
  #source;
  #kind;
  #voice;

  /** @param {Pick<import("./table.js").Parts, "source" | "kind" | "voice">} parts */
  constructor({ source, kind, voice }) {
    this.#source = source;
    this.#kind = kind;
    this.#voice = voice;
  }

  /** @param {GameEvent} event */
  describe(event, voice = this.#voice) {
    return sentenceFor(event, this.#kind, voice, this.#source.state);
  }

  /**
   * The last move among a viewer's events, and all that it brought.
   * @param {GameEvent[]} events
   * @param {number} end Only the events before this index count.
   * @returns {Required<Report>}
   */
  lastMoveIn(events, end) {
    const isLeading = (/** @type {GameEvent | undefined} */ event) =>
      event?.type === "move" && leadsOn(this.#source.state.game, event.move);
    const last = lastMoveStart(events, end);
    let start = last;
    while (isLeading(events[start - 1])) start--;
    const told = events.slice(start, end).filter(({ type }) => type !== "end");
    const whole = joined(told.map((event) => this.describe(event)));
    return { line: this.#gistOf(told.slice(last - start)), whole };
  }

  /**
   * What was done to somebody, or else the move itself.
   * @param {GameEvent[]} news Those of one move.
   */
  #gistOf(news) {
    const { state, seats } = this.#source;
    // What has had a screen of its own is over, such as the last round.
    const read = state.outcome ? -1 : news.findLastIndex((event) => stopsFor(state.game, event));
    const fresh = news.slice(read + 1);
    const blows = fresh.filter((event) =>
      seats.some((_, seat) => this.#kind.befalls?.(event, seat)),
    );
    const [first, ...effects] = fresh;
    const sentences = [...blows, first, ...effects.toReversed()].map(
      (event) => event && this.describe(event, this.#voice.brief),
    );
    return sentences.find(Boolean) ?? "";
  }

  /**
   * What there is to tell of a game that is on.
   * @returns {Report}
   */
  latest() {
    const { events, laid } = this.#source;
    const { line, whole } = laid
      ? this.lastMoveIn(eventsOfLaid(laid), laid.events.length)
      : this.lastMoveIn(events, events.length);
    const [caught, pending] = this.#urgent(this.#voice);
    return {
      line: this.#urgent(this.#voice.brief).findLast(Boolean) || line,
      whole: joined([caught, whole, pending]),
    };
  }

  /**
   * Who was caught at the last move, and what waits for an answer now.
   * @param {import("./voice.js").Voice} voice
   */
  #urgent(voice) {
    const { state, events, laid, lastCatch } = this.#source;
    if (laid) return [undefined, laid.seat !== voice.you && voice.about(laid.seat, "call.open")];
    const start = lastMoveStart(events);
    const move = events[start];
    if (move?.type !== "move") return [];
    const key = move.seat === voice.you ? "call.caught_you" : "call.caught";
    const facts = { caught: voice.names[move.seat] };
    return [
      lastCatch?.index === start && voice.about(lastCatch.by, key, facts),
      this.#kind.threatIn?.(state, voice, move.seat),
    ];
  }

  /** What was done to the viewer with their own last move and since, within this round. */
  befallen() {
    const { state, events, seat } = this.#source;
    if (seat === null) return [];
    const isStart = (/** @type {GameEvent} */ event) =>
      (event.type === "move" && event.seat === seat) ||
      this.#kind.roundWinner?.(event) !== undefined;
    const since = state.outcome ? [] : events.slice(events.findLastIndex(isStart) + 1);
    return since.filter((event) => this.#kind.befalls?.(event, seat));
  }
}

/** @param {(string | false | undefined)[]} sentences */
const joined = (sentences) => sentences.filter(Boolean).join(" ");
