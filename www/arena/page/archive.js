// All tournaments that this browser has played or opened.

import { detailOf } from "../../match/updates.js";
import { getAll } from "../../storage/database.js";
import { askToKeep, newId } from "../../storage/local.js";
import { LIMITS } from "../core/limits.js";
import { checkSize } from "../core/plan.js";
import { arenaProblem } from "../core/texts/index.js";
import { Contest, TABS, tournamentIn } from "./contest.js";

export class Archive {
  /**
   * The latest first.
   * @type {Contest[]}
   */
  contests = [];
  #onfailure;

  /** @param {(error: unknown) => void} onfailure */
  constructor(onfailure) {
    this.#onfailure = onfailure;
    TABS.onmessage = ({ data: id }) => this.contests.find((each) => each.id === id)?.catchUp();
  }

  /** The one that this tab is playing. */
  get playing() {
    return this.contests.find(({ isPlaying }) => isPlaying);
  }

  /** Takes up those that are new to this tab. */
  async load() {
    for (const stored of await getAll("tournament", tournamentIn)) {
      if (!this.contests.some(({ id }) => id === stored.id)) this.#add(stored);
    }
  }

  /**
   * Pauses the one that this tab is playing. Throws if another tab is playing one.
   * @param {import("../core/plan.js").Plan} plan
   * @param {string} [course]
   */
  async start(plan, course) {
    checkSize(plan, LIMITS.totalOnPage);
    await this.playing?.halt("paused");
    const date = new Date().toISOString();
    const contest = this.#add({ id: newId(), course, plan, status: "paused", date });
    askToKeep();
    if (await contest.resume()) return;
    this.#forget(contest);
    throw arenaProblem("elsewhere");
  }

  /**
   * @param {Contest} contest
   * @param {import("./contest.js").Amendment} amendment
   */
  async amend(contest, amendment) {
    if (this.playing !== contest) await this.playing?.halt("paused");
    if (!(await contest.amend(amendment))) this.#onfailure(arenaProblem("elsewhere"));
  }

  /** @param {Contest} contest */
  async resume(contest) {
    if (this.playing !== contest) await this.playing?.halt("paused");
    await contest.resume();
  }

  /**
   * Keeps the results from a file, unless they are here already.
   * @param {ReturnType<typeof import("../core/results/file.js").resultsIn>} results
   * @param {string} [course]
   */
  async open({ plan, games, date, unfinished }, course) {
    for (const known of this.contests.filter((each) => each.plan.seed === plan.seed)) {
      await known.load();
      if (JSON.stringify(known.games) === JSON.stringify(games)) return known;
    }
    const contest = this.#add({
      id: newId(),
      course,
      plan,
      status: "opened",
      date,
      wasUnfinished: unfinished,
    });
    await contest.keepOpened(games);
    return contest;
  }

  /** @param {Contest} contest */
  async delete(contest) {
    this.#forget(contest);
    await contest.delete();
  }

  /** @param {import("./contest.js").StoredTournament} stored */
  #add(stored) {
    const contest = new Contest(stored);
    contest.addEventListener("failure", (event) => this.#onfailure(detailOf(event)));
    this.contests.unshift(contest);
    this.contests.sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));
    return contest;
  }

  /** @param {Contest} contest */
  #forget(contest) {
    this.contests = this.contests.filter((other) => other !== contest);
  }
}
