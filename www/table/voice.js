import { isHuman } from "./seats.js";

/** @import { Facts, Texts } from "../texts/index.js" */

/** Speaks of the players at one table. */
export class Voice {
  /**
   * @param {Texts} texts
   * @param {import("./seats.js").Seat[]} seats
   */
  constructor(texts, seats) {
    this.texts = texts;
    this.t = texts.get;
    const [only, another] = seats.filter(isHuman);
    /** The seat that is called "you": the only person at the table, unless they have a name. */
    this.you = only && !another && !only.name ? seats.indexOf(only) : null;
    /** For each computer player, how well it plays. */
    this.levels = seats.map(({ bot }) => bot && this.t(`bot.${bot}`));
    this.names = seats.map(({ name, bot }, seat) => {
      if (name) return name;
      if (seat === this.you) return this.t("you");
      if (!bot) return this.t("player", { number: seat + 1 });
      const bots = [...seats.keys()].filter((other) => seats[other]?.bot && !seats[other].name);
      return bots.length > 1
        ? this.t("bot", { number: bots.indexOf(seat) + 1 })
        : this.t(`bot.${bot}`);
    });
  }

  /**
   * The text `key`, said of one seat.
   * @param {number} seat
   * @param {string} key
   * @param {Facts} [facts]
   */
  about = (seat, key, facts = {}) =>
    this.t(key, { ...facts, count: undefined, name: this.names[seat], you: seat === this.you });

  /** @param {import("../engine/types.js").Outcome} outcome */
  result({ winner }) {
    return winner === null ? this.t("drawn") : this.about(winner, "wins");
  }

  /** @param {import("../engine/types.js").Outcome} outcome */
  resultAndReason(outcome) {
    return `${this.result(outcome)} ${this.t(`reason.${outcome.reason}`)}`;
  }
}
