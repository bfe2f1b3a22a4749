// The way from hand-ins to played games, which `match` and `tournament` share.

import { mkdirSync } from "node:fs";
import { failureInWords } from "../www/tournament/fault.js";
import { arenaProblem } from "../www/tournament/texts.js";
import { Compiler } from "./compile.js";
import { processRunner } from "./processes/runner.js";
import { print, progress, remark } from "./terminal.js";

/** @import { Entrant, Plan } from "../www/tournament/plan.js" */
/** @import { Runner } from "../www/tournament/types.js" */

/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

/**
 * Compiles the hand-ins and calls `play`. Resolves to what that gives, or after Ctrl-C to
 * undefined. Either way no bot is left running.
 * @template T
 * @param {Plan} plan
 * @param {ReturnType<typeof import("./terms.js").controlIn> & { folder: string }} control The
 *   programs are built in `folder`.
 * @param {(plan: Plan, runner: Runner, signal: AbortSignal) => Promise<T>} play
 */
export async function withBots(plan, { sandbox, folder, texts }, play) {
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const name of signals) process.on(name, interrupt);
  const runner = processRunner(sandbox);
  try {
    const compiler = new Compiler(runner.launcher, folder, stop.signal);
    mkdirSync(folder, { recursive: true });
    if (sandbox) {
      const { end, output } = await compiler.run(["true"], runner.launcher.emptyFolder());
      if (end !== 0) throw arenaProblem("no_process", { why: output || end });
    } else if (plan.entrants.some(({ bot }) => !bot)) {
      remark(texts.get("cli.rights"));
    }
    const entrants = [...plan.entrants];
    const programs = [...entrants.entries()].filter(([, { files }]) => files);
    const queue = programs.values();
    let done = 0;
    const total = programs.length;
    const tell = () => progress(texts.get("cli.compiling", { done, total }), done % total === 0);
    if (total > 0) tell();
    const compileAll = async () => {
      for (const [index, handIn] of queue) {
        const { entrant, output } = await compiler.compile(handIn);
        if (output) remark(`\n${entrant.name}:\n${output.replace(/^/gm, "    ")}`);
        entrants[index] = entrant;
        done += 1;
        tell();
      }
    };
    await Promise.all(Array.from({ length: runner.cores }, compileAll));
    return await play({ ...plan, entrants }, runner, stop.signal);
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
 * @param {Entrant[]} entrants
 * @param {import("../www/texts/index.js").Texts} texts
 */
export function listFaulty(entrants, texts) {
  if (!entrants.some(({ flaw, warning }) => flaw ?? warning)) print(texts.get("entry.sound"));
  for (const kind of /** @type {const} */ (["flaw", "warning"])) {
    const lines = entrants.flatMap(({ name, [kind]: flaw }) =>
      flaw ? [`  ${name}: ${failureInWords(flaw, texts)}`] : [],
    );
    if (lines.length > 0)
      print(`\n${texts.get(`entry.${kind}s`, { count: lines.length })}\n${lines.join("\n")}\n`);
  }
}
