// A slot in a process of its own. Starting a program blocks Node for milliseconds, so with quick
// bots one process could not keep even two cores busy. The built-ins play right in that process.

import { fork } from "node:child_process";
import { arenaProblem } from "../../www/arena/core/texts/index.js";
import { engineFolder } from "../../www/engine/choice.js";

/** @import { Confinement } from "../sandbox/index.js" */
/** @import { Plan } from "../../www/arena/core/plan.js" */
/** @import { Fixture } from "../../www/arena/core/schedule.js" */
/** @import { PlayedGame } from "../../www/arena/core/play.js" */
/** @import { WorkerSlot } from "../../www/arena/core/types.js" */

/**
 * The first order has the plan, and each further one a game to play. An empty one says to leave.
 * @typedef {object} Order
 * @property {Plan} [plan]
 * @property {Confinement} [confinement]
 * @property {string} [engineFolder]
 * @property {Fixture} [fixture]
 */

/** @typedef {{ game?: PlayedGame, error?: object }} Reply */

/** @implements {WorkerSlot} */
export class RemoteSlot {
  /** @type {(reply: Reply) => void} */
  #answered = () => {};
  #child;

  /**
   * @param {Plan} plan
   * @param {Confinement} confinement
   */
  constructor(plan, confinement) {
    this.#child = fork(new URL("./slot-process.js", import.meta.url), {
      execArgv: [],
      // Out of the reach of Ctrl-C. It ends when it is disconnected.
      detached: process.platform !== "win32",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.#child.on("message", (/** @type {Reply} */ reply) => this.#answered(reply));
    /** Resolves once neither it nor any of its bots is left. */
    this.ended = new Promise((resolve) => this.#child.on("exit", resolve).on("error", resolve));
    this.ended.then(() => this.#answered({}));
    const entrants = plan.entrants.map(({ files, log, output, ...entrant }) =>
      entrant.source === undefined ? entrant : { ...entrant, files },
    );
    this.#send({ plan: { ...plan, entrants }, confinement, engineFolder });
  }

  /**
   * @param {unknown} _plan It has that already.
   * @param {Fixture} fixture
   * @returns {Promise<PlayedGame>}
   */
  play(_plan, fixture) {
    return new Promise((resolve, reject) => {
      this.#answered = ({ game, error }) =>
        game ? resolve(game) : reject(Object.assign(arenaProblem("stopped"), error));
      this.#send({ fixture });
    });
  }

  leave() {
    this.#send({});
  }

  close() {
    if (this.#child.connected) this.#child.disconnect();
  }

  /** @param {Order} order */
  #send(order) {
    this.#child.send(order, (error) => error && this.#answered({}));
  }
}
