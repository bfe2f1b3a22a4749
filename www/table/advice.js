// Help with a move, worked out from nothing but the seat's own view.

import { sample } from "../engine/api.js";
import { beatsAtOnce, infoOf, withGame } from "../engine/games.js";
import { BotWorker } from "../match/bot-worker-client.js";
import { sightOf } from "../match/updates.js";
import { problem } from "../texts/problem.js";

export const loadCoach = () =>
  import("./coach/index.js").catch(() => Promise.reject(problem("no_script")));

export class Adviser {
  #worker = new BotWorker();
  #source;
  #voice;

  /** @param {import("./table.js").Parts} parts */
  constructor({ source, voice }) {
    this.#source = source;
    this.#voice = voice;
  }

  /**
   * The move of the game's strongest bot, unless the review would call that a mistake.
   * @param {AbortSignal} signal
   */
  async hint(signal) {
    const seen = sightOf(this.#source);
    const bot = infoOf(seen.state.game).bots.at(-1) ?? "";
    const asking = this.#worker.ask(seen, { bot }, signal);
    const [move, { Coach, mistakesIn }] = await Promise.all([asking, loadCoach()]);
    const analyze = (/** @type {number} */ seed) => this.#worker.analyze(seen, seed, signal);
    const { rated, best: top, mistakes } = await mistakesIn(analyze);
    signal.throwIfAborted();
    const best = rated.find((each) => each.move === move && !mistakes.includes(each)) ?? top;
    const coach = new Coach(seen.state.game, this.#voice.brief);
    return { move: best.move, words: coach.hint(best, rated, seen) };
  }

  /** The moves that would lose at once. */
  losingMoves() {
    const { state, events } = sightOf(this.#source);
    const { legal_moves, seat } = this.#source;
    return withGame(sample(state, events), (game) =>
      legal_moves.filter((move) => beatsAtOnce(game, move, seat)),
    );
  }

  close() {
    this.#worker.close();
  }
}
