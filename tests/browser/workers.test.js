// What a bot's worker gives it, and what it keeps from it, on the page and in Node.

import assert from "node:assert/strict";
import { processRunner } from "../../cli/processes/runner.js";
import { ARENA_POLICY } from "../../www/arena/browser/policy.js";
import { browserTest, host, site } from "../support/browser.js";
import { quickSite } from "../support/quick-site.js";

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
      await bot.start(entrant, { millis: 60_000, stretch: 1, seed });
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
    // A deadline waits for this check, and so none passes.
    const sandbox = Object.assign(runner.sandbox(), { check: () => new Promise(() => {}) });
    assert.deepEqual(await drawsOf(["../../www/arena/", seeds], sandbox), draws);
  } finally {
    await runner.close();
  }
});

browserTest("what a bot leaves running waits for its next turn", {}, async (open) => {
  const source = `const say = (word) => () => console.log(word);
    export default ({ legal_moves: [wish] }) => {
      if (wish === "ponder") {
        (async () => {
          for (let count = 0; count < 1000; count++) await 0;
          console.log("promises");
        })();
        const interval = setInterval(() => (clearInterval(interval), console.log("interval")));
        new Promise((resolve) => setTimeout(resolve)).then(say("timer"));
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => console.log(data);
        port2.postMessage("message");
      }
      if (wish === "list") return [typeof scheduler, typeof requestAnimationFrame].join();
      // Whatever was due before this timer has run when it does.
      if (wish === "wait") return new Promise((resolve) => setTimeout(resolve, 10, wish));
      return wish;
    }`;
  const page = await open("../examples/element/");
  const steps = await page.evaluate(
    async ([address, code]) => {
      const sandbox = (await import(address)).browserRunner().sandbox();
      const logs = [];
      let answered;
      const send = await sandbox.start((answer) =>
        answer.type === "log" ? logs.push(answer.text) : answered(answer),
      );
      async function heard(order) {
        if (order) send(order);
        const { move } = await new Promise((resolve) => {
          answered = resolve;
        });
        return [...logs.splice(0).sort(), ...(move ? [move] : [])];
      }
      const turn = (wish) => heard({ state: "{}", legal_moves: [wish], events: [] });
      /** The worker goes through its tasks, but it is not the bot's turn. */
      async function meanwhile() {
        const said = [];
        for (let count = 0; count < 20; count++) said.push(...(await heard({ measure: true })));
        return said;
      }
      await heard();
      await heard({ source: code, seed: 1 });
      const found = [await turn("ponder"), await meanwhile(), await turn("wait")];
      found.push(await turn("ponder"), await meanwhile());
      await heard({ source: "export default () => new Promise((r) => setTimeout(r, 10, 'new'))" });
      found.push(await turn(""));
      await heard({ source: code, seed: 1 });
      return [...found, (await turn("list")).at(-1)];
    },
    [`${site}arena/browser/runner.js`, source],
  );
  assert.deepEqual(steps, [
    ["promises", "ponder"],
    [],
    ["interval", "message", "timer", "wait"],
    ["promises", "ponder"],
    [],
    ["new"],
    "undefined,undefined",
  ]);
});

const PLAIN = "export default ({ legal_moves }) => legal_moves[0];";

/** The forfeit of one game, or the reason why it was not played. Runs on the page. */
async function oneGame([address, source]) {
  const { tournament } = await import(address);
  const entrants = ["a", "b"].map((name) => ({ name, source }));
  return tournament({ game: "tic-tac-toe", entrants, games: 1 }).then(
    ({ games }) => games[0].forfeit,
    ({ reason }) => reason,
  );
}

browserTest("a policy that forbids the sandbox is named, with no waiting", {}, async (open) => {
  let policy;
  const { url } = await host((request, response) => {
    if (request.url !== "/") return quickSite(request, response);
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy });
    response.end("<!doctype html><title>Course</title>");
  });
  const page = await open("icons/icon.svg");
  for (const [forbidden, outcome] of [
    [/ 'sha256.*?'/, "no_sandbox"],
    [/ blob:(?= 'wasm)/, "no_sandbox"],
    [/ blob:(?=;)/, "no_sandbox"],
    [/$/, null],
  ]) {
    policy = ARENA_POLICY.replace(forbidden, "");
    await page.goto(url);
    assert.equal(await page.evaluate(oneGame, [`${url}www/arena.js`, PLAIN]), outcome, policy);
  }
});

browserTest("workers that take minutes to start still play", {}, async (open) => {
  const page = await open("../examples/element/");
  await page.evaluate(() => {
    const waiting = new Map();
    self.deadlines = {
      set: (pass, millis) => waiting.set(pass, millis) && pass,
      clear: (pass) => waiting.delete(pass),
    };
    const { postMessage } = MessagePort.prototype;
    const starts = [];
    MessagePort.prototype.postMessage = async function (order, ports) {
      if (!ports?.length) return postMessage.call(this, order);
      if (starts.push(() => postMessage.call(this, order, ports)) < 2) return;
      // Only now does the second bot begin to wait.
      await new Promise((resolve) => setTimeout(resolve));
      for (const [pass, millis] of waiting) if (millis < 300_000 && waiting.delete(pass)) pass();
      for (const start of starts) start();
    };
  });
  assert.equal(await page.evaluate(oneGame, [`${site}arena.js`, PLAIN]), null);
});

browserTest("a Python that the browser cannot compile is no slow start", {}, async (open) => {
  const page = await open("../examples/element/");
  const answer = await page.evaluate(async (address) => {
    const sandbox = (await import(address)).browserRunner().sandbox();
    return new Promise((resolve) => sandbox.startWith(resolve, { bytes: new Uint8Array(8) }));
  }, `${site}arena/browser/runner.js`);
  assert.match(`${answer.type} ${answer.why}`, /^ended CompileError/);
});

browserTest("a frame reports whichever compilation fails first", {}, async (open) => {
  const page = await open("../examples/element/");
  const answers = await page.evaluate(async (address) => {
    const { default: serve } = await import(address);
    WebAssembly.compile = (name) =>
      name === "slow" ? new Promise(() => {}) : Promise.reject(name);
    const nextTask = () => new Promise((resolve) => setTimeout(resolve));
    const said = [];
    const port = { postMessage: ({ type, why }) => said.push(`${type} ${why}`) };
    for (const [wasm, bytes] of [
      ["slow", "python"],
      ["engine", "slow"],
    ]) {
      const orders = {};
      serve({ data: { wasm }, ports: [orders] });
      // A rejection that nobody awaits by the next task is an error of the page.
      await nextTask();
      orders.onmessage({ data: { isPython: true, python: { bytes } }, ports: [port] });
      await nextTask();
    }
    return said;
  }, `${site}arena/browser/frame.js`);
  assert.deepEqual(answers, ["ended python", "ended engine"]);
});
