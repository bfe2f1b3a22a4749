// What a student does with the kit: many games, a position again, a comparison and an IDE.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { root } from "../../cli/shell.js";
import { folderWith, spieltisch, starter } from "../support/hand-ins.js";
import { run } from "../support/scratch.js";
import { STILL_CLOCK } from "../support/still-clock.js";

const home = folderWith({});
const play = (line) => run(home, "node", "play.mjs", ...line.split(" "));
const read = (path) => readFileSync(join(home, path), "utf8");

before(async () => {
  await spieltisch(home, "kit --game tic-tac-toe --out kit.zip");
  await run(home, "python3", "-m", "zipfile", "-e", "kit.zip", ".");
  process.env.NODE_OPTIONS = STILL_CLOCK;
});

test("a lost game is listed, kept with its log, and played again from any move", async () => {
  const [, lost] = /Lost games: (\d+)/.exec(
    await play("bot.py expert --games 10 --seed 1 --out results"),
  );
  const [, moves] = /^\[(\d)\] I play/.exec(read(`results/records/${lost}.log`));
  await play(`bot.py expert --from results/records/${lost}.txt --move ${moves} --out again`);
  const start = (path) => read(path).split("moves:")[1].trim().split(/\s+/).slice(0, moves);
  assert.deepEqual(start("again/records/1.txt"), start(`results/records/${lost}.txt`));
  assert.match(read("again/records/1.log"), RegExp(`^\\[${moves}\\] I play`));
  await assert.rejects(play(`bot.py --from results/records/${lost}.txt`), /That game is over/);
  // It keeps its seat, also where the other is to move.
  const names = (path) => read(path).match(/^@name\d.*/gm);
  await play(`bot.py expert --from results/records/${lost}.txt --move ${+moves + 1} --out later`);
  assert.deepEqual(names("later/records/1.txt"), names(`results/records/${lost}.txt`));
  await assert.rejects(play("bot.py --move 3"), /--move needs --from/);
});

test("compare tells a better bot from a worse one, and not two equal ones", async () => {
  writeFileSync(join(home, "search.py"), starter("search.py"));
  assert.match(
    await play("compare search.py bot.py --against medium --seed 1"),
    /search is better than bot/,
  );
  assert.match(
    await play("compare random search.py --against medium --seed 1"),
    /random is worse than search/,
  );
  assert.match(await play("compare bot.py bot.py --games 20"), /too close to tell after 20 games/);
});

test("compare refuses a bot that does not compile, and a debugger's variable harms no game", async () => {
  writeFileSync(join(home, "broken.py"), "def choose(turn)\n");
  await assert.rejects(play("compare broken.py bot.py"), /spieltisch: broken: It does not compile/);
  const options = "JDK_JAVA_OPTIONS=-agentlib:jdwp=transport=none";
  const output = await run(home, "env", options, "node", "play.mjs", "Bot.java", "--games", "1");
  assert.match(output, /Game 1, Bot – \w+: (\w+ wins|A draw)[^:]*\n/i);
});

test("the Python starter runs by itself, as an IDE starts it", async () => {
  const output = await run(home, "sh", "-c", "python3 bot.py 2>&1");
  assert.match(output, /I play [a-c][1-3]\n.*Game 1, My bot – \w+: /s);
});

test("each step of the tutorial plays", async () => {
  const manual = readFileSync(join(root, "docs/write-a-bot/looking-ahead.md"), "utf8");
  const steps = [...manual.matchAll(/```python\n(.*?)```/gs)].map(([, code]) => code);
  const [, inJava] = /```java\n(.*?)```/s.exec(manual);
  const java = starter("Bot.java").replace(/ {4}static String choose\(.*?\n {4}}\n/s, () => inJava);
  const files = { "Bot.java": java, "steps.js": /```js\n(.*?)```/s.exec(manual)[1] };
  for (const count of steps.keys()) {
    const code = steps
      .slice(0, count + 1)
      .join("\n")
      .replace("spieltisch.play(choose)", "");
    files[`step${count}.py`] = `${code}\nspieltisch.play(choose)`;
  }
  assert.ok(java.includes(inJava) && steps.length === 5);
  const folder = folderWith(files);
  for (const name of Object.keys(files)) {
    const { output } = await spieltisch(
      folder,
      `match ${name} random --game tic-tac-toe --games 6 --seed 1`,
    );
    assert.ok(/Won (\d)/.exec(output)[1] >= 3, output);
  }
});
