// Plays at several tables at once.

import { LIMITS } from "./limits.js";
import { forfeitsIn, playFixture } from "./play.js";
import { Player } from "./player.js";
import { arenaProblem } from "./texts/index.js";

/** @import { Plan } from "./plan.js" */
/** @import { WorkerSlot, Runner } from "./types.js" */

/**
 * @typedef {object} SlotControl
 * @property {number} [workers]
 * @property {AbortSignal} [signal]
 */

/** Each bot that crashes the browser's process for all bots does so twice, before it is found. */
const MOST_INTERRUPTIONS = 20;

/**
 * One table, whose players stay from game to game.
 * @implements {WorkerSlot}
 */
export class LocalSlot {
  #players;

  /**
   * @param {Runner} runner
   * @param {number} seats
   * @param {ConstructorParameters<typeof Player>[1]} [onlog]
   */
  constructor(runner, seats, onlog) {
    this.#players = Array.from({ length: seats }, () => new Player(runner, onlog));
  }

  /**
   * @param {Plan} plan
   * @param {import("./schedule.js").Fixture} fixture
   * @param {Parameters<typeof playFixture>[3]} [stopsAfter]
   */
  async play(plan, fixture, stopsAfter) {
    // The players turn with the table, so that each entrant keeps its worker.
    const seated = [...this.#players.slice(fixture.turn), ...this.#players.slice(0, fixture.turn)];
    for (let count = 0; count < MOST_INTERRUPTIONS; count++) {
      const game = await playFixture(plan, fixture, seated, stopsAfter);
      if (!forfeitsIn(game).some(({ diagnosis }) => diagnosis === "interrupted")) return game;
    }
    throw arenaProblem("keeps_crashing");
  }

  get logs() {
    return this.#players.map(({ log }) => log);
  }

  /** @param {number} [count] Only the first so many of the table's members make way for others. */
  leave(count) {
    for (const player of this.#players.slice(0, count)) player.leave();
  }

  close() {
    for (const player of this.#players) player.close();
  }
}

/**
 * Does each task in a slot, whose players then leave. No bot is left running afterwards.
 * @template Task
 * @template {WorkerSlot} Each
 * @param {Task[]} tasks
 * @param {{ cores: number, open: () => Each } & SlotControl} how
 * @param {(task: Task, slot: Each) => Promise<void>} work
 */
export async function inSlots(tasks, { cores, open, workers, signal }, work) {
  signal?.throwIfAborted();
  const slots = tasks.slice(0, workers ?? Math.min(cores, LIMITS.workers)).map(open);
  const closeAll = () => {
    for (const slot of slots) slot.close();
  };
  const queue = tasks.values();
  signal?.addEventListener("abort", closeAll);
  try {
    await Promise.all(
      slots.map(async (slot) => {
        for (const task of queue) {
          await work(task, slot);
          slot.leave();
          signal?.throwIfAborted();
        }
      }),
    );
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", closeAll);
    closeAll();
  }
}
