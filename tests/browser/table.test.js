// The table as a game: it fills the screen, things happen on it, and it is easy to get into.

import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  click,
  goTo,
  PHONE,
  press,
  textOf,
  USABLE,
  unoWith,
} from "../support/browser.js";

const SCREENS = [
  [320, 568],
  [390, 844],
  [640, 340],
  [844, 390],
  [768, 1024],
  [1366, 650],
];
const logOf = (page, text) => page.locator(".log").getByText(text).waitFor({ state: "attached" });

/** What is out of view, covered at its middle, too small to touch, or cut. */
function misfits(page) {
  return page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility() && !each.closest("[inert]"),
      );
    const faults = [];
    for (const each of shown(
      "[data-move], [role=status], .controls button, .panel button, .seat",
    )) {
      const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
      const name = each.dataset.move ?? each.className;
      if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
        faults.push(`outside: ${name}`);
      if (!each.matches("button")) continue;
      if (Math.min(width, height) < 23) faults.push(`small: ${name}`);
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!each.contains(hit) && !each.ariaDisabled) faults.push(`covered: ${name}`);
    }
    for (const each of [
      document.documentElement,
      ...shown(".stage, .news:has([data-outcome]), .seat b, .who b"),
    ]) {
      if (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
        faults.push(`overflows: ${each.className}`);
    }
    return faults;
  });
}

browserTest(
  "every game fills every screen, with all that makes a move in view",
  PHONE,
  async (open) => {
    const many = "red-7 red-1 blue-1 ".concat(
      "yellow-1 yellow-2 yellow-3 yellow-4 green-1 green-2 green-3 green-4",
    );
    const scenes = [
      ["?game=uno&rules=official&players=10&seed=2"],
      ["?game=uno&rules=numbers&players=2&hand_size=20&seed=1", ...Array(10).fill("draw")],
      [
        `?game=uno&players=10&hand_size=1&seven_zero=true&rules=numbers&hand_size=2&deck=${many.split(" ")},red-2,red-3,red-4,red-5,red-6,red-8,blue-2,blue-3,blue-4,red-9`,
        "red-7",
      ],
      [unoWith(["wild red-1 red-2", "blue-1 blue-2 blue-3"], "red-9"), "wild"],
      [
        unoWith(
          ["red-1", "blue-1", "blue-2", "blue-3", "blue-4", "blue-5"],
          "red-9",
          "target_score=0",
        ),
        "red-1",
      ],
      ["?game=metamorphosis&size=12", "c3"],
      ["?game=puan-puan&size=9"],
      ["?game=puan-puan", "a1", "a3", "a1"],
      ["?game=tic-tac-toe"],
      ["?learn=metamorphosis", "b3"],
    ];
    const page = await open("");
    await page.locator(".tiles").waitFor();
    for (const [address, ...moves] of scenes) {
      await page.setViewportSize(PHONE.viewport);
      await goTo(page, address);
      await page.locator("[data-move]").first().waitFor();
      await click(page, ...moves);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        assert.deepEqual(await misfits(page), [], `${address} at ${width}×${height}`);
      }
    }
  },
);

browserTest(
  "on a phone the log, typing, rules and sharing are in a drawer",
  PHONE,
  async (open) => {
    const page = await open("?game=tic-tac-toe");
    await click(page, "b2");
    assert.equal(await page.locator(".log").isVisible(), false);
    await press(page, "Moves, rules and more");
    await page.getByLabel("Type a move").fill("a1");
    await page.keyboard.press("Enter");
    // The drawer makes way for the board, and the next Enter leads back into the field.
    await page.locator("[data-move=a1][data-piece=o]").waitFor();
    await page.keyboard.press("Enter");
    assert.equal(await page.locator(":focus").getAttribute("type"), "text");
    await page.locator(".log").getByText("Player 2 plays a1.").waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await click(page, "c3");
  },
);

browserTest("a card is played by a drag upwards, and by no other drag", {}, async (open) => {
  const page = await open(unoWith(["red-1 red-2 red-3", "blue-1 blue-2 blue-3"], "red-9"));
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
  await logOf(page, "You play red 2.");
});

browserTest("each effect shows at the seat that it hits", { speed: "slow" }, async (open) => {
  const others = ["blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2"];
  for (const [moves, expected] of [
    [["red-skip"], ["Rusty skip"]],
    [["red-reverse"], ["Rusty turn"]],
    [["red-draw2"], ["Rusty +2"]],
    [["wild-draw4", "wild-draw4:blue"], ["Rusty +4"]],
    [["wild", "wild:green"], ["Rusty green"]],
  ]) {
    const page = await open(unoWith([`${moves[0]} blue-9`, ...others], "red-9"));
    const seen = await page.evaluateHandle(() => {
      const all = [];
      const note = (badge) =>
        `${badge.closest(".seat").querySelector("b").textContent} ${badge.textContent || [...badge.classList].at(-1)}`;
      const added = (changes) =>
        changes
          .flatMap(({ addedNodes }) => [...addedNodes])
          .filter((node) => node.matches?.(".effect"));
      new MutationObserver((changes) => all.push(...added(changes).map(note))).observe(
        document.body,
        { childList: true, subtree: true },
      );
      return all;
    });
    await click(page, ...moves, `${moves.at(-1)}!`);
    assert.deepEqual((await seen.jsonValue()).slice(0, expected.length + 1), [
      ...expected,
      "You Uno!",
    ]);
    await page.close();
  }
});

browserTest(
  "sound and a buzz come with the game, and a mute is remembered",
  {},
  async (open, context) => {
    await context.addInitScript(() => {
      self.heard = [];
      OscillatorNode.prototype.start = () => heard.push("tone");
      OscillatorNode.prototype.stop = () => {};
      navigator.vibrate = () => heard.push("buzz");
    });
    const heardIn = async (page) => {
      await click(page, "a1");
      await page.locator("button[data-piece=o]").waitFor();
      return page.evaluate(() => [...new Set(heard)]);
    };
    const page = await open("?game=tic-tac-toe&seats=human,easy");
    assert.deepEqual(await heardIn(page), ["tone", "buzz"]);
    await press(page, "Mute");
    assert.deepEqual(await heardIn(await open("?game=tic-tac-toe&seats=human,easy")), []);

    for (const [sound, expected] of [
      ["", []],
      ["sound", ["tone", "buzz"]],
    ]) {
      const embedded = await open("../examples/element/");
      await embedded.evaluate(
        (html) => Object.assign(document.body, { innerHTML: html }) && 0,
        `<spieltisch-game game="tic-tac-toe" seats='["human","easy"]' speed="instant" ${sound}>`,
      );
      assert.deepEqual(await heardIn(embedded), expected);
    }
  },
);

browserTest(
  "a computer that forgets its call can be caught, with or without hurry",
  { luck: 0 },
  async (open, context) => {
    await context.addInitScript(() => {
      localStorage["spieltisch:settings"] = JSON.stringify({
        version: 1,
        speed: "instant",
        calls: "relaxed",
      });
    });
    const address = unoWith(["red-1 blue-1", "red-2 green-2"], "red-9", "seats=easy,human");
    const caught = await open(address);
    await assertAccessible(caught);
    await press(caught, "Catch Biscuit!");
    await logOf(caught, "Biscuit forgot “Uno!” and draws 2 cards.");
    const spared = await open(address);
    await click(spared, "red-2", "red-2!");
    await logOf(spared, "Biscuit plays red 1. Uno!");
    await logOf(spared, "You play red 2. Uno!");
  },
);

browserTest(
  "a drawn card that fits is offered, and the call shows through the drawer",
  PHONE,
  async (open) => {
    const page = await open(unoWith(["blue-1", "green-1"], "red-9 red-3"));
    await click(page, "draw");
    await press(page, "Play it");
    assert.equal(await textOf(page, "[role=status]"), "Call “Uno!”");
    await press(page, "Moves, rules and more");
    await click(page, "red-3!");
    await logOf(page, "You play red 3. Uno!");
    await page.getByRole("link", { name: "Spieltisch" }).click();
    await page.getByRole("link", { name: "Go on with your last game: Uno" }).click();
    await logOf(page, "You play red 3. Uno!");
  },
);

browserTest("the end has the winner, the scores and a rematch", PHONE, async (open) => {
  const page = await open(unoWith(["red-1", "blue-skip"], "red-9", "target_score=0"));
  await click(page, "red-1");
  assert.match(
    await textOf(page, ".ending .panel"),
    /You win!.*Worth\s+Total\s+You\s+–\s+0\s+20\s+Rusty\s+20\s+0$/s,
  );
  await press(page, "Look at the game");
  await page.getByRole("button", { name: "Play again" }).dblclick();
  await page
    .getByText("Your turn")
    .or(page.getByText("to move"))
    .or(page.locator(".ending .panel"))
    .first()
    .waitFor();
  await page.goBack();
  await page.locator(".ending .panel").getByText("You win!").waitFor();
});

browserTest("the tile remembers its rules, and a family's own", {}, async (open) => {
  const page = await open("");
  const rules = (tab) => tab.getByRole("combobox", { name: "Rules" }).first();
  await rules(page).waitFor();
  assert.deepEqual(await rules(page).locator("option").allInnerTexts(), [
    "Without wilds",
    "Numbers only",
    "Classic: one round",
    "Classic: to 500 points",
  ]);
  await rules(page).selectOption({ label: "Classic: to 500 points" });
  const later = await open("");
  await later.getByRole("link", { name: "More options for Uno" }).click();
  await later.getByRole("spinbutton", { name: "Target score" }).fill("200");
  await later.getByLabel("Save these options as").fill("<Oma>");
  await press(later, "Save");
  await press(later, "Save");
  const next = await open("");
  assert.deepEqual(
    [await rules(next).inputValue(), await rules(next).locator("option").count()],
    ["house.<Oma>", 5],
  );
  await press(next, "Play Uno");
  await next.getByText("Round 1 · to 200").waitFor();
  await press(later, "Delete <Oma>");
  assert.equal(await rules(await open("")).inputValue(), "actions");
});

browserTest(
  "friends sit down at one device or at several, without undo if they like",
  PHONE,
  async (open) => {
    const page = await open("");
    await page.getByRole("link", { name: "Uno with friends" }).click();
    await page.getByLabel("How many people").selectOption("3");
    await page.getByLabel("And computers").selectOption("1");
    await page.getByLabel("Your name").fill("Ada");
    await page.getByLabel("Name 2").fill("Kim");
    await page.getByLabel("Allow undo").uncheck();
    await assertAccessible(page);
    await press(page, "Start the game");
    await press(page, "I am Ada: show my cards");
    await click(page, "draw");
    await page.reload();
    await page.locator(".seat").first().waitFor();
    assert.deepEqual(await page.locator(".seat b").allInnerTexts(), [
      "Kim",
      "Player 3",
      "Bruno",
      "Ada",
    ]);
    assert.deepEqual(await page.locator(".controls button:visible").allInnerTexts(), [
      "Hint",
      "",
      "",
    ]);
    await page.goBack();
    await page.getByRole("link", { name: "More options" }).click();
    await page.locator(".seat-rows").waitFor();
    assert.deepEqual(
      await page.locator(".seat-rows input").evaluateAll((all) => all.map(({ value }) => value)),
      ["Ada", "Kim", "", ""],
    );
    await page.goBack();
    await page.getByLabel("On several devices").check();
    await page.getByLabel("Your name").fill("Ada");
    await press(page, "Open the room");
    assert.match(await textOf(page, ".lobby"), /1\. Ada/);
  },
);

browserTest("a newcomer is shown the rule once, and may skip it", PHONE, async (open) => {
  const page = await open("");
  await page.locator("select[name=size]").first().selectOption("5");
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
  await page.locator(":not(.threatened) > .chain").first().waitFor();
  await page.reload();
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("de");
  await page.getByText("Schritt 4 von 4").waitFor();
  await page.getByLabel("Sprache").selectOption("en");
  await page.getByLabel("Language").press("Escape");
  await press(page, "Start playing");
  await page.locator(".player").getByText("Easy").waitFor();
  const again = await open("");
  await press(again, "Play Metamorphosis");
  await again.getByRole("status").getByText("to move").waitFor();
});
