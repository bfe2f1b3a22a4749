// Node and Python for Windows, under Wine. tools/try-platforms.js installs them.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { cache } from "../../cli/site/tools.js";
import { isInPrivateNetwork } from "../../tools/private-network.js";
import { scratch } from "./scratch.js";

assert.ok(isInPrivateNetwork(), "Run this with: node tools/try-platforms.js");

/** Only a program that hangs takes this long. */
const MOST_MILLIS = 300_000;

export const onDriveZ = (path) => `Z:${path.replaceAll("/", "\\")}`;

const programs = join(cache, "windows");
const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  LANG: "C.UTF-8",
  WINEPREFIX: join(cache, "wine"),
  WINEPATH: [programs, join(programs, "Library/bin")].map(onDriveZ).join(";"),
  WINEDEBUG: "-all",
  // Wine would otherwise offer to download Mono and Gecko, and write menu entries.
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
};

/**
 * Runs a program for Windows, and gives its status and all that it has printed. Node takes no pipe
 * of Linux there, so its input and output are files.
 */
export async function wine(cwd, ...command) {
  const folder = mkdtempSync(join(scratch, "wine-"));
  const input = openSync(join(folder, "input"), "w+");
  const log = openSync(join(folder, "output"), "a");
  const child = spawn("wine", command, {
    cwd,
    env,
    stdio: [input, log, log],
    timeout: MOST_MILLIS,
  });
  for (const file of [input, log]) closeSync(file);
  const [status] = await once(child, "exit");
  const output = readFileSync(join(folder, "output"), "utf8").replaceAll("\r", "");
  return { status, output, read: (path) => readFileSync(join(cwd, path), "utf8") };
}

// This ends only what runs in our own prefix.
after(() => spawnSync("wineserver", ["--kill"], { env }));

if (!existsSync(join(env.WINEPREFIX, "system.reg"))) await wine(scratch, "wineboot", "--init");
// Node refuses the Windows 7 that Wine claims to be.
await wine(scratch, "winecfg", "-v", "win10");
