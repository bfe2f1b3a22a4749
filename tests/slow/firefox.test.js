import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../cli/serve.js";
import { findFirefox } from "../../tools/browsers.js";
import { playOwnFile } from "../support/one-game.js";
import { quickSite, unstored } from "../support/quick-site.js";

test("one game of each kind, and a tournament, run in Firefox", { timeout: 240_000 }, async (t) => {
  const { server, url } = await serve(unstored(quickSite), 0);
  t.after(() => server.close().closeAllConnections());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.evaluateOnNewDocument(() => {
    if (self === top)
      localStorage.setItem("spieltisch:settings", '{"version":1,"speed":"instant"}');
  });
  await page.goto(`${url}www/`);
  await page.waitForSelector(".tiles");

  for (const query of [
    "uno&players=2&hand_size=2&seed=1",
    "puan-puan&size=3",
    "metamorphosis&size=4",
    "tic-tac-toe",
  ]) {
    await page.evaluate((href) => {
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
    }, `?game=${query}&seats=human,easy`);
    const clickOn = () => {
      [...document.querySelectorAll("[data-move]:not([aria-disabled])")].at(-1)?.click();
      return document.querySelector("[role=status]")?.dataset.outcome;
    };
    assert.match(
      await (await page.waitForFunction(clickOn, { polling: 30 })).jsonValue(),
      /^(\d|draw)$/,
    );
  }

  assert.equal(await page.evaluate(playOwnFile, url), "red-2");

  await page.goto(`${url}www/arena.html`);
  const results = await page.evaluate(async (address) => {
    const entrants = [
      { name: "a", source: "export default (sight) => sight.legal_moves[0]" },
      { name: "b", bot: "expert" },
    ];
    const { standings } = await (await import(address)).tournament({
      game: "tic-tac-toe",
      entrants,
      games: 2,
      millis: 60_000,
    });
    return standings.map(({ name, wins, forfeits }) => [name, wins, forfeits].join());
  }, `${url}www/arena.js`);
  assert.deepEqual(results, ["b,2,0", "a,0,0"]);
});
