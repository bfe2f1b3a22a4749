// The games and their house rules, as a person meets them.

import assert from "node:assert/strict";
import { filesOf } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import {
  assertAccessible,
  choose,
  click,
  host,
  openDrawer,
  PHONE,
  press,
  site,
  textOf,
  tick,
  unoWith,
} from "../support/browser.js";
import { quickSite } from "../support/quick-site.js";
import { handOf, logOf, playOut, showScreen, tableTest, testsOnOnePage } from "../support/table.js";

const onDesktop = testsOnOnePage("on a desktop", {});
const onPhone = testsOnOnePage("on a phone", PHONE);

tableTest(
  "every game is played to its end by clicks",
  { reducedMotion: "no-preference" },
  async (open) => {
    const page = await open("");
    await page.locator(".tiles").waitFor();
    for (const query of [
      "uno&players=3&hand_size=2&seed=3",
      "uno&rules=official&target_score=0&hand_size=2&seed=5",
      "mau-mau&players=2&hand_size=2&seed=1",
      "puan-puan&size=4",
      "metamorphosis&size=4",
      "tic-tac-toe",
    ]) {
      await showScreen(page, `?game=${query}`);
      assert.match(await playOut(page), /^(\d|draw)$/, query);
      assert.match(await page.getByRole("status").textContent(), /(wins?|draw)[.!] .+\./, query);
    }
  },
);

onDesktop(
  "a few taps lead a newcomer from the home page to a move, on a board of the chosen size",
  async (show) => {
    const page = await show("");
    await page.getByRole("link", { name: "Rules and opponent for Puan-Puan" }).click();
    await choose(page, "Board size", "5 × 5");
    await press(page, "Play Puan-Puan");
    await press(page, "Skip");
    await click(page, "e5");
    assert.equal(await textOf(page, ".ticker"), "You play e5.");
    await tick(page, 1000);
    assert.match(await textOf(page, ".ticker"), /^Easy plays \w\d\.$/);
  },
);

onDesktop("a refused move says why, in either language", async (show) => {
  const page = await show(unoWith(["blue-2 red-1", "green-1 green-2"], "red-9"));
  await page.locator("[data-move=blue-2]").click({ force: true });
  assert.match(await textOf(page, "[role=alert]"), /does not fit. Play red,/);
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("de");
  await page.getByLabel("Zug eintippen").fill("lila-1");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("„lila-1“ ist kein Zug").waitFor();
  assert.match(await textOf(page, ".log"), /Runde 1 beginnt mit Rot 9/);
});

onDesktop(
  "a wild asks for its colour and then the call; a missed call costs two cards, reload or not",
  async (show) => {
    const page = await show(unoWith(["wild blue-2", "green-1 green-2"], "red-9 red-3"));
    await click(page, "wild", "wild:blue", "wild:blue!");
    await tick(page, 2000);
    assert.equal(await textOf(page, "[role=status]"), "Your turn");
    assert.match(await textOf(page, ".log"), /You play Wild for blue. Uno!/);
    await press(page, "Undo");
    assert.deepEqual(await handOf(page), ["wild", "blue-2"]);
    await click(page, "wild", "wild:blue");
    await page.reload();
    await page.getByRole("img", { name: "Top card: Wild" }).waitFor();
    assert.deepEqual(await handOf(page), ["blue-2"]);
    await tick(page, 3500);
    await page.locator(".log").getByText("You forgot “Uno!”").waitFor();
  },
);

onDesktop("a 7 asks for a seat, and a lone pass is made by itself", async (show) => {
  const hands = ["red-7 blue-1 blue-2", "green-1 green-2 green-3", "yellow-1 yellow-2 yellow-3"];
  const page = await show(unoWith(hands, "red-9 blue-3 blue-4 blue-5", "seven_zero=true"));
  await click(page, "red-7", "red-7:2");
  await tick(page, 4000);
  await click(page, "draw");
  assert.equal(await page.locator("[data-move=pass]").count(), 0);
  await tick(page, 1000);
  assert.match(await logOf(page), /You pass\.$/);
  assert.deepEqual((await handOf(page)).slice(0, 4), [
    "yellow-1",
    "yellow-2",
    "yellow-3",
    "blue-5",
  ]);
});

onDesktop(
  "several people keep their hands private, and only the challenger sees the verdict",
  async (show) => {
    const page = await show(
      unoWith(["wild-draw4 red-1 blue-2", "green-1 green-2 green-3"], "red-9", "seats=human,human"),
    );
    await page.getByText("Pass the device to Player 1.").waitFor();
    assert.deepEqual(await handOf(page), []);
    await press(page, "I am Player 1: show my cards");
    await click(page, "wild-draw4", "wild-draw4:blue");
    assert.deepEqual(await handOf(page), []);
    await press(page, "I am Player 2: show my cards");
    await click(page, "challenge");
    await page.getByRole("img", { name: "red 1, blue 2" }).waitFor();
    assert.match(await textOf(page, ".panel"), /A bluff! Player 1 still had red\./);
    assert.doesNotMatch(await textOf(page, ".log"), /red 1/);

    await page.reload();
    await page.getByText("Pass the device to Player 2.").waitFor();
    assert.equal(await page.getByRole("img", { name: "red 1, blue 2" }).count(), 0);
    await press(page, "I am Player 2: show my cards");
    await page.getByRole("img", { name: "red 1, blue 2" }).waitFor();
  },
);

onDesktop("the score sheet between rounds shows the hands that were counted", async (show) => {
  const page = await show(unoWith(["red-1", "blue-skip"], "red-9"));
  await click(page, "red-1");
  assert.match(await textOf(page, ".panel"), /You win the round and 20 points/);
  await page.getByRole("img", { name: "blue skip" }).first().waitFor();
  await press(page, "Continue");
  await page.getByText("Round 2 · to 500").waitFor();
});

onDesktop(
  "Puan-Puan marks losing cells only when asked, and shows the repeated position",
  async (show) => {
    const page = await show("?game=puan-puan");
    await click(page, "a1", "a3");
    assert.equal(await page.locator(".losing").count(), 0);
    await page.getByLabel("Training aid").check();
    assert.equal(await page.locator(".losing").count(), 2);
    await click(page, "a1");
    await page.getByText("after move 1, turned by 90°").waitFor();
    await press(page, "To the start");
    await press(page, "One move on");
    assert.equal(await textOf(page, "[role=status]"), "Move 1 of 3");
    assert.equal(await page.locator("button[data-piece=stone]").count(), 1);
  },
);

onDesktop("Metamorphosis shows the swap, a threat and the winning chain", async (show) => {
  const page = await show("?game=metamorphosis&size=4");
  await click(page, "a2", "swap", "d3", "a4");
  await page.getByText("Break it now").waitFor();
  assert.ok((await page.locator(".threatened .chain").count()) >= 4);
  await playOut(page);
  assert.ok((await page.locator(":not(.threatened) > .chain").count()) >= 4);
});

onDesktop(
  "no hand shows behind a score sheet or through a held key, and a reload keeps the sheet",
  async (show) => {
    const page = await show(
      unoWith(
        ["red-1 blue-1", "red-2 red-3"],
        "red-9",
        "seats=human,human&uno_call=false&play_drawn=false",
      ),
    );
    await press(page, "I am Player 1: show my cards");
    await page.getByLabel("Type a move").fill("blue-1");
    await page.locator("[data-move=red-1]").focus();
    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.deepEqual(
      [await handOf(page), await page.getByLabel("Type a move").inputValue()],
      [[], ""],
    );
    for (const [player, move] of [
      [2, "red-2"],
      [1, "draw"],
      [2, "red-3"],
    ]) {
      await press(page, `I am Player ${player}: show my cards`);
      await click(page, move);
    }
    assert.deepEqual(await handOf(page), []);
    await page.reload();
    assert.match(await textOf(page, ".panel"), /Player 2 wins the round/);
  },
);

onDesktop("a double click plays one card, and Escape goes back to the wild", async (show) => {
  const page = await show(
    unoWith(["red-skip red-1 red-2 wild", "blue-1 blue-2 blue-3 blue-4"], "red-9"),
  );
  await page.locator("[data-move=red-skip]").dblclick({ position: { x: 60, y: 30 } });
  await click(page, "wild");
  await page.keyboard.press("Escape");
  assert.deepEqual(await handOf(page), ["red-1", "red-2", "wild"]);
  assert.equal(await page.locator(":focus").getAttribute("data-move"), "wild");
});

onDesktop("the replay's buttons stay where they are", async (show) => {
  const page = await show("?game=puan-puan");
  await click(page, "a1", "a3", "a1");
  const back = page.getByRole("button", { name: "One move back" });
  for (const viewport of [page.viewportSize(), PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await press(page, "To the end");
    const before = await back.boundingBox();
    await back.click();
    await page.getByText("Move 2 of 3").waitFor();
    assert.deepEqual(await back.boundingBox(), before);
  }
});

tableTest(
  "a hint comes from a worker, and undo cancels a thinking computer",
  { workers: true },
  async (open) => {
    const page = await open("?game=tic-tac-toe&seats=human,expert");
    await press(page, "Hint");
    await page.locator(".hinted").waitFor();
    assert.equal(page.workers().length, 1);
    await click(page, "a1");
    await press(page, "Undo");
    await tick(page, 60_000);
    assert.equal(await page.locator("[data-piece=empty]").count(), 9);
  },
);

onDesktop("a name stays text", async (show) => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await show("?setup=tic-tac-toe");
  await page.getByLabel("Name for seat 1").fill(name);
  await press(page, "Start the game");
  await playOut(page);
  assert.ok((await textOf(page, ".log")).includes(name));
  await page.getByRole("link", { name: "Spieltisch" }).click();
  await page.getByRole("link", { name: "Tic-tac-toe: <img, " }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

onDesktop("a bad address gets a message", async (show) => {
  await (await show("?game=puan-puan&size=99")).getByText("from 2 to 9, not 99").waitFor();
});

tableTest("when the games cannot load, the page names the cause", {}, async (open, context) => {
  const page = await open("icons/icon.svg");
  const missing = (response) => response.writeHead(404).end();
  const sending = (body) => (response) =>
    response.setHeader("Content-Type", "text/plain").end(body);
  const cutEngine = Buffer.from([0, 97, 115, 109, 1, 0, 0, 0, 1]);
  for (const [file, answer, cause] of [
    [".wasm", (response) => response.destroy(), /be loaded.*_bg\.wasm could not be fetched/],
    [".wasm", missing, /answers 404 for .*spieltisch_bg\.wasm/],
    [".wasm", sending("<html>"), /is no WebAssembly/],
    [".wasm", sending(cutEngine), /is damaged, or this browser/],
    ["spieltisch_bg.js", missing, /engine is missing: pkg.spieltisch_bg\.js/],
    ["app/main.js", sending(""), /does not send app.main\.js as JavaScript/],
  ]) {
    // The quick site has no script of its own for the engine.
    const others = file === "spieltisch_bg.js" ? filesOf(root) : quickSite;
    const { url } = await host((request, response) =>
      request.url.endsWith(file) ? answer(response) : others(request, response),
    );
    await page.goto(`${url}www/`);
    await page.getByText(cause).waitFor();
  }
  await context.addInitScript(() => Reflect.deleteProperty(self, "WebAssembly"));
  await page.goto(site);
  await page.getByText("WebAssembly is switched off").waitFor();
});

onDesktop("a hand can be sorted, and the arrows follow it", async (show) => {
  const page = await show(
    unoWith(["wild red-2 yellow-1 red-1", "green-1 green-2 green-3 green-4"], "red-9"),
  );
  await press(page, "Settings");
  await page.getByRole("combobox", { name: "Cards in hand" }).selectOption("sorted");
  await page.keyboard.press("Escape");
  const fromLeft = await page
    .locator(".hand button")
    .evaluateAll((cards) =>
      cards
        .toSorted((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((card) => card.dataset.move),
    );
  assert.deepEqual(fromLeft, ["red-1", "red-2", "yellow-1", "wild"]);
  await page.locator("[data-move=red-1]").press("ArrowRight");
  assert.equal(await page.locator(":focus").getAttribute("data-move"), "red-2");
});

onPhone("several cards are picked, laid together, and taken back together", async (show) => {
  const hands = [
    "red-7 blue-7 green-7 red-1",
    "green-1 green-2 green-3 green-4",
    "blue-1 blue-2 blue-3 blue-4",
  ];
  const page = await show(unoWith(hands, "red-9", "several_cards=true&seven_zero=true"));
  await click(page, "red-7", "green-7", "blue-7");
  await assertAccessible(page);
  await page.locator("[data-move=green-7][aria-pressed=true]").press("Enter");
  await press(page, "Play these 2");
  await click(page, "blue-7:2");
  assert.match(
    await textOf(page, ".news .spoken"),
    /^You play red 7\. You play blue 7, swapping with Hoot\./,
  );
  assert.equal(await textOf(page, ".ticker"), "You and Hoot swap hands.");
  await press(page, "Undo");
  assert.doesNotMatch(await logOf(page), /red 7/);
});

onPhone("a jump shows itself, and whoever is too late is told so calmly", async (show) => {
  const hands = [
    "red-1 red-5 red-6",
    "red-5 blue-1 blue-2",
    "red-6 green-1 green-2",
    "red-2 yellow-1 yellow-2",
  ];
  const page = await show(unoWith(hands, "red-9", "jump_in=true&uno_call=false"));
  await click(page, "red-1");
  await tick(page, 1800);
  await page.getByRole("button", { name: "red 5, jumping in" }).waitFor();
  await tick(page, 1800);
  await page.getByRole("button", { name: "red 6, jumping in" }).waitFor();
  await page.locator(".hand [data-move=red-5]").press("Enter");
  await page.getByRole("alert").getByText("Hoot was quicker.").waitFor();
  await click(page, "red-6");
  assert.equal(await textOf(page, ".ticker"), "You jump in with red 6.");
});

onPhone("partners are marked and win together, and places are shown", async (show) => {
  const hands = ["red-1", "red-2", "blue-3", "blue-4"];
  const page = await show(unoWith(hands, "red-9", "teams=true&target_score=0"));
  await page.getByText("With Hoot").waitFor();
  assert.equal(await page.getByRole("img", { name: "Team 1" }).count(), 2);
  await openDrawer(page);
  assert.match(await textOf(page, ".rules-in-force"), /Teams$/);
  await press(page, "Moves, rules and more");
  await click(page, "red-1");
  await page.getByRole("status").getByText("You and Hoot win!").waitFor();
  await page.getByRole("img", { name: "Place 1: You, Hoot" }).waitFor();
  await page.getByRole("img", { name: "Place 2: Rusty, Bruno" }).waitFor();
  await show("");
  await page.getByText("Uno with Beginner against Beginner").waitFor();

  await show(unoWith(hands.slice(0, 3), "red-9", "play_on=true&target_score=0"));
  await click(page, "red-1");
  await page.getByRole("img", { name: "Finished in place 1" }).waitFor();
  await tick(page, 1000);
  await page.locator(".sheet").waitFor();
  assert.deepEqual(await page.locator(".sheet td:last-child").allInnerTexts(), ["2", "3"]);
});

onPhone(
  "the form bars an impossible mix, and a set goes to another device as a link",
  async (show) => {
    const page = await show("?setup=uno");
    const field = (name) => page.locator(`[name=${name}]`);
    await page.getByText("Winning", { exact: true }).click();
    await field("play_on").check();
    await choose(page, "Rules", "Classic");
    const barred = () =>
      page.locator("input:disabled").evaluateAll((all) => all.map(({ name }) => name));
    assert.deepEqual(await barred(), ["draw4_on_draw2", "draw2_on_draw4", "target_score", "teams"]);
    assert.equal(await field("target_score").inputValue(), "0");
    await field("play_on").uncheck();
    await field("teams").check();
    const counts = page.locator("label:has([name=players]:enabled)");
    assert.deepEqual(await counts.allInnerTexts(), ["4", "6", "8", "10"]);
    await page.getByLabel("Save these options as").fill("Oma & <Opa>");
    await press(page, "Save");
    await press(page, "Send “Oma & <Opa>” as a link");
    const link = await page.getByLabel("Link to these rules").inputValue();
    await assertAccessible(page);

    await page.evaluate(() => localStorage.clear());
    await page.goto(`${link}&seed=1`);
    await page.reload();
    await press(page, "Save");
    await show("");
    await press(page, "Play Uno");
    await page.getByText("With Hoot").waitFor();
    assert.doesNotMatch(JSON.stringify(await page.context().storageState()), /seed: 1\\/);
  },
);

onPhone("Mau-Mau's lesson leads into a game, which has a hint and a review", async (show) => {
  const page = await show("");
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
  await page.locator(".hand button").nth(4).waitFor();
  await assertAccessible(page);

  await show(
    "?game=mau-mau&players=2&hand_size=2&deck=hearts-8,clubs-9,hearts-jack,clubs-10,hearts-9",
  );
  await press(page, "Hint");
  await page
    .locator(".bubble")
    .getByText(/^8 of hearts holds up \w+, who has only 2 cards\.$/)
    .waitFor();
  await click(page, "hearts-8", "hearts-8!", "hearts-jack", "hearts-jack:spades");
  await press(page, "Review");
  await page.getByText("No clear mistake in 2 moves.").waitFor();
});
