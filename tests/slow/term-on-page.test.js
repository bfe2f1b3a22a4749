// A term on the arena's page: downloads, mailed fixes and marks go into one course's results.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openTab, putNewTabsToSleep, untilStored } from "../support/arena-page.js";
import {
  assertAccessible,
  browserTest,
  exported,
  file,
  PHONE,
  press,
  textOf,
} from "../support/browser.js";
import { of, PLAIN, python, rowsOf, zipOf } from "../support/hand-ins.js";

const load = (page, ...files) => page.locator("input[multiple]").first().setInputFiles(files);
const choose = (page, name, value) => page.getByRole("combobox", { name }).selectOption(value);
const zip = async (name, files) => file(name, await zipOf(files));
const bot = (remark) => `${PLAIN} // ${remark}`;
const resultsOn = async (page) => JSON.parse(await exported(page, "All as JSON"));

/** Waits until the tournament is over with so many games. */
async function over(page, count) {
  await page.getByText(`${count} of ${count} games`).waitFor();
  await page.getByText("The tournament is over.").waitFor();
}

async function startGrading(page, games = 2) {
  await page.locator(".built-in").getByRole("checkbox", { name: "Random" }).check();
  await choose(page, "Game", "tic-tac-toe");
  await choose(page, "Who plays whom", "Random");
  await page.getByRole("spinbutton", { name: "Games per" }).fill(`${games}`);
  await press(page, "Start the tournament");
}

async function studentsOn(page) {
  const rows = rowsOf(await exported(page, "Students as CSV"));
  return rows.map(({ name, status, main }) => `${name} ${status} ${main}`.trim());
}

browserTest("a course is graded, with a late hand-in and nobody forgotten", PHONE, async (open) => {
  const page = await open("arena.html#tournament");
  await load(page, file("grades.csv", "a,b"));
  await page.getByText("grades.csv was not added").waitFor();
  const course = await zip("course.zip", {
    [`${of("Ada_1")}/bot.js`]: "export default () => 'z9'",
    [`${of("Ada_1")}/mine.js`]: PLAIN,
    [`${of("Random_2")}/bot.js`]: PLAIN,
    [`${of("Fritz_3")}/report.pdf`]: "",
    [`${of("Gül_4")}/bot.py`]: python(),
    [`${of("Kim_5")}/bot.js`]: bot("Kim"),
    "index.html": "",
  });
  await load(page, course);
  await page.getByText(/an export of Moodle, with 5 hand-ins.*index.html/).waitFor();
  await page.getByRole("checkbox", { name: "Kim" }).uncheck();
  await startGrading(page);
  await over(page, 4);
  assert.match(await textOf(page, ".left_out"), /Fritz.*no source.*Gül.*Python.*Kim.*left it out/s);
  await page.getByLabel("Passes with").fill("0");
  await page.getByText("Passed: 2 of 3").waitFor();
  await assertAccessible(page);
  assert.deepEqual(await studentsOn(page), [
    "Ada plays mine.js",
    "Fritz no_bot",
    "Gül no_bot",
    "Kim no_bot bot.js",
    "Random (2) plays bot.js",
  ]);

  const { games } = await resultsOn(page);
  const choosing = async (name, given) =>
    (await Promise.all([page.waitForEvent("filechooser"), press(page, name)]))[0].setFiles(given);
  await choosing(
    "Add late hand-ins",
    await zip("late.zip", { [`${of("Fritz_3")}/bot.js`]: PLAIN }),
  );
  await over(page, 6);
  await page.getByRole("checkbox", { name: "Kim" }).check();
  await over(page, 8);
  await untilStored(page, "batches", "@name0: Kim");
  await page.reload();
  assert.deepEqual((await studentsOn(page)).slice(1, 4), [
    "Fritz plays bot.js",
    "Gül no_bot",
    "Kim plays bot.js",
  ]);
  assert.deepEqual((await resultsOn(page)).games.slice(0, 4), games);
  const sheet =
    "Identifier,Full name,Grade,Maximum grade\nParticipant 3,Fritz,,5.00\nParticipant 4,Gül,,5.00";
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choosing("Fill in Moodle's worksheet or Canvas's gradebook", file("sheet.csv", sheet)),
  ]);
  assert.deepEqual(
    rowsOf(readFileSync(await download.path(), "utf8")).map(({ Grade }) => Grade),
    ["5.00", ""],
  );
  assert.match(await exported(page, "Feedback pages as zip"), /Ada_1_assignsubmission_file\//);

  await openTab(page, "Tournament");
  await load(page, await zip("late.zip", { [`${of("Ada L_1")}/bot.js`]: bot("new") }));
  await page.getByText("New version: Ada.").waitFor();
  await press(page, "Delete all");
  await page.getByText("No bots yet").waitFor();
  await press(page, "Bring it back");
  await page.getByRole("checkbox", { name: "Ada" }).waitFor();

  await openTab(page, "Results");
  await page.getByText("do not have the present hand-in of Ada").waitFor();
  await press(page, "Update the results");
  const ada = page.locator(".entrants li", { has: page.getByRole("checkbox", { name: "Ada" }) });
  await ada.getByText("This is version 2 of 2.").waitFor();
  await over(page, 8);
  assert.equal((await studentsOn(page))[0], "Ada plays bot.js");
});

const COURSE = {
  [`${of("Zoë Müller_1")}/bot.js`]: "export default () => 'z9'",
  [`${of("Grace Hopper_2")}/bot.js`]: bot("Grace"),
  [`${of("Kim Lee_3")}/bot.js`]: bot("Kim"),
};

async function graded(open) {
  const page = await open("arena.html#tournament");
  await load(page, await zip("Sheet 1.zip", COURSE));
  await page.getByText("3 bots were added.").waitFor();
  await startGrading(page);
  await over(page, 6);
  return page;
}

browserTest("a mailed fix is asked about, and outlasts a second download", {}, async (open) => {
  const page = await graded(open);
  const dialog = page.getByRole("dialog", { name: "Whose hand-in is this?" });
  await load(page, file("bot.js", bot("fixed")));
  await press(dialog, "Cancel");
  await page.getByText("Nothing was changed.").waitFor();

  await load(page, file("bot.js", bot("fixed")), file("grace_HOPPER.js", bot("better")));
  await dialog.getByRole("combobox").selectOption("Zoë Müller");
  await assertAccessible(page);
  await press(dialog, "Add");
  await page.getByText("New version: Zoë Müller, Grace Hopper.").waitFor();
  await page.getByText("This is version 2 of 2.").first().waitFor();
  await over(page, 6);
  const { games } = await resultsOn(page);

  await load(page, await zip("again.zip", { ...COURSE, [`${of("Ida_4")}/bot.js`]: PLAIN }));
  await page.getByText(/^New: Ida\. Seen before.*: Grace Hopper, Zoë Müller\./).waitFor();
  await over(page, 8);
  assert.deepEqual((await resultsOn(page)).games.slice(0, 6), games);
  assert.equal(await page.getByRole("combobox", { name: "Tournament" }).count(), 0);

  await openTab(page, "Tournament");
  await page.getByText("All bots were tried, and they play.").waitFor();
  assert.match(await textOf(page, ".entrants"), /Grace Hopper.*Ida.*Kim Lee.*Zoë Müller/s);
  await choose(page, "Version of Zoë Müller", { index: 0 });
  await page.getByText("1 bot is faulty: Zoë Müller.").waitFor();
});

browserTest("a second course shares nothing with the first", {}, async (open) => {
  const page = await graded(open);
  await untilStored(page, "tournament", "finished");
  const earlier = await open("arena.html#results");
  await over(earlier, 6);
  const other = { [`${of("Kim Lee_7")}/bot.js`]: bot("other"), [`${of("Ida_8")}/bot.js`]: PLAIN };
  await load(page, await zip("Sheet 2.zip", other));
  await press(page, "Begin a new course");
  await page.getByText("2 bots were added.").waitFor();
  await startGrading(page, 4);
  await over(page, 8);
  assert.equal((await resultsOn(page)).terms.opening, 1);
  assert.doesNotMatch(await exported(page, "All as JSON"), /Grace|Zoë|\/\/ Kim/);
  await earlier.reload();
  await earlier.getByRole("heading", { name: "Sheet 1" }).waitFor();
  await openTab(page, "Tournament");
  await choose(page, "Course", "Sheet 1");
  assert.match(await textOf(page, ".entrants"), /^Grace Hopper\W+Kim Lee\W+Zoë Müller/);
});

browserTest("two tabs show the pass mark that was typed last", {}, async (open) => {
  const page = await graded(open);
  await untilStored(page, "tournament", "finished");
  const second = await open("arena.html#results");
  await over(second, 6);
  for (const [typing, other, mark] of [
    [page, second, "35"],
    [second, page, "62.5"],
    [page, second, "0"],
  ]) {
    await typing.getByLabel("Passes with").fill("");
    await typing.getByLabel("Passes with").pressSequentially(mark);
    for (const tab of [other, typing]) {
      await tab.getByText(`A share of ${mark}% passes.`).waitFor();
      assert.equal(await tab.getByLabel("Passes with").inputValue(), mark);
    }
  }
});

browserTest(
  "a second tab waits for a late hand-in's games, and the first hears of it",
  {},
  async (open) => {
    const page = await graded(open);
    await untilStored(page, "tournament", "finished");
    const second = await open("arena.html#results");
    await over(second, 6);
    // The hand-in is tried, and then its games stand still.
    await page.evaluate(() => {
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (order, ...rest) {
        const isHeld =
          order?.legal_moves && /tournament is running/.test(document.body.textContent);
        if (!isHeld) post.call(this, order, ...rest);
      };
    });
    await load(page, file("Kim Lee.js", bot("late")));
    await second.getByText("running in another tab").waitFor();
    await press(second, "Feedback pages as zip");
    await second.getByRole("alert").getByText("once the tournament is over").waitFor();
    await second.getByLabel("Hide the names").check();
    await untilStored(second, "tournament", '"pseudonyms":true');
    await press(page, "Pause");
    await page.getByRole("checkbox", { name: "Hide the names", checked: true }).waitFor();
  },
);

browserTest("one Back leaves the results, after a click on their own tab too", {}, async (open) => {
  const page = await graded(open);
  await openTab(page, "Results");
  await page.goBack();
  assert.equal(new URL(page.url()).hash, "#tournament");
});

browserTest("a mistyped pass mark takes none away, and gives no grades", {}, async (open) => {
  const page = await graded(open);
  await page.getByLabel("Passes with").fill("55");
  for (const typo of ["150", "5-"]) {
    await page.getByLabel("Passes with").selectText();
    await page.keyboard.insertText(typo);
    await press(page, "Feedback pages as zip");
    // One stands at the field, and one in place of the download.
    await page.getByRole("alert").getByText("from 0 to 100").nth(1).waitFor();
  }
  await page.reload();
  await page.getByText("A share of 55% passes.").waitFor();
});

browserTest("a tab that was asleep undoes no pass mark", {}, async (open, context) => {
  const page = await graded(open);
  await untilStored(page, "tournament", "finished");
  await putNewTabsToSleep(context);
  const asleep = await open("arena.html#results");
  await over(asleep, 6);
  await page.getByLabel("Passes with").fill("35");
  await untilStored(page, "tournament", '"pass":35');
  await asleep.getByLabel("Hide the names").check();
  await page.getByRole("checkbox", { name: "Hide the names", checked: true }).waitFor();
  for (const tab of [page, asleep]) {
    const { pass, pseudonyms } = (await resultsOn(tab)).terms;
    assert.deepEqual([pass, pseudonyms], [35, true]);
  }
  await page.getByLabel("Passes with").fill("");
  assert.equal((await resultsOn(page)).terms.pass, undefined);
});
