// Hand-ins for the tests, and the program that takes them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { csvParse } from "d3-dsv";
import { root } from "../../cli/shell.js";
import { scratch } from "./scratch.js";
import { STILL_CLOCK } from "./still-clock.js";

// The program keeps a secret there.
process.env.XDG_CONFIG_HOME = join(scratch, "config");

/** `npm test` needs no sandbox. */
const IS_QUICK_TEST = basename(dirname(process.argv[1])) !== "slow";

export const PLAIN = "export default ({ legal_moves }) => legal_moves[0];";
export const starter = (name) => readFileSync(join(root, "examples/bots", name), "utf8");

/** A student's folder in an export of Moodle. */
export const of = (student) => `${student}_assignsubmission_file`;

/** A bot in Python that does `onGo` at each turn, with the legal moves in `legal`. */
export const python = (onGo = "print(legal[0], flush=True)", before = "") => `import sys, time
${before}
for line in sys.stdin:
    name, *words = line.split()
    if name == "legal": legal = words
    if name == "go": ${onGo}
`;

/** A file `run` that plays the first legal move, and costs far less to start than any other bot. */
export const SCRIPT =
  "#!/bin/sh\nwhile read name first rest; do [ $name = legal ] && echo $first; done";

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

/**
 * Starts `spieltisch`, in which no deadline passes. `ended` resolves to its status and all that it
 * has printed, and `printed(pattern)` to the first match in that.
 */
export function launch(cwd, line, variables = {}) {
  const words = [join(root, "cli/spieltisch.js"), ...line.split(" ")];
  if (IS_QUICK_TEST && line.startsWith("tournament ") && !/ --(no-)?sandbox/.test(line))
    words.push("--no-sandbox");
  const NODE_OPTIONS = `${STILL_CLOCK} ${variables.NODE_OPTIONS ?? ""}`;
  const env = { ...process.env, ...variables, NODE_OPTIONS };
  const child = spawn(process.execPath, words, { cwd, env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
      child.emit("output");
    });
  }
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const ended = once(child, "close").then(([status]) => ({ status, output, read }));
  async function printed(pattern) {
    while (!pattern.test(output)) {
      const early = ended.then(() => Promise.reject(new Error(`No ${pattern} in: ${output}`)));
      await Promise.race([once(child, "output"), early]);
    }
    return pattern.exec(output)[0];
  }
  return { child, ended, printed };
}

export const spieltisch = (...given) => launch(...given).ended;

/** The tournament.json that a run of the program has written. */
export const resultsOf = ({ read }, out = "results") => JSON.parse(read(`${out}/tournament.json`));

/** A CSV file's rows, each by the names of its columns. */
export const rowsOf = (text) => [...csvParse(text.replace("\ufeff", ""))];
