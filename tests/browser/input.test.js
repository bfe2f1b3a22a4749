// A press belongs to the screen that it was aimed at, and nothing that was entered is wiped.

import assert from "node:assert/strict";
import { bot_move, default as init, new_game, play, save } from "spieltisch";
import {
  browserTest,
  click,
  freeze,
  openDrawer,
  PHONE,
  press,
  textOf,
  tick,
  USABLE,
  unoWith,
} from "../support/browser.js";

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};
const focused = (page) =>
  page.evaluate(() => document.activeElement.className || document.activeElement.tagName);

browserTest(
  "a double tap makes one move, and the same cell can be chosen a moment later",
  PHONE,
  async (open) => {
    const page = await open("?game=puan-puan");
    const cell = page.locator("[data-move=a1]");
    const place = await centreOf(cell);
    await freeze(page);
    await page.touchscreen.tap(...place);
    await page.touchscreen.tap(...place);
    assert.deepEqual(
      [await cell.getAttribute("aria-disabled"), await page.locator(".log li").count()],
      ["true", 1],
    );
    await page.touchscreen.tap(...(await centreOf(page.locator("[data-move=c3]"))));
    await page.clock.runFor(500);
    await click(page, "c3");
    await openDrawer(page);
    assert.match(await textOf(page, ".log"), /^1\. Player 1 plays a1.\n2\. .*c3.\n3\. .*c3/);
  },
);

browserTest("a double click on Undo takes back one move", {}, async (open) => {
  const page = await open("?game=puan-puan");
  await click(page, "a1", "b2", "c3");
  await freeze(page);
  await page.getByRole("button", { name: "Undo" }).dblclick();
  assert.equal(await page.locator(".log li").count(), 2);
});

browserTest("a double click on Play makes no move", {}, async (open) => {
  const page = await open("?learn=metamorphosis");
  await press(page, "Skip");
  await page.getByRole("link", { name: "Spieltisch" }).click();
  const play = page.getByRole("button", { name: "Play Metamorphosis" });
  await play.scrollIntoViewIfNeeded();
  await freeze(page);
  await page.mouse.dblclick(...(await centreOf(play)));
  await page.clock.resume();
  await page.locator(USABLE).first().waitFor();
  assert.equal(await page.locator(".log li").count(), 0);
});

for (const key of ["Enter", "Space"]) {
  browserTest(
    `a second ${key} neither picks a colour nor shows the next hand`,
    {},
    async (open) => {
      const page = await open(
        unoWith(["wild red-1 red-2", "blue-1 blue-2 blue-3"], "red-9", "seats=human,human"),
      );
      await press(page, "I am Player 1: show my cards");
      await page.locator(`${USABLE}[data-move=wild]`).focus();
      await freeze(page);
      const twice = async () => {
        await page.keyboard.press(key);
        await page.clock.runFor(100);
        await page.keyboard.press(key);
        await page.clock.runFor(500);
      };
      await twice();
      assert.equal(await page.locator(".question .color").count(), 4);
      await twice();
      assert.equal(await page.locator(".hand button").count(), 0);
      await page.keyboard.press(key);
      assert.equal(await page.locator(".hand button").count(), 3);
    },
  );
}

browserTest(
  "a verdict that was read stays read, and undo warns of cards that were seen",
  {},
  async (open) => {
    const hands = ["wild-draw4 blue-1 blue-2", "green-1 green-2 green-3", "red-1 red-2 red-3"];
    const page = await open(unoWith(hands, "red-9", "seats=human,human,human"));
    await press(page, "I am Player 1: show my cards");
    await click(page, "wild-draw4", "wild-draw4:red");
    await press(page, "I am Player 2: show my cards");
    await click(page, "challenge");
    await press(page, "Continue");
    await press(page, "I am Player 3: show my cards");
    await page.reload();
    assert.match(await textOf(page, ".panel"), /Pass the device to Player 3/);
    await press(page, "Undo");
    await page.getByText("Cards have been seen").waitFor();
    await press(page, "Cancel");
    assert.match(await textOf(page, ".log"), /challenges/);
    await press(page, "Undo");
    await press(page, "Undo anyway");
    assert.match(await textOf(page, ".panel"), /Pass the device to Player 2/);
  },
);

browserTest(
  "a half-typed move outlasts the computer and the language, in the table's words",
  { speed: "normal" },
  async (open) => {
    const page = await open(unoWith(["red-1 wild blue-2", "red-3 green-4 green-5"], "red-9"));
    await page.getByLabel("Type a move").fill("Red 1");
    await page.keyboard.press("Enter");
    await page.keyboard.type("Joker für");
    await tick(page, 1000);
    await page.getByText("plays red 3").first().waitFor();
    await press(page, "Settings");
    await page.getByLabel("Language").selectOption("de");
    await page.getByLabel("Zug eintippen").press("End");
    await page.keyboard.type(" Blau Uno\n");
    await page.locator(".log").getByText("Du legst Joker für Blau. Uno!").waitFor();
  },
);

browserTest(
  "the options form keeps its input, and its error follows the field",
  {},
  async (open) => {
    const page = await open("");
    await page.getByRole("combobox", { name: "Against" }).first().selectOption("easy");
    await page.getByRole("combobox", { name: "Rules" }).first().selectOption("numbers");
    await page.getByRole("link", { name: "More options for Uno" }).click();
    const values = () =>
      Promise.all(
        [
          "[name=rules]",
          "[name=target_score]",
          ".seat-rows select >> nth=1",
          ".seat-rows input",
        ].map((each) => page.locator(each).first().inputValue()),
      );
    assert.deepEqual(await values(), ["numbers", "0", "easy", ""]);
    await page.getByLabel("Target score").fill("200");
    await page.getByLabel("Name for seat 1").fill("Ada");
    await page.locator("[name=rules]").selectOption("official");
    assert.ok(await page.getByLabel("Challenges").isChecked());
    await page.getByLabel("Cards each").selectOption("20");
    await page.locator("[name=players]").selectOption("10");
    assert.match(await textOf(page, ".failure"), /“Cards each” can be at most 10/);
    await page.getByLabel("Cards each").selectOption("5");
    assert.equal(await page.locator(".failure").isVisible(), false);
    await press(page, "Start the game");
    await page.getByText("to 200").waitFor();
    await page.goBack();
    await press(page, "Settings");
    await page.getByLabel("Language").selectOption("de");
    await page.reload();
    assert.deepEqual(await values(), ["official", "200", "easy", "Ada"]);
  },
);

browserTest("the focus stays in the table when its control goes", {}, async (open) => {
  const page = await open("?game=puan-puan&size=9&move_limit=1000");
  const field = page.getByLabel("Type a move");
  const cells = [..."abcdefg"].flatMap((column) => [..."12345678"].map((row) => column + row));
  for (const cell of cells) await field.fill(cell).then(() => field.press("Enter"));
  await page.getByRole("button", { name: "Show earlier moves" }).press("Enter");
  assert.equal(await focused(page), "log");
  await field.fill(cells.at(-1));
  await field.press("Enter");
  assert.equal(await focused(page), "status");
});

browserTest("a threat is put to the one who must break it", { speed: "slow" }, async (open) => {
  const page = await open("");
  await page.getByText("Open a record").click();
  await page
    .getByLabel("Paste a record")
    .fill("> spieltisch 1\n> game: metamorphosis\n> size: 4\n> @bot0: easy\n> moves: a2 swap d3");
  await press(page, "Open");
  await page.locator(USABLE).first().waitFor();
  await page.locator("[data-move=a4]").click();
  assert.match(await textOf(page, ".warning"), /Easy must break it now/);
});

browserTest("a round that ends before one's first move has its score sheet", {}, async (open) => {
  const page = await open(unoWith(["red-1", "blue-skip"], "red-9", "seats=first,human"));
  assert.match(await textOf(page, ".panel"), /wins the round and 20 points/);
});

browserTest("a game at the limit of moves is over", {}, async (open) => {
  await init();
  const game = new_game("uno", { players: 2, target_score: 1_000_000, seed: 1 });
  for (let count = 0; count < 100_000; count++) play(game, bot_move(game, "first"));
  const page = await open("");
  const file = { name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(save(game)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  assert.match(await textOf(page, "[data-outcome=draw]"), /cannot have more moves/);
});

browserTest(
  "a tap counts only for a control that was there when it began",
  PHONE,
  async (open, context) => {
    const page = await open(
      unoWith(["red-1 red-2 red-3", "wild-draw4 blue-2 blue-3"], "red-9", "seats=human,first"),
    );
    await click(page, "red-1");
    const place = await centreOf(page.locator(`${USABLE}[data-move=challenge]`));
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const question = page.locator(".question");
    await question.evaluate((element) => Object.assign(element.style, { display: "none" }));
    await touch("touchStart", { x: place[0], y: place[1] });
    await question.evaluate((element) => element.removeAttribute("style"));
    await touch("touchEnd");
    await click(page, "accept");
    await page.locator(".log").getByText("You draw").waitFor({ state: "attached" });
    assert.doesNotMatch(await page.locator(".log").textContent(), /You challenge/);
  },
);

browserTest("whatever needs an answer gets the focus", { luck: 0 }, async (open) => {
  const page = await open(
    unoWith(["red-1 blue-5 blue-6", "wild-draw4 green-3 green-4"], "red-9", "seats=human,first"),
  );
  await page.locator(`${USABLE}[data-move=red-1]`).press("Enter");
  await page.locator("[data-move=accept]:focus").waitFor();
  await page.reload();
  await page.locator("[data-move=accept]:focus").waitFor();

  const other = await open(
    unoWith(["red-1 green-5", "wild-draw4 green-3"], "red-9", "seats=human,easy"),
  );
  await other.locator(`${USABLE}[data-move=red-1]`).press("Enter");
  await other.locator(".call:focus").press("Enter");
  await other.locator(".catch:focus").press("Enter");
  await other.getByText("You caught Rusty.").waitFor();
  await other.locator("[data-move=accept]:focus").waitFor();
});

browserTest("a catch stays in the news until its victim moves", {}, async (open) => {
  const hands = ["red-1 red-2", "green-1 green-2", "green-3 green-4"];
  const page = await open(
    unoWith(hands, "red-9 blue-5 blue-6 blue-7 blue-8 blue-9", "seats=human,first,first"),
  );
  await click(page, "red-1");
  await tick(page, 4000);
  await page.locator(".status").getByText("Your turn").waitFor();
  assert.match(
    await textOf(page, ".ticker"),
    /^Rusty caught you\. You forgot “Uno!” and draw .*Hoot/,
  );
  await click(page, "draw");
  assert.doesNotMatch(await textOf(page, ".ticker"), /caught|forgot/);
});

browserTest("Undo asks before it reopens a finished game", {}, async (open) => {
  const page = await open("?game=tic-tac-toe");
  await click(page, "a1", "b1", "a2", "b2", "a3");
  await press(page, "Undo");
  await press(page, "Cancel");
  assert.equal(await page.locator("[data-outcome]").count(), 1);
  await press(page, "Undo");
  await press(page, "Undo anyway");
  await page.locator("[data-move=a3][data-piece=empty]").waitFor();
});
