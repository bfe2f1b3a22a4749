// The review of a finished game, and playing on from its replay.

import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  click,
  openDrawer,
  PHONE,
  playToEnd,
  press,
  textOf,
  unoWith,
} from "../support/browser.js";

const reviewed = async (page) => {
  await page.locator(".review .chart").waitFor();
  await page.locator(".review progress").waitFor({ state: "detached" });
  return textOf(page, ".review .summary");
};
const hands = ["red-1 red-2 wild", "red-3 red-4 red-5"];
const LOST = unoWith(
  hands,
  "red-9 blue-7 blue-8 green-6",
  "target_score=0&uno_call=false&play_drawn=false",
);

browserTest(
  "a board game is reviewed by keyboard, and the better move starts a game of its own",
  {},
  async (open) => {
    const page = await open("?game=tic-tac-toe");
    await click(page, "a1", "b2", "a2", "c3", "a3");
    const finished = page.url();
    await press(page, "Review");
    assert.equal(await reviewed(page), "No clear mistake in 3 moves.");
    await page.getByLabel("Review for").selectOption("1");
    assert.equal(await reviewed(page), "1 mistake in 2 moves:");
    await assertAccessible(page);
    await page.getByLabel("Review for").press("Tab");
    await page.keyboard.press("Enter");
    assert.equal(await textOf(page, ".status"), "Before move 4");
    assert.equal(
      await textOf(page, ".ticker"),
      "Player 2 chose: c3 (0%). Better: a3 (50%). After c3, the reply a3 wins.",
    );
    assert.equal(await page.locator(".hinted").getAttribute("data-move"), "a3");

    assert.ok(await page.getByRole("button", { name: "Undo" }).isHidden());

    await press(page, "Try it: a3");
    await press(page, "Back");
    await press(page, "Try it: a3");
    await page.locator('[data-move=a3][data-piece="o"]').waitFor();
    assert.notEqual(page.url(), finished);
    await page.reload();
    await page.locator('[data-move=a3][data-piece="o"]').waitFor();
    await page.goBack();
    assert.equal(await reviewed(page), "1 mistake in 2 moves:");
    assert.equal(await textOf(page, ".status"), "Before move 4");
    await press(page, "To the end");
    await press(page, "Undo");
    await press(page, "Undo anyway");
    assert.equal(await page.locator(".review").count(), 0);
  },
);

browserTest(
  "on a phone a round of Uno has a chart, luck apart from play, and all hands",
  PHONE,
  async (open) => {
    const page = await open(LOST);
    await click(page, "draw", "draw", "draw");
    await page.locator(".ending .panel").waitFor();
    await Promise.all([page.waitForEvent("worker"), press(page, "Review")]);
    assert.match(await reviewed(page), /^[23] mistakes in 3 moves:$/);
    const points = (
      await page.getByRole("group", { name: "Luck and play" }).locator("td").allInnerTexts()
    ).map((text) => Number.parseInt(text.replace("−", "-"), 10));
    assert.ok(points[0] === 50 && points[2] < -20 && points[4] === 0, `${points}`);
    assert.equal(
      points.reduce((sum, each) => sum + each),
      0,
    );
    await page.getByText("Every move", { exact: true }).click();
    await assertAccessible(page);

    await page.getByRole("button", { name: /^Move 1:/ }).click();
    assert.match(await textOf(page, ".ticker"), /^You chose: Draw \(\d+%\)\. Better: red [12]/);
    assert.match(await textOf(page, ":focus"), /Try it/);
    await openDrawer(page);
    await page.getByText("Show all hands").click();
    await page.getByRole("img", { name: "red 3, red 4, red 5" }).waitFor();
    await press(page, "To the end");
    await page
      .getByRole("img", { name: "red 1, red 2, Wild, blue 7, blue 8, green 6" })
      .first()
      .waitFor();

    await press(page, "To the start");
    await page.getByRole("button", { name: /^Try it/ }).click();
    await page.getByText("This is a copy.").waitFor();
    await playToEnd(page);
    assert.equal(await page.locator(".notice").count(), 0);
    await page.goto(page.url().split("?")[0]);
    const results = await page
      .getByRole("group", { name: "Your results" })
      .locator("td")
      .allInnerTexts();
    assert.deepEqual(results.slice(-3), ["0", "0", "1"]);
  },
);

browserTest("it speaks German, and a hint has its odds", { locale: "de" }, async (open) => {
  const page = await open("?game=puan-puan");
  await click(page, "a1", "a3");
  await press(page, "Tipp");
  await page.locator(".hinted").waitFor();
  assert.match(
    await textOf(page, ".ticker"),
    /^Tipp: \w\d \(\d+\s% Chance\)\..* würde Zug 1 wiederholen/,
  );
  await click(page, "a1");
  await press(page, "Analyse");
  assert.match(await reviewed(page), /Fehler in 2 Zügen/);
  await page.getByRole("button", { name: /^Zug 3:/ }).click();
  assert.match(await textOf(page, ".ticker"), /a1 würde Zug 1 wiederholen, um 90° gedreht\.$/);

  await press(page, "Einstellungen");
  await page.getByLabel("Sprache").selectOption("en");
  assert.match(await reviewed(page), /mistakes? in 2 moves/);
  assert.equal(await textOf(page, ".status"), "Before move 3");
});

browserTest("the element reviews its game, and plays on in its place", {}, async (open) => {
  const page = await open("../examples/element/index.html");
  const element = page.locator("spieltisch-game").first();
  await element.evaluate((game) => {
    game.removeAttribute("seats");
    game.record = "spieltisch 1\ngame: tic-tac-toe\nmoves: a1 b1 a2 b2 c3 b3";
  });
  await press(element, "Review");
  await reviewed(element);
  await element.getByRole("button", { name: /^Move 5:/ }).click();
  await press(element, "Try it: a3");
  await element.locator(".status[data-outcome='0']").waitFor();
  assert.match(await element.evaluate((game) => game.record), /b2 a3\nend/);
});
