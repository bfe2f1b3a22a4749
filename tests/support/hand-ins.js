// Hand-ins for the tests, and the program that takes them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { csvParse } from "d3-dsv";
import { root } from "../../cli/shell.js";
import { scratch } from "./scratch.js";

// The program keeps a secret there.
process.env.XDG_CONFIG_HOME = join(scratch, "config");

export const PLAIN = "export default ({ legal_moves }) => legal_moves[0];";
export const starter = (name) => readFileSync(join(root, "examples/bots", name), "utf8");

/** A bot in Python that does `onGo` at each turn, with the legal moves in `legal`. */
export const python = (onGo = "print(legal[0], flush=True)", before = "") => `import sys, time
${before}
for line in sys.stdin:
    name, *words = line.split()
    if name == "legal": legal = words
    if name == "go": ${onGo}
`;

export async function zipOf(files, settings) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...settings });
  for (const [path, content] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await writer.close());
}

/** A zip in which one file claims another path, which no zip writer would allow. */
export async function zipWithPath(path) {
  const stand = "x".repeat(path.length);
  const zip = await zipOf({ "a/bot.js": PLAIN, [stand]: PLAIN });
  return Buffer.from(zip.toString("latin1").replaceAll(stand, path), "latin1");
}

export function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "course-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** Starts `spieltisch`. `ended` resolves to its status and all that it has printed. */
export function launch(cwd, line, env) {
  const words = [join(root, "cli/spieltisch.js"), ...line.split(" ")];
  const child = spawn(process.execPath, words, { cwd, env: { ...process.env, ...env } });
  const run = { child, output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream
      .setEncoding("utf8")
      .on("data", (text) => Object.assign(run, { output: run.output + text }));
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  run.ended = once(child, "close").then(([status]) => ({ status, output: run.output, read }));
  return run;
}

export const spieltisch = (...given) => launch(...given).ended;

export async function until(condition) {
  for (const end = Date.now() + 60_000; !condition(); ) {
    if (Date.now() > end) throw new Error(`Never came true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** A CSV file's rows, each by the names of its columns. */
export const rowsOf = (text) => [...csvParse(text.replace("\ufeff", ""))];
