// A teacher's whole job on the arena's page, and a student's in the workshop.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openTab, putNewTabsToSleep, storeDatabase, untilStored } from "../support/arena-page.js";
import {
  allowMoves,
  assertAccessible,
  browserTest,
  exported,
  file,
  golden,
  PHONE,
  press,
  site,
  sourceIn,
  textOf,
} from "../support/browser.js";
import {
  folderWith,
  launch,
  of,
  PLAIN,
  python,
  spieltisch,
  zipOf,
  zipWithPath,
} from "../support/hand-ins.js";
import { courseOf } from "../support/tournaments.js";

const load = (page, ...files) => page.locator("input[type=file]").last().setInputFiles(files);
const choose = (page, name, value) => page.getByRole("combobox", { name }).selectOption(value);
const over = (page) => page.getByText("The tournament is over.").waitFor();
const editor = (page) => page.getByRole("textbox", { name: "Source" });

browserTest("a zip is tried, corrected, played and published", {}, async (open) => {
  const page = await open("arena.html");
  await load(page, file("bad.zip", await zipWithPath("../x.js")));
  await page.getByText("leaves its folder").waitFor();
  const zip = await zipOf({
    [`${of("Zoë_1")}/bot.js`]: `${PLAIN} // SECRET`,
    [`${of("Leer_2")}/bot.js`]: "",
    [`${of("Klammer_3")}/bot.js`]: `${PLAIN}\n}\n\n`,
    [`${of("Leiht_4")}/bot.js`]:
      "export default ({ engine, state, events }) => engine.bot_move(engine.sample(state, events), 'expert')",
    [`${of("Schlange_5")}/bot.py`]: python(),
    [`${of("<script>_6")}/bot.js`]: "export default () => { throw '</script>' }",
  });
  await load(page, file("course.zip", zip));
  await page.getByText("6 bots were added.").waitFor();
  assert.match(await textOf(page, ".left-out"), /Schlange.*npx spieltisch tournament/s);
  await page.getByText("4 bots are faulty").waitFor();
  assert.match(
    await textOf(page, ".entrants"),
    /Klammer.*line 2.*Leer.*is empty.*Leiht.*switched off.*Schlange.*Python without the module/s,
  );
  await assertAccessible(page);

  await load(page, file("Klammer.js", PLAIN), file("Zoë.js", `${PLAIN} // SECRET`));
  await page.getByText("New version: Klammer. 1 hand-in was here already.").waitFor();
  await page.getByRole("checkbox", { name: "Leer" }).uncheck();
  await page.getByRole("checkbox", { name: "Random" }).check();
  await page.getByText("2 bots are faulty").waitFor();
  await untilStored(page, "bots", '"isOut":true');
  await page.reload();
  await page.getByRole("checkbox", { name: "Schlange" }).waitFor();
  assert.equal(await page.getByRole("checkbox", { name: "Leer" }).isChecked(), false);
  await page.getByRole("spinbutton", { name: "Games per" }).fill("2");
  await page.getByRole("button", { name: "Start the tournament" }).dblclick();
  await over(page);
  await page.getByText("20 of 20 games").waitFor();
  assert.match(await textOf(page, ".standings"), /Time per move \(ms\): 1,000/);
  assert.equal(await page.getByRole("combobox", { name: "Tournament" }).count(), 0);

  const html = await exported(page, "Report for the students");
  const json = await exported(page, "All as JSON");
  assert.deepEqual(
    [html, json].map((text) => text.includes("SECRET")),
    [false, true],
  );
  const path = join(folderWith({}), "report.html");
  writeFileSync(path, html);
  const report = await open(pathToFileURL(path).href);
  await report.getByRole("heading", { name: "Cross table" }).waitFor();
  assert.match(await textOf(report, ".faults"), /8 games: The bot threw an error: <\/script>/);
  await choose(report, "Bot", "Zoë");
  await choose(report, "Against", "Random");
  await report
    .getByRole("button", { name: /^Replay/ })
    .first()
    .click();
  await press(report, "Watch");
  await report
    .getByRole("status")
    .getByText(/^Move 1 of/)
    .waitFor();
  await assertAccessible(report);

  await openTab(page, "Tournament");
  await choose(page, "Who plays whom", "Random");
  await press(page, "Start the tournament");
  await over(page);
  assert.match(
    await textOf(page, ".standings"),
    /played only Random.*Leiht\s+0\.0% \(0\.0% – 65\.8%\)/s,
  );
  await choose(page, "Tournament", { index: 1 });
  await page.getByText("20 of 20 games").waitFor();
  await page.reload();
  await page.getByText("20 of 20 games").waitFor();
  await press(page, "Run it again");
  const tournaments = page.getByRole("combobox", { name: "Tournament" }).locator("option");
  await tournaments.nth(2).waitFor({ state: "attached" });
  await over(page);
  assert.deepEqual(JSON.parse(await exported(page, "All as JSON")).games, JSON.parse(json).games);
});

browserTest("the program's results and released ones open on the page", PHONE, async (open) => {
  const folder = folderWith({ "a.py": python() });
  const { read } = await spieltisch(folder, "match a.py easy --game uno --games 4 --out out");
  const page = await open("arena.html#results");
  for (const [text, count] of [
    [read("out/tournament.json"), 4],
    [golden("tournament-first.json"), 1],
    [golden("tournament.json"), 2],
    [read("out/tournament.json"), 4],
  ]) {
    await load(page, file("tournament.json", text));
    await page.getByText(`${count} of ${count} games`).waitFor();
    await press(page, "Replay: Game 1");
    await press(page, "One move back");
    await page.getByText(/^Move \d+ of/).waitFor();
  }
  await assertAccessible(page);
  assert.equal(
    await page.getByRole("combobox", { name: "Tournament" }).locator("option").count(),
    3,
  );
  await load(page, file("cut.json", read("out/tournament.json").slice(0, 500)));
  await page.getByText("it was cut or changed").waitFor();
  await press(page, "Delete");
  await press(page, "Bring it back");
  await page.getByText("4 of 4 games").waitFor();

  const watching = launch(folder, "match a.py easy --game tic-tac-toe --watch");
  try {
    const report = await open(await watching.printed(/http\S+(?=\s)/));
    await report.getByRole("button", { name: "Next game" }).waitFor();
  } finally {
    watching.child.kill();
  }
});

for (const release of ["3139ea1", "c29aabd"]) {
  browserTest(`the bots and the tournament that ${release} stored go on`, {}, async (open) => {
    const { stores, leftOut } = JSON.parse(golden(`tournaments/${release}/page.json`));
    const played = stores.batches.flatMap(([, { games }]) => games);
    stores.batches.splice(-3);
    stores.tournament[0][1].status = "paused";
    const page = await open("icons/icon.svg");
    await storeDatabase(page, "spieltisch-arena@/www/", stores);
    await page.evaluate(
      (text) => localStorage.setItem("spieltisch:left-out@/www/", text),
      JSON.stringify(leftOut),
    );
    await page.goto(`${site}arena.html#results`);
    await page.getByText("7 of 10 games").waitFor();
    await press(page, "Resume");
    await over(page);
    assert.match(await textOf(page, ".faults"), /Cem.*4 games: .*cannot import/s);
    const { games } = JSON.parse(await exported(page, "All as JSON"));
    assert.deepEqual(games.map(courseOf), played.map(courseOf));
    await openTab(page, "Tournament");
    assert.match(
      await textOf(page, ".entrants"),
      /Ada.*Bob.*Cem.*Dora\s+It has no source.*Emil\s+It is written in C/s,
    );
  });
}

browserTest("a folder of hand-ins can be chosen", {}, async (open) => {
  const page = await open("arena.html#tournament");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Load a folder"),
  ]);
  await chooser.setFiles(
    folderWith({ [`${of("Jörg_1")}/a/bot.js`]: PLAIN, [`${of("Ada_2")}_x.js`]: PLAIN }),
  );
  await page.getByText("All bots were tried").waitFor();
  assert.match(await textOf(page, ".entrants"), /Ada.*Jörg/s);
});

browserTest("an older tab destroys neither a bot nor a tournament", {}, async (open, context) => {
  const page = await open("arena.html#tournament");
  await choose(page, "Game", "tic-tac-toe");
  await load(page, file("a.js", PLAIN), file("b.js", PLAIN));
  await page.getByText("All bots were tried").waitFor();
  await allowMoves(page, 0);
  await press(page, "Start the tournament");
  await press(page, "Pause");
  await untilStored(page, "tournament", "paused");
  await putNewTabsToSleep(context, "tournaments");
  const older = await open("arena.html#results");
  await older.getByText("is paused").waitFor();
  await allowMoves(page, Infinity);
  await press(page, "Resume");
  await untilStored(page, "tournament", "finished");
  await press(older, "Cancel");
  await over(older);
  await older.reload();
  await older.getByText("10 of 10 games").waitFor();

  for (const tab of [page, older]) {
    await openTab(tab, "Write a bot");
    await tab.getByRole("combobox", { name: "Bot", exact: true }).selectOption({ label: "b" });
  }
  await editor(page).fill("// newer");
  await older.getByText("// newer").waitFor();
  await older.reload();
  assert.equal(await sourceIn(older), "// newer");

  await putNewTabsToSleep(context);
  const asleep = await open("arena.html");
  assert.equal(await sourceIn(asleep), "// newer");
  await editor(page).fill("// newest");
  await older.getByText("// newest").waitFor();
  await editor(asleep).press("x");
  await asleep.getByText("Your version is now “b (2)”").waitFor();
  await page.reload();
  assert.equal(await sourceIn(page), "// newest");
});

browserTest(
  "the workshop marks mistakes, and shows errors and the log as they are",
  { viewport: { width: 1280, height: 650 } },
  async (open) => {
    const page = await open("arena.html");
    await editor(page).fill("export default () => {\n  return legal_move[0];\n}\n}\n\n");
    await page.getByText("Line 4: Syntax error").waitFor();
    assert.equal(await textOf(page, ".cm-line:has(.cm-lintRange-error)"), "}");
    await editor(page).fill(`export default () => {
    const loop = { a: undefined }; loop.self = loop;
    console.log(new Map([["a", new Set([1])]]), [-Infinity, NaN], loop);
    console.log("x".repeat(999));
    return legal_move[0];
  }`);
    await page.getByText("Line 5: “legal_move” is declared nowhere.").waitFor();
    assert.equal(await textOf(page, ".tok-keyword"), "export");
    await press(page, "Play a game");
    const failure = page.locator(".shown-game > .failure");
    await failure.getByText("(line 5)").waitFor();
    const { y, height } = await failure.boundingBox();
    assert.ok(y >= 0 && y + height <= 650, `${y}`);
    assert.ok((await page.locator(".table .grid").boundingBox()).height > 240);
    const [data, long] = (await textOf(page, ".console")).split("\n");
    assert.equal(data, '[0] Map {"a" => Set {1}} [-Infinity,NaN] {"a":undefined,"self":…}');
    assert.match(long, /x{500}…$/);
    await assertAccessible(page);
  },
);
