import { briefName } from "../common/short-names.js";
import { winnersOf } from "../engine/table.js";
import { peopleIn } from "../match/seats.js";

/** @import { Seat } from "../match/types.js" */
/** @import { Texts } from "../texts/index.js" */

/** Speaks of the players at one table. */
export class Voice {
  /**
   * The seat that is called "you": the only person here, unless they play alone under a name.
   * @type {number | null}
   */
  you = null;
  /**
   * For each computer player, how well it plays.
   * @type {(string | undefined)[]}
   */
  levels = [];
  /** @type {string[]} */
  names = [];
  /**
   * In a room, the number of each seat's picture.
   * @type {(number | undefined)[]}
   */
  faces = [];
  /** Whether just one person is at this screen. */
  isAlone = false;
  /** @type {Seat[]} */
  #seats = [];
  /** @type {Voice | undefined} */
  #brief;
  /** Whether it speaks where there is room for only one line. */
  isBrief = false;

  /**
   * @param {Texts} texts Those of the table's game.
   * @param {Seat[]} seats
   */
  constructor(texts, seats) {
    this.texts = texts;
    this.t = texts.get;
    this.meet(seats);
  }

  /** @param {Seat[]} seats */
  meet(seats) {
    this.#seats = seats;
    const [only, another] = peopleIn(seats);
    const isAlone = only !== undefined && another === undefined;
    const hasCompany = seats.some(({ kind }) => kind === "guest" || kind === "absent");
    this.isAlone = isAlone;
    this.you = isAlone && (!seats[only]?.name || hasCompany) ? only : null;
    this.levels = seats.map(({ bot }) => bot && this.t(`bot.${bot}`));
    this.names = seats.map((seat, index) => this.#nameOf(seat, index));
    this.faces = seats.map(({ face }) => face);
    this.#brief = undefined;
  }

  /** The same voice with short names. */
  get brief() {
    if (this.#brief) return this.#brief;
    const brief = new Voice(this.texts, this.#seats);
    brief.isBrief = true;
    brief.names = this.names.map((name) => briefName(name, this.names));
    this.#brief = brief;
    return brief;
  }

  /** @type {(seat: Seat, index: number) => string} */
  #nameOf({ name, bot }, index) {
    const seats = this.#seats;
    const called = (/** @type {string} */ text) => seats.filter((seat) => seat.name === text);
    if (name) return called(name).length > 1 ? `${name} (${index + 1})` : name;
    if (index === this.you) return this.t("you");
    if (!bot) return this.t("player", { number: index + 1 });
    const key = `character.${index}`;
    if (this.texts.has(key) && called(this.t(key)).length === 0) return this.t(key);
    const bots = [...seats.keys()].filter((seat) => seats[seat]?.bot && !seats[seat].name);
    if (bots.length === 1) return this.t(`bot.${bot}`);
    return this.t("bot", { number: bots.indexOf(index) + 1 });
  }

  inAllLanguages() {
    return this.texts.inAllLanguages().map((texts) => new Voice(texts, this.#seats));
  }

  /**
   * The text `key`, said of one seat.
   * @param {number} seat
   * @param {string} key
   * @param {import("../texts/wording.js").Facts} [facts]
   */
  about = (seat, key, facts = {}) =>
    this.t(key, { ...facts, name: this.names[seat], you: seat === this.you });

  /**
   * The same of a team. The reader is named first.
   * @param {number[]} seats
   * @param {string} key Its text has `{name}` for the first, and `{other}` for the rest.
   * @param {import("../texts/wording.js").Facts} [facts]
   */
  aboutAll(seats, key, facts = {}) {
    const [first = 0, ...rest] = seats.toSorted(
      (a, b) => Number(b === this.you) - Number(a === this.you),
    );
    return this.about(first, key, { ...facts, other: rest.map((seat) => this.names[seat]) });
  }

  /** @param {import("../engine/types.js").Outcome} outcome */
  result(outcome) {
    const winners = winnersOf(outcome);
    if (winners.length === 0) return this.t("drawn");
    return this.aboutAll(winners, winners.length > 1 ? "wins.together" : "wins");
  }

  /** @param {import("../engine/types.js").Outcome} outcome */
  resultAndReason(outcome) {
    const key = `reason.${outcome.reason}`;
    return this.result(outcome) + (this.texts.has(key) ? ` ${this.t(key)}` : "");
  }
}
