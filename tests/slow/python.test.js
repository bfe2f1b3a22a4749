// Python bots on the arena's page.

import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../cli/shell.js";
import { writeSiteFiles } from "../../cli/site/files.js";
import { PYODIDE_FILE } from "../../www/arena/core/sandbox/python-version.js";
import { deferred } from "../../www/common/waiting.js";
import { untilStored } from "../support/arena-page.js";
import {
  assertAccessible,
  browserTest,
  exported,
  file,
  host,
  letDeadlinesPass,
  PHONE,
  press,
  site,
  textOf,
} from "../support/browser.js";
import { folderWith, of, PLAIN, python, spieltisch, starter, zipOf } from "../support/hand-ins.js";
import { hosted } from "../support/hosts.js";
import { run, scratch } from "../support/scratch.js";
import { STILL_CLOCK, stopClockIn } from "../support/still-clock.js";

const bot = (body, before = "") =>
  `import spieltisch\n${before}\ndef choose(turn):\n    ${body}\nspieltisch.play(choose)\n`;
const entrant = (source, name = "snake") => ({ name, source, language: "python" });
const BOARD = { game: "tic-tac-toe", seed: 1, games: 2 };
const RANDOM = { name: "random", bot: "random" };

/** In a process of its own, since the browser's driver in this one needs the real clock. */
async function gamesInNode(setup) {
  const code = `import { tournament } from "spieltisch/arena";
    console.log(JSON.stringify((await tournament(${JSON.stringify(setup)})).games));`;
  const node = [process.execPath, "--input-type=module", "-e", code];
  return JSON.parse(await run(root, "env", `NODE_OPTIONS=${STILL_CLOCK}`, ...node));
}

browserTest("Python plays on the page as in the program", {}, async (open) => {
  // One page for both, since starting Python is most of their cost.
  const page = await open("arena.html#tournament");
  await playsAfreshAndFailsAlone(page);
  await playsFromZip(page);
});

async function playsAfreshAndFailsAlone(page) {
  const onPage = (setup) =>
    page.evaluate(
      async ([address, given]) => (await import(address)).tournament(given),
      [`${site}arena.js`, setup],
    );
  const guessing = bot(
    "turn.redeal(); return min(turn.legal, key=lambda move: (len(turn.after(move).legal), dice.random()))",
    "import random\ndice = random.Random(1)",
  );
  const drawing = bot(
    "return turn.legal[(early + turn.seed + random.randrange(9)) % len(turn.legal)]",
    "import random\nearly = random.randrange(9)",
  );
  for (const setup of [
    { ...BOARD, entrants: [entrant(starter("search.py")), RANDOM] },
    { ...BOARD, entrants: [entrant(drawing), RANDOM] },
    { ...BOARD, game: "uno", options: { players: 2 }, entrants: [entrant(guessing), RANDOM] },
  ]) {
    const { games } = await onPage(setup);
    assert.deepEqual(games, await gamesInNode(setup));
    assert.ok(games.every(({ forfeit }) => !forfeit));
  }

  const hoarder = `import builtins, os, random
assert not hasattr(builtins, "note") and not os.path.exists("/tmp/note") and not os.path.exists("note")
builtins.note = open("/tmp/note", "w"), open("note", "w")`;
  const gambler = entrant(bot("raise ValueError(random.random())", hoarder));
  const { games } = await onPage({ ...BOARD, entrants: [gambler, RANDOM] });
  const [first, second] = games.map(({ forfeit }) => forfeit.message);
  for (const message of [first, second]) assert.match(message, /^ValueError/);
  assert.notEqual(first, second, "its random numbers differ");

  // These need the script to stay where it called play, and a deep stack.
  const patient = entrant(`import functools, io, pickle, spieltisch
class Node: pass
@functools.cache
def count(n): return n and 1 + count(n - 1)
def choose(turn):
    pickle.loads(pickle.dumps(Node()))
    return turn.legal[count(400) - 400 + len(book.getvalue())]
with io.StringIO() as book:
    spieltisch.play(choose)`);
  const sound = await onPage({ ...BOARD, games: 1, entrants: [patient, RANDOM] });
  assert.equal(sound.games[0].forfeit, null);

  await letDeadlinesPass(page);
  const request = `import js; r = js.XMLHttpRequest.new(); r.open("GET", "${site}index.html", False); r.send()`;
  const faults = [
    [bot("return 1 / 0"), "exception", /^ZeroDivisionError/, 4],
    [bot("return turn.after('z9')"), "exception", /^ValueError/, 4],
    [bot("return choose(turn)"), "exception", /^RecursionError/, 4],
    [bot("return (", ""), "load", /^SyntaxError/, 4],
    [bot("pass", "import numpy"), "load", /^ModuleNotFoundError/, 2],
    [bot("pass", "input()"), "load", /^EOFError/, 2],
    [bot(request), "exception", /NetworkError/, 4],
    ["import spieltisch", "no_function", /never calls spieltisch.play/],
    [bot("return 'z9'"), "illegal_move", /z9/],
    [bot("print('hangs'); max(iter(int, 1))"), "timeout", /^$/],
    [bot("threading.Thread().start()", "import threading"), "exception", /has no threads/, 4],
    [bot("return cache(choose)(turn)", "from functools import cache"), "exception", /^Recurs/, 4],
  ];
  // The worker's own clock counts its readings, so these are late after some work.
  const slow = [bot("while True: pass"), bot("turn.playouts(10**9)")];
  for (const source of slow) {
    const entrants = [entrant(source), RANDOM];
    const { games } = await onPage({ ...BOARD, games: 1, millis: 1, entrants });
    assert.deepEqual([games[0].forfeit.reason, games[0].forfeit.line], ["timeout", 4], source);
  }
  const faulty = faults.map(([source], index) => entrant(source, `${index}`));
  const terms = { games: 1, against: "random", workers: 1 };
  const lost = await onPage({ ...BOARD, ...terms, entrants: [...faulty, RANDOM] });
  for (const [index, [source, reason, words, line = null]] of faults.entries()) {
    const { forfeit } = lost.games[index];
    assert.deepEqual([forfeit?.reason, forfeit.line], [reason, line], source + forfeit.message);
    assert.match(forfeit.message, words);
  }
}

async function playsFromZip(page) {
  const playing = {
    [`${of("Ada_1")}/bot.py`]: Buffer.from(`# Grüße\r\n${bot("return turn.legal[-1]")}`, "latin1"),
    [`${of("Bob_2")}/src/mine.py`]: bot("return turn.legal[pick()]", "from helper import pick"),
    [`${of("Bob_2")}/src/helper.py`]: "def pick(): return int(open('place.txt').read())",
    [`${of("Bob_2")}/src/place.txt`]: "0",
    [`${of("Bob_2")}/README.md`]: "Hello",
    [`${of("Cem_3")}/bot.js`]: PLAIN,
  };
  await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
  const zip = await zipOf({ ...playing, [`${of("Dora_4")}/bot.py`]: python() });
  await page.locator("input[type=file]").setInputFiles(file("course.zip", zip));
  await page.getByText("Python without the module spieltisch").waitFor();
  await page.getByLabel("Games per pairing").fill("1");
  await page.getByLabel("Seed").fill("5");
  await press(page, "Start the tournament");
  await page.getByText("The tournament is over.").waitFor();
  const folder = folderWith({ "course.zip": await zipOf(playing) });
  const line = "tournament course.zip --game tic-tac-toe --games 1 --seed 5";
  const onPage = JSON.parse(await exported(page, "All as JSON"));
  const { read } = await spieltisch(folder, line);
  const { games, terms } = JSON.parse(read("results/tournament.json"));
  assert.deepEqual([onPage.games, onPage.terms.salt], [games, terms.salt]);
  assert.ok(onPage.games.every(({ forfeit }) => !forfeit));
}

browserTest(
  "a student chooses Python once, and then has it offline",
  { ...PHONE, serviceWorkers: "allow" },
  async (open) => {
    const www = join(scratch, "python-site");
    cpSync(join(root, "www"), www, { recursive: true });
    stopClockIn(www);
    writeSiteFiles(www);
    const asked = [];
    let held;
    const { server, url } = await host(async (request, response) => {
      asked.push(request.url);
      if (request.url.endsWith(PYODIDE_FILE)) await held?.promise;
      hosted(www)(request, response);
    });
    const page = await open(`${url}arena.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.ok(!asked.some((path) => path.includes("pyodide")));

    rmSync(join(www, "vendor", PYODIDE_FILE));
    await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
    await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
    await page.getByText("npm install --save-exact pyodide@").waitFor();
    cpSync(join(root, "www/vendor", PYODIDE_FILE), join(www, "vendor", PYODIDE_FILE));
    held = deferred();
    await press(page, "Try again");
    await page.getByRole("progressbar").waitFor();
    await press(page, "Play a game");
    held.resolve();
    await page.locator("[data-outcome]").waitFor();
    assert.match(await textOf(page, ".console"), /^\[0\] I play a1/);

    const faulty = bot("print('Grüße', end=''); return turn.legal[99]");
    await page.getByRole("textbox", { name: "Source" }).fill(faulty);
    assert.equal(await exported(page, "Download"), faulty);
    await untilStored(page, "bots", "Grüße");
    server.close();
    server.closeAllConnections();
    await page.reload();
    await press(page, "Play a game");
    await page.getByText("IndexError: list index out of range (line 4)").waitFor();
    assert.match(await textOf(page, ".console"), /Grüße[\s\S]*bot.py", line 4, in choose/);
    await assertAccessible(page);
  },
);
