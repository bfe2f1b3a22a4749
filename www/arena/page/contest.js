// One tournament of the page. It is stored as it goes, so that it can be paused, and survives a reload.

import { batchesOf, getAll, remove, replace } from "../../storage/database.js";
import { newId } from "../../storage/local.js";
import { DATABASE, gamesKeyOf } from "../../storage/stores.js";
import * as v from "../../vendor/valibot.js";
import { browserRunner } from "../browser/runner.js";
import { Forecast } from "../core/forecast.js";
import { LIMITS } from "../core/limits.js";
import { checkPlan, checkSize } from "../core/plan.js";
import { checkFinished } from "../core/roster/seating.js";
import { Run } from "../core/run.js";
import { COURSE_TERMS, ENTRANT } from "../core/schemas.js";
import { StoredGames } from "./stored-games.js";

/** @import { Plan } from "../core/plan.js" */
/** @import { PlayedGame } from "../core/play.js" */

const STORED = v.object({
  id: v.string(),
  forkOf: v.optional(v.string()),
  // Each change of its games makes a new one.
  revision: v.optional(v.string()),
  // The list of bots that it follows.
  course: v.optional(v.string()),
  plan: v.looseObject({ ...COURSE_TERMS.entries, entrants: v.array(ENTRANT) }),
  status: v.picklist(["running", "paused", "cancelled", "finished", "opened", "elsewhere"]),
  date: v.optional(v.string()),
  wasUnfinished: v.optional(v.boolean()),
});

/** @typedef {ReturnType<typeof tournamentIn>} StoredTournament */
/** @typedef {Pick<Plan, "pass" | "pseudonyms" | "filled">} Grading It alters no game. */

/**
 * Gives a new plan, and which games stay if not all do.
 * @typedef {(plan: Plan, signal: AbortSignal) => Promise<{ plan: Plan, stays?: (number: number) => boolean }>} Amendment
 */

/** Tells the other tabs the id of a tournament that has changed. */
export const TABS = new BroadcastChannel(`${DATABASE} tournaments`);

/** Others wait for this lock, and so are never in the way of one who asks for the turn. */
const PLAYING = `${DATABASE} playing`;

/**
 * Locks need a secure context, and are refused where storage is. Then there is nobody to wait for.
 * @type {(name: string, options: LockOptions, act: (lock: unknown) => Promise<unknown>) => Promise<unknown>}
 */
function withLock(name, options, act) {
  return navigator.locks?.request(name, options, act).catch(() => act(true)) ?? act(true);
}

/** @param {unknown} value From the database. Throws if it is damaged. */
export function tournamentIn(value) {
  const stored = v.parse(STORED, value);
  return { ...stored, plan: checkPlan(stored.plan) };
}

/** Sends `change` when its status or plan changes, `progress` after each game and `failure` with an error. */
export class Contest extends EventTarget {
  /** @type {AbortController | undefined} */
  #playing;
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  #stored;
  #games;
  #writes = 0;
  /** After a write has failed, what is in memory counts. */
  #isUnsaved = false;
  /** Whether new hand-ins are being tried. */
  isAmending = false;
  forecast = new Forecast();
  progress = { done: 0, total: 0 };

  /** @param {StoredTournament} stored */
  constructor(stored) {
    super();
    this.id = stored.id;
    this.status = stored.status;
    this.#stored = stored;
    this.#games = new StoredGames(gamesKeyOf(stored), stored.plan);
  }

  get plan() {
    return this.#stored.plan;
  }

  get course() {
    return this.#stored.course;
  }

  get date() {
    return this.#stored.date;
  }

  get forkOf() {
    return this.#stored.forkOf;
  }

  get games() {
    return this.#games.list;
  }

  get unfinished() {
    return this.status === "opened" ? this.#stored.wasUnfinished : this.status !== "finished";
  }

  get isPlaying() {
    return this.#playing !== undefined;
  }

  /**
   * Changes only these fields, so that no tab undoes what another has done.
   * @param {Partial<StoredTournament>} fields
   * @param {Grading} [grading]
   */
  async change(fields, grading) {
    /**
     * @template {{ plan: object }} T
     * @param {T} stored
     */
    const changed = (stored) => {
      const next = { ...stored, ...fields };
      return grading ? { ...next, plan: { ...next.plan, ...grading } } : next;
    };
    this.#stored = changed(this.#stored);
    this.#writes += 1;
    const isSaved = await replace("tournament", this.id, (stored) =>
      v.is(STORED, stored) && !this.#isUnsaved ? changed(stored) : this.#stored,
    );
    this.#isUnsaved = !isSaved;
    TABS.postMessage(this.id);
  }

  /** Reads what is stored. Another tab may have played on, or may be playing. */
  async load() {
    if (!this.isPlaying && (await this.#read()) === "running") this.#awaitOtherTab();
  }

  /** Takes up what another tab has changed, as soon as this one has stopped playing. */
  async catchUp() {
    if (this.isPlaying) await this.#work;
    await this.load();
    this.dispatchEvent(new Event("change"));
  }

  async #read() {
    const writes = this.#writes;
    const [found] = this.#isUnsaved ? [] : await getAll("tournament", tournamentIn, this.id);
    // This tab may have changed it meanwhile.
    const stored = writes === this.#writes ? found : undefined;
    if (stored) {
      if (stored.revision !== this.#stored.revision)
        this.#games = new StoredGames(gamesKeyOf(stored), stored.plan);
      this.#stored = stored;
      if (stored.status !== "running") this.status = stored.status;
      // Another tab has taken a late hand-in.
      else if (["finished", "opened"].includes(this.status)) this.status = "paused";
    }
    await this.#games.load();
    const { length } = this.games;
    const isWhole = this.status === "opened";
    this.progress = isWhole ? { done: length, total: length } : this.#run().progress();
    if (!isWhole && this.progress.done === this.progress.total) this.status = "finished";
    return this.status === "finished" ? undefined : stored?.status;
  }

  #run() {
    return new Run(this.plan, this.#games);
  }

  /** @param {PlayedGame[]} games Those of a file. */
  keepOpened(games) {
    return Promise.all([this.#games.storeWhole(games), this.#setStatus("opened")]);
  }

  /** Plays on, and answers whether it does. It does not while another tab runs a tournament. */
  resume() {
    return this.isPlaying ? Promise.resolve(true) : this.#alone(() => this.#play());
  }

  /** @param {"paused" | "cancelled"} status Games under way will be played again. */
  async halt(status) {
    if (!this.#playing) {
      await this.#alone(() => this.#setStatus(this.status === "finished" ? "finished" : status));
      return;
    }
    this.#playing.abort();
    await Promise.all([this.#setStatus(status), this.#work]);
  }

  /**
   * Plays the games that a new plan lacks. Answers as `resume` does.
   * @param {Amendment} amend
   */
  async amend(amend) {
    const wasRunning = this.status === "running";
    if (wasRunning) await this.halt("paused");
    return this.#alone(() =>
      this.#attempt(async (signal) => {
        this.isAmending = true;
        const hasGames = await this.#takePlan(amend, signal).finally(() => {
          this.isAmending = false;
          this.dispatchEvent(new Event("change"));
        });
        if (hasGames || wasRunning) await this.#playOn(signal);
      }),
    );
  }

  /**
   * The games that stay are stored anew, and one write then makes them and the plan count.
   * @param {Amendment} amend
   * @param {AbortSignal} signal
   * @returns Whether there are new games to play.
   */
  async #takePlan(amend, signal) {
    if (this.status === "opened") checkFinished(this);
    const { plan: amended, stays } = await amend(this.plan, signal);
    checkSize(amended, LIMITS.totalOnPage);
    const revision = newId();
    const games = stays && this.#games.kept(gamesKeyOf({ id: this.id, revision }), amended, stays);
    await games?.store();
    // A mark may have been set meanwhile, in any tab.
    await this.#read();
    const { pass, pseudonyms, filled } = this.plan;
    const plan = { ...amended, pass, pseudonyms, filled };
    if (!games) return this.change({ plan }).then(() => false);

    const old = gamesKeyOf(this.#stored);
    this.#games = games;
    this.status = "running";
    await this.change({ plan, revision, status: this.status });
    if (!this.#isUnsaved) await remove("batches", batchesOf(old));
    return true;
  }

  async delete() {
    if (this.isPlaying) await this.halt("cancelled");
    await remove("tournament", this.id);
    await remove("batches", batchesOf(gamesKeyOf(this.#stored)));
  }

  /**
   * Does `act` with what is stored by now, unless another tab is playing.
   * @param {() => Promise<unknown>} act
   * @returns {Promise<boolean>} As soon as it is known whether it was this tab's turn.
   */
  #alone(act) {
    return new Promise((answer) => {
      const attempt = async (/** @type {unknown} */ lock) => {
        await this.#read();
        if (lock) {
          await withLock(PLAYING, {}, () => {
            const acted = act();
            answer(true);
            return acted;
          });
        } else {
          if (this.unfinished) this.#awaitOtherTab();
          this.dispatchEvent(new Event("change"));
          answer(false);
        }
      };
      this.#work = this.#work.then(() => withLock(DATABASE, { ifAvailable: true }, attempt));
    });
  }

  async #awaitOtherTab() {
    if (this.status === "elsewhere") return;
    this.status = "elsewhere";
    await withLock(PLAYING, { mode: "shared" }, async () => {});
    if (this.status !== "elsewhere") return;
    this.status = "paused";
    await this.#read();
    this.dispatchEvent(new Event("change"));
  }

  #play() {
    if (this.status === "finished") return this.#setStatus("finished");
    return this.#attempt((signal) => this.#playOn(signal));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work It can be halted. */
  async #attempt(work) {
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (this.status === "running") this.#setStatus("paused");
      this.dispatchEvent(new CustomEvent("failure", { detail: error }));
    } finally {
      this.#playing = undefined;
    }
  }

  /** @param {AbortSignal} signal */
  async #playOn(signal) {
    const run = this.#run();
    this.forecast = new Forecast();
    this.progress = run.progress();
    this.#setStatus("running");
    await run.play(this.plan, browserRunner(), {
      signal,
      ongame: () => this.#games.storeSoon(),
      onprogress: (progress) => {
        this.progress = progress;
        this.dispatchEvent(new Event("progress"));
      },
    });
    await this.#setStatus("finished");
  }

  /** @param {StoredTournament["status"]} status */
  #setStatus(status) {
    this.status = status;
    const writes = [this.#games.store(), this.change({ status })];
    this.dispatchEvent(new Event("change"));
    return Promise.all(writes);
  }
}
