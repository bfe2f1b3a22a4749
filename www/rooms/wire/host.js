// Lets guests play at a match that this device holds.

import { infoOf } from "../../engine/games.js";
import { seatOf } from "../../match/seats.js";
import { problem } from "../../texts/problem.js";
import { GuestConnection } from "./guest-connection.js";

/** @import { Wire } from "./wire.js" */

const MOST_SPECTATORS = 100;

export class Host {
  /** @type {Set<GuestConnection>} */
  #connections = new Set();
  /**
   * Random, since a host that starts anew could not go on counting.
   * @type {number | undefined}
   */
  #rematch;
  #source;

  /** @param {import("../../match/local.js").LocalSource} source It is not closed with the host. */
  constructor(source) {
    this.#source = source;
    this.match = source.match;
    this.turnClock = source.turnClock;
    for (const seat of source.seats) if (seat.kind === "guest") seat.away = true;
    this.match.tellGuests = ({ type }) => {
      if (type === "new_game") this.#rematch = Math.random();
      for (const connection of this.#connections) connection.update(type);
    };
  }

  /** @returns {import("./messages.js").TableFacts} */
  get facts() {
    const { seats, settings, isWaiting, forcedMove } = this.match;
    return {
      seats: seats.map(({ name, bot, away, standIn, face }) => ({
        name,
        bot,
        away,
        standIn,
        face,
      })),
      hints: settings.hints,
      waiting: isWaiting,
      forcedMove,
      turn_seconds: settings.turnSeconds || undefined,
      rematch: this.#rematch,
    };
  }

  /**
   * Gives a guest's seat to whoever is at the other end, in place of any earlier guest.
   * @param {Wire} wire
   * @param {number | null} seat `null` for a spectator.
   */
  admit(wire, seat) {
    this.#checkOpen();
    if (seat !== null) this.#guestSeat(seat);
    this.dismiss(wire);
    const others = [...this.#connections].filter((each) => each.seat === seat);
    if (seat !== null) for (const other of others) this.#remove(other, "replaced");
    else if (others.length >= MOST_SPECTATORS)
      throw problem("too_many_spectators", { max: MOST_SPECTATORS });
    const connection = new GuestConnection(this, wire, seat);
    connection.setAway(wire.isSilent);
    this.#connections.add(connection);
    connection.sync();
  }

  /** @param {Wire} wire Whoever is at the other end of its channel is away from now on. */
  dismiss({ channel }) {
    const connection = [...this.#connections].find((each) => each.wire.channel === channel);
    if (!connection) return;
    this.#remove(connection);
    connection.setAway(true);
  }

  /**
   * Lets a computer play for a guest who is away, until they are back.
   * @param {number} seat
   * @param {string | null} bot `null` waits for the guest again.
   */
  standIn(seat, bot) {
    this.#checkOpen();
    const standIn = this.#guestSeat(seat).away && bot !== null ? this.#checked(bot) : undefined;
    this.match.reseat(seat, { standIn });
  }

  /**
   * Ends the wait before the first move.
   * @param {string} [bot] It takes the guests' seats that have neither a channel nor a name.
   */
  start(bot) {
    this.#checkOpen();
    const { seats, isWaiting } = this.match;
    if (!isWaiting) return;
    for (const [index, { away, name }] of seats.entries()) {
      if (!away || name || bot === undefined) continue;
      seats[index] = seatOf({ bot: this.#checked(bot) });
      for (const each of this.#connections) if (each.seat === index) this.#remove(each, "replaced");
    }
    this.match.setWaiting(false);
  }

  /** Deals a new game with the same options, for the same guests. */
  rematch() {
    this.#checkOpen();
    this.match.restart();
  }

  /** @param {"host_left"} [goodbye] A room says none, since it goes on. */
  close(goodbye) {
    for (const connection of this.#connections) this.#remove(connection, goodbye);
  }

  /**
   * @param {GuestConnection} connection
   * @param {Parameters<GuestConnection["close"]>[0]} [reason]
   */
  #remove(connection, reason) {
    this.#connections.delete(connection);
    connection.close(reason);
  }

  #checkOpen() {
    if (this.#source.isClosed) throw problem("disconnected");
  }

  /** @param {string} bot */
  #checked(bot) {
    const names = infoOf(this.match.state.game).bots;
    if (names.some((name) => name === bot)) return bot;
    throw problem("no_such_stand_in", { names });
  }

  /** @param {number} seat */
  #guestSeat(seat) {
    const { seats } = this.match;
    const found = Number.isInteger(seat) ? seats[seat] : undefined;
    if (found?.kind === "guest") return found;
    throw problem("not_a_guest_seat", {
      seats: [...seats.keys()].filter((each) => seats[each]?.kind === "guest"),
    });
  }
}
