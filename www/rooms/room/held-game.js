// The game that is on in a room, on its host's device. Everybody plays it over a wire, the host too.

import { movesIn, withGame } from "../../engine/games.js";
import { playAs } from "../../engine/table.js";
import { load, play, save, tags } from "../../engine.js";
import { openMatch } from "../../match/local.js";
import { seatsAround, taggedSeats } from "../../match/seats.js";
import { Host } from "../wire/host.js";

/** @import { MatchState } from "./state.js" */

export class HeldGame {
  /** How much of the game the will has: so many events, and this open call. */
  #loggedEvents = 0;
  #loggedCall = "";
  #journal;

  /**
   * @param {MatchState} state
   * @param {(number | undefined)[]} faces By seat.
   * @param {Partial<import("../../match/types.js").MatchSettings>} settings
   * @param {import("../succession/journal.js").Journal} journal
   * @param {() => void} onend It comes before the guests hear of the end.
   */
  constructor({ record, allowed, standIns }, faces, settings, journal, onend) {
    const game = load(record);
    const seats = seatsAround(taggedSeats(game), null, "guest").map((seat, index) => ({
      ...seat,
      face: faces[index],
      standIn: (seat.kind === "guest" && standIns[index]) || undefined,
    }));
    this.#journal = journal;
    this.source = openMatch(game, seats, { ...settings, ...allowed, isRoom: true });
    this.match = this.source.match;
    this.host = new Host(this.source);
    const { tellGuests } = this.match;
    // First, so that what the guests are told waits until it is safe.
    this.match.tellGuests = (change) => {
      if (change.type === "undo") journal.write({ changesGame: true });
      else this.#log();
      if (this.match.state.outcome) onend();
      tellGuests?.(change);
    };
  }

  /** A new will has the game as it stands, so only what follows is logged. */
  logAfresh() {
    this.#loggedEvents = this.match.eventCount;
    this.#loggedCall = this.#call;
  }

  close() {
    this.host.close();
    this.source.close();
  }

  get #call() {
    const { laid } = this.match;
    return laid ? `\n${laid.seat} ${laid.move}` : "";
  }

  /** An entry is a line of moves. While a call is open, a second line has its seat and its move. */
  #log() {
    const news = this.match.eventsSince(null, this.#loggedEvents);
    if (news.length === 0 && this.#call === this.#loggedCall) return;
    this.#loggedEvents = this.match.eventCount;
    this.#loggedCall = this.#call;
    this.#journal.append(movesIn(news).join(" ") + this.#call);
  }
}

/**
 * @param {string} record As a will has it.
 * @param {string[]} entries What was logged after that.
 */
export function recordAfter(record, entries) {
  return withGame(load(record), (game) => {
    for (const entry of entries) {
      const [moves = "", call] = entry.split("\n");
      for (const move of moves.split(" ").filter(Boolean)) play(game, move);
      const [seat, laid] = call?.split(" ") ?? [];
      if (laid) playAs(game, Number(seat), laid, true);
    }
    return save(game, tags(game));
  });
}
