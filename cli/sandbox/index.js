// How somebody else's program is started: in the system's sandbox, in the teacher's own, or in none.

import { cpSync, existsSync, mkdtempSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { Fault } from "../../www/arena/core/fault.js";
import { MODULE_FOLDER } from "../recipes/python.js";
import { Bubblewrap } from "./bubblewrap.js";
import { Seatbelt } from "./seatbelt.js";
import { relocated, viewFor } from "./view.js";

/**
 * @typedef {object} Confinement It is sent to other processes as JSON.
 * @property {string | boolean} [sandbox] True for the system's, or a shell command that gets each
 *   program's command after it.
 * @property {string[]} [hidden] The course's files, which the system's sandbox hides wherever they lie.
 * @property {boolean} [trustsCommands] Whether the entrants' commands are the caller's own words.
 * @property {boolean} [readsAhead] Whether the shell command takes a bot's input before the bot does.
 */

/**
 * @typedef {object} Job
 * @property {readonly string[]} command
 * @property {string} [cwd]
 * @property {"compile" | "play"} step
 * @property {boolean} [isEntrants] Whether the command is an entrant's.
 */

/**
 * @typedef {object} Enclosure What to start for a job.
 * @property {readonly string[]} command
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} env
 * @property {string[]} [files] It gets these opened, from the descriptor 3 on. It may have gaps.
 * @property {string} [place] The job's folder, as the program sees it.
 * @property {boolean} [allowsRenewal] The program is alone in there, and finds the original of its
 *   folder in the variable `SPIELTISCH_ORIGINAL`. So it can clear up by itself after a game.
 * @property {string} [litter] A folder to delete afterwards.
 * @property {(pid: number) => number | undefined} [firstProcessOf] The shell that runs the program,
 *   where there is one. It begins by printing an empty line.
 * @property {(pid: number) => Promise<import("./limits.js").Usage>} [usageOf]
 */

/** @returns {NodeJS.ProcessEnv} */
export const teachersEnvironment = () => ({
  ...process.env,
  PYTHONPATH: [process.env.PYTHONPATH || [], MODULE_FOLDER].flat().join(delimiter),
});

export class Encloser {
  /** @type {Map<string, ReturnType<typeof viewFor>>} */
  #views = new Map();
  /** @type {Bubblewrap | Seatbelt | undefined} */
  #system;
  #env = teachersEnvironment();
  #confinement;

  /**
   * @param {Confinement} confinement
   * @param {string} scratch
   */
  constructor(confinement, scratch) {
    this.#confinement = confinement;
    if (confinement.sandbox === true)
      this.#system = new (process.platform === "darwin" ? Seatbelt : Bubblewrap)(scratch);
  }

  /**
   * Throws a `Fault` if it is known that the program is not installed.
   * @param {Job} job
   * @returns {Enclosure}
   */
  enclose(job) {
    const { sandbox, trustsCommands, hidden = [] } = this.#confinement;
    const isCallers = job.isEntrants && trustsCommands;
    if (!this.#system) {
      const wrapper = sandbox ? ["/bin/sh", "-c", `${sandbox} "$@"`, "sandbox"] : [];
      const litter = job.cwd && job.step === "play" && !isCallers ? copyOf(job.cwd) : undefined;
      const cwd = litter ?? job.cwd;
      return { command: [...wrapper, ...job.command], cwd, env: this.#env, place: cwd, litter };
    }
    const { command, named } = isCallers
      ? relocated(job.command, job.cwd)
      : { command: job.command, named: [] };
    const [name = "", ...words] = command;
    const key = JSON.stringify([name, job.step, named]);
    if (!this.#views.has(key)) this.#views.set(key, viewFor(name, job.step, { hidden, named }));
    const view = this.#views.get(key);
    if (!view && job.step === "compile") throw Fault.diagnosed("load", "no_compiler", name);
    if (!view) throw Fault.diagnosed("load", "no_start", `${name}: ENOENT`);
    const cwd = job.cwd && resolve(job.cwd);
    if (cwd && !existsSync(cwd)) throw Fault.diagnosed("load", "no_start", `${job.cwd}: ENOENT`);
    return this.#system.enclose({ ...job, cwd, command: [view.program, ...words] }, view);
  }
}

/**
 * Beside the folder, since programs may not run from the system's folder for temporary files.
 * @param {string} folder
 */
function copyOf(folder) {
  const copy = mkdtempSync(`${resolve(folder)}-`);
  cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
  return copy;
}
