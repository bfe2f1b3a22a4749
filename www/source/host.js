// The source on the device that holds a game for others.

import { problem } from "../texts/problem.js";
import { LocalSource } from "./local.js";
import { isComputer } from "./seats.js";
import { Visitor } from "./visitor.js";
import { isChannel } from "./wire.js";

/** @import { Match } from "./match.js" */
/** @import { Seat } from "./types.js" */
/** @import { Channel } from "./wire.js" */

const MOST_SPECTATORS = 100;

export class Host extends LocalSource {
  /** @type {Set<Visitor>} */
  #visitors = new Set();
  #settings;

  /**
   * @param {Match} match Its guests' seats are `remote`.
   * @param {import("./local.js").LocalSettings} settings Here hints and undo are off by default.
   */
  constructor(match, settings) {
    super(match, { ...settings, hints: settings.hints === true, isLive: true });
    this.#settings = settings;
    for (const seat of match.seats) if (seat.remote) seat.away = true;
    // Capturing, so that the guests are told before this device draws its own table.
    const tell = () => {
      for (const visitor of this.#visitors) visitor.update();
    };
    match.addEventListener("change", tell, { capture: true });
  }

  /** What every guest is told about the table. */
  get description() {
    const seats = this.seats.map(({ name, bot, away, standIn }) => ({ name, bot, away, standIn }));
    return {
      seats,
      hints: this.allowsHints,
      waiting: this.match.isWaiting,
      lays: true,
      restarts: this.restarts,
    };
  }

  /** Whether the game has yet to be started. */
  get waiting() {
    return this.match.isWaiting;
  }

  get canUndo() {
    return !this.isClosed && this.mayUndo(this.seat);
  }

  /**
   * Gives a guest's seat to whoever is at the other end, in place of any earlier channel.
   * @param {Channel} channel
   * @param {number | null} seat `null` for a spectator.
   */
  admit(channel, seat) {
    this.#checkOpen();
    if (!isChannel(channel)) throw problem("bad_channel");
    if (seat !== null) this.#guestSeat(seat);
    for (const old of this.#visitors) {
      if (old.wire.channel === channel) this.dismiss(old);
      else if (seat !== null && old.seat === seat) this.#remove(old, "replaced");
    }
    const spectators = [...this.#visitors].filter((visitor) => visitor.seat === null).length;
    if (seat === null && spectators >= MOST_SPECTATORS)
      throw problem("too_many_spectators", { max: MOST_SPECTATORS });
    const visitor = new Visitor(this, channel, seat);
    this.notice(seat, { away: false });
    this.#visitors.add(visitor);
    visitor.update();
  }

  /**
   * Lets a computer play for a guest who is away, until they are back.
   * @param {number} seat
   * @param {string | null} bot `null` waits for the guest again.
   */
  standIn(seat, bot) {
    this.#checkOpen();
    const guest = this.#guestSeat(seat);
    this.match.reseat(seat, {
      standIn: (guest.away && bot !== null && this.match.checkBot(bot)) || undefined,
    });
  }

  /**
   * Ends the wait before the first move.
   * @param {string} [bot] It takes the guests' seats that have neither a channel nor a name.
   */
  start(bot) {
    this.#checkOpen();
    if (!this.waiting) return;
    for (const [index, { away, name }] of this.seats.entries()) {
      if (!away || name || bot === undefined) continue;
      this.match.checkBot(bot);
      for (const visitor of this.#visitors)
        if (visitor.seat === index) this.#remove(visitor, "replaced");
      this.seats[index] = { bot };
    }
    this.match.open();
  }

  /** Deals a new game with the same options, over the same channels. */
  rematch() {
    this.#checkOpen();
    this.match.restart();
  }

  close() {
    for (const visitor of this.#visitors) this.#remove(visitor, "host_left");
    super.close();
  }

  // The rest is for its visitors.

  /**
   * A seat may take back its move until another person has answered it. After the end, all have the
   * record and so know the cards. Without undo at this table, the answer is undefined.
   * @param {number | null} seat
   */
  mayUndo(seat) {
    if (!this.#settings.undo || seat === null) return undefined;
    if (this.match.laid) return false;
    const others = [...this.seats.keys()].filter(
      (other) => other !== seat && !isComputer(this.seats[other]),
    );
    return (
      !this.match.state.outcome && this.match.lastMoveBy([seat]) > this.match.lastMoveBy(others)
    );
  }

  /**
   * @param {number} seat
   */
  undoFor(seat) {
    this.match.undo([seat], this.#settings.automatic);
  }

  /**
   * Takes note of a guest's name, or of whether they are there.
   * @param {number | null} seat
   * @param {Pick<Seat, "name" | "away">} news
   */
  notice(seat, news) {
    const known = Object(this.seats[seat ?? -1]);
    if (seat === null || Object.entries(news).every(([name, value]) => known[name] === value))
      return;
    this.match.reseat(seat, news.away === false ? { ...news, standIn: undefined } : news);
  }

  /**
   * @param {Visitor} visitor
   */
  dismiss(visitor) {
    this.#remove(visitor);
    this.notice(visitor.seat, { away: true });
  }

  /**
   * @param {Visitor} visitor
   * @param {Parameters<Visitor["close"]>[0]} [reason]
   */
  #remove(visitor, reason) {
    visitor.close(reason);
    this.#visitors.delete(visitor);
  }

  #checkOpen() {
    if (this.isClosed) throw problem("disconnected");
  }

  /** @param {number} seat */
  #guestSeat(seat) {
    const found = Number.isInteger(seat) ? this.seats[seat] : undefined;
    if (found?.remote) return found;
    throw problem("not_a_guest_seat", {
      seats: [...this.seats.keys()].filter((each) => this.seats[each]?.remote),
    });
  }
}
