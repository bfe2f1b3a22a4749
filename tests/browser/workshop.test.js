// The arena's workshop: the editor, many games, versions and comparisons.

import assert from "node:assert/strict";
import { openTab } from "../support/arena-page.js";
import {
  assertAccessible,
  browserTest,
  file,
  press,
  sourceIn,
  textOf,
} from "../support/browser.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const FIRST = "export default (turn) => { console.log('first'); return turn.legal[0]; };";
const editor = (page) => page.getByRole("textbox", { name: "Source" });
const choose = (page, name, option) =>
  page.getByRole("combobox", { name, exact: true }).selectOption(option);

browserTest("a student finds a lost game, mends the bot, and compares", LAPTOP, async (open) => {
  const page = await open("arena.html");
  await choose(page, "Game", "tic-tac-toe");
  await choose(page, "Against", "medium");
  await editor(page).fill(FIRST);
  await page.keyboard.press("Control+Enter");
  await page.locator("[data-outcome]").waitFor();
  assert.equal(await sourceIn(page), FIRST);

  await press(page, "Play 100 games");
  await page.getByRole("group", { name: "Lost games" }).getByRole("button").first().click();
  assert.match(await textOf(page, ".series"), /won \d+% \(95% interval: \d+% to \d+%\)/);
  await press(page, "One move back");
  await press(page, "One move back");
  const [, moves] = /Move (\d)/.exec(await textOf(page, ".table"));
  assert.match(await textOf(page, ".console"), RegExp(`^\\[${moves}\\] first$`, "m"));
  for (const part of [".editor", ".table .grid", ".console", ".trials"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 650 && height > 100, part);
  }
  await assertAccessible(page);

  await editor(page).fill(`export default (turn) => {
    const wins = turn.children().map(([, child]) => -child.playouts(40).wins[1 - turn.seat]);
    console.log("better");
    return turn.legal[wins.indexOf(Math.max(...wins))];
  };`);
  await press(page, "Same position again");
  await page.getByText(`[${moves}] better`).waitFor();
  await press(page, "Compare");
  await page.getByText("Version 3 is better than Version 2.").waitFor();
});

browserTest(
  "a lost game goes the same way again, and a broken bot stops a series",
  LAPTOP,
  async (open) => {
    const page = await open("arena.html");
    await choose(page, "Game", "puan-puan");
    await choose(page, "Against", "random");
    await editor(page).fill("export default ({ legal }) => (console.log(legal), legal[0]);");
    await press(page, "Play 100 games");
    await page.getByRole("group", { name: "Lost games" }).getByRole("button").last().click();
    assert.match(await textOf(page, ".series"), /My bot at Puan-Puan, against Random/);
    const lines = () => page.locator(".console span").allTextContents();
    const log = await lines();
    await press(page, "Same deal again");
    await page
      .locator(".console span")
      .nth(log.length - 1)
      .waitFor();
    assert.deepEqual(await lines(), log);

    await editor(page).fill("export default (");
    await press(page, "Play 100 games");
    await page.getByText("Stopped after 1 game.").waitFor();
  },
);

browserTest(
  "the editor indents and completes, and nothing destroys a version",
  LAPTOP,
  async (open) => {
    const page = await open("arena.html");
    await editor(page).fill("// mine\nturn");
    await page.keyboard.type(".chi");
    await page.getByRole("option", { name: /children/ }).click();
    await page.keyboard.press("Home");
    await page.keyboard.press("Tab");
    const own = await sourceIn(page);
    assert.match(own, /^\/\/ mine\n +turn\.children\(\)$/);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(".editor :focus").count(), 0);
    await press(page, "Manual");
    await page.getByText("Every position has").waitFor();

    await openTab(page, "Tournament");
    await openTab(page, "Write a bot");
    await editor(page).press("Control+z");
    assert.match(await sourceIn(page), /^\/\/ mine\nturn/);
    await editor(page).fill(own);

    for (const word of ["second", "third"]) {
      await page
        .locator("input[type=file]")
        .setInputFiles(file("My bot.js", `${FIRST} // ${word}`));
      await editor(page).getByText(word).waitFor();
    }
    await choose(page, "Version", "2");
    await editor(page).getByText("// mine").waitFor();
    assert.equal(await sourceIn(page), own);
  },
);
