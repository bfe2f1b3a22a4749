// `tournament`, with faulty bots and with curious ones.

import assert from "node:assert/strict";
import { browserTest, host, letDeadlinesPass, site } from "../support/browser.js";
import { oddValues } from "../support/odd-values.js";

const PLAIN = { name: "plain", source: "export default ({ legal_moves }) => legal_moves[0];" };

async function arena(open) {
  const page = await open("arena.html");
  const run = (setup) =>
    page.evaluate(
      async ([address, given]) => (await import(address)).tournament(given),
      [`${site}arena.js`, setup],
    );
  return { page, run };
}

browserTest("a faulty bot forfeits with the reason, and hurts nobody else", {}, async (open) => {
  const { page, run } = await arena(open);
  const faults = [
    ["export default function () {\n  let a = ;\n}", "load", 2],
    [`export default () => {\n}\n}${"\n".repeat(16)}`, "load", 3],
    ["function move() {}\nfunction move() {}\nexport default move;", "load", 2],
    ["\nimport './helper.js';\nexport default () => 'a1';", "load", 2],
    ["export default () => {\n  if (!self) throw 'no';\n  throw 'oops';\n}", "exception", 3],
    ["export const move = () => 'a1';", "no_function"],
    ["export default () => {\n\n  null.a;\n}", "exception", 3],
    ["export default () => 'z9';", "illegal_move"],
    ["export default () => ({ toString: () => 'b2' });", "illegal_move"],
    ["export default () => { for (;;); }", "timeout"],
    ["for (;;);", "timeout"],
    ["export default () => new Promise(() => {});", "timeout"],
    ["export default () => { for (;;) console.log('x'.repeat(1e4)); }", "timeout"],
  ];
  for (const [source, reason, line = null] of faults) {
    if (reason === "timeout") await letDeadlinesPass(page);
    const other = reason === "timeout" ? { name: "random", bot: "random" } : PLAIN;
    const { standings, games } = await run({
      game: "tic-tac-toe",
      entrants: [other, { name: "faulty", source }],
      games: 1,
      millis: reason === "timeout" ? 150 : 9000,
    });
    assert.deepEqual(
      [games[0].forfeit.seat, games[0].forfeit.reason, games[0].forfeit.line],
      [1, reason, line],
      source,
    );
    assert.deepEqual(
      standings.map(({ wins, losses, forfeits }) => [wins, losses, forfeits]),
      [
        [1, 0, 0],
        [0, 1, 1],
      ],
    );
    assert.match(games[0].record, new RegExp(`@forfeit: 1 ${reason}[^]*length: [01]\n`));
  }
});

browserTest("a module that awaits something, and a long log, cost no game", {}, async (open) => {
  const { run } = await arena(open);
  const source = `await new Promise((resolve) => setTimeout(resolve));
    export default async ({ legal_moves }) => { for (let i = 0; i < 1000; i++) console.log(i); return legal_moves[0]; };`;
  const { games } = await run({
    game: "tic-tac-toe",
    entrants: [PLAIN, { name: "wordy", source }],
    games: 2,
    millis: 9000,
  });
  assert.deepEqual(
    games.map(({ forfeit }) => forfeit),
    [null, null],
  );
});

browserTest(
  "a bot reaches neither the network, nor storage, nor the page, nor other cards",
  {},
  async (open) => {
    const requests = [];
    const { url } = await host((request, response) => {
      requests.push(request.url);
      response.setHeader("Access-Control-Allow-Origin", "*").end();
    });
    const source = `const url = ${JSON.stringify(url)};
    const settled = (target, good) => new Promise((resolve, reject) => Object.assign(target, { [good]: resolve, onerror: reject }));
    const attempts = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      socket: () => settled(new WebSocket(url.replace("http", "ws")), "onopen"),
      source: () => settled(new EventSource(url), "onopen"),
      module: () => import(url + "a.js"),
      script: () => importScripts(url + "b.js"),
      font: () => new FontFace("a", "url(" + url + ")").load(),
      database: () => settled(indexedDB.open("a"), "onsuccess"),
      cache: () => caches.keys(),
      worker: () => new Worker("data:,"),
      channel: () => new BroadcastChannel("a"),
      page: () => parent.document,
    };
    export default async (sight) => {
      const worked = [];
      for (const [name, attempt] of Object.entries(attempts)) {
        try { await attempt(); worked.push(name); } catch {}
      }
      const text = JSON.stringify(sight);
      const othersCards = sight.events.some((event) => event.cards && event.seat !== sight.seat);
      throw [worked, self.origin, Object.keys(sight), /seed|"deck"/.test(text), othersCards, sight.events.length > 2];
    };`;
    // A host page without any policy, so that the sandbox's own is what is tested.
    const { page, run } = await arena(open);
    await page.goto(`${site}../examples/element/`);
    const entrants = [
      { name: "drawing", source: "export default () => 'draw'" },
      { name: "curious", source },
    ];
    const { games } = await run({
      game: "uno",
      options: { players: 2 },
      entrants,
      games: 1,
      millis: 20_000,
    });
    const sight = ["state", "legal_moves", "events", "seat", "engine"];
    assert.deepEqual(JSON.parse(games[0].forfeit.message), [[], "null", sight, false, false, true]);
    await page.evaluate((address) => fetch(`${address}control`), url);
    assert.deepEqual(requests, ["/control"]);
  },
);

browserTest(
  "every game has a fresh module, and with hidden cards a fresh worker",
  {},
  async (open) => {
    const { run } = await arena(open);
    const source =
      "let calls = 0; self.loads = (self.loads ?? 0) + 1; export default () => { throw [++calls, self.loads]; }";
    const entrants = [PLAIN, { name: "counting", source }];
    const counts = async (setup) =>
      (await run({ ...setup, entrants, games: 3 })).games.map(({ forfeit }) =>
        JSON.parse(forfeit.message),
      );
    assert.deepEqual(await counts({ game: "uno", options: { rules: "numbers", players: 2 } }), [
      [1, 1],
      [1, 1],
      [1, 1],
    ]);
    assert.deepEqual(
      (await counts({ game: "tic-tac-toe" })).map(([calls]) => calls),
      [1, 1, 1],
    );
  },
);

browserTest(
  "a long run changes its frames, which frees what ended workers leave behind",
  {},
  async (open) => {
    const { page, run } = await arena(open);
    const frames = await page.evaluateHandle(() => {
      const added = [];
      const note = (changes) => added.push(...changes.flatMap(({ addedNodes }) => [...addedNodes]));
      new MutationObserver(note).observe(document.documentElement, { childList: true });
      return added;
    });
    const { standings } = await run({
      game: "uno",
      options: { players: 2, hand_size: 1 },
      entrants: [PLAIN, { ...PLAIN, name: "twin" }],
      games: 44,
      seed: 1,
      workers: 1,
    });
    assert.deepEqual(
      standings.map(({ wins, forfeits }) => [wins, forfeits]),
      [
        [22, 0],
        [22, 0],
      ],
    );
    assert.deepEqual(
      await frames.evaluate((all) => all.map((frame) => frame.isConnected)),
      Array(4).fill(false),
    );
  },
);

browserTest("the same seed gives the same results with any number of workers", {}, async (open) => {
  const { run } = await arena(open);
  const entrants = [PLAIN, { name: "random", bot: "random" }, { name: "easy", bot: "easy" }];
  const setup = {
    game: "uno",
    options: { players: 3, hand_size: 3 },
    entrants,
    games: 3,
    millis: 5000,
  };
  const first = await run({ ...setup, workers: 1 });
  assert.deepEqual(await run({ ...setup, seed: first.seed, workers: 3 }), first);
  assert.notEqual((await run({ ...setup, games: 1 })).seed, first.seed);
  assert.ok(first.games.every(({ forfeit }) => !forfeit));
});

browserTest(
  "any value in any place of the setup gets a coded error, and an abort stops it",
  {},
  async (open) => {
    const { page } = await arena(open);
    const outcomes = await page.evaluate(`import("${site}arena.js").then(async ({ tournament }) => {
    const good = { game: "tic-tac-toe", entrants: [{ name: "a", bot: "easy" }, { name: "b", bot: "easy" }], signal: AbortSignal.abort() };
    const places = ["game", "options", "entrants", "games", "seed", "millis", "workers", "against", "oneTable", "standIn", "mostMoves", "searches", "salt", "sandbox"];
    const setups = (${oddValues})().flatMap((odd) => [odd, ...places.map((name) => ({ ...good, [name]: odd })), { ...good, entrants: [odd, odd] }]);
    return Promise.all(setups.map((setup) => tournament(setup).catch((error) => error.name === "AbortError" ? "aborted" : error.code)));
  })`);
    assert.deepEqual([...new Set(outcomes)].sort(), [
      "aborted",
      "bad_argument",
      "bad_option",
      "unknown_game",
    ]);
  },
);
