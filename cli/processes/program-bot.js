// A bot that is a program: one process for each game, spoken to in lines.

import { setImmediate } from "node:timers/promises";
import { deadline, ENDLESS_MILLIS } from "../../www/arena/core/deadline.js";
import { Fault } from "../../www/arena/core/fault.js";
import { GRACE_MILLIS, RENEWAL_MILLIS } from "../../www/arena/core/module-bot.js";
import { LookAhead } from "../../www/arena/core/sandbox/look-ahead.js";
import { arenaProblem } from "../../www/arena/core/texts/index.js";
import * as api from "../../www/engine/api.js";
import { isRenewable, programOf } from "../recipes/python.js";
import { faultOfEnded } from "./crash.js";
import { OutputQueue } from "./output-queue.js";
import { timedWork, workedMillis } from "./own-work.js";
import { answerTo, isQuestion, LONGEST_LINE, linesOf } from "./protocol.js";

/** @import { Entrant } from "../../www/arena/core/plan.js" */
/** @import { Bot, Seating, MoveRequest } from "../../www/arena/core/types.js" */
/** @import { Launched } from "./launched.js" */
/** @import { Launcher } from "./launcher.js" */

/** The time to begin reading, beyond that of a move. */
const START_MILLIS = 5000;
/** However busy the machine is, a program that never reads must not hold up its table for long. */
const MOST_START_STRETCH = 2;
/** How long a program has to end by itself once its input has, and if somebody reads its log. */
const END_MILLIS = { unheard: 300, heard: 1000 };
/** How long a program that has never moved is watched after its time, to tell why. */
const DIAGNOSIS_MILLIS = 300;
/** How long further output is waited for, where nobody can tell whether the program is done. */
const AFTERTHOUGHT_MILLIS = 50;

const RENEWED = "spieltisch: renewed";
/** The Python module says this. It follows whatever the bot has left of a line. */
const LATE = /spieltisch: late in line (\d+)$/;

/**
 * @typedef {object} Run One process.
 * @property {Launched} process
 * @property {OutputQueue} lines
 * @property {MoveRequest["events"]} events All that it has been told.
 * @property {Asking} [asking] While it may ask questions.
 * @property {number} [lateLine] Where it has said that it was when its time ran out.
 * @property {boolean} [isAnswerDue] Whether the next answer has been put off.
 * @property {number | string | Error} [end]
 * @property {string} opener The line with which each of its turns begins.
 * @property {Set<number | undefined>} [deals] Those that it has seen, if it can begin another game.
 * @property {boolean} [isResting] Its game is over.
 * @property {boolean} hasMoved
 * @property {boolean} [isDiagnosed] What it logs as it is shut down would only mislead.
 */

/**
 * @typedef {object} Asking
 * @property {MoveRequest} turn
 * @property {LookAhead} [lookAhead]
 * @property {ReturnType<typeof answerTo>} [work] On the first question that waits.
 * @property {number} millis How long its answers have taken.
 */

/** @typedef {{ isUp: boolean, cancel: () => void }} Clock */

/** @implements {Bot} */
export class ProgramBot {
  /** @type {Promise<unknown> | undefined} Resolves after the last output of its latest process. */
  #ended;
  /** @type {Run | undefined} */
  #run;
  /** @type {{ entrant: Entrant, seating: Seating } | undefined} */
  #seat;
  #wake = () => {};
  #isClosed = false;
  #launcher;
  #onlog;

  /**
   * @param {Launcher} launcher
   * @param {(line: string) => void} onlog
   */
  constructor(launcher, onlog) {
    this.#launcher = launcher;
    this.#onlog = onlog;
  }

  /**
   * Its process is started at its first turn, so that the start takes nothing from the others.
   * @param {Entrant} entrant
   * @param {Seating} seating
   */
  async start(entrant, seating) {
    if (this.#isClosed) throw arenaProblem("stopped");
    // It could leave a note for itself, which is of no use as long as no deal comes twice.
    const { isResting, deals } = this.#run ?? {};
    if (!isResting || entrant !== this.#seat?.entrant || deals?.has(seating.deal)) this.stop();
    this.#seat = { entrant, seating };
  }

  /** @param {MoveRequest} turn */
  async move(turn) {
    if (!this.#seat || this.#isClosed) throw arenaProblem("stopped");
    const { entrant, seating } = this.#seat;
    const { millis, stretch, noClock } = seating;
    let text = linesOf(turn, millis);
    let limit = noClock ? ENDLESS_MILLIS : millis * stretch + GRACE_MILLIS;
    if (this.#run?.isResting) await this.#renew(this.#run, seating);
    const run = this.#run ?? this.#launch(entrant, seating, text.slice(0, text.indexOf("\n") + 1));
    if (run.hasMoved && run.lines.first) throw stray(run, run.lines.first);
    if (!run.hasMoved) {
      run.deals?.add(seating.deal);
      const startUp = START_MILLIS * Math.min(stretch, MOST_START_STRETCH);
      if (run.process.isInputWatched) {
        // It learns the position only once it reads, and that is when its clock starts.
        await this.#waitForStart(run, noClock ? limit : startUp + millis);
        text = text.slice(run.opener.length);
      } else limit += startUp;
    }
    for (const event of turn.events) run.events.push(event);
    run.process.write(text);
    run.process.resume();
    const asking = { turn, millis: 0 };
    const clock = this.#clock(limit, asking);
    try {
      return await this.#answer(run, asking, clock);
    } finally {
      clock.cancel();
      if (!noClock) run.process.pause();
    }
  }

  /**
   * @param {Entrant} entrant
   * @param {Seating} seating
   * @param {string} opener
   */
  #launch(entrant, { seed }, opener) {
    const { command = [], cwd } = entrant.command
      ? entrant
      : programOf(entrant, this.#launcher.scratchFolder("programs"));
    const lines = new OutputQueue((isFull) => process.holdOutput(isFull));
    const process = this.#launcher.launch(command, {
      cwd,
      step: "play",
      isEntrants: Boolean(entrant.command),
      watchesInput: true,
      env: { SPIELTISCH_SEED: `${seed}` },
      onoutput(line) {
        // Trimming must not hide that a line was cut.
        if (line.trim()) lines.add(line.length < LONGEST_LINE ? line.trim() : line.trimStart());
      },
      onread: () => this.#run === run && this.#attend(run),
      onlog: (line) => {
        const [late = "", number] = LATE.exec(line) ?? [];
        if (number) run.lateLine = Number(number);
        if (!run.isDiagnosed && (!late || late !== line)) this.#onlog(line.replace(late, ""));
      },
    });
    /** @type {Run} */
    const run = { process, lines, events: [], opener, hasMoved: false };
    if (isRenewable(command)) run.deals = new Set();
    this.#run = run;
    this.#ended = process.ended.then((end) => {
      run.end = end;
      if (this.#run === run) this.#wake();
    });
    return run;
  }

  /**
   * Has `python-start.py` begin the next game, or else ends the process.
   * @param {Run} run
   * @param {Seating} seating
   */
  async #renew(run, { seed }) {
    const clock = this.#clock(RENEWAL_MILLIS);
    run.process.renew("SIGUSR1");
    const line = await this.#nextLine(run, clock).finally(clock.cancel);
    if (line !== RENEWED) return this.stop();
    Object.assign(run, { events: [], hasMoved: false, isResting: false });
    run.process.write(` ${seed}\0`);
  }

  /**
   * @param {Run} run
   * @param {number} millis
   */
  async #waitForStart(run, millis) {
    const clock = this.#clock(millis);
    const hasStarted = await this.#untilIdle(run, clock).finally(clock.cancel);
    if (hasStarted || run.lines.first || run.end !== undefined) return;
    run.process.kill();
    throw Fault.diagnosed("timeout", "slow_start");
  }

  /**
   * @param {Run} run
   * @param {Asking} asking
   * @param {Clock} clock
   */
  async #answer(run, asking, clock) {
    const { turn } = asking;
    run.asking = asking;
    run.lateLine = undefined;
    this.#attend(run);
    const line = await this.#nextLine(run, clock).finally(() => {
      run.asking = undefined;
      asking.lookAhead?.free();
    });
    const hasAsked = Boolean(asking.lookAhead);
    if (line === undefined) throw await this.#whySilent(run, hasAsked);
    run.hasMoved = true;
    if (turn.legal_moves.includes(line.toLowerCase())) return line;
    // One short word with nothing after it was meant as a move, and the engine may yet take it.
    if (!/^[\w:!@+-]{1,30}$/.test(line)) throw stray(run, line);
    const rest = run.process.isInputWatched ? clock : this.#clock(AFTERTHOUGHT_MILLIS);
    await this.#untilIdle(run, rest).finally(rest.cancel);
    if (run.lines.first) throw stray(run, line);
    return line;
  }

  /**
   * Answers the next line if it is a question. Further ones, and the rest of a long one, wait for
   * whatever else Node has to do. They stop with the turn.
   * @param {Run} run
   */
  #attend(run) {
    const { lines, process, asking } = run;
    if (run.isAnswerDue) return;
    if (!asking || !this.#isAsking(run)) return this.#wake();
    if (process.isListening) {
      const stateOf = () => JSON.parse(asking.turn.state);
      asking.lookAhead ??= new LookAhead(() => api, stateOf, run.events);
      const work = asking.work ?? answerTo(`${lines.first}`, asking.lookAhead);
      const step = timedWork(() => work.next(), asking);
      asking.work = step.done ? undefined : work;
      if (step.done) process.answer(`${lines.take()}`, step.value);
    }
    if (!lines.first) return;
    run.isAnswerDue = true;
    process.whenListening(() => {
      run.isAnswerDue = false;
      if (lines.first && this.#run === run) this.#attend(run);
    });
  }

  /**
   * A game may have a move that is spelt like a question. Then it is the move.
   * @param {Run} run
   */
  #isAsking({ asking, lines: { first = "" } }) {
    return asking !== undefined && isQuestion(first) && !asking.turn.legal_moves.includes(first);
  }

  /** What it logged before its last move comes through another pipe, and may still wait there. */
  readLog() {
    return setImmediate();
  }

  /** Its game is over. If it can begin another, it stays, stopped. */
  rest() {
    const run = this.#run;
    if (run?.deals && run.process.allowsRenewal && !run.isDiagnosed) run.isResting = true;
    else this.stop();
  }

  /** In the system's sandbox nothing of it would stay, so it need not end by itself. */
  stop() {
    if (this.#launcher.confinement.sandbox === true) this.#run?.process.kill();
    this.#end(END_MILLIS.unheard);
  }

  /** Stops it, and resolves after the last line of its log. */
  async finish() {
    this.#end(END_MILLIS.heard);
    await this.#ended;
  }

  /** @param {number} millis Its input ends, and after so long the program too. */
  #end(millis) {
    if (!this.#run) return;
    const { process } = this.#run;
    this.#run = undefined;
    process.endInput();
    process.resume();
    const timer = setTimeout(() => process.kill(), millis);
    process.ended.then(() => clearTimeout(timer));
  }

  close() {
    this.#isClosed = true;
    this.#run?.process.kill();
    this.#wake();
  }

  /**
   * @param {number} millis
   * @param {Asking} [asking] If it asks, it gets back the time that has gone into other tables.
   * @returns {Clock}
   */
  #clock(millis, asking) {
    let repaid = workedMillis;
    const pass = () => {
      const owed = asking?.lookAhead ? workedMillis - asking.millis - repaid : 0;
      repaid += owed;
      clock.isUp = owed < GRACE_MILLIS;
      if (clock.isUp) this.#wake();
      else cancel = deadline(owed, pass);
    };
    let cancel = deadline(millis, pass);
    const clock = { isUp: false, cancel: () => cancel() };
    return clock;
  }

  /**
   * Waits for that, or else for the end of the program or of its time.
   * @param {Run} run
   * @param {Clock} clock
   * @param {() => boolean} isMet
   */
  async #until(run, clock, isMet) {
    while (!this.#isClosed && !isMet() && run.end === undefined && !clock.isUp) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
    if (this.#isClosed) throw arenaProblem("stopped");
  }

  /**
   * @param {Run} run
   * @param {Clock} clock
   */
  async #nextLine(run, clock) {
    const hasLine = () => run.lines.first !== undefined && !this.#isAsking(run);
    await this.#until(run, clock, hasLine);
    return hasLine() ? run.lines.take() : undefined;
  }

  /**
   * Answers whether the program waits for input, unless it prints something first. It is offered a
   * line that tells it nothing, to see whether it takes it.
   * @param {Run} run
   * @param {Clock} clock
   */
  async #untilIdle(run, clock) {
    const { process, lines } = run;
    if (process.isInputWatched) process.write(run.opener);
    const looking = setInterval(() => this.#wake(), 1);
    const isMet = () => lines.first !== undefined || process.hasReadAll();
    await this.#until(run, clock, isMet).finally(() => clearInterval(looking));
    const isIdle = process.hasReadAll();
    // What it printed before it read is on its way.
    await setImmediate();
    return isIdle;
  }

  /**
   * @param {Run} run
   * @param {boolean} hasAsked Then it is known to flush.
   */
  async #whySilent(run, hasAsked) {
    const { process, end } = run;
    if (end !== undefined || process.excess) return faultOfEnded(process, end ?? "SIGKILL");
    run.isDiagnosed = true;
    const unfinished = hasAsked ? "" : process.unfinishedLine().trim();
    try {
      if (unfinished) return Fault.diagnosed("timeout", "no_line_end", unfinished);
      const isJustLate = run.hasMoved || hasAsked || run.lateLine;
      return isJustLate ? new Fault("timeout", "", run.lateLine) : await this.#whyNeverHeard(run);
    } finally {
      process.kill();
    }
  }

  /** @param {Run} run */
  async #whyNeverHeard(run) {
    if (run.process.isInputWatched) {
      const isIdle = await this.#untilIdle(run, this.#clock(DIAGNOSIS_MILLIS));
      // It is still thinking, or has answered late.
      if (!isIdle || run.lines.first) return new Fault("timeout");
    }
    // What waits in a buffer comes out when the program ends.
    run.process.endInput();
    const buffered = await this.#nextLine(run, this.#clock(DIAGNOSIS_MILLIS));
    return buffered
      ? Fault.diagnosed("timeout", "no_flush", buffered)
      : Fault.diagnosed("timeout", "silent");
  }
}

/**
 * @param {Run} run
 * @param {string} output
 */
function stray(run, output) {
  run.isDiagnosed = true;
  return Fault.diagnosed("illegal_move", "debug_output", output);
}
