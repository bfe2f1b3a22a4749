// All that the results say about the whole of the games. It is small however many there are, and
// is plain data, so a report can hold it in the place of the games that it leaves out.

import { withoutWords } from "../fault.js";
import { forfeitsIn } from "../play.js";
import { comparisons, standings } from "../standings.js";
import { marked } from "./marks.js";
import { ReplayOrder } from "./replays.js";

/** @import { Failure } from "../fault.js" */
/** @import { PlayedGame } from "../play.js" */

/**
 * @typedef {object} Summary
 * @property {number} total How many games there are.
 * @property {number} stopped How many of them were drawn at the most moves.
 * @property {boolean} hasPartners
 * @property {import("./marks.js").MarkedRow[]} rows
 * @property {{ failure: Failure, count: number }[][]} faults For each entrant, its reasons for forfeiting.
 * @property {number[][]} [points] Each entrant's against each other one.
 */

/** Nobody could read a larger cross table. */
export const MOST_CROSSED = 200;
/** An error may have other words in each game. Further ones are counted without their words. */
const MOST_REASONS = 20;

/** @typedef {{ plan: import("../plan.js").Plan, games: Iterable<PlayedGame> }} Played */

/** @type {WeakMap<object, ReturnType<typeof survey>>} */
const surveys = new WeakMap();

/**
 * However many files are made of them, the games are gone through once.
 * @param {Played} results
 */
function surveyOf(results) {
  const earlier = surveys.get(results.games);
  if (earlier?.plan === results.plan) return earlier;
  const found = survey(results);
  surveys.set(results.games, found);
  return found;
}

/** @param {Played & { summary?: Summary }} results */
export const summaryOf = (results) => results.summary ?? surveyOf(results).summary;

/** @param {Played} results */
export const replayOrderOf = (results) => surveyOf(results).replays;

/** @param {Played} results */
function survey({ plan, games }) {
  const { entrants, against } = plan;
  const replays = new ReplayOrder(plan);
  const faults = entrants.map(() => new FaultCounts());
  const hasCross = !against && entrants.length <= MOST_CROSSED;
  const points = hasCross ? entrants.map(() => entrants.map(() => 0)) : undefined;
  const counts = { total: 0, stopped: 0, hasPartners: false };

  /** @type {(own: number[] | undefined, other: number, score: number) => void} */
  const credit = (own = [], other, score) => {
    own[other] = (own[other] ?? 0) + score;
  };
  function* counted() {
    for (const game of games) {
      replays.add(game, counts.total);
      counts.total += 1;
      if (game.stopped) counts.stopped += 1;
      if (game.partners) counts.hasPartners = true;
      for (const { seat, moves, ...failure } of forfeitsIn(game))
        faults[game.entrants[seat] ?? 0]?.add(failure, 1);
      for (const { a, b, score } of points ? comparisons(game) : []) {
        credit(points?.[a], b, score);
        credit(points?.[b], a, 1 - score);
      }
      yield game;
    }
  }
  const rows = marked(plan, standings(plan, counted()));
  /** @type {Summary} */
  const summary = { ...counts, rows, faults: faults.map((own) => own.commonest()), points };
  return { plan, summary, replays };
}

/** @param {Failure} failure */
const keyOf = ({ reason, message, line }) => `${reason} ${line} ${message}`;

/** One entrant's reasons for forfeiting. */
export class FaultCounts {
  /** @type {Map<string, { failure: Failure, count: number }>} */
  #reasons = new Map();

  /**
   * @param {Failure} told
   * @param {number} count
   */
  add(told, count) {
    const hasRoom = this.#reasons.size < MOST_REASONS || this.#reasons.has(keyOf(told));
    const failure = hasRoom ? told : withoutWords(told);
    const entry = this.#reasons.get(keyOf(failure)) ?? { failure, count: 0 };
    entry.count += count;
    this.#reasons.set(keyOf(failure), entry);
  }

  commonest() {
    return [...this.#reasons.values()].sort((a, b) => b.count - a.count);
  }
}
