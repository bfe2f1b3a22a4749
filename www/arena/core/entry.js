// Tries each bot before a tournament. That finds its main file, and the faulty bots.

import { infoOf } from "../../engine/games.js";
import { Fault } from "./fault.js";
import { candidatesForThePage, candidatesIn, isPythonSource } from "./hand-ins/languages.js";
import { noted } from "./plan.js";
import { forfeitsIn, plainBot, winnersIn } from "./play.js";
import { inSlots, LocalSlot } from "./slots.js";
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

export const PLAIN_SOURCE = "export default (sight) => sight.legal_moves[0]";

/** A game of the trial ends at the bot's first move after this long. */
const TRIAL_MILLIS = 1000;
const TRIAL_GAMES = 2;
/** A bot that fails at once gets more deals, before it is taken never to move. */
const MOST_TRIAL_GAMES = 6;
const MOST_CANDIDATES = 6;
/** If several files play, each gets so many games, but none begins after so long. */
const CONTEST_GAMES = 32;
const CONTEST_MILLIS = 30_000;

/**
 * @param {Entrant} entrant
 * @param {Verdict} [verdict]
 * @returns {Entrant}
 */
export function withVerdict(entrant, { notes = [], ...found } = {}) {
  return noted({ ...entrant, ...found }, ...notes);
}

/** The notes that trying gives. */
const FINDINGS = ["several", "tie", "none_plays", "untried", "parts_differ"];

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
    this.#plan = plan;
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
    if (entrant.error || !entrant.files) return this.#try(entrant);
    const runnable = this.#build ? undefined : candidatesForThePage(entrant.files);
    const all = candidatesOf(entrant).filter(
      ({ main }) => runnable?.some((each) => each.main === main) ?? true,
    );
    /** @type {Verdict[]} */
    const tried = [];
    for (const candidate of all.slice(0, MOST_CANDIDATES)) {
      const built = { ...candidate, ...(await this.#built(entrant, candidate)) };
      const verdict = { ...built, ...(await this.#try({ name: entrant.name, ...built })) };
      tried.push(verdict);
      // That is the student's own word on how to start the bot.
      if (candidate.language === "run" && !verdict.error) return verdict;
    }
    const playing = tried.filter(({ error }) => !error);
    const files = tried.map(({ main }) => `${main}`);
    const chosen = playing[1]
      ? await this.#strongest(playing, entrant.files)
      : (playing[0] ?? tried[0]);
    const untried = all.slice(MOST_CANDIDATES).map(({ main }) => main);
    const notes = [
      ...(chosen?.notes ?? []),
      ...(playing.length === 0 && files[1] ? [{ note: "none_plays", files }] : []),
      ...(playing.length === 0 && untried[0] ? [{ note: "untried", files: untried }] : []),
    ];
    return { ...chosen, notes };
  }

  /**
   * @param {Entrant} entrant
   * @param {Candidate} candidate
   * @returns {Promise<Verdict>}
   */
  async #built(entrant, candidate) {
    const isScript = candidate.language === "JavaScript";
    if (this.#build && !isScript)
      return { source: undefined, ...(await this.#build(entrant, candidate)) };
    const source = entrant.files?.[candidate.main];
    if (typeof source === "string") return { source, files: entrant.files };
    return { error: Fault.diagnosed("load", "no_text", candidate.main).failure };
  }

  /**
   * The one that does best against two built-ins. Of equals the longest, since a starter is short.
   * @param {Verdict[]} playing
   * @param {import("./hand-ins/languages.js").Files} all
   * @returns {Promise<Verdict>}
   */
  async #strongest(playing, all) {
    /** @type {number[]} */
    const shares = [];
    for (const each of playing) {
      const bot = { name: "", ...each };
      const end = performance.now() + CONTEST_MILLIS;
      let points = 0;
      let count = 0;
      while (count < CONTEST_GAMES && performance.now() < end) {
        const rival = this.#rivals[Math.floor(count / this.#plan.seats) % 2] ?? this.#plain;
        const { winners, own, forfeit } = await this.#play(bot, rival, count, end);
        count += 1;
        if (!forfeit)
          points += winners.length === 0 ? 1 / this.#plan.seats : Number(winners.includes(own));
      }
      shares.push(Math.round((100 * points) / count));
    }
    const lengthOf = (/** @type {Verdict} */ { main = "" }) => String(all[main]).length;
    const [best, equal] = playing
      .filter((_, index) => shares[index] === Math.max(...shares))
      .sort((a, b) => lengthOf(b) - lengthOf(a));
    const files = shares.map((share, index) => `${playing[index]?.main} (${share}%)`);
    return { ...best, notes: [{ note: equal ? "tie" : "several", files, main: `${best?.main}` }] };
  }

  /**
   * @param {Entrant} entrant
   * @returns {Promise<Verdict>}
   */
  async #try(entrant) {
    const error = entrant.error ?? failureInSource(entrant);
    if (error) return { error };
    let hasMoved = false;
    /** @type {Verdict["warning"]} */
    let warning;
    let log = [""];
    for (let number = 0; number < MOST_TRIAL_GAMES; number++) {
      if (number >= TRIAL_GAMES && (hasMoved || !warning || warning.reason === "timeout")) break;
      const game = await this.#play(entrant, this.#plain, number, performance.now() + TRIAL_MILLIS);
      hasMoved ||= game.hasMoved;
      // The log is that of the first game, or of the first that went wrong.
      if (number === 0 || (game.forfeit && !warning)) log = game.log;
      if (game.forfeit && !warning) {
        const { seat, moves, ...rest } = game.forfeit;
        warning = rest;
      }
    }
    return { ...(hasMoved ? { warning } : { error: warning }), ...(log[0] && { log }) };
  }

  /**
   * One game, which is stopped at the bot's first move after the time `end`.
   * @param {Entrant} entrant
   * @param {Entrant} opponent
   * @param {number} number
   * @param {number} end
   */
  async #play(entrant, opponent, number, end) {
    const plan = { ...this.#plan, standIn: false, entrants: [entrant, opponent] };
    const own = number % plan.seats;
    const entrants = Array.from({ length: plan.seats }, (_, seat) => Number(seat !== own));
    const turn = (plan.seats - own) % plan.seats;
    const fixture = { number, entrants, turn, deal: 0, dealSeed: number, botSeed: number };
    let hasMoved = false;
    this.#log.length = 0;
    const game = await this.play(plan, fixture, (seat) => {
      hasMoved ||= seat === own;
      return seat === own && performance.now() > end;
    });
    const forfeit = forfeitsIn(game).find(({ seat }) => seat === own);
    return { own, winners: winnersIn(game), forfeit, hasMoved, log: [...this.#log] };
  }
}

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
