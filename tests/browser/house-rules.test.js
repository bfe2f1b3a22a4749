// Uno's later house rules and Mau-Mau, as a person meets them.

import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  click,
  goTo,
  openDrawer,
  PHONE,
  press,
  textOf,
  tick,
  unoWith,
} from "../support/browser.js";

const log = async (page) => await page.locator(".log").textContent();
const TIMED = { ...PHONE, speed: "normal" };

browserTest(
  "several cards are picked, laid together, and taken back together",
  TIMED,
  async (open) => {
    const hands = [
      "red-7 blue-7 green-7 red-1",
      "green-1 green-2 green-3 green-4",
      "blue-1 blue-2 blue-3 blue-4",
    ];
    const page = await open(unoWith(hands, "red-9", "several_cards=true&seven_zero=true"));
    await click(page, "red-7", "green-7", "blue-7");
    await assertAccessible(page);
    await page.locator("[data-move=green-7][aria-pressed=true]").press("Enter");
    await press(page, "Play these 2");
    await click(page, "blue-7:2");
    assert.match(
      await textOf(page, ".ticker"),
      /^You play red 7\. You play blue 7, swapping with Hoot\./,
    );
    await press(page, "Undo");
    assert.doesNotMatch(await log(page), /red 7/);
  },
);

browserTest(
  "a jump shows itself, and whoever is too late is told so calmly",
  TIMED,
  async (open) => {
    const hands = [
      "red-1 red-5 red-6",
      "red-5 blue-1 blue-2",
      "red-6 green-1 green-2",
      "red-2 yellow-1 yellow-2",
    ];
    const page = await open(unoWith(hands, "red-9", "jump_in=true&uno_call=false"));
    await click(page, "red-1");
    await tick(page, 1800);
    await page.getByRole("button", { name: "red 5, jumping in" }).waitFor();
    await tick(page, 1800);
    await page.getByRole("button", { name: "red 6, jumping in" }).waitFor();
    await page.locator(".hand [data-move=red-5]").press("Enter");
    await page.getByText("Hoot was quicker.").waitFor();
    assert.equal(await textOf(page, ".refusal"), "");
    await click(page, "red-6");
    assert.equal(await textOf(page, ".ticker"), "You jump in with red 6.");
  },
);

browserTest("partners are marked and win together, and places are shown", TIMED, async (open) => {
  const hands = ["red-1", "red-2", "blue-3", "blue-4"];
  const page = await open(unoWith(hands, "red-9", "teams=true&target_score=0"));
  await page.getByText("With Hoot").waitFor();
  assert.equal(await page.getByRole("img", { name: "Team 1" }).count(), 2);
  await openDrawer(page);
  assert.match(await textOf(page, ".rules-in-force"), /Teams$/);
  await press(page, "Moves, rules and more");
  await click(page, "red-1");
  await page.getByRole("heading", { name: "You and Hoot win!" }).waitFor();

  await goTo(page, unoWith(hands.slice(0, 3), "red-9", "play_on=true&target_score=0"));
  await click(page, "red-1");
  await page.getByRole("img", { name: "Out, in place 1" }).waitFor();
  await tick(page, 1000);
  await page.locator(".sheet").waitFor();
  assert.deepEqual(await page.locator(".sheet td:last-child").allInnerTexts(), ["1", "2", "3"]);
});

browserTest(
  "the form bars an impossible mix, and a set goes to another device as a link",
  PHONE,
  async (open, context) => {
    const page = await open("?setup=uno");
    const field = (name) => page.locator(`[name=${name}]`);
    await field("play_on").check();
    await field("rules").selectOption("official");
    const barred = () =>
      page.locator("input:disabled").evaluateAll((all) => all.map(({ name }) => name));
    assert.deepEqual(await barred(), ["target_score", "draw4_on_draw2", "draw2_on_draw4", "teams"]);
    assert.equal(await field("target_score").inputValue(), "0");
    await field("play_on").uncheck();
    await field("teams").check();
    assert.deepEqual(await field("players").locator(":enabled").allInnerTexts(), [
      "4",
      "6",
      "8",
      "10",
    ]);
    await page.getByLabel("Save these options as").fill("Oma & <Opa>");
    await press(page, "Save");
    await press(page, "Send “Oma & <Opa>” as a link");
    const link = await page.getByLabel("Link to these rules").inputValue();
    await assertAccessible(page);

    await page.evaluate(() => localStorage.clear());
    const other = await open(`${link}&seed=1`);
    await other.reload();
    await press(other, "Save");
    await goTo(other, "");
    await press(other, "Play Uno");
    await other.getByText("With Hoot").waitFor();
    assert.doesNotMatch(JSON.stringify(await context.storageState()), /seed: 1\\/);
  },
);

browserTest(
  "Mau-Mau's lesson leads into a game, which has a hint and a review",
  PHONE,
  async (open) => {
    const page = await open("index.html");
    await press(page, "Play Mau-Mau");
    for (const moves of [
      ["hearts-king"],
      ["spades-7"],
      ["spades-8"],
      ["clubs-jack", "clubs-jack:diamonds!"],
    ]) {
      await click(page, ...moves);
      await press(page, "Continue");
    }
    await click(page, "diamonds-10");
    await press(page, "Start playing");
    await page.getByText("Your turn").waitFor();
    await assertAccessible(page);

    await goTo(
      page,
      "?game=mau-mau&players=2&hand_size=2&deck=hearts-8,clubs-9,hearts-jack,clubs-10,hearts-9",
    );
    await press(page, "Hint");
    await page.getByText(/^Hint: 8 of hearts with “Mau!”/).waitFor();
    await click(page, "hearts-8", "hearts-8!", "hearts-jack", "hearts-jack:spades");
    await press(page, "Review");
    await page.getByText("No clear mistake in 2 moves.").waitFor();
  },
);
