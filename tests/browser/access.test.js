import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  click,
  goTo,
  openDrawer,
  PHONE,
  press,
  USABLE,
  unoWith,
} from "../support/browser.js";

for (const [name, look] of Object.entries({
  "a light phone": PHONE,
  "a dark desktop": { colorScheme: "dark" },
})) {
  browserTest(`axe finds nothing on any screen of ${name}`, look, async (open) => {
    const screens = [
      ["?setup=uno", (page) => page.getByLabel("Stacking").check()],
      ["?together=uno", (page) => page.getByLabel("Your name").fill("Ada")],
      ["?together=uno", (page) => press(page, "Open the room")],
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
      ["?game=uno&players=2&seats=human,human", (page) => page.locator(".panel").waitFor()],
      ["?saved=none", (page) => page.getByText("Open a record").click()],
      ["", (page) => press(page, "Settings")],
    ];
    const page = await open("");
    await page.locator(".tiles").waitFor();
    for (const [address, prepare] of screens) {
      await goTo(page, address);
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

browserTest(
  "whole games by keyboard alone, with the moves announced",
  { locale: "de-AT" },
  async (open) => {
    const page = await open("");
    await page.locator(".tile").first().waitFor();
    assert.ok(await tabTo(page, "[aria-label='Tic-Tac-Toe spielen']"));
    await page.keyboard.press("Enter");
    assert.ok(await tabTo(page, ".cell"));
    for (const key of "Enter ArrowLeft Enter ArrowUp ArrowRight Space ArrowLeft Enter ArrowDown ArrowDown ArrowRight Enter".split(
      " ",
    )) {
      await page.keyboard.press(key);
    }
    assert.equal(await page.getByRole("status").getAttribute("data-outcome"), "0");
    assert.equal(await page.locator(".ticker[aria-live]").innerText(), "Spieler 1 spielt b1.");

    const uno = await open(
      unoWith(
        ["blue-2 wild red-1", "green-3 green-4 green-5"],
        "red-9 yellow-3 yellow-4",
        "target_score=0",
      ),
    );
    for (const move of ["red-1", "wild", "wild:blue", "wild:blue!", "blue-2"]) {
      await uno.locator(`${USABLE}[data-move="${move}"]`).waitFor();
      assert.ok(await tabTo(uno, `[data-move="${move}"]`));
      await uno.keyboard.press("Enter");
    }
    assert.match(await uno.getByRole("status").innerText(), /Du gewinnst/);
  },
);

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
  browserTest(`pieces can be told apart under ${name}`, look, async (open, context) => {
    for (const [game, move, one, other] of [
      ["metamorphosis", undefined, "black", "white"],
      ["puan-puan", "a1", "stone", "empty"],
      ["tic-tac-toe", "a1", "x", "empty"],
    ]) {
      const page = await open(`?game=${game}`);
      if (!look.forcedColors) {
        await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", {
          enabled: true,
        });
        await page.evaluate(() =>
          localStorage.setItem("spieltisch:settings", '{"version":1,"theme":"light"}'),
        );
        await page.reload();
      }
      if (move) await click(page, move);
      const [first, second] = await painted(
        page,
        ...[one, other].map((piece) => `button[data-piece=${piece}] > .piece`),
      );
      assert.ok(second - first > 100, `${game}: ${first} against ${second}`);
    }
  });
}

browserTest(
  "text follows the reader's font size, and still fits a phone",
  PHONE,
  async (open, context) => {
    for (const [address, selector, size] of [
      ["?game=uno", ".log", "21px"],
      ["?game=puan-puan", ".ticker", "21px"],
      ["", ".tagline", "24px"],
    ]) {
      const page = await open(address);
      await (await context.newCDPSession(page)).send("Page.setFontSizes", {
        fontSizes: { standard: 24 },
      });
      await page.reload();
      assert.equal(
        await page.locator(selector).evaluate((each) => getComputedStyle(each).fontSize),
        size,
      );
      await assertAccessible(page);
    }
  },
);
