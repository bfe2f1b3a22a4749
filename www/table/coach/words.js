// Odds and reasons in words, for hints and for the review.

import { beatsAtOnce, stateOf, withGame } from "../../common/games.js";
import { owesCall, withCall } from "../../engine/table.js";
import { events, has_chance, legal_moves, play, sample } from "../../engine.js";
import { kindOf } from "../../games/kinds.js";
import { isWorse } from "./judge.js";

/** @import { RatedMove } from "../../engine/types.js" */
/** @import { Seen } from "../../source/question.js" */

/** A hint names so many moves beside the one that it suggests. */
const RUNNERS_UP = 2;
/** It looks for a warning among so many of the worst. */
const WORST = 3;

export class Coach {
  #game;
  #kind;
  #voice;

  /**
   * @param {string} game Its id.
   * @param {import("../voice.js").Voice} voice
   */
  constructor(game, voice) {
    this.#game = game;
    this.#kind = kindOf(game);
    this.#voice = voice;
  }

  /** @param {string} move */
  move(move) {
    const words = this.#kind.moveInWords?.(move, this.#voice) ?? move;
    const calls = this.#kind.hasCalls && withCall(this.#game, move, false) !== move;
    return calls ? this.#voice.t("call.with", { move: words, call: this.#voice.t("call") }) : words;
  }

  /**
   * Only what is proven reads as 0 or 100.
   * @param {Pick<RatedMove, "chance" | "margin">} rated
   */
  percent({ chance, margin }) {
    const least = margin === 0 ? 0 : 1;
    const number = Math.min(Math.max(Math.round(100 * chance), least), 100 - least);
    return this.#voice.t("percent", { number });
  }

  /** @param {RatedMove} rated */
  odds(rated) {
    return `${this.move(rated.move)} (${this.percent(rated)})`;
  }

  /**
   * @param {RatedMove} best
   * @param {RatedMove[]} rated All moves, best first.
   * @param {Seen} seen
   */
  hint(best, rated, seen) {
    const { t } = this.#voice;
    const legal = rated.map(({ move }) => move);
    const isLost = best.chance === 0;
    const others = rated.filter(
      ({ move }) => !isLost && move !== best.move && !owesCall(this.#game, move, legal),
    );
    const listed = (/** @type {string} */ key, /** @type {boolean} */ areWorse) => {
      const moves = others.slice(0, RUNNERS_UP).filter((each) => isWorse(each, best) === areWorse);
      return moves.length > 0 && t(key, { moves: moves.map((each) => this.odds(each)) });
    };
    const worst = others.slice(-WORST).filter((each) => isWorse(each, best));
    const warning = worst.map((each) => this.reason(each, seen, best)).findLast(Boolean);
    const chance = this.percent(best);
    const sentences = [
      `${t("hint.is", { move: t("hint.odds", { move: this.move(best.move), chance }) })}.`,
      this.reason(best, seen),
      listed("hint.alike", false),
      listed("hint.worse", true),
      warning,
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /**
   * @param {import("./judge.js").Decision} decision
   * @param {Seen} seen
   */
  verdict({ played, better }, seen) {
    const [seat, { about }] = [seen.state.to_move ?? 0, this.#voice];
    if (!better) return about(seat, "review.fine", { move: this.odds(played) });
    const facts = { move: this.odds(played), better: this.odds(better) };
    const reason = this.reason(played, seen, better) ?? this.reason(better, seen);
    return [about(seat, "review.verdict", facts), reason].filter(Boolean).join(" ");
  }

  /**
   * What plainly speaks for a good move, or against a bad one, if anything does.
   * @param {RatedMove} rated
   * @param {Seen} seen
   * @param {RatedMove} [rival] For a bad move, the one that beats it.
   */
  reason({ move, chance, margin }, { state: before, events: past }, rival) {
    const [voice, seat, better] = [this.#voice, before.to_move, rival?.move];
    return withGame(sample(before, past, 0), (game) => {
      const legal = legal_moves(game);
      play(game, move);
      const [after, news] = [stateOf(game, seat), events(game, seat, past.length)];
      const facts = { move: this.move(move) };
      const own = this.#kind.reasonFor?.({ move, better, legal, before, after, news }, voice);
      if (own) return voice.t(own.key, { ...facts, ...own.facts });
      // What follows by chance in one sample is no reason.
      if (margin > 0 || has_chance(before.game)) return undefined;
      if (chance === 1) return voice.t(after.outcome ? "why.wins" : "why.forces", facts);
      if (chance > 0) return voice.t(better ? "why.draws" : "why.holds", facts);
      if (!better) return voice.t("why.lost");
      if (after.outcome) return voice.t("why.loses", facts);
      const reply = legal_moves(game).find((each) => beatsAtOnce(game, each, seat));
      if (!reply) return voice.t("why.yields", facts);
      return voice.t("why.allows", { ...facts, reply: this.move(reply) });
    });
  }
}
