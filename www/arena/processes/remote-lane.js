// A lane in a process of its own. Starting a program blocks Node for milliseconds, so with quick
// bots one process could not keep even two cores busy.

import { arenaProblem } from "../texts.js";

/** @import { PlayedGame } from "../play.js" */
/** @import { Lane } from "../types.js" */

/** @implements {Lane} */
export class RemoteLane {
  /** @type {(answer: { game?: PlayedGame, error?: object }) => void} */
  #settle = () => {};
  #child;

  /**
   * @param {import("../plan.js").Plan} plan
   * @param {string | undefined} sandbox
   */
  constructor(plan, sandbox) {
    this.#child = process
      .getBuiltinModule("node:child_process")
      .fork(new URL("./lane-process.js", import.meta.url), {
        execArgv: [],
        // Out of the reach of Ctrl-C. It ends when it is disconnected.
        detached: process.platform !== "win32",
        stdio: ["ignore", "ignore", "inherit", "ipc"],
      });
    this.#child.on("message", (answer) => this.#settle(Object(answer)));
    /** Resolves once neither it nor any of its bots is left. */
    this.ended = new Promise((resolve) => this.#child.on("exit", resolve).on("error", resolve));
    this.ended.then(() => this.#settle({}));
    const entrants = plan.entrants.map(({ files, ...entrant }) => entrant);
    this.#send({ plan: { ...plan, entrants }, sandbox });
  }

  /**
   * @param {unknown} _plan It has that already.
   * @param {import("../schedule.js").Fixture} fixture
   * @returns {Promise<PlayedGame>}
   */
  play(_plan, fixture) {
    return new Promise((resolve, reject) => {
      this.#settle = ({ game, error }) =>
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

  /** @param {object} order */
  #send(order) {
    this.#child.send(order, (error) => error && this.#settle({}));
  }
}
