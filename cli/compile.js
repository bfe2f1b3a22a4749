// Makes a program of each hand-in, in a folder of its own.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../www/arena/core/fault.js";
import { crashOf } from "./processes/crash.js";
import { recipeFor } from "./recipes/index.js";
import { fingerprint, writeFiles } from "./recipes/paths.js";

/** @import { Entrant } from "../www/arena/core/plan.js" */
/** @import { Launcher } from "./processes/launcher.js" */

const COMPILE_MILLIS = 120_000;
const MOST_LINES = 200;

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
    const mark = join(cwd, ".built");
    try {
      if (!existsSync(mark)) {
        writeFiles(cwd, files);
        const { end, output } = await this.#firstThatWorks(builds, cwd, candidate.main);
        if (end !== 0) return { error: compileFault(end, output).failure, output };
        writeFileSync(mark, output);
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
      /** @type {Awaited<ReturnType<Compiler["run"]>>} */
      let result = { end: 0, output: "" };
      for (const step of build)
        if (result.end === 0) result = await this.run(step, cwd, deadline - performance.now());
      if (result.end === 0) return result;
      if (/No space left on device/.test(result.output))
        throw Object.assign(new Error(result.output), { code: "ENOSPC" });
      results.push(result);
      // Leaving other files out would not mend the main file, and no time is left after a kill.
      const isOwn = result.output
        .split("\n")
        .some((line) => line.startsWith(`./${main}:`) && /\berror:/.test(line));
      if (isOwn || result.end === "SIGKILL") break;
    }
    return results[0] ?? { end: 0, output: "" };
  }

  /**
   * Runs a command to its end, in the sandbox if there is one.
   * @param {string[]} command
   * @param {string} cwd
   * @param {number} [millis]
   */
  async run(command, cwd, millis = COMPILE_MILLIS) {
    this.#signal.throwIfAborted();
    /** @type {string[]} */
    const lines = [];
    /** @param {string} line */
    const keep = (line) => {
      if (lines.length < MOST_LINES) lines.push(line.slice(0, 500));
    };
    const launched = this.#launcher.launch(command, {
      cwd,
      step: "compile",
      onoutput: keep,
      onlog: keep,
    });
    launched.endInput();
    const kill = () => launched.kill();
    const timer = setTimeout(kill, millis);
    this.#signal.addEventListener("abort", kill);
    const end = await launched.ended;
    clearTimeout(timer);
    this.#signal.removeEventListener("abort", kill);
    this.#signal.throwIfAborted();
    return { end, output: lines.join("\n") };
  }
}

/**
 * Only the first error goes into the results, without the source that is printed around it.
 * @param {number | string | Error} end
 * @param {string} output
 */
function compileFault(end, output) {
  if (end instanceof Error)
    return Fault.diagnosed("load", "no_compiler", "path" in end ? `${end.path}` : end.message);
  if (end === "SIGKILL") return Fault.diagnosed("load", "slow_compile");
  const [error] =
    /^(\.\/)?\S.*?:\d+:.*\berror\b.*|undefined reference to .*|^error\b.*/m.exec(output) ?? [];
  if (error) return Fault.diagnosed("load", "compile", error.replace(/^\.\//, ""));
  const { words, line } = crashOf(end, output);
  return Fault.diagnosed("load", "compile", words, line);
}
