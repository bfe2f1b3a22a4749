// `tournament`, with faulty bots and with curious ones.

import assert from "node:assert/strict";
import { browserTest, golden, host, letDeadlinesPass, site } from "../support/browser.js";
import { courseOf } from "../support/tournaments.js";

const PLAIN = { name: "plain", source: "export default ({ legal_moves }) => legal_moves[0];" };

async function arena(open) {
  // A page without any policy, so that the sandbox's own is what is tested.
  const page = await open("../examples/element/");
  const run = (setup) =>
    page.evaluate(
      async ([address, given]) => (await import(address)).tournament(given),
      [`${site}arena.js`, setup],
    );
  return { page, run };
}

browserTest("a faulty bot forfeits with the reason, and hurts nobody else", {}, async (open) => {
  const { page, run } = await arena(open);
  const hangs = "console.log('hangs');";
  const faults = [
    ["export default function () {\n  let a = ;\n}", "load", 2],
    ["\nimport './helper.js';\nexport default () => 'a1';", "load", 2],
    ["export default () => {\n  if (!self) throw 'no';\n  throw 'oops';\n}", "exception", 3],
    ["export const move = () => 'a1';", "no_function"],
    ["export default () => {\n\n  null.a;\n}", "exception", 3],
    ["export default () => 'z9';", "illegal_move"],
    ["export default () => ({ toString: () => 'b2' });", "illegal_move"],
    [`${hangs} for (;;);`, "timeout"],
    [`export default () => new Promise(() => { ${hangs} });`, "timeout"],
    [`export default () => { ${hangs} for (;;) console.log('x'.repeat(1e4)); }`, "timeout"],
  ];
  await letDeadlinesPass(page);
  const entrants = faults.map(([source], index) => ({ name: `${index}`, source }));
  const { standings, games } = await run({
    game: "tic-tac-toe",
    entrants: [...entrants, { name: "random", bot: "random" }],
    against: "random",
    games: 1,
    workers: 1,
  });
  for (const [index, [source, reason, line = null]] of faults.entries()) {
    const { forfeit, record } = games[index];
    assert.deepEqual([forfeit.seat, forfeit.reason, forfeit.line], [0, reason, line], source);
    assert.match(record, new RegExp(`@forfeit: 0 ${reason}[^]*length: 0\n`));
  }
  const { wins, forfeits, retries } = standings.at(-1);
  assert.deepEqual([wins, forfeits, retries], [faults.length, 0, 0]);
});

browserTest("a module that awaits something, and a long log, cost no game", {}, async (open) => {
  const { run } = await arena(open);
  const source = `await new Promise((resolve) => setTimeout(resolve));
    export default async ({ legal_moves }) => { for (let i = 0; i < 1000; i++) console.log(i); return legal_moves[0]; };`;
  const { games } = await run({
    game: "tic-tac-toe",
    entrants: [PLAIN, { name: "wordy", source }],
    games: 2,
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
      const text = JSON.stringify([sight.state, sight.events]);
      const othersCards = sight.events.some((event) => event.cards && event.seat !== sight.seat);
      throw [worked, self.origin, Object.keys(sight), /seed|"deck"/.test(text), othersCards, sight.events.length > 2];
    };`;
    const { page, run } = await arena(open);
    const entrants = [
      { name: "drawing", source: "export default () => 'draw'" },
      { name: "curious", source },
    ];
    const { games } = await run({
      game: "uno",
      options: { players: 2 },
      entrants,
      games: 1,
    });
    const position = [
      "view",
      "to_move",
      "winner",
      "state",
      "legal",
      "after",
      "children",
      "playouts",
    ];
    const sight = [...position, "redeal", "legal_moves", "events", "seat", "seed", "engine"];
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
      (await run({ ...setup, entrants, games: 2 })).games.map(({ forfeit }) =>
        JSON.parse(forfeit.message),
      );
    assert.deepEqual(await counts({ game: "uno", options: { rules: "numbers", players: 2 } }), [
      [1, 1],
      [1, 1],
    ]);
    assert.deepEqual(
      (await counts({ game: "tic-tac-toe" })).map(([calls]) => calls),
      [1, 1],
    );
  },
);

browserTest(
  "a sandbox changes its frame, which frees what ended workers leave",
  {},
  async (open) => {
    const page = await open("../examples/element/");
    const found = await page.evaluate(async (address) => {
      const sandbox = (await import(address)).browserRunner().sandbox();
      const frames = new Set();
      for (let count = 0; count < 40; count++) {
        await sandbox.start(() => {});
        frames.add(document.querySelector("iframe"));
      }
      const answer = await new Promise((resolve) => sandbox.start(resolve));
      const before = [...frames].map((frame) => frame.isConnected);
      sandbox.close();
      return [answer.type, before, document.querySelector("iframe")];
    }, `${site}arena/browser/runner.js`);
    assert.deepEqual(found, ["ready", [false, true], null]);
  },
);

browserTest("a released tournament repeats in the page's workers", {}, async (open) => {
  const { run } = await arena(open);
  const { game, options, seed, terms, bots, games } = JSON.parse(
    golden("tournaments/3139ea1/cards.json"),
  );
  const again = await run({ game, options, seed, ...terms, entrants: bots });
  assert.deepEqual(again.games.map(courseOf), games.map(courseOf));
});
