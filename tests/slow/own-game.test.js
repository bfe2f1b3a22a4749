// A teacher's own game: the example crate, built from a copy outside the checkout.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { filesOf } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { PROFILE } from "../../cli/site/build-engine.js";
import { engineSizes } from "../../tools/benches/size.js";
import {
  assertAccessible,
  browserTest,
  click,
  exported,
  host,
  openDrawer,
  PHONE,
  playToEnd,
  press,
  textOf,
} from "../support/browser.js";
import { compileApart } from "../support/cargo.js";
import { folderWith, PLAIN, resultsOf, rowsOf, spieltisch, starter } from "../support/hand-ins.js";
import { project } from "../support/package.js";
import { attempt, copySources, run, scratch } from "../support/scratch.js";
import { STILL_CLOCK, stopClockIn } from "../support/still-clock.js";
import { countingHost, HEAD } from "../support/visits.js";

compileApart();

const crate = await copySources("examples/connect-four", "crate");
const edit = (file, from, to) =>
  writeFileSync(join(crate, file), readFileSync(join(crate, file), "utf8").replace(from, to));
const command = ["node", join(root, "cli/spieltisch.js"), "site"];
const serve = async (folder) => (await host(filesOf(join(crate, folder)))).url;

edit("Cargo.toml", '"../.."', JSON.stringify(root));
// The same versions as ours, which are compiled already.
cpSync(join(root, "Cargo.lock"), join(crate, "Cargo.lock"));
// The crate's own files take the place of ours, so no bot on this site runs out of time.
for (const path of ["arena/core/deadline.js", "arena/core/sandbox/worker.js"])
  cpSync(join(root, "www", path), join(crate, "www", path));
stopClockIn(join(crate, "www"));
await run(crate, ...command);
const url = await serve("site");

test("its engine stays under 80 kB gzipped, and the site has no other game", () => {
  const total = engineSizes(join(crate, "site")).reduce((sum, { bytes }) => sum + bytes, 0);
  assert.ok(total < 80_000, `${total} bytes`);
  assert.ok(!readdirSync(join(crate, "site/games")).includes("uno"));
});

test("its deals begin with openings of their own, and one that fills the board is refused", async () => {
  const folder = folderWith({});
  const line = `match random random --site ${join(crate, "site")} --game connect-four`;
  const { games, terms } = resultsOf(await spieltisch(folder, `${line} --games 16 --out results`));
  const openings = games.map(({ record }) => /^moves:\s+(\S\s+\S)/m.exec(record)[1]);
  assert.deepEqual([terms.opening, new Set(openings).size], [2, 8]);
  assert.match((await spieltisch(folder, `${line} --opening 42`)).output, /42 moves is too long/);
});

browserTest(
  "the installed package hands out a kit for it, and grades the course",
  {},
  async (open) => {
    const folder = await project("lecture", {
      "class/Ada/Bot.java": starter("Bot.java"),
      "class/Bob/bot.cpp": starter("bot.cpp"),
      "class/Cem/bot.py": starter("bot.py"),
      "class/Dora/bot.js": PLAIN,
    });
    const game = ["--site", join(crate, "site"), "--game", "connect-four"];
    process.env.NODE_OPTIONS = STILL_CLOCK;
    const program = (...words) =>
      run(folder, "node", "node_modules/spieltisch/cli/spieltisch.js", ...words);
    await program("kit", ...game, "--millis", "9000", "--out", "kit.zip");
    const home = folderWith({});
    await run(home, "python3", "-m", "zipfile", "-e", join(folder, "kit.zip"), ".");
    assert.match(
      readFileSync(join(home, "README.md"), "utf8"),
      /for Connect Four.*legal a b c d e f g\ngo 9000/s,
    );
    assert.match(
      await run(home, "node", "play.mjs", "bot.py"),
      /Game 2, random – bot: \w+ wins|draw/,
    );

    const guide = readFileSync(join(home, "README.md"), "utf8");
    assert.doesNotMatch(guide, /cards|dice|^.{600}/m);
    assert.match(guide, /At the start +Seat 0: /);
    writeFileSync(join(home, "mine.py"), starter("monte_carlo.py"));
    const series = await run(
      home,
      "node",
      ..."play.mjs mine.py medium --games 20 --seed 1".split(" "),
    );
    assert.ok(/Won (\d+)/.exec(series)[1] >= 13, series);

    await program(
      "tournament",
      "class",
      ...game,
      ..."--against random --games 2 --millis 9000".split(" "),
    );
    const students = rowsOf(readFileSync(join(folder, "results/students.csv"), "utf8"));
    assert.deepEqual(
      students.map(({ status, language }) => `${status} ${language}`),
      ["plays Java", "plays C++", "plays Python", "plays JavaScript"],
    );
    const page = await open(pathToFileURL(join(folder, "results/feedback/Ada_feedback.html")).href);
    await press(page, "Replay: Game 1");
    await page.locator("[data-game=connect-four] [data-move]").first().waitFor();
    await assertAccessible(page);

    delete process.env.NODE_OPTIONS;
    const rows = await program(
      "simulate",
      ...game,
      ..."--bots random,random --games 1 --rows moves".split(" "),
    );
    assert.match(rows, /^game,number,seat,bot,move,won.*\n1,1,0,random,[a-g],/);
    await program("starter", "python", ...game.slice(0, 2));
    assert.match(readFileSync(join(folder, "bot.py"), "utf8"), /--site .* --game connect-four/);
  },
);

browserTest(
  "it has bots, hints, undo, links and a replay, in both languages",
  PHONE,
  async (open) => {
    const page = await open(url);
    await press(page, "Play Connect Four");
    await click(page, "d");
    await page.getByText("Medium plays").first().waitFor();
    await press(page, "Undo");
    await press(page, "Hint");
    await page.locator(".hinted").waitFor();
    await assertAccessible(page);
    assert.match(await playToEnd(page), /^(\d|draw)$/);
    await openDrawer(page);
    await page.getByText("Share and download").click();
    await press(page, "Copy a link");
    const again = await open(await page.getByLabel("Link to this game").inputValue());
    await press(again, "To the start");
    assert.match(await textOf(again, "[role=status]"), /Move 0 of \d+/);

    const full = await open(`${url}?game=connect-four&seats=human,human`);
    await click(full, ..."aaaaaa");
    await press(full, "Settings");
    await full.getByLabel("Language").selectOption("de");
    await openDrawer(full);
    await press(full, "Zug eintippen");
    await full.getByLabel("Zug eintippen").fill("a");
    await full.keyboard.press("Enter");
    await full.getByText("Die Spalte a ist voll.").waitFor();
  },
);

/** Its own file and one of ours, in a page that has nothing else of the site. */
async function assertEmbeds(open, game, budget) {
  const blog = join(scratch, `blog-${game}`);
  cpSync(join(crate, "site/dist"), blog, { recursive: true });
  for (const name of ["uno", "uno.js"])
    cpSync(join(root, "dist", name), join(blog, name), { recursive: true });
  const table = (id) =>
    `<script type=module src=${id}.js></script><spieltisch-game game=${id} speed=instant></spieltisch-game>`;
  const site = await countingHost(blog, {
    "/one.html": HEAD + table(game),
    "/two.html": HEAD + table("uno") + table(game),
  });
  await (await open(`${site.url}one.html`)).locator("[data-move]").first().waitFor();
  const { fetched, bytes } = site.take();
  assert.ok(fetched.length === 3 && bytes < budget, `${fetched}: ${bytes} bytes`);
  const both = await open(`${site.url}two.html`);
  await both.locator("[game=uno] .hand button").first().waitFor();
  await both.locator(`[game=${game}] [data-move]`).first().waitFor();
  return both;
}

browserTest(
  "it has a file of its own for a script tag, which works beside ours",
  {},
  async (open) => {
    const both = await assertEmbeds(open, "connect-four", 120_000);
    assert.match(await playToEnd(both.locator("[game=connect-four]")), /^(\d|draw)$/);
  },
);

browserTest(
  "it has the element, the arena and its report, offline too",
  { serviceWorkers: "allow" },
  async (open, context) => {
    const html = `<script type=module src=element.js></script><spieltisch-game game=connect-four speed=instant></spieltisch-game>`;
    writeFileSync(join(crate, "site/embedded.html"), html);
    assert.match(await playToEnd(await open(`${url}embedded.html`)), /^(\d|draw)$/);

    await (await open(url)).waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    const arena = await open(`${url}arena.html`);
    await press(arena, "Play a game");
    await arena.locator("[data-outcome]").waitFor();

    await arena.getByRole("link", { name: "Tournament" }).click();
    for (const name of ["Random", "Medium"]) await arena.getByRole("checkbox", { name }).check();
    await arena.getByRole("spinbutton", { name: "Games per" }).fill("1");
    await press(arena, "Start the tournament");
    await arena.getByText("The tournament is over.").waitFor();
    writeFileSync(join(crate, "report.html"), await exported(arena, "Report for the students"));
    const report = await open(pathToFileURL(join(crate, "report.html")).href);
    await press(report, "Replay: Game 1");
    await report.locator("[data-game=connect-four] [data-move]").first().waitFor();
  },
);

/** The steps of the manual. */
function copyMauMau() {
  cpSync(join(root, "src/games/mau_mau"), join(crate, "src/copy"), { recursive: true });
  cpSync(join(root, "www/games/mau-mau"), join(crate, "www/games/copy"), { recursive: true });
  for (const file of readdirSync(join(crate, "src/copy")))
    edit(`src/copy/${file}`, /\bcrate::/g, "spieltisch::");
  edit("src/copy/mod.rs", '"mau-mau"', '"copy"');
  edit("src/lib.rs", "mod rules;", "pub mod copy;\nmod rules;");
  edit("src/lib.rs", ".with(BOTS)", ".with(BOTS).with(copy::BOTS)");
}

// This compiles several engines, so it must stay out of a browser's test and its time limit.
test("more games can join it, once each has a board", async () => {
  cpSync(join(root, "tests/outside/pig.rs"), join(crate, "src/pig.rs"));
  edit("src/lib.rs", "mod rules;", "mod pig;\nmod rules;");
  const more = ".with(pig::BOTS).with(spieltisch::games::tic_tac_toe::bots::BOTS)";
  edit("src/lib.rs", ".with(BOTS));", `.with(BOTS)${more});`);
  // A later test's game is added now, which saves compiling once more.
  copyMauMau();
  await assert.rejects(attempt(crate, ...command), {
    stderr: /"pig" needs its board in .*index\.js/,
  });
  assert.ok(readdirSync(join(crate, "site/games")).includes("connect-four"), "the last site stays");

  mkdirSync(join(crate, "www/games/pig"));
  const board = `import { button, h } from "../kit.js";
    export default { texts: {}, create: (host) => ({
      element: h("div", {}, button("Hold", () => host.play("hold"), { "data-move": "hold" })),
      render() {},
    }) };`;
  writeFileSync(join(crate, "www/games/pig/index.js"), board);
  writeFileSync(join(crate, "www/course.html"), "ours");
  await run(crate, ...command);
});

browserTest(
  "ours can stand beside it, and a game with dice gets no hand-over",
  {},
  async (open) => {
    const page = await open(url);
    await page.locator(".tile").first().waitFor();
    assert.deepEqual(await page.locator(".tile :is(h2, .starter > b)").allInnerTexts(), [
      "Connect Four",
      "Mau-Mau",
      "pig",
      "Tic-tac-toe",
    ]);
    await page.goto(`${url}?friends=pig`);
    await press(page, "Start the game");
    await click(page, "hold");
    assert.equal(await textOf(page, "[role=status]"), "Player 2’s turn");
    assert.equal(await page.locator(".handover").count(), 0);
    assert.match(await playToEnd(await open(`${url}?game=tic-tac-toe`)), /^(\d|draw)$/);
  },
);

browserTest("a copy of Mau-Mau's two folders is a card game of its own", PHONE, async (open) => {
  const page = await open(`${url}?game=copy&players=2&hand_size=1&deck=clubs-7,hearts-8,clubs-9`);
  await click(page, "clubs-7");
  await page.getByRole("img", { name: "Place 1: You" }).waitFor();
  assert.equal(
    await page.locator(".felt").evaluate((felt) => getComputedStyle(felt).display),
    "grid",
  );
});

browserTest("among several games, each gets an engine to itself", {}, async (open) => {
  await assertEmbeds(open, "connect-four", 120_000);
  const own = await import(pathToFileURL(join(crate, "site/dist/copy.js")));
  await own.default();
  assert.deepEqual(
    own.games().map(({ id }) => id),
    ["copy"],
  );
});

test("the command keeps the owner's pages, and names a board that does not load", async () => {
  assert.equal(readFileSync(join(crate, "site/course.html"), "utf8"), "ours");
  assert.match(readFileSync(join(crate, "site/embedded.html"), "utf8"), /spieltisch-game/);
  edit("www/games/connect-four/texts.js", "en: {", "en: {)");
  await assert.rejects(attempt(crate, ...command), { stderr: /connect-four.texts\.js:2/ });
});

test("the command overwrites no folder but its own", async () => {
  await assert.rejects(attempt(crate, ...command, "--out", "src"), { stderr: /holds other files/ });
  await assert.rejects(attempt(scratch, ...command), { stderr: /no Cargo\.toml/ });
});

test("a crate that only wants the engines inherits no export, and may have its own `new_game`", async () => {
  edit("Cargo.toml", ', features = ["allocator", "bindings"]', "");
  const own = `#[unsafe(no_mangle)] pub extern "C" fn new_game() -> usize { spieltisch::games::games().len() }`;
  writeFileSync(join(crate, "src/lib.rs"), own);
  const target = "wasm32-unknown-unknown";
  // With the same profile, the dependencies are compiled already.
  const flags = ["--crate-type=cdylib", "--release", "--target", target, ...PROFILE];
  await run(crate, "cargo", "rustc", ...flags);
  const built = join(process.env.CARGO_TARGET_DIR, target, "release/connect_four.wasm");
  await run(crate, "wasm-bindgen", built, "--out-dir", "pkg");
  assert.doesNotMatch(readFileSync(join(crate, "pkg/connect_four.d.ts"), "utf8"), /export/);
  const module = new WebAssembly.Module(readFileSync(join(crate, "pkg/connect_four_bg.wasm")));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.deepEqual(names.filter((name) => !name.startsWith("__")).sort(), ["memory", "new_game"]);
});
