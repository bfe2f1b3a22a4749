// The moves with which each deal of a game without chance begins. Without them, two bots without
// chance would play the same game again and again. Nothing here depends on a clock, and a stored
// tournament repeats only as long as a seed draws the same openings.

import { seat_count } from "../../engine/api.js";
import { stateOf, withGame } from "../../engine/games.js";
import { analyze, has_chance, legal_moves, new_game, play, state_json } from "../../engine.js";
import { LIMITS } from "./limits.js";
import { randomStream, STREAMS, shuffle } from "./random.js";
import { arenaProblem } from "./texts/index.js";

/** @import { Game } from "../../engine.js" */
/** @import { Plan } from "./plan.js" */

/** @typedef {string[]} Line Moves from the start. */

/** Where there is no proven value to keep, this much effort finds the plain blunders. */
const QUICK = { iterations: 50 };
/** So many positions may be looked at for the first opening, and for each move of a further one. */
const EFFORT = { first: 400, further: 10 };
/** So many lines wait behind the others, because their positions have been drawn already. */
const MOST_TRANSPOSED = 200;

/** A tournament's openings, one for each deal. The first ones do not depend on how many follow. */
export class Openings {
  /** @type {Line[]} */
  #drawn = [];
  #looks = 0;
  /** @type {Iterator<Line> | undefined} */
  #lines;
  #terms;
  #length;

  /** @param {Pick<Plan, "game" | "options" | "seed" | "opening">} terms */
  constructor(terms) {
    this.#terms = terms;
    this.#length = terms.opening ?? 0;
  }

  /**
   * They begin again when the game has no more. Throws if it has none of that length.
   * @param {number} deal
   */
  at(deal) {
    if (this.#length === 0) return [];
    const line = this.#drawn[deal % this.draw(deal + 1)];
    if (!line) throw arenaProblem("opening_too_long", { opening: this.#length });
    return line;
  }

  /**
   * Draws until there are so many, and answers how many there are.
   * @param {number} wanted
   */
  draw(wanted) {
    this.#lines ??= this.#linesOf(this.#length, treeOf(this.#terms));
    while (this.#drawn.length < wanted) {
      const { done, value } = this.#lines.next();
      if (done) break;
      this.#drawn.push(value);
    }
    return this.#drawn.length;
  }

  /**
   * Every line of that length once. Those that lead to a new position come first.
   * @param {number} length
   * @param {Tree} tree
   * @returns {Generator<Line>}
   */
  *#linesOf(length, tree) {
    if (length === 0) return yield [];
    const random = randomStream(this.#terms.seed, STREAMS.openings, length * 2 ** 32);
    const branchesOf = (/** @type {Line} */ line) => {
      const mayLook = EFFORT.first + EFFORT.further * this.#length * this.#drawn.length;
      if (this.#looks >= mayLook) return [];
      this.#looks += 1;
      return shuffle([...tree.movesAfter(line)], random);
    };
    const positions = new Set();
    /** @type {Line[]} */
    const transposed = [];
    for (const line of extended(this.#linesOf(length - 1, tree), branchesOf)) {
      const position = tree.positionAfter(line);
      if (position === undefined) continue;
      if (positions.has(position)) transposed.push(line);
      else yield line;
      positions.add(position);
      if (transposed.length > MOST_TRANSPOSED) yield* transposed.splice(0, 1);
    }
    yield* transposed;
  }
}

/**
 * Each line with one of its branches, then each with another, so that any first few vary the most.
 * @param {Iterable<Line>} lines
 * @param {(line: Line) => string[]} branchesOf
 */
function* extended(lines, branchesOf) {
  /** @type {{ line: Line, moves: string[] }[]} */
  const queue = [];
  for (const line of lines) {
    const [move, ...moves] = branchesOf(line);
    if (move !== undefined) yield [...line, move];
    queue.push({ line, moves });
  }
  for (const { line, moves } of queue) {
    const move = moves.pop();
    if (move === undefined) continue;
    yield [...line, move];
    queue.push({ line, moves });
  }
}

/**
 * The least length at which every deal has an opening of its own, or else that with the most.
 * @param {Pick<Plan, "game" | "options" | "games" | "seats" | "final" | "mostMoves">} plan
 */
export function usualOpening({ game, options, games, seats, final, mostMoves }) {
  if (has_chance(game)) return 0;
  const deals = Math.ceil(games / seats) * (final ? 2 : 1);
  let best = { opening: 0, count: 1 };
  for (let opening = 1; best.count < deals && opening <= longestOpening(mostMoves); opening++) {
    // With a seed of its own, since a run that is resumed draws the plan's anew.
    const count = new Openings({ game, options, seed: 0, opening }).draw(deals);
    if (count === 0) break;
    if (count > best.count) best = { opening, count };
  }
  return best.opening;
}

/** @param {number} mostMoves */
export const longestOpening = (mostMoves) => Math.min(LIMITS.opening, mostMoves - 1);

/** The moves that an opening may have, under one game's options. */
class Tree {
  /** @type {Map<string, string[]>} */
  #moves = new Map();
  #game;
  #options;
  #start;

  /** @param {Pick<Plan, "game" | "options">} terms */
  constructor({ game, options }) {
    this.#game = game;
    this.#options = options;
    this.#start = this.#after([], (start) => ({
      rated: analyze(start),
      seat: stateOf(start).to_move,
    }));
  }

  /** @param {Line} line */
  movesAfter(line) {
    const key = line.join(" ");
    const moves = this.#moves.get(key) ?? this.#after(line, (game) => this.#fairIn(game, line));
    this.#moves.set(key, moves);
    return moves;
  }

  /**
   * What all seats see, or undefined if the game is over.
   * @param {Line} line
   */
  positionAfter(line) {
    return this.#after(line, (game) => {
      if (legal_moves(game).length === 0) return undefined;
      return Array.from({ length: seat_count(game) }, (_, seat) => state_json(game, seat)).join();
    });
  }

  /**
   * The moves that keep a proven start's value. From an open start, those that leave it open.
   * @param {Game} game
   * @param {Line} line
   */
  #fairIn(game, line) {
    const start = this.#start;
    const hasValue = provenValue(start.rated) !== undefined;
    const rated = line.length === 0 ? start.rated : analyze(game, hasValue ? {} : QUICK);
    const value = provenValue(rated);
    // At a larger table, the first mover's proof holds whatever the others do.
    const isBystander = seat_count(game) > 2 && stateOf(game).to_move !== start.seat;
    if (hasValue !== (value !== undefined) && !(hasValue && isBystander)) return [];
    const fair = rated.filter(({ chance, margin }) =>
      value === undefined ? margin > 0 : margin === 0 && chance === value,
    );
    // In the order of the rules, which no estimate changes.
    const moves = new Set(fair.map(({ move }) => move));
    return legal_moves(game).filter((move) => moves.has(move));
  }

  /**
   * @template T
   * @param {Line} line
   * @param {(game: Game) => T} use
   */
  #after(line, use) {
    return withGame(new_game(this.#game, { ...this.#options, seed: 0 }), (game) => {
      for (const move of line) play(game, move);
      return use(game);
    });
  }
}

/**
 * What a position is worth to its mover, if that is proven.
 * @param {ReturnType<typeof analyze>} rated
 */
function provenValue(rated) {
  const proven = rated.filter(({ margin }) => margin === 0);
  const best = Math.max(...proven.map(({ chance }) => chance));
  return best === 1 || proven.length === rated.length ? best : undefined;
}

/**
 * The plan, the trials and the games all ask for the same analyses.
 * @type {{ terms: string, tree: Tree } | undefined}
 */
let latest;

/** @param {Pick<Plan, "game" | "options">} terms */
function treeOf({ game, options }) {
  const terms = JSON.stringify([game, options]);
  if (latest?.terms !== terms) latest = { terms, tree: new Tree({ game, options }) };
  return latest.tree;
}
