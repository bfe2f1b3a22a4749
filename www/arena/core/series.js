// One bot's games against an opponent, or two bots' on the same deals until one is shown to be better.

import { freeName } from "../../common/names.js";
import { seatCount } from "../../engine/games.js";
import { newPlan } from "./plan.js";
import { Run } from "./run.js";
import { pointsFor, resultFor, standings } from "./standings.js";

/** @import { Entrant, Plan } from "./plan.js" */
/** @import { PlayedGame } from "./play.js" */

/** The shares of their money that the gamblers of `leaderIn` stake. */
const STAKES = [0.1, 0.2, 0.35, 0.5, 0.7, 0.9].flatMap((stake) => [stake, -stake]);
/** Between equal bots, the gamblers' money grows so many times in at most one run of twenty. */
const PROOF = 20;

/**
 * Which bot is better, as soon as that is clear. A usual test would be fooled by being asked after
 * every deal, and a test by betting is not: gamblers bet on either bot, and between equal bots no
 * way of betting is likely to make them rich.
 * @param {number[]} leads For each deal, how much better the first bot did, from −1 to 1.
 */
export function leaderIn(leads) {
  let purses = STAKES.map(() => 1);
  let total = 0;
  for (const lead of leads) {
    purses = STAKES.map((stake, index) => (purses[index] ?? 0) * (1 + stake * lead));
    total += lead;
    const mean = purses.reduce((sum, purse) => sum + purse) / purses.length;
    if (mean >= PROOF) return total > 0 ? 0 : 1;
  }
  return undefined;
}

/**
 * The plan of a series. Its deals follow from the seed alone, so they stay when a bot is changed.
 * @param {Entrant[]} bots One, or two to compare.
 * @param {Entrant} opponent
 * @param {Pick<Plan, "game" | "options" | "games"> & Partial<Plan>} terms
 */
export function seriesPlan(bots, opponent, terms) {
  /** @type {Entrant[]} */
  const entrants = [];
  for (const each of [...bots, opponent])
    entrants.push({ ...each, name: freeName(each.name, entrants) });
  const seats = bots.length > 1 ? seatCount(terms.game, terms.options) : 1;
  const games = Math.ceil(terms.games / seats) * seats;
  return newPlan({ ...terms, games, entrants, against: entrants.at(-1)?.name, salt: 0 });
}

export class Series {
  /** @type {Map<number, PlayedGame>} */
  #store = new Map();
  /**
   * For each game by its number, what the bot has logged, where the runner keeps that.
   * @type {Map<number, import("./player.js").Log>}
   */
  logs = new Map();
  /** @type {number[]} One for each deal that both bots have played. */
  #leads = [];
  /** @type {number | undefined} The index of the better bot, once that is known. */
  leader;
  #run;

  /** @param {Plan} plan From `seriesPlan`. */
  constructor(plan) {
    this.plan = plan;
    this.isComparison = plan.entrants.length > 2;
    this.#run = new Run(plan, this.#store);
  }

  get schedule() {
    return this.#run.schedule;
  }

  /** How many games each bot has played. A comparison counts whole deals, in their order. */
  get count() {
    if (!this.isComparison) return this.#store.size;
    return this.#leads.length * this.plan.seats;
  }

  /**
   * The games that count for that bot, each with its number.
   * @param {number} bot
   */
  gamesOf(bot) {
    const first = bot * this.plan.games;
    const end = first + (this.isComparison ? this.count : this.plan.games);
    const own = [...this.#store].filter(([number]) => number >= first && number < end);
    return own.sort(([a], [b]) => a - b);
  }

  /** Each bot's row of the standings, in the order of the plan. */
  rows() {
    const bots = [...this.plan.entrants.keys()].slice(0, -1);
    const games = bots.flatMap((bot) => this.gamesOf(bot).map(([, game]) => game));
    const rows = standings(this.plan, games);
    return bots.flatMap((bot) => rows.filter(({ entrant }) => entrant === bot));
  }

  /**
   * @param {import("./types.js").Runner} runner
   * @param {import("./run.js").Control} control
   */
  async play(runner, control) {
    const decided = new AbortController();
    const signal = AbortSignal.any([decided.signal, control.signal ?? []].flat());
    /** @type {typeof control.ongame} */
    const ongame = (number, game, logs) => {
      if (logs?.[0]) this.logs.set(number, logs[0]);
      if (this.isComparison) this.#weighDeals();
      control.ongame?.(number, game, logs);
      if (this.leader !== undefined) decided.abort();
    };
    try {
      await this.#run.play(this.plan, runner, { ...control, signal, ongame, isInStep: true });
    } catch (error) {
      if (this.leader === undefined) throw error;
    }
  }

  /** Takes in the next deals, as far as both bots have played them from every seat. */
  #weighDeals() {
    const { seats, games } = this.plan;
    while (this.leader === undefined && this.count < games) {
      const [first = [], second = []] = [0, 1].map((bot) => this.#dealOf(bot, this.#leads.length));
      if (first.length + second.length < 2 * seats) return;
      this.#leads.push((pointsIn(first, 0) - pointsIn(second, 1)) / seats);
      this.leader = leaderIn(this.#leads);
    }
  }

  /** @type {(bot: number, deal: number) => PlayedGame[]} */
  #dealOf(bot, deal) {
    const { seats, games } = this.plan;
    const numbers = Array.from({ length: seats }, (_, turn) => bot * games + deal * seats + turn);
    return numbers.flatMap((number) => this.#store.get(number) ?? []);
  }
}

/** @type {(game: PlayedGame, bot: number) => ReturnType<typeof resultFor>} */
export const resultOf = (game, bot) => resultFor(game, game.entrants.indexOf(bot));

/** @type {(games: PlayedGame[], bot: number) => number} */
function pointsIn(games, bot) {
  return games.reduce((sum, game) => sum + pointsFor(game, game.entrants.indexOf(bot)), 0);
}
