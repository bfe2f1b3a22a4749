// What a bot's worker gives it, and what it keeps from it, on the page and in Node.

import assert from "node:assert/strict";
import { processRunner } from "../../cli/processes/runner.js";
import { browserTest, site } from "../support/browser.js";

/** The moves of one worker's bot, for each seed. Runs on the page and here. */
async function drawsOf([address, seeds], sandbox) {
  const { ModuleBot } = await import(`${address}core/module-bot.js`);
  const { browserRunner } = sandbox ? {} : await import(`${address}browser/runner.js`);
  const source = `const early = Math.random();
    export default ({ seed, engine }) => {
      const game = engine.new_game("uno", { seed: 1 });
      const guess = engine.sample(engine.state(game, 0), engine.events(game, 0));
      const dealt = engine.state(guess, 1).view.hand;
      return JSON.stringify([seed, early, Math.random(), dealt]);
    }`;
  const entrant = { name: "gambler", source };
  const bot = new ModuleBot(sandbox ?? browserRunner().sandbox(), () => {});
  const draws = [];
  try {
    for (const seed of seeds) {
      await bot.start(entrant, { millis: 60_000, stretch: 100, seed });
      draws.push(JSON.parse(await bot.move({ state: "{}", legal_moves: [], events: [] })));
    }
  } finally {
    bot.close();
  }
  return draws;
}

browserTest("a bot's chance follows from its seed, on the page as in Node", {}, async (open) => {
  const seeds = [0, 1, 2 ** 31 - 1, 0];
  const page = await open("../examples/element/");
  const draws = await page.evaluate(drawsOf, [`${site}arena/`, seeds]);
  assert.deepEqual(
    draws.map(([seed]) => seed),
    seeds,
  );
  assert.deepEqual(draws[3], draws[0]);
  const numbers = draws.slice(0, 3).flatMap(([, early, later]) => [early, later]);
  assert.equal(new Set(numbers).size, 6);
  assert.ok(numbers.every((number) => number >= 0 && number < 1));
  assert.notDeepEqual(draws[0][3], draws[1][3]);

  const runner = processRunner();
  try {
    assert.deepEqual(await drawsOf(["../../www/arena/", seeds], runner.sandbox()), draws);
  } finally {
    await runner.close();
  }
});
