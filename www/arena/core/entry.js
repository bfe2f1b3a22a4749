// Tries each bot before a tournament. That finds its main file, and the faulty bots.

import { infoOf } from "../../engine/games.js";
import { Fault } from "./fault.js";
import { candidatesForThePage, candidatesIn, isPythonSource } from "./hand-ins/languages.js";
import { verdictOnFiles } from "./main-file.js";
import { Openings } from "./openings.js";
import { noted } from "./plan.js";
import { forfeitsIn, plainBot } from "./play.js";
import { inSlots, LocalSlot } from "./slots.js";
import { pointsFor } from "./standings.js";
import { findingsIn } from "./syntax.js";

/** @import { Candidate } from "./hand-ins/languages.js" */
/** @import { Entrant, Plan } from "./plan.js" */

/** @typedef {Partial<Entrant>} Verdict What trying has found out. Its notes are further ones. */

/**
 * @typedef {object} EntryControl
 * @property {(entrant: Entrant, candidate: Candidate) => Promise<Verdict>} [build] Makes a program
 *   of a hand-in. Without it, only what runs on the page is tried.
 * @property {(entrant: Entrant) => boolean} [needsTrial] By default, all but the built-ins do.
 * @property {(entrant: Entrant, verdict: Verdict) => void} [onverdict]
 */

/**
 * @typedef {object} TrialGame What the bot on trial did in one game.
 * @property {string[]} moves
 * @property {number} points
 * @property {import("./fault.js").Failure} [failure]
 * @property {boolean} isRetried It was started again on a busy machine, and so drew its numbers anew.
 * @property {string[]} log
 */

export const PLAIN_SOURCE = "export default (sight) => sight.legal_moves[0]";

/** A game of the trial ends at the bot's first move after this long. */
const TRIAL_MILLIS = 1000;
const TRIAL_GAMES = 2;
/** A bot that fails at once gets more deals, before it is taken never to move. */
const MOST_TRIAL_GAMES = 6;
/** No further trial game is played again once so many moves have come out the same. */
const COMPARED_MOVES = 8;
/** If several files play, each gets so many games, and makes at most so many moves in them. */
const CONTEST_GAMES = 32;
const CONTEST_MOVES = 600;

/**
 * One who is tried again, as for a late entrant's games, keeps what was said of their other files.
 * @param {Entrant} entrant
 * @param {Verdict} [verdict]
 * @returns {Entrant}
 */
export function withVerdict(entrant, { notes = [], ...found } = {}) {
  const { output, notes: earlier = [] } = entrant;
  const further = notes.filter(({ note }) => !earlier.some((each) => each.note === note));
  return noted({ ...entrant, ...found, ...(output && !found.error && { output }) }, ...further);
}

/** The notes that trying gives. */
const FINDINGS = [
  ...["several", "tie", "other_file", "none_plays", "untried", "unrepeatable", "parts_differ"],
  ...["not_on_page", "needs_program", "needs_module"],
];

/**
 * Whether all went well when it was tried.
 * @param {Entrant} entrant
 */
export const isSound = ({ error, warning, notes = [] }) =>
  !error && !warning && !notes.some(({ note }) => note === "other_file" || note === "not_on_page");

/**
 * As it was handed in, but with the main file that the teacher has chosen.
 * @param {Entrant} entrant
 * @returns {Entrant}
 */
export function withoutVerdict({ error, warning, output, log, command, cwd, ...entrant }) {
  const { files, source } = entrant;
  if (!files && source === undefined) return { ...entrant, error };
  const notes = entrant.notes?.filter(({ note }) => !FINDINGS.includes(note));
  const isOpen = files && !notes?.some(({ note }) => note === "chosen");
  return { ...entrant, notes, main: isOpen ? undefined : entrant.main };
}

/**
 * The files to try. Once a main file is known, that is the only one.
 * @param {Entrant} entrant
 */
export function candidatesOf({ files, main }) {
  if (!files) return [];
  return candidatesIn(main === undefined ? files : { [main]: files[main] ?? "" });
}

/**
 * @param {Plan} plan
 * @param {import("./types.js").Runner} runner
 * @param {EntryControl & import("./slots.js").SlotControl} control
 * @returns {Promise<Plan>} Its entrants have their verdicts.
 */
export async function tryOnEntry(plan, runner, { build, needsTrial, onverdict, ...slots }) {
  const entrants = [...plan.entrants];
  const untried = [...entrants.entries()].filter(
    ([, each]) => !each.bot && (needsTrial?.(each) ?? true),
  );
  const open = () => new TrialTable(plan, runner, build);
  await inSlots(
    untried,
    { cores: runner.cores, open, ...slots },
    async ([index, entrant], table) => {
      const verdict = await table.verdictOn(entrant);
      slots.signal?.throwIfAborted();
      entrants[index] = withVerdict(entrant, verdict);
      onverdict?.(entrant, verdict);
    },
  );
  return { ...plan, entrants };
}

class TrialTable extends LocalSlot {
  #log;
  #plan;
  #openings;
  #build;
  #plain;
  #rivals;

  /**
   * @param {Plan} plan
   * @param {import("./types.js").Runner} runner
   * @param {EntryControl["build"]} build
   */
  constructor(plan, runner, build) {
    /** @type {string[]} */
    const log = [];
    super(runner, plan.seats, (text) => log.push(text ?? "…"));
    this.#log = log;
    // A verdict holds for every seed, so that a check and the tournament take the same file.
    this.#plan = { ...plan, seed: 0, standIn: false, start: undefined };
    this.#openings = new Openings(this.#plan);
    this.#build = build;
    const { bots } = infoOf(plan.game);
    const bot = plainBot(plan.game);
    this.#plain = bot ? { name: "", bot } : { name: "", source: PLAIN_SOURCE };
    const middling = bots.find((each) => each === "medium") ?? bots[(bots.length - 1) >> 1];
    // A strong opponent may beat all files alike, and a weak one lose to all.
    const rivals = [middling, bots.find((each) => each === "random") ?? bots[0]];
    this.#rivals = rivals.map((bot) => (bot ? { name: "", bot } : this.#plain));
  }

  /** The opponents stay, since starting one takes longer than a trial. */
  leave() {
    super.leave(1);
  }

  /**
   * @param {Entrant} entrant
   * @returns {Promise<Verdict>}
   */
  async verdictOn(entrant) {
    const { name, error, files } = entrant;
    if (error || !files) return this.#try(entrant);
    const runnable = this.#build ? undefined : candidatesForThePage(files);
    return verdictOnFiles(files, candidatesOf(entrant), {
      canRun: ({ main }) => runnable?.some((each) => each.main === main) ?? true,
      verdictOn: async (candidate) => {
        const built = { ...candidate, ...(await this.#built(entrant, candidate)) };
        return { ...built, ...(await this.#try({ name, ...built })) };
      },
      scoreOf: (verdict) => this.#scoreOf({ name, ...verdict }),
    });
  }

  /**
   * @param {Entrant} entrant
   * @param {Candidate} candidate
   * @returns {Promise<Verdict>}
   */
  async #built(entrant, candidate) {
    const source = entrant.files?.[candidate.main];
    const isEmpty = typeof source === "string" && !source.trim();
    if (this.#build && candidate.language !== "JavaScript" && !isEmpty)
      return { source: undefined, ...(await this.#build(entrant, candidate)) };
    if (typeof source === "string") return { source, files: entrant.files };
    return { error: Fault.diagnosed("load", "no_text", candidate.main).failure };
  }

  /**
   * How it does against two built-ins. No clock has a say, or a busy machine would choose otherwise.
   * @param {Entrant} entrant
   * @returns {Promise<import("./main-file.js").Score>}
   */
  async #scoreOf(entrant) {
    const { seats } = this.#plan;
    let movesLeft = CONTEST_MOVES;
    let points = 0;
    let count = 0;
    let failure;
    while (count < CONTEST_GAMES && movesLeft > 0) {
      const rival = this.#rivals[Math.floor(count / seats) % 2] ?? this.#plain;
      const game = await this.#play(entrant, rival, count, (made) => made === movesLeft);
      count += 1;
      movesLeft -= game.moves.length;
      points += game.points;
      failure ??= game.failure;
    }
    return { share: Math.round((100 * points) / count), failure };
  }

  /**
   * @param {Entrant} entrant
   * @returns {Promise<Verdict>}
   */
  async #try(entrant) {
    const error = entrant.error ?? failureInSource(entrant);
    if (error) return { error };
    // A debugger is meant for the real game.
    if (this.#plan.noClock) return {};
    /** @type {TrialGame[]} */
    const games = [];
    const hasMoved = () => games.some(({ moves }) => moves.length > 0);
    const firstFailed = () => games.find(({ failure }) => failure);
    for (let number = 0; number < MOST_TRIAL_GAMES; number++) {
      const reason = firstFailed()?.failure?.reason;
      if (number >= TRIAL_GAMES && (hasMoved() || !reason || reason === "timeout")) break;
      const end = performance.now() + TRIAL_MILLIS;
      games.push(await this.#play(entrant, this.#plain, number, () => performance.now() > end));
    }
    const { failure, log = [] } = firstFailed() ?? games[0] ?? {};
    return {
      ...(hasMoved() ? { warning: failure } : { error: failure }),
      ...(log[0] && { log }),
      ...((await this.#playsOtherwise(entrant, games)) && { notes: [{ note: "unrepeatable" }] }),
    };
  }

  /**
   * Whether it makes another move when its trial games are played again.
   * @param {Entrant} entrant
   * @param {TrialGame[]} games
   */
  async #playsOtherwise(entrant, games) {
    let compared = 0;
    for (const [number, { moves, isRetried }] of games.entries()) {
      if (compared >= COMPARED_MOVES || moves.length === 0 || isRetried) continue;
      const again = await this.#play(entrant, this.#plain, number, (made) => made === moves.length);
      if (!again.isRetried && again.moves.some((move, index) => move !== moves[index])) return true;
      compared += moves.length;
    }
    return false;
  }

  /**
   * @param {Entrant} entrant
   * @param {Entrant} opponent
   * @param {number} number
   * @param {(made: number) => boolean} stopsAfter Is asked after each move of the bot.
   * @returns {Promise<TrialGame>}
   */
  async #play(entrant, opponent, number, stopsAfter) {
    const plan = { ...this.#plan, entrants: [entrant, opponent] };
    const own = number % plan.seats;
    const deal = Math.floor(number / plan.seats);
    const fixture = {
      number,
      entrants: Array.from({ length: plan.seats }, (_, seat) => Number(seat !== own)),
      turn: (plan.seats - own) % plan.seats,
      deal,
      dealSeed: number,
      opening: this.#openings.at(deal),
      builtInSeed: number,
    };
    /** @type {string[]} */
    const moves = [];
    this.#log.length = 0;
    const game = await this.play(
      plan,
      fixture,
      (seat, move) => seat === own && stopsAfter(moves.push(move)),
    );
    const forfeit = forfeitsIn(game).find(({ seat }) => seat === own);
    return {
      moves,
      points: pointsFor(game, own),
      failure: forfeit && failureOf(forfeit),
      isRetried: game.retries?.includes(own) ?? false,
      log: [...this.#log],
    };
  }
}

/** @param {import("./play.js").Forfeit} forfeit */
const failureOf = ({ seat, moves, ...failure }) => failure;

/**
 * What needs no game to be seen. In Node an import would even work, and on the page it would not.
 * @param {Entrant} entrant
 */
function failureInSource(entrant) {
  const { source } = entrant;
  if (source === undefined) return undefined;
  if (!source.trim()) return Fault.diagnosed("no_function", "empty").failure;
  if (isPythonSource(entrant)) return undefined;
  const [found] = findingsIn(source);
  if (found?.kind === "no_function" && /\bmodule\.exports\b/.test(source))
    return new Fault("no_function").failure;
  return found?.kind === "import"
    ? Fault.diagnosed("load", "import", found.detail, found.line).failure
    : undefined;
}
