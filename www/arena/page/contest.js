// The page's one tournament: it is stored as it goes, so that it can be paused, and survives a reload.

import { clear, DATABASE, getAll, put } from "../../app/database.js";
import { newId } from "../../app/storage.js";
import { checkSetup } from "../plan.js";
import { runTournament } from "../run.js";
import { schedule } from "../schedule.js";
import { arenaProblem } from "../texts.js";

/** @import { Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */

/** @typedef {"running" | "paused" | "cancelled" | "finished" | "elsewhere"} Status */
/** @typedef {{ id: string, plan: Plan, status: Status }} StoredTournament */
/** @typedef {{ tournament: string, index: number, games: PlayedGame[] }} StoredBatch */

/** Games are stored together this long after the first of them, since quick ones come by the hundred. */
const STORE_MILLIS = 300;

/** Sends `change` when the status changes, `progress` after each game and `failure` with an error. */
export class Contest extends EventTarget {
  /** @type {StoredTournament | undefined} */
  current;
  /** @type {PlayedGame[][]} */
  #finished = [];
  /** The indices of the batches that have games which are not stored yet. */
  #unstored = /** @type {Set<number>} */ (new Set());
  #stop = new AbortController();
  #running = Promise.resolve();
  #since = { time: 0, done: 0 };
  done = 0;
  total = 0;

  get games() {
    return this.#finished.flat();
  }

  /** An estimate from the speed since the last start, once there is one. */
  get secondsLeft() {
    const [seconds, games] = [
      (performance.now() - this.#since.time) / 1000,
      this.done - this.#since.done,
    ];
    return games > 0 && seconds > 1 ? ((this.total - this.done) * seconds) / games : undefined;
  }

  /** Takes up the stored tournament, and plays on if it was running. */
  async load() {
    await this.#read();
    if (this.current?.status === "running") this.resume();
  }

  /** Another tab may have played on, or started anew. */
  async #read() {
    const isWhole = (/** @type {StoredTournament} */ { plan: { seats, ...setup } }) =>
      checkSetup(setup).plan.seats === seats;
    const [stored] = await getAll("tournament", isWhole);
    if (stored && stored.id !== this.current?.id) this.#adopt(stored);
    await this.#loadBatches();
  }

  async #loadBatches() {
    const isWhole = (/** @type {StoredBatch} */ { games }) =>
      games.every(
        ({ record, entrants }) => typeof record === "string" && entrants.every(Number.isInteger),
      );
    for (const { tournament, index, games } of await getAll("batches", isWhole)) {
      const isNews = games.length > (this.#finished[index]?.length ?? 0);
      if (tournament === this.current?.id && isNews) this.#finished[index] = games;
    }
    this.done = this.games.length;
  }

  /** @param {StoredTournament} tournament */
  #adopt(tournament) {
    [this.current, this.#finished, this.done] = [tournament, [], 0];
    this.#unstored.clear();
    this.total = schedule(tournament.plan).flat().length;
  }

  /**
   * Throws if another tab is running a tournament.
   * @param {Plan} plan
   */
  async start(plan) {
    this.#stop.abort();
    await this.#running;
    const started = await this.#playAlone(async () => {
      this.#adopt({ id: newId(), plan, status: "running" });
      await clear("batches");
    });
    if (!started) throw arenaProblem("elsewhere");
  }

  async resume() {
    await this.#running;
    if (!(await this.#playAlone(() => this.#read()))) this.#setStatus("elsewhere");
  }

  /** @param {"paused" | "cancelled"} status Games under way will be played again. */
  halt(status) {
    this.#stop.abort();
    this.#setStatus(status);
  }

  /**
   * Begins to play unless another tab does, and answers whether it began.
   * @param {() => Promise<unknown>} prepare
   * @returns {Promise<boolean>}
   */
  #playAlone(prepare) {
    return new Promise((answer) => {
      const attempt = async (/** @type {unknown} */ lock) => {
        if (lock) await prepare();
        answer(Boolean(lock));
        if (lock) await this.#play();
      };
      // Locks need a secure context, and are refused where storage is.
      const locked = navigator.locks?.request(DATABASE, { ifAvailable: true }, attempt);
      this.#running = (locked?.catch(() => attempt(true)) ?? attempt(true)).then(() => {});
    });
  }

  async #play() {
    if (!this.current) return;
    const { plan } = this.current;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.#since = { time: performance.now(), done: this.done };
    this.#setStatus("running");
    try {
      await runTournament(plan, {
        signal,
        finished: this.#finished,
        onprogress: ({ done }) => {
          this.done = done;
          this.dispatchEvent(new Event("progress"));
        },
        ongame: (index, games) => {
          this.#finished[index] = games;
          if (this.#unstored.size === 0) setTimeout(() => this.#storeGames(), STORE_MILLIS);
          this.#unstored.add(index);
        },
      });
      this.#setStatus("finished");
    } catch (error) {
      if (signal.aborted) return;
      this.halt("paused");
      this.dispatchEvent(new CustomEvent("failure", { detail: error }));
    }
  }

  #storeGames() {
    for (const index of this.#unstored) {
      put("batches", index, { tournament: this.current?.id, index, games: this.#finished[index] });
    }
    this.#unstored.clear();
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (!this.current) return;
    this.current.status = status;
    this.#storeGames();
    if (status !== "elsewhere") put("tournament", "current", this.current);
    this.dispatchEvent(new Event("change"));
  }
}
