// Works through a tournament's batches.

import { schedule } from "./schedule.js";
import { inSlots, LocalSlot } from "./slots.js";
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
 * @property {(progress: Progress) => void} [onprogress]
 * @property {ConstructorParameters<typeof LocalSlot>[2]} [onlog]
 * @property {PlayedGame[][]} [finished] For each batch, the games that need not be played again.
 * @property {(index: number, games: PlayedGame[], number: number) => void} [ongame] Gets a
 *   batch's games so far, and the number that the last of them has in the tournament.
 */

/**
 * @param {Plan} plan
 * @param {import("./types.js").Runner} runner
 * @param {Control & import("./slots.js").SlotControl} control
 * @returns {Promise<TournamentResult>}
 */
export async function runTournament(
  plan,
  runner,
  { onprogress, finished = [], ongame, onlog, ...slots },
) {
  slots.signal?.throwIfAborted();
  const batches = schedule(plan);
  const results = batches.map((_, index) => [...(finished[index] ?? [])]);
  const waiting = [...batches.entries()].filter(
    ([index, batch]) => results[index]?.length !== batch.length,
  );
  const total = batches.flat().length;
  let done = results.flat().length;

  onprogress?.({ done, total });
  const isLarge = waiting.length > runner.cores && !onlog;
  const open = () => (isLarge && runner.slot?.(plan)) || new LocalSlot(runner, plan.seats, onlog);
  await inSlots(waiting, { cores: runner.cores, open, ...slots }, async ([index, batch], slot) => {
    const games = results[index] ?? [];
    for (const fixture of batch.slice(games.length)) {
      const game = await slot.play(plan, fixture);
      slots.signal?.throwIfAborted();
      games.push(game);
      done += 1;
      ongame?.(index, games, fixture.number + 1);
      onprogress?.({ done, total });
    }
  });
  const games = results.flat();
  return { standings: standings(plan, games), games, seed: plan.seed };
}
