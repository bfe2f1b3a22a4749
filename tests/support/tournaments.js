// Tournaments in a test's own process, in which no time passes for a bot.

import { ChildProcess } from "node:child_process";
import { BuiltInBot } from "../../cli/processes/built-in-bot.js";
import { checkSetup } from "../../www/arena/core/plan.js";
import { runTournament } from "../../www/arena/core/run.js";
import { Schedule } from "../../www/arena/core/schedule.js";
import { COUNTING_CLOCK, clockedSpawn, STILL_CLOCK } from "./still-clock.js";

/** All games of a plan before its final. */
export function fixturesOf(plan) {
  const schedule = new Schedule(plan);
  return Array.from({ length: schedule.firstRound }, (_, number) => schedule.fixture(number));
}

/** Until the test ends, a deadline passes only by `t.mock.timers.tick`. */
export function stopTime(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => 0);
  const { prototype } = ChildProcess;
  t.mock.method(prototype, "spawn", clockedSpawn(prototype.spawn, COUNTING_CLOCK));
  process.env.NODE_OPTIONS = STILL_CLOCK;
}

/** Runs a JavaScript bot that needs no engine, without the cost of a process. */
function quickSandbox() {
  let move;
  async function answerTo({ source, state, legal_moves }) {
    try {
      if (source === undefined) {
        const chosen = move({ state: JSON.parse(state), legal_moves });
        return { type: "move", move: chosen, isText: true, millis: 0 };
      }
      move = (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;
      return { type: "loaded", hasFunction: Boolean(move) };
    } catch (error) {
      return { type: "error", text: `${error}` };
    }
  }
  async function start(onmessage) {
    setImmediate(onmessage, { type: "ready" });
    return (order) => answerTo(order).then(onmessage);
  }
  return { start, kill() {}, close() {} };
}

export const QUICK_RUNNER = { cores: 2, sandbox: quickSandbox, builtIn: () => new BuiltInBot() };

/** As `tournament`, for tests that are not about how bots are started. */
export function quickTournament(setup) {
  const { plan, control } = checkSetup(setup);
  return runTournament(plan, QUICK_RUNNER, control);
}

/** A game as it went, without the way in which its record and its messages are worded. */
export function courseOf({ record, forfeit, forfeits, ...game }) {
  const causes = (forfeits ?? [forfeit ?? []].flat()).map(({ seat, reason }) => [seat, reason]);
  return { ...game, causes, lines: record.match(/^(seed: .*|@name.*|moves:[\s\S]*)/gm) };
}
