// Browser tests in which the page does nothing by itself.

import { test } from "node:test";
import { new_game, save } from "spieltisch";
import { browserTest, click, file, goTo, site, textOf, tick } from "./browser.js";

/** Runs in the page. Timers that a person would notice go by the test's clock. */
function stopLongTimers() {
  const { setTimeout: start, clearTimeout: stop } = self;
  self.setTimeout = (then, millis) => {
    if (!(millis >= 400)) return start(then, millis);
    const timer = new AbortController();
    testClock.wait(millis, timer.signal).then(then, () => {});
    return timer;
  };
  self.clearTimeout = (timer) => (timer instanceof AbortController ? timer.abort() : stop(timer));
}

/**
 * A `browserTest` whose page stays as it is until the test acts or calls `tick`. A computer's move,
 * or a forced one, takes 1000 ms of that time.
 *
 * The computers think on the page's thread, so their moves are made when `tick` returns. With
 * `workers` they think as they do for a person, and the test must wait for each move.
 */
export function tableTest(name, { workers = false, ...options }, run) {
  browserTest(name, { speed: "normal", ...options }, async (open, context) => {
    await context.addInitScript(stopLongTimers);
    await context.addInitScript(() => {
      // With this, `tick` does not wait for frames that nobody looks at.
      self.setImmediate = (then) => scheduler.postTask(then, { priority: "user-blocking" });
      const { random } = testClock;
      testClock.random = () => self.luck ?? random();
    });
    if (!workers) await context.addInitScript("delete self.Worker");
    await run(open, context);
  });
}

/**
 * Gives a function like `test`. Its tests share one page, since a page costs more than most tests do.
 * They must all be declared before the file's next `await`.
 * @param prepare Opens the page, and gives a function that makes it ready for a test.
 */
export function sharingPage(name, options, prepare) {
  const tests = [];
  tableTest(name, options, async (open) => {
    const next = await prepare(open);
    for (const [title, run] of tests) await test(title, async () => run(await next()));
  });
  return (title, run) => tests.push([title, run]);
}

/** Tests on the site. Each begins with nothing stored, and gets a function that shows an address. */
export const testsOnOnePage = (name, options) =>
  sharingPage(name, options, async (open) => {
    const page = await open("");
    await page.locator(".tiles").waitFor();
    const size = page.viewportSize();
    const settingsShown = () =>
      page.evaluate(
        () => `${document.documentElement.lang} ${document.documentElement.dataset.hand}`,
      );
    const usual = await settingsShown();
    return async () => {
      if ((await settingsShown()) !== usual) {
        await page.evaluate(() => localStorage.clear());
        await page.goto(site);
        await page.locator(".tiles").waitFor();
      }
      await page.setViewportSize(size);
      await page.evaluate(async () => {
        if (self.holdsPresses) await testClock.tick(500);
        Object.assign(self, { holdsPresses: false, luck: undefined });
        localStorage.clear();
        sessionStorage.clear();
      });
      return (address) => showScreen(page, address);
    };
  });

/** From now on, a computer that may forget its call does. */
export const forgetCalls = (page) => page.evaluate("self.luck = 0");

/** From now on each press is held against its echo, until `tick` has let 450 ms pass. */
export const holdPresses = (page) => page.evaluate("self.holdsPresses = true");

/** Clicks the last control that can be used until the game ends, and gives its `data-outcome`. */
export function playOut(scope) {
  return scope.locator(".table").evaluate(async (table) => {
    const usable = "[data-move]:not([aria-disabled], [inert], [inert] *), .overlay button";
    for (let step = 0; step < 1000; step++) {
      const end = table.querySelector("[data-outcome]");
      if (end) return end.dataset.outcome;
      [...table.querySelectorAll(usable)].at(-1)?.click();
      await testClock.tick(1000);
    }
    throw new Error("The game does not end.");
  });
}

/** All of the log, even while the drawer is closed. */
export const logOf = (scope) => scope.locator(".log").textContent();

export const handOf = (scope) =>
  scope.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.move));

/** Goes to an address in a page that has started. The screen before it is gone by then. */
export async function showScreen(page, address) {
  await page.evaluate(() => document.querySelector("main h1").classList.add("outgoing"));
  await goTo(page, address);
  await page.locator("main h1:not(.outgoing)").waitFor({ state: "attached" });
  return page;
}

const LONG = ["Maximiliane von Hohenzollern-Sigmaringen", "Donaudampfschifffahrtskapitän"];

/** Opens a game with long names. Seats without a bot are people at this device. It needs `init`. */
export async function openGame(show, game, options, bots) {
  const tags = bots.flatMap((bot, seat) => [
    [`name${seat}`, `${LONG[seat % 2].slice(0, 38)}${seat}`],
    [`bot${seat}`, bot || "human"],
  ]);
  const record = save(new_game(game, options), Object.fromEntries(tags));
  const page = await show("");
  await page.locator("input[type=file]").first().setInputFiles(file("game.txt", record));
  await page.locator(".table").waitFor();
  // A card game for several people says first that it is played on one device.
  for (const cross of await page.locator(".notice").getByText("✕").all()) await cross.click();
  return page;
}

/** What can be heard and felt at tic-tac-toe, from a move to the computer's answer. */
export async function soundsOfMove(page) {
  await page.evaluate(() => {
    self.sounds = new Set();
    OscillatorNode.prototype.start = () => sounds.add("tone");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => sounds.add("buzz");
  });
  await click(page, "a1");
  await tick(page, 1000);
  return page.evaluate(() => [...sounds]);
}

/** Waits for the end of the review, and gives its summary. */
export async function reviewed(scope) {
  await scope.locator(".review .chart").waitFor();
  await scope.locator(".review progress").waitFor({ state: "detached" });
  return textOf(scope, ".review .summary");
}
