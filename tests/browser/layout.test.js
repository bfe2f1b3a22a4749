// Every screen can be read and used: nothing covers anything that matters, nothing costly comes where
// another control was, and a keyboard or a screen reader reaches all of it.

import assert from "node:assert/strict";
import { intruders, measure, misfits, SIZES, sweep } from "../support/boxes.js";
import {
  assertAccessible,
  choose,
  click,
  openDrawer,
  PHONE,
  press,
  tick,
  unoWith,
} from "../support/browser.js";
import { dealOf } from "../support/matches.js";
import { forgetCalls, openGame, showScreen, tableTest, testsOnOnePage } from "../support/table.js";
import { textFaults } from "../support/text-faults.js";

const onDesktop = testsOnOnePage("on a desktop", {});
const onPhone = testsOnOnePage("on a phone", PHONE);
const inGerman = testsOnOnePage("in German", { locale: "de-AT" });

/** Looks at the screen in every size, at first and after each step. */
async function assertTidy(page, ...steps) {
  const before = new Map();
  async function look(width) {
    const { faults, controls } = await page.evaluate(measure);
    const earlier = before.get(width) ?? [];
    before.set(width, controls);
    return [...faults, ...intruders(earlier, controls), ...(await page.evaluate(textFaults))];
  }
  for (const [number, step] of [() => {}, ...steps].entries()) {
    await step();
    assert.deepEqual(await sweep(page, SIZES, look), [], `after step ${number}`);
  }
}

const use = (page, selector) => () =>
  page.locator(`${selector}:not([aria-disabled])`).first().click();

inGerman("two people share a device, to the end and back", async (show) => {
  const hands = ["wild-draw4 red-1", "blue-2 blue-3"];
  const options = dealOf(hands, "red-9 green-1 green-2 green-3 green-4 wild", { target_score: 0 });
  const page = await openGame(show, "uno", options, ["", ""]);
  await assertTidy(
    page,
    use(page, ".showing"),
    () => click(page, "wild-draw4"),
    use(page, ".color.red"),
    () => tick(page, 1000),
    use(page, ".call"),
    use(page, ".showing"),
    () => click(page, "accept"),
    use(page, ".showing"),
    () => click(page, "draw"),
    use(page, ".undo"),
    use(page, ".undoing"),
    () => click(page, "red-1"),
    use(page, ".leaving"),
    use(page, ".replay button"),
  );
});

onDesktop("a computer forgets its call on a +4, which is challenged", async (show) => {
  const options = dealOf(["red-1 blue-5", "wild-draw4 green-3"], "red-9", { seven_zero: true });
  const page = await openGame(show, "uno", options, ["", "easy"]);
  await forgetCalls(page);
  await assertTidy(
    page,
    () => click(page, "red-1"),
    async () => {
      await use(page, ".call")();
      await tick(page, 1000);
      await page.locator(".catch").waitFor();
    },
    async () => {
      await tick(page, 4000);
      await page.locator(".catch").waitFor({ state: "detached" });
    },
    () => click(page, "challenge"),
  );
});

onDesktop("ten seats with long names", async (show) => {
  const options = { rules: "official", seed: 2, players: 10, hand_size: 10 };
  const page = await openGame(show, "uno", options, Array(10).fill(""));
  await assertTidy(page, use(page, ".showing"));
});

onDesktop("five seats with long names, and very large hands", async (show) => {
  const options = { rules: "official", seed: 2, players: 5, hand_size: 20 };
  const page = await openGame(show, "uno", options, Array(5).fill(""));
  await use(page, ".showing")();
  await assertTidy(page);
});

onPhone("every game fills every screen, with all that makes a move in view", async (show) => {
  const rivals = [..."123456789"].map((rank) => `blue-${rank} green-${rank}`);
  const lastCards = ["red-1", "blue-1", "blue-2", "blue-3", "blue-4", "blue-5"];
  const sizes = [
    [320, 568],
    [390, 844],
    [640, 340],
    [844, 390],
    [768, 1024],
    [1366, 650],
  ];
  const scenes = [
    ["?game=uno&rules=official&players=10&seed=2"],
    ["?game=uno&rules=numbers&players=2&hand_size=20&seed=1", ...Array(10).fill("draw")],
    [unoWith(["red-7 red-1", ...rivals], "red-9", "seven_zero=true&target_score=0"), "red-7"],
    [unoWith(lastCards, "red-9", "target_score=0"), "red-1"],
    ["?game=metamorphosis&size=12", "c3"],
    ["?game=puan-puan&size=9"],
    ["?game=puan-puan", "a1", "a3", "a1"],
    ["?learn=metamorphosis", "b3"],
  ];
  const page = await show("");
  for (const [address, ...moves] of scenes) {
    await page.setViewportSize(PHONE.viewport);
    await show(address);
    for (const move of moves) {
      await tick(page, 2000);
      await click(page, move);
    }
    assert.deepEqual(await sweep(page, sizes, () => page.evaluate(misfits)), [], address);
  }
});

inGerman("a board game ends, and is played on in a copy", async (show) => {
  const page = await openGame(show, "tic-tac-toe", {}, ["", ""]);
  await click(page, "a1", "b1", "a2", "b2");
  await assertTidy(
    page,
    () => click(page, "a3"),
    use(page, ".undo"),
    () => press(page, "Abbrechen"),
    use(page, ".replay button"),
    use(page, ".play-on"),
  );
});

for (const [name, look] of Object.entries({
  "a light phone": PHONE,
  "a dark desktop": { colorScheme: "dark" },
})) {
  tableTest(`axe finds nothing on any screen of ${name}`, look, async (open) => {
    const screens = [
      ["?setup=uno", (page) => page.getByLabel("Stacking").check()],
      ["?choose=puan-puan", (page) => choose(page, "Board size", "4 × 4")],
      ["?links=puan-puan", (page) => page.getByText("Undo and hints").click()],
      ["?together=uno", (page) => page.getByLabel("Your name").fill("Ada")],
      [
        "?together=uno",
        (page) => press(page, "Open the room").then(() => page.locator(".lobby").waitFor()),
      ],
      ["?learn=puan-puan", (page) => click(page, "a1")],
      ["?join", (page) => page.getByText("Scan the code", { exact: true }).waitFor()],
      ["?game=puan-puan", (page) => click(page, "a1", "a3", "a1")],
      ["?game=metamorphosis&size=12", (page) => click(page, "c3")],
      [
        "?game=tic-tac-toe",
        (page) =>
          openDrawer(page)
            .then(() => page.getByText("Share and download").click())
            .then(() => press(page, "Copy a link")),
      ],
      [unoWith(["wild red-1", "blue-1 blue-2"], "red-9"), (page) => click(page, "wild")],
      [unoWith(["red-1", "blue-1"], "red-9"), (page) => click(page, "red-1")],
      [unoWith(["red-1", "blue-1"], "red-9", "target_score=0"), (page) => click(page, "red-1")],
      [
        "?game=uno&players=2&seed=1&seats=human,human",
        (page) => page.locator(".handover").waitFor(),
      ],
      ["?saved=none", (page) => page.getByText("Open a record").click()],
      ["", (page) => press(page, "Settings")],
    ];
    const page = await open("");
    await page.locator(".tiles").waitFor();
    for (const [address, prepare] of screens) {
      await showScreen(page, address);
      await prepare(page);
      await assertAccessible(page);
    }
  });
}

async function tabTo(page, selector) {
  for (let count = 0; count < 60; count++) {
    if (await page.locator(`${selector}:focus`).count()) return true;
    await page.keyboard.press("Tab");
  }
  return false;
}

inGerman("whole games by keyboard alone, with the moves announced", async (show) => {
  const page = await show("?friends=tic-tac-toe");
  assert.ok(await tabTo(page, ".start button"));
  await page.keyboard.press("Enter");
  assert.ok(await tabTo(page, ".cell"));
  for (const key of "Enter ArrowLeft Enter ArrowUp ArrowRight Space ArrowLeft Enter ArrowDown ArrowDown ArrowRight Enter".split(
    " ",
  )) {
    await page.keyboard.press(key);
  }
  assert.equal(await page.getByRole("status").getAttribute("data-outcome"), "0");
  assert.equal(await page.locator(".news [aria-live]").innerText(), "Spieler 1 spielt b1.");

  await show(
    unoWith(
      ["blue-2 wild red-1", "green-3 green-4 green-5"],
      "red-9 yellow-3 yellow-4",
      "target_score=0",
    ),
  );
  for (const move of ["red-1", "wild", "wild:blue", "wild:blue!", "blue-2"]) {
    // The call must not wait until a computer has noticed it.
    await tick(page, 2000);
    assert.ok(await tabTo(page, `[data-move="${move}"]`));
    await page.keyboard.press("Enter");
  }
  assert.match(await page.getByRole("status").innerText(), /Du gewinnst/);
});

/** The colours that fill the middle of each element, as they are painted. */
async function painted(page, ...selectors) {
  const boxes = await Promise.all(
    selectors.map((each) => page.locator(each).first().boundingBox()),
  );
  const picture = (await page.screenshot({ animations: "disabled" })).toString("base64");
  return page.evaluate(
    async ([data, all]) => {
      const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
      canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
      return all.map(
        ({ x, y, width, height }) =>
          canvas.getImageData(x + width / 4, y + height / 4, 1, 1).data[0],
      );
    },
    [picture, boxes],
  );
}

for (const [name, look] of Object.entries({
  "forced colours": { forcedColors: "active" },
  "automatic dark mode": { colorScheme: "dark" },
})) {
  tableTest(`pieces can be told apart under ${name}`, look, async (open, context) => {
    const page = await open("");
    if (!look.forcedColors) {
      const session = await context.newCDPSession(page);
      await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
      await page.evaluate(() =>
        localStorage.setItem("spieltisch:settings", '{"version":1,"theme":"light"}'),
      );
      await page.reload();
    }
    await page.locator(".tiles").waitFor();
    for (const [game, move, one, other] of [
      ["metamorphosis", undefined, "black", "white"],
      ["puan-puan", "a1", "stone", "empty"],
      ["tic-tac-toe", "a1", "x", "empty"],
    ]) {
      await showScreen(page, `?game=${game}`);
      if (move) await click(page, move);
      const [first, second] = await painted(
        page,
        ...[one, other].map((piece) => `button[data-piece=${piece}] > .piece`),
      );
      assert.ok(second - first > 100, `${game}: ${first} against ${second}`);
    }
  });
}

tableTest(
  "text follows the reader's font size, and still fits a phone",
  PHONE,
  async (open, context) => {
    const page = await open("");
    const session = await context.newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    await page.reload();
    await page.locator(".tiles").waitFor();
    for (const [address, selector, size] of [
      ["?game=uno&seed=1", ".log", "21px"],
      ["?game=puan-puan", ".ticker", "25.5px"],
      ["", ".tagline", "24px"],
    ]) {
      await showScreen(page, address);
      assert.equal(
        await page.locator(selector).evaluate((each) => getComputedStyle(each).fontSize),
        size,
      );
      await assertAccessible(page);
    }
  },
);
