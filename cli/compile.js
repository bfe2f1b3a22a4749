// Makes a program of each hand-in, in a folder of its own.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Fault } from "../www/tournament/fault.js";
import { crashOf } from "./processes/crash.js";
import { recipeFor } from "./recipes.js";

/** @import { Entrant } from "../www/tournament/plan.js" */
/** @import { Launcher } from "./processes/launcher.js" */

const COMPILE_MILLIS = 120_000;
const MOST_LINES_SHOWN = 15;

/** @param {string} text */
export const fingerprint = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

export class Compiler {
  /** @type {Map<string, boolean>} */
  #isInstalled = new Map();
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
   * The entrant with its `command`, or with its `flaw` and the start of what the compiler printed.
   * @param {Entrant} entrant
   * @returns {Promise<{ entrant: Entrant, output?: string }>}
   */
  async compile(entrant) {
    if (!entrant.files) return { entrant };
    let output = "";
    try {
      const { files, compile, command, tools } = recipeFor(entrant.files);
      const missing = tools.find((tool) => !this.#has(tool));
      if (missing) throw Fault.diagnosed("load", "no_compiler", missing);
      const cwd = join(this.#folder, fingerprint(JSON.stringify([entrant.name, files, compile])));
      if (!existsSync(join(cwd, ".built"))) {
        writeFiles(cwd, files);
        const result = compile && (await this.run(compile, cwd));
        output = result?.output ?? "";
        if (result && result.end !== 0) throw compileFault(result.end, output);
        writeFileSync(join(cwd, ".built"), "");
      }
      return { entrant: { ...entrant, command, cwd } };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const shown = output.split("\n").slice(0, MOST_LINES_SHOWN).join("\n");
      return { entrant: { ...entrant, flaw: error.failure }, output: shown };
    }
  }

  /**
   * Runs a command to its end, in the sandbox if there is one.
   * @param {string[]} command
   * @param {string} cwd
   */
  async run(command, cwd) {
    this.#signal.throwIfAborted();
    /** @type {string[]} */
    const lines = [];
    const keep = (/** @type {string} */ line) => lines.length < 200 && lines.push(line);
    const launched = this.#launcher.launch(command, {
      cwd,
      step: "compile",
      onoutput: keep,
      onlog: keep,
    });
    launched.endInput();
    const kill = () => launched.kill();
    const timer = setTimeout(kill, COMPILE_MILLIS);
    this.#signal.addEventListener("abort", kill);
    const end = await launched.ended;
    clearTimeout(timer);
    this.#signal.removeEventListener("abort", kill);
    this.#signal.throwIfAborted();
    return { end, output: lines.join("\n") };
  }

  /** @param {string} tool */
  #has(tool) {
    const isThere = this.#isInstalled.get(tool) ?? !spawnSync(tool, ["--version"]).error;
    this.#isInstalled.set(tool, isThere);
    return isThere;
  }
}

/**
 * @param {string} folder
 * @param {import("../www/tournament/hand-ins/languages.js").Files} files
 */
function writeFiles(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [path, file] of Object.entries(files)) {
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      const content = typeof file === "string" ? file : Buffer.from(file.base64, "base64");
      // A zip from Windows does not say what may be run.
      writeFileSync(join(folder, path), content, { mode: 0o755 });
    } catch (error) {
      if (Object(error).code === "ENOSPC") throw error;
      throw Fault.diagnosed("load", "unreadable", `${path}: ${Object(error).code}`);
    }
  }
}

/**
 * Only the first error goes into the results, without the source that is printed around it.
 * @param {number | string | Error} end
 * @param {string} output
 */
function compileFault(end, output) {
  if (end === "SIGKILL") return Fault.diagnosed("load", "slow_compile");
  const [error] =
    /^(\.\/)?\S.*?:\d+:.*\berror\b.*|undefined reference to .*|^error\b.*/m.exec(output) ?? [];
  if (error) return Fault.diagnosed("load", "compile", error.replace(/^\.\//, ""));
  const { words, line } = crashOf(end, output);
  return Fault.diagnosed("load", "compile", words, line);
}
