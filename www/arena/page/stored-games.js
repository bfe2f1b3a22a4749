// A tournament's games in the page's database, where each batch is one value.

import { batchesOf, getAll, put } from "../../storage/database.js";
import * as v from "../../vendor/valibot.js";
import { isGameOf } from "../core/results/file.js";
import { batchOf, numbersIn } from "../core/schedule.js";

/** @import { PlayedGame } from "../core/play.js" */
/** @import { GameStore } from "../core/types.js" */

/** Games are stored together this long after the first of them, since quick ones come by the hundred. */
const STORE_MILLIS = 300;

/** @implements {GameStore} */
export class StoredGames {
  /**
   * By number, with gaps.
   * @type {PlayedGame[]}
   */
  #games = [];
  /**
   * Without the gaps, until there is a new game. What is worked out from a list is kept with it.
   * @type {PlayedGame[] | undefined}
   */
  #list;
  /**
   * The batches that have games which are not stored yet.
   * @type {Set<number>}
   */
  #unstored = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #tournament;
  #plan;

  /**
   * @param {string} tournament The key of its games.
   * @param {import("../core/plan.js").Plan} plan
   */
  constructor(tournament, plan) {
    this.#tournament = tournament;
    this.#plan = plan;
  }

  get list() {
    this.#list ??= this.#games.filter(Boolean);
    return this.#list;
  }

  /** @param {number} number */
  has(number) {
    return number in this.#games;
  }

  /** @param {number} number */
  get(number) {
    return this.#games[number];
  }

  /**
   * @param {number} number
   * @param {PlayedGame} game It must be the next of its batch.
   */
  set(number, game) {
    this.#games[number] = game;
    this.#list = undefined;
    this.#unstored.add(batchOf(this.#plan, number));
  }

  /**
   * Those that stay in a new plan, to be stored under another key.
   * @param {string} tournament
   * @param {import("../core/plan.js").Plan} plan
   * @param {(number: number) => boolean} stays
   */
  kept(tournament, plan, stays) {
    const kept = new StoredGames(tournament, plan);
    for (const [number, game] of this.#games.entries()) {
      if (game && stays(number)) kept.set(number, game);
    }
    return kept;
  }

  storeSoon() {
    this.#timer ??= setTimeout(() => this.store(), STORE_MILLIS);
  }

  store() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const writes = [...this.#unstored].map((index) => {
      const games = numbersIn(this.#plan, index).flatMap((number) => this.#games[number] ?? []);
      return put("batches", { tournament: this.#tournament, index, games });
    });
    this.#unstored.clear();
    return Promise.all(writes);
  }

  /** @param {PlayedGame[]} games Those of a file. None is ever added, so they are one value. */
  storeWhole(games) {
    this.#games = games;
    this.#list = undefined;
    return put("batches", { tournament: this.#tournament, index: 0, games });
  }

  /** Takes up what is stored. Another tab may have played on. */
  async load() {
    /** @type {v.GenericSchema<PlayedGame>} */
    const game = v.custom((each) => isGameOf(each, this.#plan));
    const batch = v.object({ index: v.number(), games: v.array(game) });
    const batches = await getAll("batches", v.parser(batch), batchesOf(this.#tournament));
    for (const { index, games } of batches) {
      const [first = 0] = numbersIn(this.#plan, index);
      for (const [place, stored] of games.entries()) {
        if (this.#games[first + place]?.record === stored.record) continue;
        this.#games[first + place] = stored;
        this.#list = undefined;
      }
    }
  }
}
