// Who plays whom, in which seats, with which cards.

import { randomStream } from "./random.js";

/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Fixture
 * @property {number} number Its place among all games, from 0.
 * @property {number[]} entrants For each seat, the index of its entrant.
 * @property {number} turn How far the table is turned: seat `s` has its member `s + turn`.
 * @property {number} deal
 * @property {number} dealSeed
 * @property {number} botSeed
 */

/** A worker lives for one batch at most, which bounds the memory that it can gather. */
const BATCH_SIZE = 10;

/**
 * All games, in batches of one table each. A batch is the unit of work, so nothing that a bot can
 * notice depends on how many run at once.
 * @param {Plan} plan
 * @returns {Fixture[][]}
 */
export function schedule(plan) {
  const { seats, games, seed, salt = 0 } = plan;
  const nextDeal = randomStream(Number(BigInt(seed) ^ BigInt(salt)), 0);
  const shared = randomStream(seed, 1);
  const dealSeeds = Array.from({ length: Math.ceil(games / seats) }, nextDeal);
  return tablesOf(plan).flatMap((table, tableNumber) => {
    const nextBotSeed = plan.sameLuck ? randomStream(seed, 1) : shared;
    const fixtures = Array.from({ length: games }, (_, number) => {
      const [turn, deal] = [number % seats, Math.floor(number / seats)];
      const seated = [...table.slice(turn), ...table.slice(0, turn)];
      return {
        number: tableNumber * games + number,
        entrants: seated,
        turn,
        deal,
        dealSeed: dealSeeds[deal] ?? 0,
        botSeed: nextBotSeed() % 2 ** 32,
      };
    });
    const starts = [...fixtures.keys()].filter((number) => number % BATCH_SIZE === 0);
    return starts.map((start) => fixtures.slice(start, start + BATCH_SIZE));
  });
}

/** @param {Plan} plan */
function tablesOf({ entrants, seats, seed, against, oneTable, drawn = entrants.length }) {
  const last = entrants.length - 1;
  if (oneTable) return [Array.from({ length: seats }, (_, seat) => Math.min(seat, last))];
  const reference = entrants.findIndex(({ name }) => name === against);
  const late = [...entrants.keys()].slice(drawn).flatMap((entrant) => lateTables(entrant, seats));
  if (reference < 0) return [...drawTables(drawn, seats, randomStream(seed, 2)), ...late];
  const others = [...entrants.keys()].filter((entrant) => entrant !== reference);
  return others.map((entrant) => [entrant, ...Array(seats - 1).fill(reference)]);
}

/**
 * Tables at which a late entrant meets all who came before.
 * @param {number} entrant
 * @param {number} seats
 */
function lateTables(entrant, seats) {
  const others = seats - 1;
  return Array.from({ length: Math.ceil(entrant / others) }, (_, table) => [
    ...Array.from({ length: others }, (_, seat) => (table * others + seat) % entrant),
    entrant,
  ]);
}

/**
 * Tables at which every pair meets, everybody sits equally often, and pairs meet about equally often.
 * @param {number} count How many entrants there are.
 * @param {number} seats
 * @param {() => number} random
 * @returns {number[][]}
 */
export function drawTables(count, seats, random) {
  const everybody = [...Array(count).keys()];
  if (seats === 2) return everybody.flatMap((a) => everybody.slice(a + 1).map((b) => [a, b]));

  // One pattern of gaps, moved round the circle of entrants, seats each of them equally often and
  // makes all pairs at one distance meet equally often. Add patterns until every distance is there.
  const met = everybody.map(() => 0);
  const tables = [];
  do {
    const pattern = evenestPattern(count, seats, met, random);
    for (const distance of distances(pattern, count)) met[distance] = (met[distance] ?? 0) + 1;
    tables.push(...everybody.map((shift) => pattern.map((place) => (place + shift) % count)));
  } while (met.slice(1).includes(0));
  return tables;
}

/**
 * @param {number[]} pattern
 * @param {number} count
 */
function distances(pattern, count) {
  return pattern.flatMap((a) => pattern.map((b) => (a - b + count) % count)).filter(Boolean);
}

/**
 * The best of many random patterns. With fewer entrants than seats, some sit more than once.
 * @param {number} count
 * @param {number} seats
 * @param {number[]} met How often each distance is there already.
 * @param {() => number} random
 */
function evenestPattern(count, seats, met, random) {
  const tries = Array.from({ length: 200 }, () => {
    /** @type {number[]} */
    const pattern = [];
    while (pattern.length < seats) {
      const place = random() % count;
      const round = pattern.slice(pattern.length - (pattern.length % count));
      if (!round.includes(place)) pattern.push(place);
    }
    const after = [...met];
    for (const distance of distances(pattern, count)) after[distance] = (after[distance] ?? 0) + 1;
    return { pattern, unevenness: after.reduce((sum, times) => sum + times ** 2, 0) };
  });
  return tries.reduce((best, next) => (next.unevenness < best.unevenness ? next : best)).pattern;
}
