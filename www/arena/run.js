// Works through a tournament's batches, several at once.

import { LIMITS } from "./plan.js";
import { playFixture } from "./play.js";
import { Player } from "./player.js";
import { schedule } from "./schedule.js";
import { standings } from "./standings.js";

/** @import { Plan, Progress } from "./plan.js" */
/** @import { PlayedGame } from "./play.js" */

/**
 * @typedef {object} TournamentResult
 * @property {import("./standings.js").Standing[]} standings Best first.
 * @property {PlayedGame[]} games
 * @property {number} seed Gives the same tournament again.
 */

/**
 * @typedef {object} Control
 * @property {number} [workers]
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onprogress]
 * @property {PlayedGame[][]} [finished] For each batch, the games that need not be played again.
 * @property {(index: number, games: PlayedGame[]) => void} [ongame] Gets a batch's games so far.
 */

/**
 * @param {Plan} plan
 * @param {Control} control
 * @returns {Promise<TournamentResult>}
 */
export async function runTournament(plan, { workers, signal, onprogress, finished = [], ongame }) {
  signal?.throwIfAborted();
  const batches = schedule(plan);
  const results = batches.map((_, index) => [...(finished[index] ?? [])]);
  const waiting = [...batches.entries()].filter(
    ([index, batch]) => results[index]?.length !== batch.length,
  );
  const total = batches.flat().length;
  let done = results.flat().length;

  const width = workers ?? Math.min(navigator.hardwareConcurrency || 2, LIMITS.workers);
  const lanes = waiting
    .slice(0, width)
    .map(() => Array.from({ length: plan.seats }, () => new Player()));
  const closeAll = () => {
    for (const player of lanes.flat()) player.close();
  };

  const queue = waiting.values();
  /** @param {Player[]} players */
  async function work(players) {
    for (const [index, batch] of queue) {
      const games = results[index] ?? [];
      for (const fixture of batch.slice(games.length)) {
        // The players turn with the table, so that each entrant keeps its worker.
        const seated = [...players.slice(fixture.turn), ...players.slice(0, fixture.turn)];
        games.push(await playFixture(plan, fixture, seated));
        done += 1;
        ongame?.(index, games);
        onprogress?.({ done, total });
      }
      for (const player of players) player.leave();
    }
  }

  signal?.addEventListener("abort", closeAll);
  try {
    onprogress?.({ done, total });
    await Promise.all(lanes.map(work));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", closeAll);
    closeAll();
  }
  const games = results.flat();
  return { standings: standings(plan, games), games, seed: plan.seed };
}
