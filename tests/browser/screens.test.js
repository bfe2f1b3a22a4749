// What the home page, the table and the end promise at a glance.

import assert from "node:assert/strict";
import { deferred } from "../../www/common/waiting.js";
import { choose, click, PHONE, press, textOf, tick, unoWith } from "../support/browser.js";
import { handOf, holdPresses, logOf, tableTest, testsOnOnePage } from "../support/table.js";

const onDesktop = testsOnOnePage("on a desktop", {});
const onPhone = testsOnOnePage("on a phone", PHONE);

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });

onPhone(
  "one tap starts a game against the computer shown, which then comes first",
  async (show) => {
    const page = await show("");
    assert.equal(await page.locator("main select:visible").count(), 0);
    assert.ok(await page.getByRole("radio", { name: "Without wilds" }).isChecked());
    // An earlier release could store this, and a person is no longer chosen there.
    await page.evaluate(() => {
      localStorage["spieltisch:settings"] = '{"version":1,"against.tic-tac-toe":"human"}';
    });
    await show("");
    await page.getByRole("link", { name: "Tic-tac-toe: Easy" }).waitFor();
    await press(page, "Play Tic-tac-toe");
    await click(page, "b2");
    await page.locator(".player").getByText("Easy").waitFor();
    // A game that ends later does not hide it.
    await show(unoWith(["red-1", "blue-1"], "red-9", "target_score=0"));
    await click(page, "red-1");
    await show("");
    assert.match(await textOf(page, "main a"), /^Go on with Tic-tac-toe\s+You, Easy$/);
  },
);

onPhone("the options open on the favourite rules, and Start stays in view", async (show) => {
  const page = await show("?setup=uno");
  const start = page.getByRole("button", { name: "Start the game" });
  assert.ok(await isInView(page.getByRole("checkbox", { name: /^Stacking/ })));
  assert.ok(await page.getByLabel("Forced play").isHidden());
  assert.ok(await isInView(start));
  await page.getByLabel("Name for seat 1").focus();
  assert.ok(await isInView(start));
  await show("?setup=uno&house=Ours&forced_play=true");
  assert.ok(await page.getByLabel("Forced play").isVisible());
});

onPhone("a game by links begins on the home page, with a side, and without cards", async (show) => {
  const page = await show("");
  await page.getByRole("link", { name: "By links" }).click();
  assert.equal(await page.getByRole("radio", { name: "Uno" }).count(), 0);
  await page.getByLabel("Your name").fill("Ada");
  await choose(page, "Game", "Tic-tac-toe");
  await press(page, "Start the game");
  await click(page, "b2");
  assert.equal(await page.locator(".cell[data-move]:not([aria-disabled])").count(), 0);
  await page.getByText("You are Ada in this game.").waitFor();
  await press(page, "Send a link");
  assert.match(await page.getByLabel("Link to this game").inputValue(), /#game=/);
  await page.evaluate(() => {
    navigator.share = async ({ url }) => {
      document.title = url;
    };
  });
  await press(page, "Moves, rules and more");
  await press(page, "Send a link");
  await page.waitForFunction(() => document.title.includes("#game=") && delete navigator.share);
  assert.ok(await page.locator(".grid").isVisible());
  await (await show("?links=uno")).getByText("cannot be played by links").waitFor();
});

onPhone("the turn and the direction show without words", async (show) => {
  const hands = ["red-reverse red-1 red-2", "blue-1 blue-2 blue-3", "red-3 red-4 red-5"];
  const page = await show(unoWith(hands, "red-9"));
  const look = () =>
    page.evaluate(() => [
      getComputedStyle(document.querySelector(".felt"), "::before").opacity,
      document.querySelector(".seat[aria-current] .name").textContent,
      getComputedStyle(document.querySelector(".direction")).scale,
    ]);
  assert.deepEqual(await look(), ["1", "You", "none"]);
  await click(page, "red-reverse");
  assert.deepEqual(await look(), ["0", "Hoot", "1 -1"]);
});

onPhone("a question says what it asks, and a hint stands beside its move", async (show) => {
  const hands = ["red-7 blue-1 blue-2", "green-1 green-2 green-3", "red-3 red-4 red-5"];
  const page = await show(unoWith(hands, "red-9", "seven_zero=true"));
  await press(page, "Hint");
  const bubble = await page.locator(".bubble").boundingBox();
  const marked = await page.locator(".hinted").boundingBox();
  assert.match(await textOf(page, ".bubble"), /^[^.]+\.$/);
  assert.ok(Math.abs(marked.y - bubble.y - bubble.height) < 50, "it is near");
  assert.equal(await page.locator(".tabletop .seat:visible").count(), 2);
  await click(page, "red-7");
  assert.match(await textOf(page, ".question"), /^Swap hands with whom\?\s+Rusty\s+3 cards\s+Hoot/);
});

onPhone("the keyboard's ring is on a card that lies in front of its neighbours", async (show) => {
  const page = await show(
    unoWith(["blue-1 red-1 red-2 red-3", "green-1 green-2 green-3 green-4"], "red-9"),
  );
  await page.locator(".pile").press("Tab");
  const ring = await page.locator(":focus").evaluate((button) => {
    const { outlineColor, boxShadow } = getComputedStyle(button.firstChild);
    return [
      button.dataset.move,
      getComputedStyle(button).zIndex,
      outlineColor,
      boxShadow !== "none",
    ];
  });
  assert.deepEqual(ring, ["red-1", "2", "rgb(255, 255, 255)", true]);
});

onPhone("a verdict names the colour on which the +4 was played", async (show) => {
  const hands = ["red-1 blue-5 blue-6", "wild-draw4 green-3 green-4"];
  const page = await show(unoWith(hands, "yellow-1"));
  await click(page, "red-1");
  await tick(page, 1000);
  assert.equal(await textOf(page, ".asked"), "Did Rusty still have red?");
  await click(page, "challenge");
  assert.match(await textOf(page, ".panel"), /^No bluff: Rusty had no red card\./);
});

onPhone("a handover hides the hand and nothing else, whoever takes the device", async (show) => {
  const hands = ["red-5 red-1 red-2", "blue-1 blue-2 blue-3", "green-1 green-2 green-3"];
  const page = await show(unoWith(hands, "red-9", "jump_in=true&seats=human,human,human"));
  await press(page, "I am Player 1: show my cards");
  await click(page, "red-5");
  await page.locator(".pile").click({ force: true });
  assert.equal(await textOf(page, ".refusal"), "Pass the device to Player 2.");
  for (const part of await page.locator(".seat, .discards, .in-force").all())
    assert.ok(await isInView(part));

  await press(page, "I am Player 2: show my cards");
  await press(page, "Jump in");
  assert.deepEqual(await handOf(page), []);
  await press(page, "Player 3");
  await page.getByText("Player 3 does not have the very same card.").waitFor();
  assert.deepEqual(await handOf(page), []);

  await press(page, "I am Player 2: show my cards");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  assert.deepEqual(await handOf(page), []);
});

onPhone("a refused jump says why until the next move", async (show) => {
  const hands = ["wild wild red-1", "blue-1 blue-2 blue-3", "green-1 green-2 green-3"];
  const page = await show(unoWith(hands, "red-9", "jump_in=true"));
  await click(page, "wild", "wild:blue");
  await holdPresses(page);
  await page.locator(".hand [data-move=wild]").click({ force: true });
  await tick(page, 1000);
  assert.equal(await textOf(page, ".refusal"), "Nobody can jump in on a Wild.");
  await tick(page, 1000);
  assert.deepEqual(
    [await textOf(page, ".refusal"), await textOf(page, ".ticker")],
    ["", "Rusty plays blue 1."],
  );
});

for (const [device, test] of Object.entries({ phone: onPhone, desktop: onDesktop })) {
  test(`the end on a ${device} names the winner once`, async (show) => {
    const page = await show(
      unoWith(["blue-1", "red-2", "green-3"], "red-9 blue-5", "target_score=0&play_drawn=false"),
    );
    await click(page, "draw");
    await tick(page, 1000);
    await page.locator(".podium").waitFor();
    const seen = await page
      .locator(".status, .finale, .side:visible, .ticker:visible")
      .allInnerTexts();
    assert.deepEqual(seen.join(" ").match(/Rusty/g), ["Rusty"]);
    assert.deepEqual(await page.locator(".table .main:visible").allInnerTexts(), ["Play again"]);
  });
}

onPhone("whoever is out skips to the end, and no time passes", async (show) => {
  const hands = ["red-1", "blue-1", "green-3", "yellow-4"];
  const seats = "seats=human,easy,medium,expert";
  const page = await show(unoWith(hands, "red-9", `play_on=true&target_score=0&${seats}`));
  assert.ok(await page.getByText("Skip to the end").isHidden());
  await click(page, "red-1");
  await press(page, "Skip to the end");
  await tick(page, 0);
  await page.getByRole("img", { name: "Place 1: You" }).waitFor();
  assert.match(await logOf(page), /You win!/);
});

tableTest(
  "a tap before the table has arrived starts one game, or says why not",
  {},
  async (open, context) => {
    const { promise: released, resolve: release } = deferred();
    await context.route("**/screens-*.js", (route) => released.then(() => route.continue()));
    const page = await open("");
    await press(page, "Play Uno");
    await press(page, "Play Tic-tac-toe");
    release();
    await page.locator(".hand button").first().waitFor();
    await page.goBack();
    await page.locator(".tiles").waitFor();

    await context.route("**/screens-*.js", (route) => route.abort());
    await page.reload();
    await press(page, "Play Uno");
    await page.getByText("could not be fetched").waitFor();
  },
);

tableTest("the points are counted up", { reducedMotion: "no-preference" }, async (open) => {
  const page = await open(unoWith(["red-1", "wild"], "red-9", "target_score=0"));
  await page.evaluate(() => {
    performance.now = () => self.time ?? 0;
  });
  await click(page, "red-1");
  for (const [time, points] of [
    [0, "0"],
    [1550, "25"],
    [9000, "50"],
  ]) {
    await page.evaluate(`self.time = ${time}`);
    await page.locator(".podium .counter").getByText(points, { exact: true }).waitFor();
  }
});

tableTest(
  "a language is fetched when it is used, and only then",
  { locale: "es" },
  async (open, context) => {
    const fetched = [];
    context.on("request", (request) =>
      fetched.push(/\/(de|es|fr)\b[^/]*\.js/.exec(request.url())?.[1]),
    );
    const page = await open(unoWith(["red-1 red-2 red-3", "blue-1 blue-2 blue-3"], "red-9"));
    await page.locator(".move-field input").fill("1 rojo");
    await page.keyboard.press("Enter");
    await page.locator(".log").getByText("1 rojo").waitFor();
    assert.deepEqual(fetched.filter(Boolean), ["es"]);

    await context.route(/\/de\b[^/]*\.js/, (route) => route.abort());
    await page.locator(".masthead button").click();
    await page.locator("#setting-language").selectOption("fr");
    await page.locator(".log").getByText("1 rouge").waitFor();
    await page.locator("#setting-language").selectOption("de");
    await page.locator(".notice").waitFor();
    await page.locator(".table[lang=fr]").waitFor();
  },
);
