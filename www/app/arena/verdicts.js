// What came of trying each bot, under the terms that are set just now.

import { tryOnEntry } from "../../tournament/entry.js";
import { browserRunner } from "../../tournament/sandbox/sandbox.js";

/** @import { Verdict } from "../../tournament/entry.js" */
/** @import { Plan } from "../../tournament/plan.js" */

export class Verdicts {
  /** @type {Map<string | undefined, Verdict>} */
  #bySource = new Map();
  #terms = "";
  #trying = new AbortController();

  /** @param {{ source?: string }} bot */
  on({ source }) {
    return this.#bySource.get(source);
  }

  /**
   * Tries those that have not been tried, and ends any earlier call.
   * @param {Plan} plan
   * @param {() => void} onchange
   * @returns {Promise<Plan>} Its entrants have their verdicts.
   */
  async tryAll(plan, onchange) {
    this.stop();
    const terms = JSON.stringify([plan.game, plan.options, plan.millis, plan.searches]);
    if (terms !== this.#terms) this.#bySource.clear();
    this.#terms = terms;
    onchange();
    const entrants = plan.entrants.filter((entrant) => !this.on(entrant));
    await tryOnEntry({ ...plan, entrants }, browserRunner(), {
      signal: this.#trying.signal,
      onverdict: ({ source }, verdict) => {
        this.#bySource.set(source, verdict);
        onchange();
      },
    });
    return { ...plan, entrants: plan.entrants.map((each) => ({ ...each, ...this.on(each) })) };
  }

  stop() {
    this.#trying.abort();
    this.#trying = new AbortController();
  }
}
