import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { filesOf } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { browserTest, click, golden, host, press, textOf } from "../support/browser.js";

const marks = (page) =>
  page.locator("button.cell:not([data-piece=empty])").evaluateAll((all) =>
    all
      .map((cell) => cell.dataset.move)
      .sort()
      .join(),
  );
const shown = (page) =>
  page
    .locator(".table")
    .waitFor()
    .then(() => marks(page));

browserTest("a reload resumes the game, and the home page lists it", {}, async (open) => {
  const page = await open("?game=uno");
  await click(page, "draw");
  await page.getByText("Your turn").or(page.locator("[data-outcome]")).waitFor();
  const log = await textOf(page, ".log");
  await page.reload();
  assert.equal(await textOf(page, ".log"), log);
  const home = await open("");
  await home.getByRole("link", { name: /^Uno: You/ }).click();
  assert.equal(await textOf(home, ".log"), log);
});

browserTest("two tabs that play on in one game both keep theirs", {}, async (open) => {
  const one = await open("?game=tic-tac-toe");
  await click(one, "b2");
  const other = await open(one.url());
  await shown(other);
  await click(one, "a1");
  await click(other, "c3");
  await other.getByText("went on in another tab").waitFor();
  await Promise.all([one.reload(), other.reload()]);
  assert.deepEqual([await shown(one), await shown(other)], ["a1,b2", "b2,c3"]);
});

const TROUBLES = {
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("") }),
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }),
};
for (const [name, trouble] of Object.entries(TROUBLES)) {
  browserTest(
    `${name} storage gives a notice, and play goes on`,
    { speed: null },
    async (open, context) => {
      await context.addInitScript(trouble);
      const page = await open("?game=tic-tac-toe");
      await click(page, "a1", "b2");
      assert.equal(await page.getByText("nothing is being saved").count(), 1);
      assert.equal(await marks(page), "a1,b2");
    },
  );
}

browserTest(
  "stored data of version 1 opens, and damaged data beside it is left alone",
  {},
  async (open) => {
    const damaged = {
      "spieltisch:game:a": "{",
      "spieltisch:game:b": '{"version":2}',
      "spieltisch:game:c": '{"version":1,"seats":5}',
    };
    const page = await open("");
    await page.evaluate((stored) => Object.assign(localStorage, stored), {
      ...JSON.parse(golden("local-storage.json")),
      ...damaged,
    });
    await page.reload();
    await page.getByText("beschädigt").waitFor();
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    assert.match(await textOf(page, ".data tbody"), /Tic-Tac-Toe\s+Leicht\s+0\s+1\s+0/);
    await page.getByRole("link", { name: /^Puan-Puan: Zoë/ }).click();
    assert.equal(await shown(page), "a1,b2");
    assert.deepEqual(
      await page.evaluate((keys) => keys.map((key) => localStorage[key]), Object.keys(damaged)),
      Object.values(damaged),
    );
  },
);

browserTest("settings of a later version are not overwritten", {}, async (open) => {
  const [page, later] = [await open(""), '{"version":2,"theme":"dark"}'];
  await page.evaluate((text) => localStorage.setItem("spieltisch:settings", text), later);
  await page.reload();
  await page.getByRole("combobox", { name: "Against" }).first().selectOption("easy");
  assert.equal(await page.evaluate(() => localStorage["spieltisch:settings"]), later);
});

browserTest("a game travels as a link, as a file and as pasted text", {}, async (open) => {
  const page = await open("?game=tic-tac-toe");
  await click(page, "a1", "b2");
  await page.getByText("Share and download").click();
  await press(page, "Copy a link");
  const link = await page.getByLabel("Link to this game").inputValue();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download the record"),
  ]);
  const record = readFileSync(await download.path(), "utf8");
  await page.evaluate(() => localStorage.clear());

  assert.equal(await shown(await open(link)), "a1,b2");
  const home = await open(link.slice(0, -9));
  await home.getByText("cut short").waitFor();
  await home.getByText("Open a record").click();
  await home.getByLabel("Paste a record").fill(record.replace("b2", "a1"));
  await press(home, "Open");
  assert.match(await textOf(home, ".failure"), /line \d+.*a1 is taken/);
  const buffer = Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le");
  await home
    .locator("input[type=file]")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  assert.equal(await shown(home), "a1,b2");
});

browserTest(
  "a game by links is one game on each device, counted from its own side",
  {},
  async (open) => {
    // Two servers are two origins, each with a storage of its own.
    const elsewhere = `${(await host(filesOf(root))).url}www/`;
    const pages = [await open("?game=tic-tac-toe"), await open(elsewhere)];
    await pages[0].getByText("Share and download").click();
    for (const [number, move] of ["a1", "b1", "a2", "b2", "a3"].entries()) {
      const [mover, other] = number % 2 ? pages.toReversed() : pages;
      await click(mover, move);
      await press(mover, number === 0 ? "Copy a link" : "Send a link");
      const { hash } = new URL(await mover.getByLabel("Link to this game").inputValue());
      await other.goto(new URL(`./${hash}`, other.url()).href);
      await other.locator(`[data-move=${move}]:not([data-piece=empty])`).waitFor();
    }
    for (const [seat, page] of pages.entries()) {
      await page.getByRole("link", { name: "Spieltisch" }).click();
      assert.match(
        await textOf(page, ".data tbody"),
        [/Player 2\s+1\s+0\s+0/, /Player 1\s+0\s+0\s+1/][seat],
      );
      assert.equal(await page.locator(".rows li").count(), 1);
    }
  },
);
