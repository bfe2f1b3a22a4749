// Makes a program of each hand-in, in a folder of its own.

import { existsSync, readFileSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../www/arena/core/fault.js";
import { arenaProblem } from "../www/arena/core/texts/index.js";
import { crashOf } from "./processes/crash.js";
import { runToEnd } from "./processes/run-to-end.js";
import { recipeFor } from "./recipes/index.js";
import { fingerprint, writeFiles } from "./recipes/paths.js";

/** @import { Entrant } from "../www/arena/core/plan.js" */
/** @import { Launcher } from "./processes/launcher.js" */

const COMPILE_MILLIS = 120_000;
/** With less room than this, a disk is full. */
const LEAST_ROOM = 64 << 20;

export class Compiler {
  #launcher;
  #folder;
  #signal;

  /**
   * @param {Launcher} launcher
   * @param {string} folder What was built here before is used again.
   * @param {AbortSignal} signal
   */
  constructor(launcher, folder, signal) {
    this.#launcher = launcher;
    this.#folder = folder;
    this.#signal = signal;
  }

  /**
   * Gives its `command`, or else its `error`, and what the compiler printed.
   * @param {Entrant} entrant
   * @param {import("../www/arena/core/hand-ins/languages.js").Candidate} candidate
   * @returns {Promise<Partial<Entrant>>}
   */
  async compile({ name, files: handIn = {} }, candidate) {
    const { files, builds, command } = recipeFor(handIn, candidate);
    const cwd = join(this.#folder, fingerprint(JSON.stringify([name, files, builds, command])));
    // Out of the compiler's reach, which could leave a link in its place.
    const mark = `${cwd}.built`;
    try {
      if (!existsSync(mark)) {
        writeFiles(cwd, files);
        const result = await this.#firstThatWorks(builds, cwd, candidate.main);
        if (result && result.end !== 0)
          return { error: compileFault(result).failure, output: result.output };
        writeFileSync(mark, result?.output ?? "");
      }
    } catch (error) {
      if (error instanceof Fault) return { error: error.failure };
      throw error;
    }
    return { command, cwd, output: readFileSync(mark, "utf8") || undefined };
  }

  /**
   * If none works, the first one's result.
   * @param {string[][][]} builds
   * @param {string} cwd
   * @param {string} main
   */
  async #firstThatWorks(builds, cwd, main) {
    const deadline = performance.now() + COMPILE_MILLIS;
    const results = [];
    for (const build of builds) {
      let result;
      for (const command of build) {
        const how = { cwd, millis: deadline - performance.now(), signal: this.#signal };
        result = await runToEnd(this.#launcher, command, { ...how, step: "compile" });
        if (result.end !== 0) break;
      }
      if (!result || result.end === 0) return result;
      if (!result.hasStarted) throw arenaProblem("sandbox_failed", { why: result.output });
      // A hand-in can make its compiler say anything.
      if (/No space left on device/.test(result.output) && [cwd, tmpdir()].some(isFull))
        throw Object.assign(new Error(result.output), { code: "ENOSPC" });
      results.push(result);
      // Leaving other files out would not mend the main file, and no time is left after a kill.
      const isOwn = result.output
        .split("\n")
        .some((line) => line.startsWith(`./${main}:`) && /\berror:/.test(line));
      if (isOwn || result.isLate || result.excess) break;
    }
    return results[0];
  }
}

/** @param {string} folder */
function isFull(folder) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_ROOM;
}

/**
 * Only the first error goes into the results, without the source that is printed around it.
 * @param {Awaited<ReturnType<typeof runToEnd>>} result
 */
function compileFault({ end, output, isLate, excess }) {
  if (end instanceof Error)
    return Fault.diagnosed("load", "no_compiler", "path" in end ? `${end.path}` : end.message);
  if (isLate) return Fault.diagnosed("load", "slow_compile");
  if (excess) return Fault.diagnosed("load", "large_compile");
  const [error] =
    /^(\.\/)?\S.*?:\d+:.*\berror\b.*|undefined reference to .*|^error\b.*/m.exec(output) ?? [];
  if (error) return Fault.diagnosed("load", "compile", error.replace(/^\.\//, ""));
  const { words, line } = crashOf(end, output);
  return Fault.diagnosed("load", "compile", words, line);
}
