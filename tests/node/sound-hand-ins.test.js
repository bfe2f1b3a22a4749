// Hand-ins as students really make them: with an environment, with the kit, on another system.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../cli/shell.js";
import { candidatesForThePage } from "../../www/arena/core/hand-ins/languages.js";
import { PLAIN, python, starter } from "../support/hand-ins.js";

const MODULE = readFileSync(join(root, "cli/python/spieltisch.py"), "utf8");
const CHOOSE = "def choose(turn):\n    return turn.legal[0]\n";
const BOT = `import spieltisch\n${CHOOSE}spieltisch.play(choose)\n`;

test("only Python that reads standard input needs the program", () => {
  const java = starter("Bot.java");
  for (const [files, expected] of [
    [{ "bot.py": "" }, ["bot.py"]],
    [{ "bot.py": CHOOSE }, ["bot.py"]],
    [{ "bot.py": `${CHOOSE}input()\nspieltisch.play(choose)` }, ["bot.py"]],
    [{ "bot.py": `# for line in sys.stdin:\nprint(input("Your name? "))` }, ["bot.py"]],
    [{ "bot.py": CHOOSE, "spieltisch.py": MODULE }, ["bot.py"]],
    [{ "spieltisch.py": python() }, []],
    [{ "bot.py": python() }, []],
    [{ "bot.py": "while True:\n    words = input().split()" }, []],
    [{ "bot.py": "for line in open(0): pass" }, []],
    [{ "main.py": "import lines", "lines.py": "from sys import stdin" }, []],
    [{ "main.py": python(), "old.py": BOT }, []],
    [{ "bot.py": BOT, "old.py": python() }, ["bot.py"]],
    [{ "main.py": "import matplotlib", "Player.java": java }, []],
    [{ "Bot.java": java, "old.py": BOT }, []],
    [{ "bot.js": PLAIN, "Old.java": java, "plot.py": "" }, ["bot.js"]],
  ]) {
    const found = candidatesForThePage(files).map(({ main }) => main);
    assert.deepEqual(found, expected, JSON.stringify(files).slice(0, 200));
  }
});
