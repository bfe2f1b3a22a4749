// Hand-ins as students really make them: with an environment, with the kit, on another system.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { entrantsNamed } from "../../cli/entrants.js";
import { root } from "../../cli/shell.js";
import { pythonStartOf } from "../../www/arena/core/hand-ins/folder.js";
import { candidatesForThePage, candidatesIn } from "../../www/arena/core/hand-ins/languages.js";
import { readExport } from "../../www/arena/core/hand-ins/students.js";
import { SIZES, unzip } from "../../www/arena/core/hand-ins/zip.js";
import init from "../../www/engine.js";
import { folderWith, of, PLAIN, python, spieltisch, starter, zipOf } from "../support/hand-ins.js";

await init();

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

const itemOf = ([path, content]) => {
  const bytes = new Uint8Array(Buffer.from(content));
  return { path, size: bytes.length, read: async () => bytes };
};
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));
const pathsOf = ({ files, main, error }) => error?.diagnosis ?? Object.keys(files ?? { [main]: 0 });
const notesOf = ({ notes = [] }) => notes.map(({ note, file }) => `${note} ${file}`);

/** As the page gets a folder that was chosen: a plain list of all its files. */
const listed = async (files) =>
  (await readExport("course", Object.entries(files).map(itemOf))).entrants;
const zipped = async (files) =>
  listed({ [`${of("Ada_1")}/a.zip`]: await zipOf(files, { level: 0 }) });
const onDisk = async (files) => (await entrantsNamed(folderWith(files), "uno", {})).entrants;

const ENVIRONMENTS = [
  { "pyvenv.cfg": "", "bin/activate_this.py": "", "lib/python3.12/site-packages/a/main.py": "" },
  { "pyvenv.cfg": "", "Scripts/rst2html.py": "", "Lib/site-packages/a.py": "", "Include/a.h": "" },
  { "conda-meta/history": "", "lib/python3.12/os.py": "", "python.dll": "" },
];

test("an environment under any name is no part of a hand-in, and no student", async () => {
  for (const environment of ENVIRONMENTS) {
    const own = { "player.py": BOT, "lib/rules.py": "", ...within("my env", environment) };
    for (const read of [listed, zipped, onDisk])
      assert.deepEqual((await read(own)).map(pathsOf), [["lib/rules.py", "player.py"]]);
    const course = {
      ...within("Ada", own),
      ...within("Bob/env", environment),
      "Cem/bot.py": BOT,
      ...within("teachers", environment),
    };
    for (const read of [listed, onDisk])
      assert.deepEqual(
        (await read(course)).map(({ name, error }) => error?.diagnosis ?? name),
        ["Ada", "no_source", "Cem"],
      );
  }
  const inside = { ...within("venv", ENVIRONMENTS[1]), "venv/bot.py": BOT };
  assert.deepEqual((await listed(inside)).map(pathsOf), [["bot.py"]]);
});

test("an environment does not count against the limits, and other files do", async () => {
  const { files } = SIZES;
  const many = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.py`, ""]));
  SIZES.files = 20;
  try {
    for (const read of [listed, zipped, onDisk]) {
      for (const folder of [".venv/lib/python3.9/site-packages", "node_modules/a", ".git", ".idea"])
        assert.deepEqual((await read({ "bot.py": BOT, ...within(folder, many) })).map(pathsOf), [
          ["bot.py"],
        ]);
    }
    assert.deepEqual((await zipped(many)).map(pathsOf), ["unreadable"]);
    await assert.rejects(onDisk(many), { reason: "hand_ins_too_large" });
  } finally {
    SIZES.files = files;
  }
});

test("an engine gets a note, wherever it lies and whatever it is called", async () => {
  const wasm = readFileSync(join(root, "www/pkg/spieltisch_bg.wasm"));
  const shifted = (count) => Buffer.concat([Buffer.alloc(count), wasm]);
  const wrapped = wasm.toString("base64").replace(/.{60}/g, '"$&" +\n');
  for (const [files, expected] of [
    [{ "weights.bin": wasm }, ["engine weights.bin"]],
    [{ "data.zip": await zipOf({ book: wasm }) }, ["engine book"]],
    [{ "book.dat": await zipOf({ book: wasm }) }, ["engine book.dat"]],
    [{ "Table.java": wrapped }, ["engine Table.java"]],
    [{ "a.txt": shifted(1).toString("base64url") }, ["engine a.txt"]],
    [{ "a.txt": shifted(2).toString("base64") }, ["engine a.txt"]],
    [{ "picture.png": wasm }, ["engine_left_out picture.png"]],
    [{ ".hidden/a": wasm }, ["engine_left_out a"]],
    [{ "node_modules/spieltisch/www/pkg/a.wasm": wasm }, ["engine_left_out a.wasm"]],
    [{ "own.wasm": wasm.toString("latin1").replaceAll("spieltisch", "my_own_bot") }, []],
    [{ "notes.txt": 'import "./spieltisch_bg.js"\n'.repeat(2000) }, []],
  ]) {
    for (const read of [zipped, onDisk]) {
      const [entrant] = await read({ "bot.py": BOT, ...files });
      assert.deepEqual(notesOf(entrant), expected, Object.keys(files)[0]);
    }
  }
  const [script] = await listed({ "bot.js": `${PLAIN}\nconst engine = ${wrapped} "";` });
  assert.deepEqual(notesOf(script), ["engine bot.js"]);
});

test("of a whole kit, the student's own bot is taken", async () => {
  const folder = folderWith({});
  await spieltisch(folder, "kit --game tic-tac-toe --out kit.zip");
  const kit = {};
  const zip = readFileSync(join(folder, "kit.zip"));
  for (const { path, read } of await unzip(itemOf(["kit.zip", zip]))) kit[path] = await read();
  Object.assign(kit, { "site/pkg/spieltisch_bg.wasm": "", "site/config.js": PLAIN });
  const mainsOf = ({ files }) => candidatesIn(files).map(({ main }) => main);
  const changed = `${Buffer.from(kit["bot.rs"])}\nfn better() {}`;
  const asOnWindows = `${Buffer.from(kit["Bot.java"])}`.replaceAll("\n", "\r\n");
  for (const [own, expected] of [
    [{ "bot.rs": changed, "Bot.java": asOnWindows }, ["README.md", "bot.rs"]],
    [{ "mine/Broken.java": "class {" }, ["README.md", "mine/Broken.java"]],
    [{ "player.py": `from bot import choose\n${BOT}` }, ["README.md", "bot.py", "player.py"]],
    [{ "mine.js": PLAIN }, ["mine.js"]],
  ]) {
    const [entrant, another] = await listed(within("kit", { ...kit, ...own }));
    assert.deepEqual([pathsOf(entrant), another], [expected, undefined]);
    assert.deepEqual(notesOf(entrant), ["engine_left_out spieltisch_bg.wasm"]);
  }
  const [beside] = await listed({ [`${of("Ada_1")}/kit.zip`]: zip, [`${of("Ada_1")}/a.py`]: BOT });
  assert.deepEqual(mainsOf(beside), ["a.py"]);

  const [caller] = await listed({ ...kit, "ask.py": python('ask("spieltisch/www/engine.js")') });
  assert.deepEqual(mainsOf(caller), ["ask.py"]);
  assert.ok("spieltisch/www/engine.js" in caller.files);
  assert.deepEqual(notesOf(caller), ["engine spieltisch_bg.wasm"]);
});

test("a script that has lost its export is tried before a leftover", () => {
  const files = { "a-old.js": PLAIN, "bot.js": "const choose = () => 'a1';", "rules.js": "" };
  assert.deepEqual(
    candidatesIn(files).map(({ main }) => main),
    ["bot.js", "a-old.js"],
  );
});

test("on the page too, data is where Windows would find it, and other text stays", () => {
  const data = { "Data/Book1.TXT": { base64: "MQ==" }, "n1.csv": { base64: "" } };
  const folderFor = (source) => pythonStartOf({ name: "Ada", source, files: data }).files;
  const source = String.raw`open(f"data\\book{level}.txt")`;
  assert.deepEqual(folderFor(source), {
    ...data,
    "bot.py": 'open(f"data/book{level}.txt")',
    "data/book1.txt": data["Data/Book1.TXT"],
  });
  const others = String.raw`print("Data\n1", "\\", '\\d+', "Data\\.TXT", "Data/\u00e4", "\"Data\"")`;
  assert.deepEqual(folderFor(others), { ...data, "bot.py": others });
});
