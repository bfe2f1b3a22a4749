// The way from hand-ins to played games, which `match` and `tournament` share.

import { candidatesOf, PLAIN_SOURCE, tryOnEntry } from "../www/arena/core/entry.js";
import { failureInWords } from "../www/arena/core/fault.js";
import { isPythonSource } from "../www/arena/core/hand-ins/languages.js";
import { arenaProblem } from "../www/arena/core/texts/index.js";
import { Compiler } from "./compile.js";
import { IS_WINDOWS } from "./processes/launched.js";
import { processRunner } from "./processes/runner.js";
import { proveSandbox } from "./sandbox/proof.js";
import { refusedFolders } from "./sandbox/view.js";
import { STARTERS, starterText } from "./starter.js";
import { progress, remark } from "./terminal.js";

/** @import { Entrant, Plan } from "../www/arena/core/plan.js" */
/** @import { Runner } from "../www/arena/core/types.js" */
/** @typedef {ReturnType<typeof import("./terms.js").controlIn>} Control */

const MOST_LINES_SHOWN = 15;
/** Our own starter's time for a move. It must not fail because the course allows very little. */
const PROOF_MILLIS = 10_000;

/** @type {Record<string, string>} */
const TOOLS = {
  Java: "a JDK",
  "C++": "g++",
  C: "gcc",
  Python: "Python 3",
  Rust: "rustc",
  JavaScript: "Node",
};

/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

/**
 * @typedef {object} Bots
 * @property {Runner} runner
 * @property {AbortSignal} signal Ctrl-C aborts it.
 * @property {(plan: Plan, needed?: Set<number>) => Promise<Plan>} tryBots Builds and tries all
 *   hand-ins, or those that are needed, and gives the plan with their verdicts.
 */

/**
 * Resolves to what `play` gives, or after Ctrl-C to undefined. Either way no bot is left running.
 * @template T
 * @param {Control & { folder?: string, noClock?: boolean }} control Programs are built in `folder`, and stay there.
 * @param {(bots: Bots) => Promise<T>} play
 */
export async function withBots(control, play) {
  // The variable outlasts a student's debugging, and every Java bot would wait for a debugger.
  if (process.env.JDK_JAVA_OPTIONS?.includes("-agentlib:jdwp")) {
    if (control.noClock) remark(control.texts.get("cli.debugger"));
    else delete process.env.JDK_JAVA_OPTIONS;
  }
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  const { signal } = stop;
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const name of signals) process.on(name, interrupt);
  const runner = processRunner({ sandbox: control.sandbox, hidden: control.hidden });
  try {
    const folder = control.folder ?? runner.launcher.scratchFolder("programs");
    const compiler = new Compiler(runner.launcher, folder, signal);
    /** @type {Promise<void> | undefined} */
    let proof;
    const prove = () => (proof ??= proveOrWarn(runner.launcher, control, signal));
    const how = { ...control, runner, compiler, signal, prove };
    return await play({ runner, signal, tryBots: (plan, needed) => tryAll(plan, needed, how) });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    process.exitCode = INTERRUPTED;
    return undefined;
  } finally {
    stop.abort();
    await runner.close();
    for (const name of signals) process.off(name, interrupt);
  }
}

/**
 * @param {Error} problem It gets its message in the teacher's language.
 * @param {Control["texts"]} texts
 */
const worded = (problem, texts) => Object.assign(problem, { message: texts.error(problem) });

/**
 * @param {import("./processes/launcher.js").Launcher} launcher
 * @param {Control & { folder?: string }} control
 * @param {AbortSignal} signal
 */
async function proveOrWarn(launcher, { sandbox, hidden, folder, texts }, signal) {
  if (!sandbox) return remark(texts.get("cli.rights"));
  await proveSandbox(launcher, { folder, signal }).catch((error) => {
    throw !signal.aborted && error.reason ? worded(error, texts) : error;
  });
  const refused = sandbox === true ? refusedFolders(hidden) : [];
  for (const folder of refused) remark(texts.get("cli.not_shown", { folder }));
}

/**
 * @param {Plan} plan
 * @param {Set<number> | undefined} needed
 * @param {Control & Omit<Bots, "tryBots"> & { compiler: Compiler, prove: () => Promise<void> }} control
 * @returns {Promise<Plan>} Those entrants have their verdicts.
 */
async function tryAll(plan, needed, control) {
  const { texts, workers, runner, compiler, signal, prove } = control;
  const build = compiler.compile.bind(compiler);
  const handIns = plan.entrants.filter((each, index) => !each.bot && (needed?.has(index) ?? true));
  if (handIns.length > 0) await prove();
  const how = { build, workers, signal };
  const broken = await brokenLanguages(plan, handIns, control, (starters) =>
    tryOnEntry(starters, runner, how),
  );

  const count = { done: 0, total: handIns.length };
  const chosen = new Set(handIns);
  return tryOnEntry(plan, runner, {
    ...how,
    needsTrial: (each) => chosen.has(each),
    onverdict(entrant, { error, output }) {
      // It may be the very file that could not be tried here.
      const lacking = error && candidatesOf(entrant).find(({ language }) => broken.has(language));
      if (lacking) throw broken.get(lacking.language);
      if (error && IS_WINDOWS && candidatesOf(entrant).some(({ language }) => language === "run"))
        throw worded(arenaProblem("run_on_windows", { name: entrant.name }), texts);
      const lines = error?.reason === "load" ? output?.split("\n").slice(0, MOST_LINES_SHOWN) : [];
      if (lines?.[0]) remark(`\n${entrant.name}:\n    ${lines.join("\n    ")}`);
      count.done += 1;
      progress(() => texts.get("entry.trying", count));
    },
  });
}

/**
 * Tries our own starter in each language that a hand-in may need. Throws if one fails that a hand-in
 * most likely needs, and gives the errors of the others.
 * @param {Plan} plan
 * @param {Entrant[]} handIns
 * @param {Control} control
 * @param {(starters: Plan) => Promise<Plan>} tryStarters
 */
async function brokenLanguages(plan, handIns, { sandbox, texts }, tryStarters) {
  const needs = handIns.map((each) => languagesToProve(each, Boolean(sandbox)));
  const names = [...new Set(needs.flat())].filter((name) => name in TOOLS);
  if (names.length > 0) remark(texts.get("cli.proving", { names }));
  const tried = await tryStarters({
    ...plan,
    entrants: names.map(starterIn),
    millis: PROOF_MILLIS,
  });
  /** @type {Map<string, Error>} */
  const broken = new Map();
  for (const { name, error } of tried.entrants) {
    if (!error) continue;
    const advice = [texts.get("advice.install", { tool: TOOLS[name] })];
    if (sandbox) advice.push(texts.get(sandbox === true ? "advice.show" : "advice.sandbox"));
    const facts = { language: name, why: failureInWords(error, texts), advice: advice.join(" ") };
    const problem = worded(arenaProblem("no_language", facts), texts);
    if (needs.some(([first]) => first === name)) throw problem;
    broken.set(name, problem);
  }
  return broken;
}

/**
 * The likeliest first. Node is known to work, unless a sandbox may hide it.
 * @param {Entrant} entrant
 * @param {boolean} isSandboxed
 * @returns {string[]}
 */
function languagesToProve(entrant, isSandboxed) {
  if (entrant.files) return candidatesOf(entrant).map(({ language }) => language);
  if (!entrant.source) return [];
  if (isPythonSource(entrant)) return ["Python"];
  return isSandboxed ? ["JavaScript"] : [];
}

/**
 * @param {string} name A language's.
 * @returns {Entrant}
 */
function starterIn(name) {
  const file = STARTERS.get(name);
  return file ? { name, files: { [file]: starterText(file) } } : { name, source: PLAIN_SOURCE };
}
