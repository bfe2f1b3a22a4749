// One run at a time writes into a folder of results.

import { mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { fail } from "../shell.js";
import { remark } from "../terminal.js";

const HOST = hostname().replace(/\W/g, "_");
/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

/**
 * Holds the folder until this process ends, or stops it. A run leaves its mark before it looks for
 * another's, so two never both go on.
 * @param {string} out
 * @param {import("../../www/texts/index.js").Texts} texts
 * @returns Lets go of it sooner.
 */
export function lockFolder(out, texts) {
  const isNew = mkdirSync(out, { recursive: true }) !== undefined;
  const own = `.running-${HOST}-${process.pid}`;
  writeFileSync(join(out, own), "");
  const release = () => {
    process.off("exit", release);
    rmSync(join(out, own), { force: true });
    if (isNew && readdirSync(out).length === 0) rmdirSync(out);
  };
  process.on("exit", release);
  // A signal by itself would skip all clearing up. While bots run, they have a listener of their own.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (process.listenerCount(signal) > 1) return;
      if (process.listeners("exit").includes(release)) remark(texts.get("cli.interrupted"));
      process.exit(INTERRUPTED);
    });
  }

  for (const name of readdirSync(out)) {
    const [, host, pid] = /^\.running-(\w+)-(\d+)$/.exec(name) ?? [];
    if (!host || name === own) continue;
    const file = join(out, name);
    if (host !== HOST || isRunning(Number(pid))) fail(texts.get("cli.running", { out, file }));
    rmSync(file, { force: true });
  }
  return release;
}

/** @param {number} pid */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
