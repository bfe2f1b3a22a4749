// `node tools/try-platforms.js [kit] [tournament] [clang]`: runs the kit and a tournament under Wine,
// and C++ hand-ins with clang and libc++, in a private network. It needs Debian, a build, and
// micromamba, with which it fetches Node and Python for Windows and clang into the cache.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, outputOf, root, run, say } from "../cli/shell.js";
import { cache } from "../cli/site/tools.js";
import { inPrivateNetwork } from "./private-network.js";

/** What a part needs: a program of Debian's, and packages of conda-forge in a folder of the cache. */
const WINDOWS = {
  program: "wine",
  folder: "windows",
  file: "node.exe",
  packages: ["--platform", "win-64", "nodejs=20", "python=3.11"],
};
const CLANG = {
  program: "bwrap",
  folder: "clang",
  file: "bin/clang++",
  packages: ["clangxx", "libcxx-devel"],
};
/** Each is a file in tests/platforms. */
const PARTS = { kit: WINDOWS, tournament: WINDOWS, clang: CLANG };

const asked = process.argv.slice(2);
const known = Object.keys(PARTS);
if (asked.some((name) => !known.includes(name))) fail(`The parts are: ${known.join(", ")}.`);
const parts = Object.entries(PARTS).filter(([name]) => asked.length === 0 || asked.includes(name));
if (!existsSync(join(root, "www/pkg/spieltisch_bg.wasm"))) fail("Run npm run build first.");

const isThere = (/** @type {string} */ program) => outputOf("which", [program]) !== undefined;
for (const [, { program, folder, file, packages }] of parts) {
  if (!["unshare", "ip", program].every(isThere))
    fail("Run this first: apt-get install --no-install-recommends wine wine64 bubblewrap iproute2");
  if (existsSync(join(cache, folder, file))) continue;
  if (!isThere("micromamba")) fail("Install micromamba first, and put it on the PATH.");
  run("micromamba", ["create", "-y", "-p", join(cache, folder), "-c", "conda-forge", ...packages]);
}

const files = parts.map(([name]) => `tests/platforms/${name}.test.js`);
const tests = [process.execPath, "--test", "--test-concurrency=1", "--test-reporter=spec"];
const words = inPrivateNetwork(...tests, ...files);
const { status } = spawnSync("unshare", words, { cwd: root, stdio: "inherit" });
if (status !== 0) fail("A trial has failed.");
say("All trials have passed.");
