// The system's sandbox on Linux.

import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import fs from "node:fs";
import { release } from "node:os";
import { dirname, join } from "node:path";
import { BUILT } from "../recipes/paths.js";
import { MOST, ULIMITS } from "./limits.js";
import { syscallFilter } from "./syscalls.js";
import { locate } from "./toolchains.js";
import { isIn } from "./view.js";

/** @import { Enclosure, Job } from "./index.js" */
/** @import { View } from "./view.js" */

/** All that it can write lies on one small disk in memory, which is /tmp. */
const PLACE = "/tmp/bot";
const ORIGINAL = "/hand-in";
/** Up to so many files, bubblewrap copies a folder itself, which is quicker than starting `cp`. */
const MOST_PASSED = 16;
/** User numbers that no distribution gives out. */
const SPARE_USERS = { from: 0x7000_0000, to: 0x7ff0_0000 };
/** CAP_NET_ADMIN, CAP_SYS_PTRACE and CAP_SYS_ADMIN. */
const ROOTS_POWERS = (1n << 12n) | (1n << 19n) | (1n << 21n);
const O_CLOEXEC = 0o2000000;

const DEVICES = [
  ...["null", "zero", "urandom"].flatMap((name) => {
    return ["--dev-bind", `/dev/${name}`, `/dev/${name}`];
  }),
  ...["stdin", "stdout", "stderr"].flatMap((name, number) => {
    return ["--symlink", `/proc/self/fd/${number}`, `/dev/${name}`];
  }),
  ...["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "/tmp", "/dev/shm"],
  ...["--symlink", "urandom", "/dev/random"],
];

/** @param {string} path A process may end at any time, and its files with it. */
function textOf(path) {
  try {
    return fs.readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

/** Root is exempt from the limit on processes and owns the devices, so its bots get another user. */
function isRoot() {
  const [, powers = "0"] = /^CapEff:\s+(\w+)/m.exec(textOf("/proc/self/status")) ?? [];
  const hasAllUsers = textOf("/proc/self/uid_map").includes("4294967295");
  return hasAllUsers && (BigInt(`0x${powers}`) & ROOTS_POWERS) === ROOTS_POWERS;
}

/** Files that our own parent has left open, and that a child would get in turn. */
function inheritedDescriptors() {
  const isKept = (/** @type {number} */ number) => {
    const [, flags] = /^flags:\s+(\d+)/m.exec(textOf(`/proc/self/fdinfo/${number}`)) ?? [];
    return number > 2 && flags && !(Number.parseInt(flags, 8) & O_CLOEXEC);
  };
  return fs.readdirSync("/proc/self/fd").map(Number).filter(isKept);
}

export class Bubblewrap {
  #program = locate("bwrap") ?? "bwrap";
  #help = spawnSync(this.#program, ["--help"], { encoding: "utf8" }).stdout ?? "";
  #setpriv = isRoot() && locate("/usr/bin/setpriv");
  /** Before Linux 5.14, the teacher's own processes would count against the limit. */
  #countsApart = release().localeCompare("5.14", "en", { numeric: true }) >= 0;
  /** @type {WeakMap<View, string[]>} */
  #mounts = new WeakMap();
  #inherited = inheritedDescriptors();
  #filter;

  /** @param {string} scratch */
  constructor(scratch) {
    const filter = syscallFilter();
    this.#filter = filter ? [join(scratch, "filter")] : [];
    if (filter) fs.writeFileSync(join(scratch, "filter"), filter);
  }

  /**
   * Older versions lack some flags. The watch then keeps the limit on the disk alone.
   * @param {string} flag
   * @param {string} value
   */
  #ifKnown(flag, value) {
    return this.#help.includes(`${flag} `) ? [flag, value] : [];
  }

  /**
   * @param {Job} job
   * @param {View} view
   * @returns {Enclosure}
   */
  enclose(job, view) {
    const mounts = this.#mounts.get(view) ?? mountsFor(view);
    this.#mounts.set(view, mounts);
    const folder = this.#folderFor(job);
    const [asUser, toUser] = this.#user();
    const isCounted = this.#setpriv || this.#countsApart;
    // `setpriv` would load the locale, which takes as long as the rest of its work.
    const { LANG, ...variables } = view.env;
    // As process 1 it takes all others with it. Its empty line says that the sandbox stands, and
    // fails if we have been killed meanwhile. Its own words on a crash would hide the bot's.
    const script = `${folder.copy ?? ":"} && cd ${PLACE} && echo || exit
      exec 3>&2 2>/dev/null; export LANG=${LANG}; ${ULIMITS}
      ${isCounted ? `ulimit -u ${MOST.processes} || ulimit -p ${MOST.processes}` : ""}
      (exec "$@" 2>&3 3>&-); exit $?`;
    const command = [
      [this.#program, ...asUser, "--hostname", "sandbox", "--as-pid-1", "--die-with-parent"],
      [...this.#ifKnown("--size", `${MOST.disk}`), ...this.#ifKnown("--perms", "1777")],
      ["--tmpfs", "/tmp", "--proc", "/proc", ...mounts, ...DEVICES, ...folder.words],
      ["--remount-ro", "/proc", "--remount-ro", "/", "--chdir", "/"],
      this.#filter.flatMap(() => ["--seccomp", "3"]),
      ["--", ...toUser, "/bin/sh", "-c", script, "sandbox", ...job.command],
    ].flat();
    const allowsRenewal = folder.words.includes(ORIGINAL);
    const original = allowsRenewal && { SPIELTISCH_ORIGINAL: ORIGINAL };
    const env = { ...variables, ...original, HOME: "/tmp", TMPDIR: "/tmp" };
    const files = [...this.#filter, ...(folder.files ?? [])];
    for (const descriptor of this.#inherited) files[descriptor - 3] ??= "/dev/null";
    return { command, env, files, place: PLACE, allowsRenewal, firstProcessOf, usageOf };
  }

  /** Flags for bubblewrap, and a command for inside. */
  #user() {
    if (!this.#setpriv) return /** @type {const} */ ([["--unshare-all", "--cap-drop", "ALL"], []]);
    const user = randomInt(SPARE_USERS.from, SPARE_USERS.to);
    const spaces = ["ipc", "pid", "net", "uts", "cgroup-try"].map((name) => `--unshare-${name}`);
    const powers = ["SETUID", "SETGID", "DAC_OVERRIDE"].flatMap((x) => ["--cap-add", `CAP_${x}`]);
    // It can still read what it is shown, even if only root may.
    const kept = ["--inh-caps=-setuid,-setgid,+dac_override", "--ambient-caps=+dac_override"];
    return /** @type {const} */ ([
      [...spaces, "--cap-drop", "ALL", ...powers],
      [this.#setpriv, `--reuid=${user}`, `--regid=${user}`, "--clear-groups", ...kept],
    ]);
  }

  /**
   * A compiler gets the folder itself, and a bot a copy.
   * @param {Job} job
   * @returns {{ words: string[], files?: string[], copy?: string }}
   */
  #folderFor({ command, cwd, step }) {
    if (!cwd) return { words: [], copy: `mkdir ${PLACE}` };
    if (step === "compile") return { words: ["--bind", cwd, PLACE] };
    const open = this.#ifKnown("--perms", "0777");
    const contents = command[0] === BUILT && open[0] ? smallContentsOf(cwd) : undefined;
    if (!contents)
      return { words: ["--ro-bind", cwd, ORIGINAL], copy: `cp -RPp ${ORIGINAL} ${PLACE}` };
    const first = 3 + this.#filter.length;
    const words = [
      ...contents.folders.flatMap((path) => [...open, "--dir", join(PLACE, path)]),
      ...contents.files.flatMap((path, index) => {
        return [...open, "--file", `${first + index}`, join(PLACE, path)];
      }),
    ];
    return { words, files: contents.files.map((path) => join(cwd, path)) };
  }
}

/**
 * Nothing if it has many files, or a link, which we must not follow.
 * @param {string} folder
 */
function smallContentsOf(folder) {
  const folders = [""];
  const files = [];
  for (const inner of folders) {
    for (const entry of fs.readdirSync(join(folder, inner), { withFileTypes: true })) {
      if (entry.isDirectory()) folders.push(join(inner, entry.name));
      else if (entry.isFile()) files.push(join(inner, entry.name));
      else return undefined;
    }
    if (folders.length + files.length > MOST_PASSED) return undefined;
  }
  return { folders, files };
}

/** @type {(path: string) => string[]} Outermost first. */
const foldersOver = (path) =>
  dirname(path) === "/" ? [] : [...foldersOver(dirname(path)), dirname(path)];

/** @param {View} view */
function mountsFor({ shown, covered }) {
  const mounts = shown.flatMap((path) => {
    const real = fs.realpathSync(path);
    const isLink = real !== path && shown.some((each) => isIn(real, each));
    return [isLink ? "--symlink" : "--ro-bind", real, path];
  });
  const covers = covered
    .filter((path) => fs.realpathSync(path) === path)
    .flatMap((path) =>
      fs.statSync(path).isDirectory()
        ? ["--tmpfs", path, "--remount-ro", path]
        : ["--ro-bind", "/dev/null", path],
    );
  // bubblewrap would make these for their owner alone.
  const above = new Set(["/dev", ...shown.flatMap(foldersOver)]);
  return [...[...above].flatMap((path) => ["--dir", path]), ...mounts, ...covers];
}

/** @param {number} pid That of bubblewrap. */
function firstProcessOf(pid) {
  return Number.parseInt(textOf(`/proc/${pid}/task/${pid}/children`), 10) || undefined;
}

/**
 * Reads the sandbox's own /proc, which lists nobody else.
 * @param {number} pid That of bubblewrap.
 * @returns {Promise<import("./limits.js").Usage>}
 */
async function usageOf(pid) {
  const root = `/proc/${firstProcessOf(pid)}/root`;
  const folders = fs
    .readdirSync(`${root}/proc`)
    .filter(Number)
    .map((number) => `${root}/proc/${number}`);
  /** @type {(text: string, names: string) => number} */
  const sum = (text, names) =>
    [...text.matchAll(RegExp(`^(?:${names}):\\s+(\\d+)`, "gm"))].reduce(
      (total, [, number]) => total + Number(number),
      0,
    );
  const reports = folders.map((folder) => textOf(`${folder}/status`));
  const RESIDENT = "RssAnon|RssShmem|VmSwap";
  let memory = 1024 * sum(reports.join(""), RESIDENT);
  if (memory > MOST.memory) {
    // That counts what processes share once for each. The exact figure is slow to get.
    const exact = folders.map(
      (folder, index) => textOf(`${folder}/smaps_rollup`) || reports[index],
    );
    memory = 1024 * sum(exact.join(""), `Pss|SwapPss|${RESIDENT}`);
  }
  const { bsize, blocks, bfree, files, ffree } = fs.statfsSync(`${root}/tmp`);
  // Even an empty file takes about a kilobyte of the kernel's memory.
  const disk = Math.max(bsize * (blocks - bfree), 1024 * (files - ffree));
  return { memory, disk, processes: sum(reports.join(""), "Threads") };
}
