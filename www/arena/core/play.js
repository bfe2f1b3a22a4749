// One game of a tournament.

import { infoOf, moverOf, stateOf } from "../../engine/games.js";
import { winnersOf } from "../../engine/table.js";
import { bot_move, has_chance, legal_moves, load, new_game, play, save } from "../../engine.js";
import { Fault } from "./fault.js";
import { botSeedOf } from "./random.js";

/** @import { Game } from "../../engine.js" */
/** @import { GameId } from "../../engine/types.js" */
/** @import { Fixture } from "./schedule.js" */
/** @import { Entrant, Plan } from "./plan.js" */
/** @import { Player } from "./player.js" */

/** @typedef {{ number: number, entrant: Entrant, player: Player }} Seat */

/** @typedef {import("./fault.js").Failure & { seat: number, moves?: number }} Forfeit `moves` were played before it. */

/**
 * @typedef {object} PlayedGame
 * @property {number[]} entrants For each seat, the index of its entrant.
 * @property {number} deal Games with the same number had the same cards, or the same opening.
 * @property {number | null} winner A seat. A stand-in wins for nobody.
 * @property {number[]} [partners] The seats that have won with it, in a game of teams.
 * @property {Forfeit | null} forfeit The first.
 * @property {Forfeit[]} [forfeits] All of them, where there are several.
 * @property {number[]} [retries] The seats that got a second chance on a busy machine.
 * @property {true} [stopped] It was drawn at the most moves.
 * @property {true} [final] It belongs to the final.
 * @property {string} record Without a stand-in, it stops where a bot forfeited.
 */

/** From here on, a machine counts as busy. */
const LEAST_SLOWDOWN = 1.5;
/** The most that a busy machine stretches the time for a move. */
const MOST_STRETCH = 10;

/** @param {Pick<PlayedGame, "forfeit" | "forfeits">} game */
export const forfeitsIn = ({ forfeit, forfeits }) => forfeits ?? (forfeit ? [forfeit] : []);

/** @param {Pick<PlayedGame, "winner" | "partners">} game */
export const winnersIn = ({ winner, partners = [] }) =>
  winner === null ? [] : [winner, ...partners];

/**
 * The built-in that finishes a forfeiter's game, and that bots are tried against on entry.
 * @param {GameId} game
 */
export function plainBot(game) {
  const { bots } = infoOf(game);
  return bots.find((bot) => bot === "first") ?? bots[0];
}

/**
 * @param {Plan} plan
 * @param {Fixture} fixture
 * @param {Player[]} players One for each seat.
 * @param {(seat: number, move: string) => boolean} [stopsAfter] Is told of each legal move of a bot.
 * @returns {Promise<PlayedGame>}
 */
export async function playFixture(plan, fixture, players, stopsAfter) {
  const run = new GameRun(plan, fixture, players);
  try {
    await run.play(stopsAfter);
    return run.result();
  } finally {
    run.game.free();
    await Promise.all(players.map((player) => player.standUp()));
  }
}

class GameRun {
  /** @type {Forfeit[]} */
  #forfeits = [];
  /** @type {number[]} */
  #retries = [];
  #plan;
  #fixture;
  /** @type {Seat[]} */
  #seats;

  /**
   * @param {Plan} plan
   * @param {Fixture} fixture
   * @param {Player[]} players
   */
  constructor(plan, fixture, players) {
    this.#plan = plan;
    this.#fixture = fixture;
    this.#seats = players.flatMap((player, number) => {
      const entrant = plan.entrants[fixture.entrants[number] ?? -1];
      return entrant ? { number, entrant, player } : [];
    });
    this.game = plan.start
      ? load(plan.start.record)
      : new_game(plan.game, { ...plan.options, seed: fixture.dealSeed });
  }

  /** The seats that have not forfeited. */
  get #left() {
    return [...this.#seats.keys()].filter((seat) => !this.#forfeits.some((f) => f.seat === seat));
  }

  get #isDecidedByForfeit() {
    return this.#forfeits.length > 0 && (!this.#plan.standIn || this.#left.length < 2);
  }

  /** @param {(seat: number, move: string) => boolean} [stopsAfter] */
  async play(stopsAfter) {
    const { game } = this;
    for (const move of this.#fixture.opening) play(game, move);
    let { moves } = stateOf(game);
    await Promise.all(this.#seats.map((seat) => this.#attempt(seat, moves)));
    this.#forfeits.sort((a, b) => a.seat - b.seat);
    while (!this.#isDecidedByForfeit) {
      const state = { to_move: moverOf(game), moves };
      const seat = this.#seats[state.to_move ?? -1];
      if (!seat || state.moves >= this.#plan.mostMoves) return;
      if (!this.#left.includes(seat.number)) {
        play(game, this.#moveOfStandIn(seat));
        moves += 1;
        continue;
      }
      let move = "";
      const hasMoved = await this.#attempt(seat, state.moves, async () => {
        move = await seat.player.move(game, state);
        playOrFault(game, move);
        moves += 1;
      });
      if (hasMoved && stopsAfter?.(seat.number, move)) return;
    }
  }

  /** @param {Seat} seat */
  #moveOfStandIn({ number }) {
    const bot = plainBot(this.#plan.game);
    const seed = this.#fixture.builtInSeed + number;
    return bot ? bot_move(this.game, bot, { seed }) : (legal_moves(this.game)[0] ?? "");
  }

  /**
   * @param {Seat} seat
   * @param {number} stretch
   */
  #sitDown({ number, entrant, player }, stretch) {
    const { game, millis, searches, noClock, start } = this.#plan;
    const { builtInSeed, deal } = this.#fixture;
    const seed = entrant.bot ? builtInSeed + number : botSeedOf(this.#plan.seed, deal, number);
    const afresh = { isFresh: has_chance(game), deal: start ? 0 : deal };
    return player.sitDown(entrant, { millis, stretch, searches, noClock, seed, ...afresh });
  }

  /**
   * Answers whether the bot did it, and else notes its forfeit.
   * @param {Seat} seat
   * @param {number} moves How many have been played.
   * @param {() => Promise<void>} [move] Without it, the bot only sits down.
   */
  async #attempt(seat, moves, move) {
    let fault = await faultOf(move ?? (() => this.#sitDown(seat, 1)));
    if (fault) fault = await this.#afterSecondChance(seat, fault, move);
    if (!fault) return true;
    if (fault.failure.reason === "timeout") seat.player.leave();
    this.#forfeits.push({ seat: seat.number, ...fault.failure, moves });
    return false;
  }

  /**
   * After a timeout on a busy machine a bot is started again with more time, in the same position,
   * once in a game. Gives the fault that is left.
   * @param {Seat} seat
   * @param {Fault} fault
   * @param {() => Promise<void>} [move]
   */
  async #afterSecondChance(seat, fault, move) {
    const { reason, detail, diagnosis } = fault.failure;
    // A program that is known to hold back its output was not slow.
    const wasSlow = reason === "timeout" && !detail && !seat.entrant.error;
    if (!wasSlow || this.#retries.includes(seat.number)) return fault;
    const slowdown = await seat.player.measureSlowdown();
    if (slowdown < LEAST_SLOWDOWN) return fault;
    this.#retries.push(seat.number);
    // The measurement is short, and a longer think may well get a smaller share still.
    const stretch = Math.min(MOST_STRETCH, 1 + 2 * (slowdown - 1));
    const again = await faultOf(() => this.#sitDown(seat, stretch).then(move));
    // Its new process has never moved, and so would be suspected of a mistake that is ruled out.
    const isJustLate = again?.failure.reason === "timeout" && !diagnosis;
    return isJustLate ? fault : again;
  }

  /** @returns {PlayedGame} */
  result() {
    const { entrants, deal } = this.#fixture;
    const forfeits = this.#forfeits;
    const left = this.#left;
    const { outcome } = stateOf(this.game);
    const alone = forfeits.length > 0 && left.length === 1 ? left[0] : undefined;
    const [winner = null, ...partners] =
      alone === undefined ? winnersOf(outcome).filter((seat) => left.includes(seat)) : [alone];
    const names = this.#seats.map(({ entrant }) => entrant.name);
    return {
      entrants,
      deal,
      winner,
      ...(partners.length > 0 && { partners }),
      forfeit: forfeits[0] ?? null,
      ...(forfeits.length > 1 && { forfeits }),
      ...(this.#retries.length > 0 && { retries: this.#retries }),
      ...(!outcome && !this.#isDecidedByForfeit && { stopped: true }),
      ...(this.#fixture.final && { final: true }),
      record: save(this.game, tagsOf(names, forfeits)),
    };
  }
}

/**
 * The tags of a game's record.
 * @param {string[]} names
 * @param {Forfeit[]} forfeits
 * @returns {Record<string, string>}
 */
export function tagsOf(names, forfeits) {
  return Object.fromEntries([
    ...names.map((name, seat) => [`name${seat}`, name]),
    ...forfeits.map(({ seat, reason, message }, index) => [
      `forfeit${index > 0 ? index + 1 : ""}`,
      `${seat} ${reason} ${message}`,
    ]),
  ]);
}

/** @param {() => Promise<unknown>} act */
async function faultOf(act) {
  try {
    await act();
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/**
 * @param {Game} game
 * @param {string} move
 */
export function playOrFault(game, move) {
  try {
    play(game, move);
  } catch {
    throw new Fault("illegal_move", move);
  }
}
