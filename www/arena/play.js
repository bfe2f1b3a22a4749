// One game of a tournament.

import { stateOf } from "../common/games.js";
import { has_chance, new_game, play, save } from "../engine.js";
import { Fault } from "./player.js";

/** @import { Fixture } from "./schedule.js" */
/** @import { Entrant, Plan } from "./plan.js" */
/** @import { Player } from "./player.js" */

/**
 * @typedef {object} Forfeit
 * @property {number} seat
 * @property {Fault["reason"]} reason
 * @property {string} message The error, or what was returned in place of a legal move.
 * @property {number | null} line In the bot's source, where the browser tells it.
 */

/**
 * @typedef {object} PlayedGame
 * @property {number[]} entrants For each seat, the index of its entrant.
 * @property {number} deal Games with the same number had the same cards.
 * @property {number | null} winner A seat.
 * @property {Forfeit | null} forfeit
 * @property {string} record It stops at the position in which a bot forfeited.
 */

/** The most that a busy machine stretches the time for a move. */
const MOST_SLOWDOWN = 10;

/**
 * Plays a fixture. A timeout stands only if it happens again when the game is played anew, with the
 * time stretched by how busy the machine is.
 * @param {Plan} plan
 * @param {Fixture} fixture
 * @param {Player[]} players One for each seat.
 * @returns {Promise<PlayedGame>}
 */
export async function playFixture(plan, fixture, players) {
  const played = await playOnce(plan, fixture, players, 1);
  if (played.forfeit?.reason !== "timeout") return played;
  for (const player of players) player.leave();
  const slowdown = (await players[0]?.measureSlowdown()) ?? 1;
  // The measurement is short, and a longer think may well get a smaller share still.
  return playOnce(plan, fixture, players, Math.min(MOST_SLOWDOWN, 1 + 2 * (slowdown - 1)));
}

/**
 * @param {Plan} plan
 * @param {Fixture} fixture
 * @param {Player[]} players
 * @param {number} slowdown
 * @returns {Promise<PlayedGame>}
 */
async function playOnce(plan, { entrants, deal, dealSeed, botSeed }, players, slowdown) {
  const seated = entrants.map((index) => /** @type {Entrant} */ (plan.entrants[index]));
  const freshWorker = has_chance(plan.game);
  const game = new_game(plan.game, { ...plan.options, seed: dealSeed });
  try {
    const loading = seated.map((entrant, seat) =>
      players[seat]?.sitDown(entrant, { freshWorker, seed: botSeed + seat, slowdown }),
    );
    const loaded = await Promise.allSettled(loading);
    let [seat, forfeit] = [0, /** @type {Forfeit | null} */ (null)];
    try {
      for (const [index, result] of loaded.entries()) {
        seat = index;
        if (result.status === "rejected") throw result.reason;
      }
      for (let state = stateOf(game); state.to_move !== null; state = stateOf(game)) {
        seat = state.to_move;
        const move = (await players[seat]?.move(game, state, plan.millis * slowdown)) ?? "";
        if (!playOrFault(game, move)) break;
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      forfeit = { seat, reason: error.reason, message: error.message, line: error.line };
    }
    const byForfeit = forfeit && seated.length === 2 ? 1 - forfeit.seat : null;
    const winner = stateOf(game).outcome?.winner ?? byForfeit;
    return { entrants, deal, winner, forfeit, record: save(game, tagsOf(seated, forfeit)) };
  } finally {
    game.free();
  }
}

/**
 * Answers false if the game has reached the most moves that it may have.
 * @param {import("../engine.js").Game} game
 * @param {string} move
 */
export function playOrFault(game, move) {
  try {
    play(game, move);
    return true;
  } catch (error) {
    if (Object(error).code === "too_large") return false;
    throw new Fault("illegal_move", move);
  }
}

/**
 * @param {Entrant[]} seated
 * @param {Forfeit | null} forfeit
 */
function tagsOf(seated, forfeit) {
  const tags = Object.fromEntries(seated.map(({ name }, seat) => [`name${seat}`, name]));
  if (forfeit) tags.forfeit = `${forfeit.seat} ${forfeit.reason} ${forfeit.message}`;
  return tags;
}
