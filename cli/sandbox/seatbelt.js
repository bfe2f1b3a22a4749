// The system's sandbox on macOS: `sandbox-exec`, with a profile that forbids all that it does not name.

import { execFile, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ULIMITS } from "./limits.js";

/** @import { Enclosure, Job } from "./index.js" */
/** @import { View } from "./view.js" */

const SYSTEM = [
  "/System/Library",
  "/System/Cryptexes",
  "/System/Volumes/Preboot/Cryptexes",
  "/Library/Apple",
  "/Library/Developer/CommandLineTools",
  "/Library/Preferences/com.apple.dt.Xcode.plist",
  "/usr/share",
  "/private/etc/localtime",
  "/private/etc/ssl/openssl.cnf",
  "/private/var/db/dyld",
  "/private/var/db/oah",
  "/private/var/db/timezone",
  "/private/var/db/xcode_select_link",
  "/private/var/select",
];

/** Of the kernel's settings, `kern.proc…` would tell other processes' commands and variables. */
const BASE = `(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow sysctl-read (sysctl-name-prefix "kern.proc.pid."))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow mach-lookup (global-name "com.apple.bsd.dirhelper"))
(allow ipc-posix-sem)
(allow file-read-metadata)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`;

/** Apple's `gcc` is a stub, which notes there where the real one is. */
const STUBS_NOTES = '(allow file-read* file-write* (regex #"^/private/var/folders/.*/T/xcrun_db"))';

/** @type {(program: string, ...words: string[]) => string} */
const printedBy = (program, ...words) =>
  spawnSync(program, words, { encoding: "utf8" }).stdout?.trim() ?? "";

export class Seatbelt {
  /** Xcode's tools also load what lies beside their own folder. */
  #xcode = /^\/.*\.app(?=\/)/.exec(printedBy("/usr/bin/xcode-select", "--print-path")) ?? [];
  #scratch;

  /** @param {string} scratch */
  constructor(scratch) {
    this.#scratch = realpathSync(scratch);
  }

  /**
   * @param {Job} job
   * @param {View} view
   * @returns {Enclosure}
   */
  enclose({ command, cwd, step }, view) {
    const home = mkdtempSync(join(this.#scratch, "home-"));
    const place = cwd && step === "compile" ? realpathSync(cwd) : join(home, "bot");
    mkdirSync(place, { recursive: true });
    if (cwd && step === "play") cpSync(cwd, place, { recursive: true, verbatimSymlinks: true });

    // Paths are given as parameters, so that no name can be read as a part of the profile.
    /** @type {string[]} */
    const parameters = [];
    /** @type {(rule: string, paths: string[]) => string[]} */
    const rules = (rule, paths) =>
      paths.map((path) => {
        const name = `PATH_${parameters.length / 2}`;
        parameters.push("-D", `${name}=${path}`);
        return `(${rule} (subpath (param "${name}")))`;
      });
    // Of two rules for a path, the later one counts.
    const profile = [
      BASE,
      ...rules("allow file-read* file-map-executable", [...SYSTEM, ...this.#xcode, ...view.shown]),
      ...rules("deny file-read*", view.covered),
      ...rules("allow file-read* file-write* file-map-executable", [home, place]),
      ...(step === "compile" ? [STUBS_NOTES] : []),
    ].join("\n");
    const limited = ["/bin/sh", "-c", `{ ${ULIMITS}; } 2>/dev/null; exec "$@"`, "sandbox"];
    // Java does not go by TMPDIR.
    const JAVA_TOOL_OPTIONS = `${view.env.JAVA_TOOL_OPTIONS} "-Djava.io.tmpdir=${home}"`;
    return {
      command: ["/usr/bin/sandbox-exec", ...parameters, "-p", profile, ...limited, ...command],
      cwd: place,
      env: { ...view.env, HOME: home, TMPDIR: home, JAVA_TOOL_OPTIONS },
      place,
      litter: home,
      usageOf: (pid) => usageOf(pid, home),
    };
  }
}

/**
 * @param {number} group
 * @param {string} home
 * @returns {Promise<import("./limits.js").Usage>}
 */
async function usageOf(group, home) {
  const run = promisify(execFile);
  const listed = await run("/bin/ps", ["-A", "-o", "pgid=", "-o", "rss="]);
  const sizes = [...listed.stdout.matchAll(RegExp(`^ *${group} +(\\d+)`, "gm"))];
  // It fails if a file goes while it counts, and gives the sum all the same.
  const counted = await run("/usr/bin/du", ["-sk", home]).catch((error) => error);
  return {
    memory: 1024 * sizes.reduce((total, [, size]) => total + Number(size), 0),
    disk: 1024 * Number.parseInt(counted.stdout, 10),
    processes: sizes.length,
  };
}
