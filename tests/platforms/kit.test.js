// A student's kit under Wine.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzip } from "../../www/arena/core/hand-ins/zip.js";
import { folderWith, PLAIN, python, spieltisch } from "../support/hand-ins.js";
import { wine } from "../support/wine.js";

const mark = crypto.randomUUID();
const WITH_CHILD = `import subprocess
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)", "${mark}"])`;
const BOTS = {
  "mein Bot/Größe.py": `import spieltisch
from hilfe import WORT
def choose(turn):
    print(WORT, open("daten\\\\zug.txt").read())
    return turn.legal[0]
spieltisch.play(choose)`.replaceAll("\n", "\r\n"),
  "mein Bot/hilfe.py": 'WORT = "Grüße"',
  "mein Bot/Daten/Zug.txt": "a1",
  "plain.js": PLAIN,
  "crash.py": python("1 / 0"),
  "hang.py": python("time.sleep(600)"),
  "hang.js": "export default () => { while (true); }",
  "parent.py": python(undefined, WITH_CHILD),
  "hanging parent.py": python("time.sleep(600)", WITH_CHILD),
};

const teacher = folderWith({});
await spieltisch(teacher, "kit --game tic-tac-toe --against random --millis 5000 --out kit.zip");
const zip = readFileSync(join(teacher, "kit.zip"));
const files = Object.entries(BOTS);
for (const { path, read } of await unzip({ path: "kit.zip", size: zip.length, read: () => zip }))
  files.push([path, await read()]);
const HOME = "Jörg Weiß/Übung 1 (neu)";
const all = Object.fromEntries(files.map(([path, file]) => [`${HOME}/${path}`, file]));
const kit = join(folderWith(all), HOME);

/** What the kit prints. It must end by itself, and well. */
async function play(...words) {
  const { status, output } = await wine(kit, "node", "play.mjs", ...words);
  assert.equal(status, 0, output);
  return output;
}

/** The programs for Windows that still run with our mark. */
function leftOver() {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const line = readFileSync(`/proc/${pid}/cmdline`, "utf8");
      return line.includes(mark) ? line : [];
    } catch {
      return [];
    }
  });
}

const FORFEIT = / forfeits?\b|ran out of time|crashed/;

test("the Python starter plays a bot in JavaScript", async () => {
  const output = await play("bot.py", "plain.js");
  assert.match(output, /\[bot\] I play [a-c]\d\n.*Game 2/s);
  assert.doesNotMatch(output, FORFEIT);
});

test("a folder with spaces and umlauts plays, and its results are written", async () => {
  const output = await play(".\\mein Bot\\", "--out", "für später");
  assert.match(output, /\[mein Bot\] Grüße a1\n/);
  assert.doesNotMatch(output, FORFEIT);
  const { games } = JSON.parse(readFileSync(join(kit, "für später/tournament.json"), "utf8"));
  assert.equal(games.length, 2);
});

test("a crash comes with its line, and without our folders", async () => {
  const output = await play("crash.py");
  assert.match(output, /ZeroDivisionError.*line 6/);
  assert.doesNotMatch(output, /spieltisch-/);
});

test("a bot that hangs loses, and the kit ends", async () => {
  for (const bot of ["hang.py", "hang.js"])
    assert.match(await play(bot, "--games", "1", "--millis", "200"), /ran out of time/);
});

test("a bot's children end with it", async () => {
  assert.doesNotMatch(await play("parent.py"), FORFEIT);
  assert.match(await play("hanging parent.py", "--games", "1", "--millis", "200"), /out of time/);
  assert.deepEqual(leftOver(), []);
});
