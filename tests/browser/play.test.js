import assert from "node:assert/strict";
import {
  browserTest,
  click,
  PHONE,
  plainOrigin,
  playToEnd,
  press,
  textOf,
  tick,
  unoWith,
} from "../support/browser.js";

const hand = (page) =>
  page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.move));

for (const query of [
  "uno&hand_size=3&seed=3",
  "uno&rules=official&target_score=0&hand_size=3&seed=5",
  "puan-puan&size=4",
  "metamorphosis&size=4",
  "tic-tac-toe",
]) {
  browserTest(
    `${query} is played to its end by clicks`,
    { reducedMotion: "no-preference" },
    async (open) => {
      const page = await open(`index.html?game=${query}`);
      assert.match(await playToEnd(page), /^(\d|draw)$/);
      assert.match(await textOf(page, "[role=status]"), /(wins?|draw)[.!] .+\./);
    },
  );
}

browserTest(
  "three clicks lead a newcomer from the home page to a move, on a board of the chosen size",
  {},
  async (open) => {
    const page = await open("");
    await page.locator("select[name=size]").first().selectOption("5");
    await press(page, "Play Puan-Puan");
    await press(page, "Skip");
    await click(page, "e5");
    assert.equal(await textOf(page, ".ticker"), "You play e5.");
  },
);

browserTest("a refused move says why, in either language", {}, async (open) => {
  const page = await open(unoWith(["blue-2 red-1", "green-1 green-2"], "red-9"));
  await page.locator("[data-move=blue-2]").click({ force: true });
  assert.match(await textOf(page, "[role=alert]"), /blue 2 on red 9/);
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("de");
  await page.getByLabel("Zug eintippen").fill("lila-1");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "[role=alert]"), /„lila-1“ ist kein Zug/);
  assert.match(await textOf(page, ".log"), /Runde 1 beginnt mit Rot 9/);
});

browserTest(
  "a wild asks for its colour and then the call; a missed call costs two cards, reload or not",
  {},
  async (open) => {
    const page = await open(unoWith(["wild blue-2", "green-1 green-2"], "red-9 red-3"));
    await click(page, "wild", "wild:blue", "wild:blue!");
    await page.getByText("Your turn").waitFor();
    assert.match(await textOf(page, ".log"), /You play Wild for blue. Uno!/);
    await press(page, "Undo");
    assert.deepEqual(await hand(page), ["wild", "blue-2"]);
    await click(page, "wild", "wild:blue");
    await page.reload();
    await page.getByRole("img", { name: "Top card: Wild" }).waitFor();
    assert.deepEqual(await hand(page), ["blue-2"]);
    await tick(page, 3500);
    await page.locator(".log").getByText("You forgot “Uno!”").waitFor();
  },
);

browserTest("a 7 asks for a seat, and a lone pass is made by itself", {}, async (open) => {
  const hands = ["red-7 blue-1 blue-2", "green-1 green-2 green-3", "yellow-1 yellow-2 yellow-3"];
  const page = await open(unoWith(hands, "red-9 blue-3 blue-4 blue-5", "seven_zero=true"));
  await click(page, "red-7", "red-7:2", "draw");
  await page.locator(".log").getByText("You pass.").waitFor();
  assert.deepEqual((await hand(page)).slice(0, 4), ["yellow-1", "yellow-2", "yellow-3", "blue-5"]);
});

browserTest(
  "several people keep their hands private, and only the challenger sees the verdict",
  {},
  async (open) => {
    const page = await open(
      unoWith(["wild-draw4 red-1 blue-2", "green-1 green-2 green-3"], "red-9", "seats=human,human"),
    );
    await page.getByText("Pass the device to Player 1.").waitFor();
    assert.deepEqual(await hand(page), []);
    await press(page, "I am Player 1: show my cards");
    await click(page, "wild-draw4", "wild-draw4:blue");
    assert.deepEqual(await hand(page), []);
    await press(page, "I am Player 2: show my cards");
    await click(page, "challenge");
    await page.getByRole("img", { name: "red 1, blue 2" }).waitFor();
    assert.match(await textOf(page, ".panel"), /A bluff/);
    assert.doesNotMatch(await textOf(page, ".log"), /red 1/);

    await page.reload();
    await page.getByText("Pass the device to Player 2.").waitFor();
    assert.equal(await page.getByRole("img", { name: "red 1, blue 2" }).count(), 0);
    await press(page, "I am Player 2: show my cards");
    await page.getByRole("img", { name: "red 1, blue 2" }).waitFor();
  },
);

browserTest(
  "the score sheet between rounds shows the hands that were counted",
  {},
  async (open) => {
    const page = await open(unoWith(["red-1", "blue-skip"], "red-9"));
    await click(page, "red-1");
    assert.match(await textOf(page, ".panel"), /You win the round and 20 points/);
    await page.getByRole("img", { name: "blue skip" }).first().waitFor();
    await press(page, "Continue");
    await page.getByText("Round 2 · to 500").waitFor();
  },
);

browserTest(
  "Puan-Puan marks losing cells only when asked, and shows the repeated position",
  {},
  async (open) => {
    const page = await open("?game=puan-puan");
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

browserTest("Metamorphosis shows the swap, a threat and the winning chain", {}, async (open) => {
  const page = await open("?game=metamorphosis&size=4");
  await click(page, "a2", "swap", "d3", "a4");
  await page.getByText("Break it now").waitFor();
  assert.ok((await page.locator(".threatened .chain").count()) >= 4);
  await playToEnd(page);
  assert.ok((await page.locator(":not(.threatened) > .chain").count()) >= 4);
});

browserTest(
  "a hint comes from a worker, and undo cancels a thinking computer",
  { speed: "slow" },
  async (open) => {
    const page = await open("?game=tic-tac-toe&seats=human,expert");
    await press(page, "Hint");
    await page.locator(".hinted").waitFor();
    assert.equal(page.workers().length, 1);
    await page.locator("[data-move=a1]").evaluate((cell) => {
      cell.click();
      [...document.querySelectorAll("button")]
        .find((button) => button.textContent === "Undo")
        .click();
    });
    await tick(page, 60_000);
    assert.equal(await page.locator("[data-piece=empty]").count(), 9);
  },
);

browserTest("a name stays text", {}, async (open) => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await open("?setup=tic-tac-toe");
  await page.getByLabel("Name for seat 1").fill(name);
  await press(page, "Start the game");
  await playToEnd(page);
  assert.ok((await textOf(page, ".log")).includes(name));
  await page.getByRole("link", { name: "Spieltisch" }).click();
  await page.getByRole("link", { name }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

browserTest("a bad address gets a message", {}, async (open) => {
  await (await open("?game=puan-puan&size=99")).getByText("from 2 to 9, not 99").waitFor();
});

browserTest("when the games cannot load, the page names the cause", {}, async (open, context) => {
  for (const [file, answer, cause] of [
    ["*.wasm", undefined, /could not be loaded.*spieltisch_bg\.wasm could not be fetched/],
    ["*.wasm", { status: 404 }, /answers 404 for .*spieltisch_bg\.wasm/],
    ["*.wasm", { body: "<html>" }, /is no WebAssembly/],
    [
      "*.wasm",
      { body: Buffer.from([0, 97, 115, 109, 1, 0, 0, 0, 1]) },
      /is damaged, or this browser/,
    ],
    ["spieltisch_bg.js", { status: 404 }, /engine is missing: pkg.spieltisch_bg\.js/],
    [
      "table/table.js",
      { contentType: "text/plain", body: "" },
      /does not send table.table\.js as JavaScript/,
    ],
  ]) {
    await context.route(`**/${file}`, (route) => (answer ? route.fulfill(answer) : route.abort()));
    const address = file.endsWith(".js") ? `${plainOrigin}www/` : "";
    await (await open(address)).getByText(cause).waitFor();
    await context.unrouteAll();
  }
  await context.addInitScript(() => Reflect.deleteProperty(self, "WebAssembly"));
  await (await open("")).getByText("WebAssembly is switched off").waitFor();
});

browserTest(
  "no hand shows behind a score sheet or through a held key, and a reload keeps the sheet",
  {},
  async (open) => {
    const page = await open(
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
      [await hand(page), await page.getByLabel("Type a move").inputValue()],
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
    assert.deepEqual(await hand(page), []);
    await page.reload();
    assert.match(await textOf(page, ".panel"), /Player 2 wins the round/);
  },
);

browserTest("a double click plays one card, and Escape goes back to the wild", {}, async (open) => {
  const page = await open(
    unoWith(["red-skip red-1 red-2 wild", "blue-1 blue-2 blue-3 blue-4"], "red-9"),
  );
  await page.locator("[data-move=red-skip]").dblclick({ position: { x: 60, y: 30 } });
  await click(page, "wild");
  await page.keyboard.press("Escape");
  assert.deepEqual(await hand(page), ["red-1", "red-2", "wild"]);
  assert.equal(await page.locator(":focus").getAttribute("data-move"), "wild");
});

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  browserTest(`the replay's buttons stay where they are on a ${screen}`, options, async (open) => {
    const page = await open("?game=puan-puan");
    await click(page, "a1", "a3", "a1");
    const back = page.getByRole("button", { name: "One move back" });
    const place = () => back.evaluate((button) => button.getBoundingClientRect().top + scrollY);
    const before = await place();
    await back.click();
    await page.getByText("Move 2 of 3").waitFor();
    assert.equal(await place(), before);
  });
}

browserTest("a hand can be sorted, and the arrows follow it", {}, async (open) => {
  const page = await open(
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
