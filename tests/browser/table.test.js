// What is round a game: effects, sound, the end, the review, and the ways into it.

import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  click,
  openDrawer,
  PHONE,
  press,
  textOf,
  tick,
  USABLE,
  unoWith,
} from "../support/browser.js";
import {
  forgetCalls,
  logOf,
  playOut,
  reviewed,
  showScreen,
  soundsOfMove,
  tableTest,
  testsOnOnePage,
} from "../support/table.js";

const onDesktop = testsOnOnePage("on a desktop", {});
const onPhone = testsOnOnePage("on a phone", PHONE);

onPhone("the log, typing, rules and sharing are in a drawer", async (show) => {
  const page = await show("?game=tic-tac-toe");
  await click(page, "b2");
  assert.equal(await page.locator(".log").isVisible(), false);
  await press(page, "Moves, rules and more");
  await press(page, "Type a move");
  for (const [cell, piece] of Object.entries({ a1: "o", a2: "x" })) {
    await page.keyboard.type(`${cell}\n`);
    // The board stays in view, and the field keeps the focus.
    await page.locator(`[data-move=${cell}][data-piece=${piece}]`).waitFor();
  }
  await assertAccessible(page);
  await press(page, "Close");
  await page.keyboard.press("Enter");
  await page.locator(".log").getByText("Player 2 plays a1.").waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await click(page, "c3");
});

onPhone(
  "a drawn card that fits is offered, and the call shows through the drawer",
  async (show) => {
    const page = await show(unoWith(["blue-1", "green-1"], "red-9 red-3"));
    await click(page, "draw");
    await press(page, "Play it");
    assert.equal(await textOf(page, "[role=status]"), "Call “Uno!”");
    await press(page, "Moves, rules and more");
    await click(page, "red-3!");
    assert.match(await logOf(page), /You play red 3\. Uno!/);
    await page.getByRole("link", { name: "Spieltisch" }).click();
    await page.getByRole("link", { name: "Go on with Uno" }).click();
    assert.match(await logOf(page), /You play red 3\. Uno!/);
  },
);

onPhone("the end has the winner, the scores and a rematch", async (show) => {
  const page = await show(unoWith(["red-1", "blue-skip"], "red-9", "target_score=0"));
  await click(page, "red-1");
  assert.match(
    await textOf(page, ".finale"),
    /^1\s+20\s+points\s+2\s+Player\s+Cards left\s+Worth\s+Rusty\s+20\s+Look/,
  );
  await press(page, "Look at the game");
  await page.getByRole("button", { name: "Play again" }).dblclick();
  await page.locator(".status:not([data-outcome])").waitFor();
  await page.goBack();
  await page.locator(".finale").getByRole("img", { name: "Place 1: You" }).waitFor();
});

onDesktop("a card is played by a drag upwards, and by no other drag", async (show) => {
  const page = await show(unoWith(["red-1 red-2 red-3", "blue-1 blue-2 blue-3"], "red-9"));
  const { x, y } = await page.locator(`${USABLE}[data-move=red-2]`).boundingBox();
  for (const [right, up, count] of [
    [90, 10, 3],
    [20, 150, 2],
  ]) {
    await page.mouse.move(x + 20, y + 30);
    await page.mouse.down();
    await page.mouse.move(x + 20 + right, y + 30 - up, { steps: 4 });
    await page.mouse.up();
    assert.equal(await page.locator(".hand button").count(), count);
  }
  assert.match(await logOf(page), /You play red 2\.$/);
});

onDesktop("each effect shows at the seat that it hits", async (show) => {
  const others = ["blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2"];
  const page = await show("");
  const effects = () =>
    page.locator(".effect").evaluateAll((badges) =>
      badges.map((badge) => {
        const name = badge.closest(".seat").querySelector(".name").textContent;
        return `${name} ${badge.textContent || [...badge.classList].at(-1)}`;
      }),
    );
  for (const [moves, expected] of [
    [["red-skip"], "Rusty skip"],
    [["red-reverse"], "Rusty turn"],
    [["red-draw2"], "Rusty +2"],
    [["wild-draw4", "wild-draw4:blue"], "Rusty +4"],
    [["wild", "wild:green"], "Rusty green"],
  ]) {
    await show(unoWith([`${moves[0]} blue-9`, ...others], "red-9"));
    await click(page, ...moves);
    assert.deepEqual(await effects(), [expected]);
    await tick(page, 1600);
    assert.deepEqual(await effects(), []);
    await click(page, `${moves.at(-1)}!`);
    assert.deepEqual(await effects(), ["You Uno!"]);
  }
});

onDesktop("sound and a buzz come with the game, and a mute is remembered", async (show) => {
  const page = await show("?game=tic-tac-toe&seats=human,easy");
  assert.deepEqual(await soundsOfMove(page), ["tone", "buzz"]);
  await press(page, "Mute");
  await show("?game=tic-tac-toe&seats=human,easy");
  await page.reload();
  assert.deepEqual(await soundsOfMove(page), []);
});

onDesktop("a computer that forgets its call can be caught, with or without hurry", async (show) => {
  const address = unoWith(["red-1 blue-1", "red-2 green-2"], "red-9", "seats=easy,human");
  const page = await show(address);
  await forgetCalls(page);
  await press(page, "Settings");
  await page.getByLabel("Calling your last card").selectOption("relaxed");
  await page.keyboard.press("Escape");
  await tick(page, 60_000);
  await assertAccessible(page);
  await press(page, "Catch Biscuit!");
  assert.match(await logOf(page), /Biscuit forgot “Uno!” and draws 2 cards\./);
  await show(address);
  await tick(page, 1000);
  await click(page, "red-2", "red-2!");
  assert.match(await logOf(page), /Biscuit plays red 1\. Uno!.*You play red 2\. Uno!/);
});

onDesktop("the tile remembers its rules, and a family's own", async (show) => {
  const page = await show("");
  const rules = page.getByRole("group", { name: "Rules" });
  const chosen = () => rules.locator(":checked").inputValue();
  const offered = () => rules.locator("label > span:last-child").allInnerTexts();
  const usual = ["Without wilds", "Numbers only", "Classic", "Classic to 500"];
  assert.deepEqual(await offered(), usual);
  await choose(page, "Rules", "Classic to 500");
  await page.reload();
  await page.getByRole("link", { name: "More options for Uno" }).click();
  await page.getByText("Winning", { exact: true }).click();
  await page.getByRole("spinbutton", { name: "Target score" }).fill("200");
  await page.getByLabel("Save these options as").fill("<Oma>");
  await press(page, "Save");
  await press(page, "Save");
  await show("");
  assert.deepEqual([await chosen(), await offered()], ["house.<Oma>", [...usual, "<Oma>"]]);
  await press(page, "Play Uno");
  await page.getByText("Round 1 · to 200").waitFor();
  await show("?setup=uno");
  await press(page, "Delete <Oma>");
  await show("");
  assert.equal(await chosen(), "actions");
});

onPhone("friends sit down at one device or at several, without undo if they like", async (show) => {
  const page = await show("");
  await page.getByRole("link", { name: "On this device" }).click();
  await choose(page, "How many people", "3");
  await choose(page, "And computers", "1");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Name 2").fill("Kim");
  await page.getByText("Undo and hints").click();
  await page.getByLabel("Allow undo").uncheck();
  await assertAccessible(page);
  await press(page, "Start the game");
  await press(page, "I am Ada: show my cards");
  await click(page, "draw");
  await page.reload();
  await page.locator(".seat").first().waitFor();
  assert.deepEqual(await page.locator(".seat .name").allInnerTexts(), [
    "Kim",
    "Player 3",
    "Bruno",
    "Ada",
  ]);
  assert.deepEqual(await page.locator(".controls button:visible").allInnerTexts(), ["Hint", ""]);
  await page.goBack();
  await page.getByRole("link", { name: "More options" }).click();
  await page.locator(".seat-rows").waitFor();
  assert.deepEqual(
    await page.locator(".seat-rows input").evaluateAll((all) => all.map(({ value }) => value)),
    ["Ada", "Kim", "", ""],
  );
  await page.goBack();
  await page.goBack();
  await page.getByRole("link", { name: "In a room" }).click();
  await page.getByLabel("Your name").fill("Ada");
  await press(page, "Open the room");
  assert.match(await textOf(page, ".lobby"), /Ada/);
});

onPhone("a newcomer is shown the rule once, and may skip it", async (show) => {
  const page = await show("?choose=puan-puan");
  await choose(page, "Board size", "5 × 5");
  await press(page, "Play Puan-Puan");
  await page.locator("[data-move=c3]").click({ force: true });
  await page.getByText("It is the marked cell.").waitFor();
  await assertAccessible(page);
  for (const move of ["a1", "a1", "b2"]) {
    await click(page, move);
    await press(page, "Continue");
  }
  await click(page, "a1");
  await page.getByText("after move 1, turned by 90°").waitFor();
  await press(page, "Start playing");
  await click(page, "e5");
  await page.goBack();
  await press(page, "Play Metamorphosis");
  for (const move of ["b3", "b2", "d3"]) {
    await click(page, move);
    await press(page, "Continue");
  }
  await click(page, "d3");
  await tick(page, 2000);
  await page.locator(":not(.threatened) > .chain").first().waitFor();
  await page.reload();
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("de");
  await page.getByText("Schritt 4 von 4").waitFor();
  await page.getByLabel("Sprache").selectOption("en");
  await page.getByLabel("Language").press("Escape");
  await press(page, "Start playing");
  await page.locator(".player").getByText("Easy").waitFor();
  await show("");
  await press(page, "Play Metamorphosis");
  // The same opponent as after the lesson, and as the tile says.
  await page.locator(".player").getByText("Easy").waitFor();
});

const hands = ["red-1 red-2 wild", "red-3 red-4 red-5"];
const LOST = unoWith(
  hands,
  "red-9 blue-7 blue-8 green-6",
  "target_score=0&uno_call=false&play_drawn=false",
);

onDesktop(
  "a board game is reviewed by keyboard, and the better move starts a game of its own",
  async (show) => {
    const page = await show("?game=tic-tac-toe");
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
      await textOf(page, ".news .spoken"),
      "c3 was a mistake. a3 stops the other side from winning with its next move.",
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

tableTest(
  "on a phone a round of Uno has a chart, luck apart from play, and all hands",
  { ...PHONE, workers: true },
  async (open) => {
    const page = await open(LOST);
    for (let turn = 0; turn < 3; turn++) {
      await click(page, "draw");
      await tick(page, 1000);
    }
    await page.locator(".finale").waitFor();
    await Promise.all([page.waitForEvent("worker"), press(page, "Review")]);
    assert.match(await reviewed(page), /^[23] mistakes in 3 moves:$/);
    assert.match(await textOf(page, ".story"), /^You lost\.\s+.+ cost the most\./);
    assert.match(await textOf(page, ".account"), /Mistakes\s+A big setback/);
    await page.getByText("Every move", { exact: true }).click();
    await assertAccessible(page);

    await page.getByRole("button", { name: /^Move 1:/ }).click();
    assert.match(
      await textOf(page, ".news .spoken"),
      /^Drawing a card was a mistake\. Red [12] fits and gets rid/,
    );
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
    // From here on the computer thinks on the page, so that no move comes between two clicks.
    await page.addInitScript("delete self.Worker");
    await page.reload();
    await playOut(page);
    assert.equal(await page.locator(".notice").count(), 0);
    await showScreen(page, "");
    assert.equal(await textOf(page, ".results small"), "0 won · 0 drawn · 1 lost");
  },
);

tableTest("it speaks German, and a hint has its reason", { locale: "de" }, async (open) => {
  const page = await open("?game=puan-puan");
  await click(page, "a1", "a3");
  await press(page, "Tipp");
  await page.locator(".hinted").waitFor();
  assert.match(await textOf(page, ".bubble"), /^\w\d [^.%]+\.$/);
  await click(page, "a1");
  await press(page, "Analyse");
  assert.match(await reviewed(page), /Fehler in 2 Zügen/);
  await page.getByRole("button", { name: /^Zug 3:/ }).click();
  assert.match(await textOf(page, ".bubble"), /a1 .*Zug 1.*um 90° gedreht/);

  await press(page, "Einstellungen");
  await page.getByLabel("Sprache").selectOption("en");
  assert.match(await reviewed(page), /mistakes? in 2 moves/);
  assert.equal(await textOf(page, ".status"), "Before move 3");
});
