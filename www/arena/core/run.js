// A tournament, or a part of one, as far as it has been played. The page, the program and the
// function `tournament` all go on from here, and differ only in where the games are stored.

import { batchOf, numbersIn, Schedule } from "./schedule.js";
import { inSlots, LocalSlot } from "./slots.js";
import { standings } from "./standings.js";

/** @import { Plan, Progress } from "./plan.js" */
/** @import { PlayedGame } from "./play.js" */
/** @import { Games, GameStore, Runner } from "./types.js" */

/**
 * @typedef {object} TournamentResult
 * @property {import("./standings.js").Standing[]} standings Best first.
 * @property {PlayedGame[]} games
 * @property {number} seed Gives the same tournament again.
 */

/**
 * @typedef {object} OwnControl
 * @property {(progress: Progress) => void} [onprogress]
 * @property {ConstructorParameters<typeof LocalSlot>[2]} [onlog]
 * @property {(number: number, game: PlayedGame, logs?: import("./player.js").Log[]) => void} [ongame]
 *   With `onlog`, it also gets the log of each of the table's members.
 * @property {boolean} [isInStep] All tables play their first deals before any plays its later ones.
 * @property {(rows: import("./standings.js").Row[]) => Promise<Plan>} [onfinal] Gets the standings
 *   before the final, and gives the plan anew, with the finalists ready to play.
 */

/** @typedef {OwnControl & import("./slots.js").SlotControl} Control */
/** @typedef {{ part: number, parts: number }} Part Counted from 1. */

/** @typedef {{ games: Iterable<PlayedGame>, stays: (number: number) => boolean }} PastGames */

/**
 * Plays all games, and holds them in memory.
 * @param {Plan} plan
 * @param {Runner} runner
 * @param {Control} control
 * @returns {Promise<TournamentResult>}
 */
export async function runTournament(plan, runner, control) {
  const run = new Run(plan, new Map());
  await run.play(plan, runner, control);
  const games = [...run.games()];
  return { standings: standings(plan, games), games, seed: plan.seed };
}

export class Run {
  #store;
  #from;
  #to;

  /**
   * @param {Plan} plan
   * @param {GameStore} store
   * @param {Part} [which] Without it, the run is part 1 of 1, and goes on to the final.
   */
  constructor(plan, store, which) {
    this.schedule = new Schedule(plan);
    this.#store = store;
    const { from, to } = this.schedule.rangeOf(which ?? { part: 1, parts: 1 });
    this.#from = from;
    this.#to = which ? to : this.schedule.total;
  }

  /** @returns {Progress} */
  progress() {
    return { done: this.#countIn(this.#from, this.#to), total: this.#to - this.#from };
  }

  /** @param {number} parts Into so many the tournament is cut. */
  unfinishedParts(parts) {
    const all = Array.from({ length: parts }, (_, index) => index + 1);
    return all.filter((part) => {
      const { from, to } = this.schedule.rangeOf({ part, parts });
      return this.#countIn(from, to) < to - from;
    });
  }

  /** @type {(from: number, to: number) => number} */
  #countIn(from, to) {
    let count = 0;
    for (let number = from; number < to; number++) if (this.#store.has(number)) count += 1;
    return count;
  }

  isFinished() {
    const { done, total } = this.progress();
    return done === total;
  }

  /**
   * Takes over the games of an earlier tournament that stay, and counts them.
   * @param {PastGames} past
   */
  keep({ games, stays }) {
    let number = 0;
    let count = 0;
    for (const game of games) {
      if (stays(number)) {
        if (!this.#store.has(number)) this.#store.set(number, game);
        count += 1;
      }
      number += 1;
    }
    return count;
  }

  /**
   * Each of its games before the final, with its entrants.
   * @returns {Generator<{ number: number, table: number[], isPlayed: boolean }>}
   */
  *firstRound() {
    const end = Math.min(this.#to, this.schedule.firstRound);
    for (let number = this.#from; number < end; number++)
      yield { number, table: this.schedule.tableOf(number), isPlayed: this.#store.has(number) };
  }

  /**
   * The tournament's first so many games. Each is read from the store when it is asked for.
   * @returns {Games}
   */
  games(length = this.#to) {
    const store = this.#store;
    return {
      length,
      at: (number) => store.get(number),
      *[Symbol.iterator]() {
        for (let number = 0; number < length; number++) {
          const game = store.get(number);
          if (game) yield game;
        }
      },
    };
  }

  /**
   * Plays the games that the store lacks.
   * @param {Plan} plan The run's own, with its entrants ready to play.
   * @param {Runner} runner
   * @param {Control} control
   */
  async play(plan, runner, control) {
    const { schedule } = this;
    control.signal?.throwIfAborted();
    const progress = this.progress();
    /** @type {Control["ongame"]} */
    const ongame = (number, game, logs) => {
      progress.done += 1;
      control.ongame?.(number, game, logs);
      control.onprogress?.({ ...progress });
    };
    const counting = { ...control, ongame };

    control.onprogress?.({ ...progress });
    const end = Math.min(this.#to, schedule.firstRound);
    await this.#playRange(this.#from, end, plan, runner, counting);
    if (progress.done === progress.total) return;

    const rows = standings(plan, this.games(schedule.firstRound));
    schedule.finalists = rows.slice(0, plan.final).map(({ entrant }) => entrant);
    const ready = (await control.onfinal?.(rows)) ?? plan;
    await this.#playRange(schedule.firstRound, this.#to, ready, runner, counting);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {Plan} plan
   * @param {Runner} runner
   * @param {Control} control
   */
  #playRange(from, to, plan, runner, { workers, signal, onlog, ongame, isInStep }) {
    const store = this.#store;
    /** @type {number[]} */
    const waiting = [];
    for (let number = from; number < to; number++) {
      const batch = batchOf(plan, number);
      if (!store.has(number) && waiting.at(-1) !== batch) waiting.push(batch);
    }
    const perTable = batchOf(plan, plan.games);
    if (isInStep) waiting.sort((a, b) => (a % perTable) - (b % perTable));
    // Tables that share a process would wait for each other's questions.
    const isApart = Math.min(waiting.length, workers ?? runner.cores) > 1 && !onlog;
    const open = () => (isApart && runner.slot?.(plan)) || new LocalSlot(runner, plan.seats, onlog);
    return inSlots(waiting, { cores: runner.cores, open, workers, signal }, async (batch, slot) => {
      const numbers = numbersIn(plan, batch).filter((each) => !store.has(each));
      // A process can serve several games only as long as their deals differ.
      const turnOf = (/** @type {number} */ number) => (number % plan.games) % plan.seats;
      if (runner.program && !onlog) numbers.sort((a, b) => turnOf(a) - turnOf(b));
      for (const number of numbers) {
        const game = await slot.play(plan, this.schedule.fixture(number));
        signal?.throwIfAborted();
        store.set(number, game);
        ongame?.(number, game, onlog && slot.logs);
      }
    });
  }
}
