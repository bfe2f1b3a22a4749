// One seat's side of a finished game: its rounds, its moves, and what has been found about them.

import { has_chance, sample } from "../../engine/api.js";
import { withGame } from "../../engine/games.js";
import { forcedMoveOf, isForced, roundResult, teamOf } from "../../engine/table.js";
import { kindOf } from "../kinds.js";
import { judge, withHindsight } from "./judge.js";

/** @import { GameEvent } from "../../engine/api-types.js" */
/** @import { RatedMove } from "../../engine/types.js" */
/** @import { Seen } from "../../match/question.js" */
/** @import { Decision, Turn } from "./judge.js" */

/**
 * @typedef {object} Round
 * @property {number} first The number of moves at its start.
 * @property {number} last The same at its end.
 * @property {number | null} [winner]
 * @property {number} [result] From 0 to 1, if it was played to its end.
 */

/** @type {<T extends { moves: number }>(round: Round, turns: T[]) => T[]} */
const within = ({ first, last }, turns) =>
  turns.filter(({ moves }) => first <= moves && moves < last);

/** @param {GameEvent} event */
const gameWinner = (event) => (event.type === "end" ? event.winner : undefined);

export class Study {
  /** @type {Decision[]} */
  decisions = [];
  #history;

  /**
   * @param {import("../../match/history.js").History} history
   * @param {number} seat
   */
  constructor(history, seat) {
    this.#history = history;
    this.seat = seat;
    this.events = history.eventsFor(seat);
    this.end = history.stateAfter(history.length, seat);
    this.hasLuck = has_chance(this.end.game);
    this.hasTeams = teamOf(this.end, seat) !== undefined;
    /** Only where places are played out. */
    this.place = this.hasTeams ? undefined : this.end.outcome?.places?.[seat];
    this.rounds = this.#findRounds();
    this.turns = this.events
      .flatMap((event, eventCount) => (event.type === "move" ? [{ ...event, eventCount }] : []))
      .map((turn, moves) => ({ ...turn, moves }))
      .filter((turn) => turn.seat === seat && this.#isOwnChoice(turn));
  }

  /** A game without rounds is one. */
  #findRounds() {
    const { roundWinner } = kindOf(this.end.game);
    /** @type {Round[]} */
    const rounds = [];
    let first = 0;
    let last = 0;
    for (const event of this.events) {
      if (event.type === "move") last += 1;
      const winner = roundWinner ? roundWinner(event) : gameWinner(event);
      if (winner === undefined) continue;
      const isDraw = winner === null && !roundWinner;
      const result = isDraw ? 0.5 : roundResult(winner, this.seat, this.end);
      rounds.push({ first, last, winner, result });
      first = last;
    }
    if (first < last || rounds.length === 0) rounds.push({ first, last });
    return rounds;
  }

  /**
   * The engine rates no jumps, and a forced pass is made by the table.
   * @param {Turn} turn
   */
  #isOwnChoice(turn) {
    const { state, events } = this.seenAt(turn);
    if (state.to_move !== this.seat) return false;
    return turn.move !== forcedMoveOf(state.game) || !withGame(sample(state, events, 0), isForced);
  }

  /**
   * What a seat can expect if all play equally well.
   * @param {number} seats
   */
  evenShare(seats) {
    if (this.place) return 0.5;
    if (!this.hasTeams) return 1 / seats;
    const teams = Array.from({ length: seats }, (_, seat) => teamOf(this.end, seat));
    return 1 / new Set(teams).size;
  }

  /** @type {(turn: { moves: number, eventCount: number }) => Seen} */
  seenAt({ moves, eventCount }) {
    const state = this.#history.stateAfter(moves, this.seat);
    return { state, events: this.events.slice(0, eventCount) };
  }

  /**
   * Judges the turns, and gives each one when it is done.
   * @param {(seen: Seen, seed: number) => Promise<RatedMove[]>} analyze
   */
  async *judgeAll(analyze) {
    // The last round first: it is the one on the board.
    for (const turn of this.rounds.toReversed().flatMap((round) => within(round, this.turns))) {
      const seen = this.seenAt(turn);
      this.decisions.push(await judge(turn, (seed) => analyze(seen, seed)));
      const [round, another] = this.rounds;
      if (!this.hasLuck && round && !another)
        this.decisions = withHindsight(this.decisions, this.resultOf(round));
      yield turn;
    }
  }

  /** @param {Round} round */
  decisionsIn(round) {
    return within(round, this.decisions);
  }

  /** @param {Round} round */
  isJudged(round) {
    return this.decisionsIn(round).length === within(round, this.turns).length;
  }

  /**
   * It is held back until all of the round is judged.
   * @param {Round} round
   */
  resultOf(round) {
    return this.isJudged(round) ? round.result : undefined;
  }

  /** @param {number} moves */
  roundAt(moves) {
    return this.rounds.findLastIndex(({ first }) => first <= moves);
  }
}
