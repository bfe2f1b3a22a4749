// Which game has which entrants, seats and cards. Any game can be looked up by its number, so a
// million of them take no memory, and several machines can share them.

import { Openings } from "./openings.js";
import { randomStream, STREAMS } from "./random.js";
import { allMeet, lateMeets, someMeet } from "./tables.js";

/** @import { Plan } from "./plan.js" */
/** @import { Tables } from "./tables.js" */

/**
 * @typedef {object} Fixture
 * @property {number} number Its place among all games, from 0.
 * @property {number[]} entrants For each seat, the index of its entrant.
 * @property {number} turn How far the table is turned: seat `s` has its member `s + turn`.
 * @property {number} deal
 * @property {number} dealSeed
 * @property {string[]} opening The moves that are played before any bot is asked.
 * @property {number} builtInSeed
 * @property {true} [final]
 */

/**
 * A batch is some games of one table. It is the unit of work, so nothing that a bot can notice
 * depends on how many run at once. A worker lives for one batch at most, which bounds its memory.
 */
const BATCH_SIZE = 10;

/**
 * The numbers of a batch's games.
 * @param {Pick<Plan, "games">} plan
 * @param {number} index
 */
export function numbersIn({ games }, index) {
  const perTable = Math.ceil(games / BATCH_SIZE);
  const table = Math.floor(index / perTable);
  const start = (index % perTable) * BATCH_SIZE;
  const length = Math.min(BATCH_SIZE, games - start);
  return Array.from({ length }, (_, place) => table * games + start + place);
}

/**
 * The index of a game's batch.
 * @param {Pick<Plan, "games">} plan
 * @param {number} number
 */
export function batchOf({ games }, number) {
  const earlier = Math.floor(number / games) * Math.ceil(games / BATCH_SIZE);
  return earlier + Math.floor((number % games) / BATCH_SIZE);
}

export class Schedule {
  /**
   * The best of the first round, once it is over.
   * @type {number[]}
   */
  finalists = [];
  #plan;
  #first;
  #final;
  #openings;

  /** @param {Plan} plan */
  constructor(plan) {
    const { final, seats, seed, games } = plan;
    this.#plan = plan;
    this.#first = firstRoundOf(plan);
    this.#final = final ? allMeet(final, seats, randomStream(seed, STREAMS.final)) : [];
    this.#openings = new Openings(plan);
    /** How many games come before the final. */
    this.firstRound = this.#first.length * games;
    this.total = this.firstRound + this.#final.length * games;
  }

  /**
   * The entrants of a game, in the order in which they were drawn.
   * @param {number} number
   */
  tableOf(number) {
    const index = Math.floor(number / this.#plan.games);
    if (index < this.#first.length) return this.#first.at(index) ?? [];
    const places = this.#final.at(index - this.#first.length) ?? [];
    return places.map((place) => this.finalists[place] ?? -1);
  }

  /**
   * The numbers of a part's games: an even share of the batches before the final.
   * @param {import("./run.js").Part} which
   */
  rangeOf({ part, parts }) {
    const batches = batchOf(this.#plan, this.firstRound);
    const startAfter = (/** @type {number} */ count) =>
      numbersIn(this.#plan, Math.ceil((count * batches) / parts))[0] ?? 0;
    return { from: startAfter(part - 1), to: startAfter(part) };
  }

  /** @param {number} deal */
  seedOf(deal) {
    const { seed, salt = 0 } = this.#plan;
    return randomStream(Number(BigInt(seed) ^ BigInt(salt)), STREAMS.deals, deal)();
  }

  /**
   * @param {number} number
   * @returns {Fixture}
   */
  fixture(number) {
    const { seats, games, seed, sameLuck, start } = this.#plan;
    const table = this.tableOf(number);
    const place = number % games;
    const isFinal = number >= this.firstRound;
    const turn = (start ? seats - (start.seat % seats) : place) % seats;
    // The final has new deals, or finalists who have met would only repeat their games.
    const deal =
      Math.floor(start ? place : place / seats) + (isFinal ? Math.ceil(games / seats) : 0);
    return {
      number,
      entrants: [...table.slice(turn), ...table.slice(0, turn)],
      turn,
      deal,
      dealSeed: this.seedOf(deal),
      opening: this.#openings.at(deal),
      builtInSeed: randomStream(seed, STREAMS.builtIns, sameLuck ? place : number)() % 2 ** 32,
      ...(isFinal && { final: true }),
    };
  }
}

/**
 * A large draw takes a second or two, and one plan is checked several times.
 * @type {{ terms: string, tables: Tables }}
 */
let latest = { terms: "", tables: [] };

/**
 * @param {Plan} plan
 * @returns {Tables}
 */
function firstRoundOf(plan) {
  const { entrants, seats, seed, against, oneTable, opponents = Infinity } = plan;
  const { drawn = entrants.length } = plan;
  const everybody = [...entrants.keys()];
  const last = entrants.length - 1;
  if (oneTable) return [Array.from({ length: seats }, (_, seat) => Math.min(seat, last))];
  const reference = entrants.findIndex(({ name }) => name === against);
  if (reference >= 0) {
    const others = everybody.filter((entrant) => entrant !== reference);
    return others.map((entrant) => [entrant, ...Array(seats - 1).fill(reference)]);
  }
  const terms = `${[drawn, seats, seed, opponents]}`;
  const random = randomStream(seed, STREAMS.tables);
  if (terms !== latest.terms) {
    const isAll = opponents >= drawn - 1;
    const tables = isAll
      ? allMeet(drawn, seats, random)
      : someMeet(drawn, seats, opponents, random);
    latest = { terms, tables };
  }
  // New tables come after the old ones, so every old game keeps its number.
  const late = everybody
    .slice(drawn)
    .map((each) => lateMeets(each, seats, opponents, randomStream(seed, STREAMS.late, each ** 2)));
  return joined([latest.tables, ...late]);
}

/**
 * @param {Tables[]} parts
 * @returns {Tables}
 */
function joined(parts) {
  return {
    length: parts.reduce((sum, { length }) => sum + length, 0),
    at(index) {
      for (const part of parts) {
        if (index < part.length) return part.at(index);
        index -= part.length;
      }
      return undefined;
    },
  };
}
