// What came of trying each bot, under the terms that are set just now.

import { browserRunner, crashWatch } from "../browser/runner.js";
import { tryOnEntry, withoutVerdict, withVerdict } from "../core/entry.js";

/** @import { Verdict } from "../core/entry.js" */
/** @import { Plan } from "../core/plan.js" */

/** @param {Pick<Plan["entrants"][number], "source" | "files">} entrant */
const keyOf = ({ source, files }) => (files ? JSON.stringify(files) : source);

/** @param {Plan["entrants"][number]} entrant */
function hasCrashedPage({ error, warning, notes = [] }) {
  return [error, warning, ...notes].some((each) => each?.diagnosis === "crashed_page");
}

/**
 * For a tournament that is run again. Those who crashed the page in their trial are tried anew,
 * since the teacher may have given them another try.
 * @param {Plan} plan
 */
export function withCrashesRetried(plan) {
  const entrants = plan.entrants.map((each) =>
    hasCrashedPage(each) ? withoutVerdict(each) : each,
  );
  const needsTrial = (/** @type {Plan["entrants"][number]} */ each) =>
    !plan.entrants.includes(each);
  return tryOnEntry({ ...plan, entrants }, browserRunner(), { needsTrial });
}

export class Verdicts {
  /** @type {Map<string | undefined, Verdict>} */
  #bySource = new Map();
  #terms = "";
  #trying = new AbortController();

  constructor() {
    // It may have been one of a hand-in's several files that crashed, so all are tried again.
    crashWatch.addEventListener("pardon", () => this.#bySource.clear());
  }

  /** @param {Pick<Plan["entrants"][number], "source" | "files">} entrant */
  on(entrant) {
    return this.#bySource.get(keyOf(entrant));
  }

  /**
   * Tries those that have not been tried, and ends any earlier call.
   * @param {Plan} plan
   * @param {() => void} onchange
   * @returns {Promise<Plan>} Its entrants have their verdicts.
   */
  async tryAll(plan, onchange) {
    this.stop();
    const terms = JSON.stringify([
      plan.game,
      plan.options,
      plan.millis,
      plan.searches,
      plan.mostMoves,
      plan.opening,
    ]);
    if (terms !== this.#terms) this.#bySource.clear();
    this.#terms = terms;
    onchange();
    const untried = plan.entrants.filter((entrant) => !this.on(entrant));
    // Bots with the same code share a verdict, and so one trial.
    const entrants = [...new Map(untried.map((each) => [keyOf(each), each])).values()];
    await tryOnEntry({ ...plan, entrants }, browserRunner(), {
      signal: this.#trying.signal,
      onverdict: (entrant, verdict) => {
        this.#bySource.set(keyOf(entrant), verdict);
        onchange();
      },
    });
    return { ...plan, entrants: plan.entrants.map((each) => withVerdict(each, this.on(each))) };
  }

  stop() {
    this.#trying.abort();
    this.#trying = new AbortController();
  }
}
