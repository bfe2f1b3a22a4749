// The element in a host's page, a host that drives it, and one that has a table of its own.

import assert from "node:assert/strict";
import {
  assertAccessible,
  click,
  golden,
  origin,
  plainOrigin,
  playToEnd,
  press,
  textOf,
  tick,
} from "../support/browser.js";
import { cdn, elementIn, pageWith, testsInOneHost } from "../support/embedding.js";
import { oddValues } from "../support/odd-values.js";
import { reviewed, soundsOfMove, tableTest } from "../support/table.js";

const inHost = testsInOneHost("in an English page, on a German system", { locale: "de" });

tableTest("the example's two tables are independent", {}, async (open) => {
  const page = await open(`${origin}examples/element/`);
  const [uno, board] = [0, 1].map((index) => page.locator("spieltisch-game").nth(index));
  await click(board, "a1");
  await tick(page, 1000);
  await board.locator("button[data-piece=o]").waitFor();
  assert.equal(await textOf(board, "[role=status]"), "Du bist am Zug");
  assert.equal(await uno.locator(".hand button").count(), 7);
  assert.match(
    await uno.locator(".felt").evaluate((felt) => getComputedStyle(felt).backgroundColor),
    /36, 70, 107/,
  );
});

tableTest(
  "it plays from another origin, tells its moves, and leaves the host alone",
  { speed: null, workers: true },
  async (open) => {
    const hostile =
      "<style>* { font-size: 60px !important; letter-spacing: 9px } button { display: none }</style>";
    const page = await pageWith(
      open,
      `${hostile}<spieltisch-game game=tic-tac-toe seats='["human","easy"]' speed=instant></spieltisch-game>`,
    );
    const address = page.url();
    const heard = await page.evaluateHandle(() => []);
    await heard.evaluate((list) =>
      ["move", "end"].map((type) => addEventListener(type, ({ detail }) => list.push(detail))),
    );
    await playToEnd(page);
    const details = await heard.jsonValue();
    assert.deepEqual(details[0], { seat: 0, move: "c1" });
    assert.equal(
      details.at(-1).record,
      await page.locator("spieltisch-game").evaluate((element) => element.record),
    );
    assert.match(details.at(-1).record, new RegExp(`length: ${details.length - 1}\n`));
    const look = await page
      .locator(".log")
      .evaluate((log) => [getComputedStyle(log).fontSize, getComputedStyle(log).letterSpacing]);
    assert.deepEqual(look, ["14px", "normal"]);
    assert.deepEqual(
      [
        page.url(),
        await page.evaluate(async () => localStorage.length + (await indexedDB.databases()).length),
      ],
      [address, 0],
    );

    const [worker] = page.workers();
    await Promise.all([
      worker.waitForEvent("close"),
      page.locator("spieltisch-game").evaluate((element) => element.remove()),
    ]);
  },
);

tableTest(
  "bad attributes show a message in place, and a record starts from where it stopped",
  {},
  async (open) => {
    // A script may set a property before the element is defined.
    const early = `<script>document.querySelector("spieltisch-game").options = { seed: 1 }</script>`;
    const page = await pageWith(open, `<spieltisch-game game=chess></spieltisch-game>${early}`);
    const set = (name, value) =>
      page
        .locator("spieltisch-game")
        .evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await page.getByText('There is no game "chess"').waitFor();
    assert.equal(await page.locator("spieltisch-game").getAttribute("options"), '{"seed":1}');
    await set("game", "uno");
    for (const [name, bad, message, good] of [
      ["options", "{players:3}", "must be JSON", ""],
      ["options", '{"players":1}', "from 2 to 10", ""],
      ["seats", '["human"]', "must list 4 seats", ""],
      ["speed", "warp", "must be one of", "fast"],
      ["layout", "round", "must be one of: full, board", "full"],
      ["record", "hello", "spieltisch 1", golden("records/metamorphosis.txt")],
    ]) {
      await set(name, bad);
      await page.getByRole("alert").getByText(message).waitFor();
      await set(name, good);
    }
    await page.locator("[data-outcome]").waitFor();
    assert.match(await textOf(page, ".players"), /Zoë/);

    await set("game", "tic-tac-toe");
    await set("seats", JSON.stringify([{ name: `${"a".repeat(99)}😀` }, "human"]));
    await click(page, "b2");
    assert.match(
      await page.locator("spieltisch-game").evaluate((element) => element.record),
      /game: tic-tac-toe\n@name0: a{99}\n/,
    );
  },
);

tableTest(
  "any value for `record` is refused or shown, and many elements leave memory flat",
  {},
  async (open, context) => {
    await context.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => {
        self.engine = await instantiate(...given);
        return self.engine;
      };
    });
    const { page, element } = await elementIn(open, "game=tic-tac-toe");
    await click(page, "b2");
    await assert.rejects(
      element.evaluate((game) => {
        game.source = Object.assign(new EventTarget(), { state: game.state, play() {} });
      }),
      /source must be a source/,
    );
    const codes =
      await page.evaluate(`(${oddValues})().filter((odd) => odd !== null && typeof odd !== "string").map((odd) => {
    try { document.querySelector("spieltisch-game").record = odd; } catch (error) { return error.code; }
  })`);
    assert.deepEqual([...new Set(codes)], ["bad_argument"]);
    await page
      .locator("spieltisch-game")
      .evaluate((element) => element.setAttribute("game", "tic-tac-toe"));
    await click(page, "a1");
    assert.equal(await page.locator("[data-move=b2]").getAttribute("data-piece"), "x");

    // With these tags, a few games that are not freed fill more than a page of memory.
    const tags = Array.from({ length: 90 }, (_, index) => `@tag${index}: ${"x".repeat(200)}\n`);
    const large = `spieltisch 1\ngame: tic-tac-toe\n${tags.join("")}moves:`;
    const churn = (rounds) =>
      page.evaluate(
        async ([count, record]) => {
          for (let round = 0; round < count; round++) {
            const game = document.createElement("spieltisch-game");
            document.body.append(Object.assign(game, { record, hidden: true }));
            await game.ready;
            game.remove();
          }
          return self.engine.exports.memory.buffer.byteLength;
        },
        [rounds, large],
      );
    assert.equal(await churn(3), await churn(20));
  },
);

inHost("it has a width wherever the host sizes things by their content", async (show) => {
  const { element } = await show("game=uno");
  for (const layout of [
    "display: flex; justify-content: center",
    "display: grid; place-items: center",
    "display: flex; flex-direction: column; align-items: center",
    "float: left",
  ]) {
    const width = await element.evaluate((game, style) => {
      game.parentElement.style = `max-width: 344px; ${style}`;
      return game.offsetWidth;
    }, layout);
    assert.equal(width, 344, layout);
  }
});

inHost(
  "an undo is told, a move in the page keeps the look, and `null` deals anew",
  async (show) => {
    const { page, element } = await show(
      'record="spieltisch 1\ngame: puan-puan\nsize: 4\nmoves: a1 b2"',
    );
    await press(page, "Undo");
    assert.deepEqual(await page.evaluate("heard"), ["undo 1"]);

    // The styles come only after the element has had every chance to show its table without them.
    await page.route("**/*.css", async (route) => {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await route.continue();
    });
    const look = await element.evaluate(async (table) => {
      table.parentElement.append(table);
      await table.ready;
      return getComputedStyle(table.shadowRoot.querySelector(".layout")).display;
    });
    assert.equal(look, "grid");
    await page.unrouteAll();

    await element.evaluate((table) => {
      table.record = null;
    });
    await click(page, "d4");
    assert.match(await element.evaluate((table) => table.record), /size: 4\n.*moves:\nd4\n/s);
  },
);

inHost("it is silent without the attribute `sound`", async (show) => {
  const game = `game=tic-tac-toe seats='["human","easy"]'`;
  const { page } = await show(game);
  assert.deepEqual(await soundsOfMove(page), []);
  await show(`${game} sound`);
  assert.deepEqual(await soundsOfMove(page), ["tone", "buzz"]);
});

inHost("it reviews its game, and plays on in its place", async (show) => {
  const { element } = await show(
    'record="spieltisch 1\ngame: tic-tac-toe\nmoves: a1 b1 a2 b2 c3 b3"',
  );
  await press(element, "Review");
  await reviewed(element);
  await element.getByRole("button", { name: /^Move 5:/ }).click();
  await press(element, "Try it: a3");
  await element.locator(".status[data-outcome='0']").waitFor();
  assert.match(await element.evaluate((game) => game.record), /b2 a3\nend/);
});

tableTest("a file that does not load is named", { workers: true }, async (open, context) => {
  await context.route("**/layers.css", (route) => route.abort());
  await (await pageWith(open, "<spieltisch-game game=uno>"))
    .getByText(/layers\.css could not be loaded.*missing on the server/)
    .waitFor();
  await context.unrouteAll();
  await context.route("**/bot-worker.js", (route) => route.abort());
  const { page } = await elementIn(open, `game=tic-tac-toe seats='["human","easy"]'`);
  const warned = page.waitForEvent("console", (message) =>
    /bot-worker\.js could not be started/.test(message.text()),
  );
  await click(page, "a1");
  await tick(page, 1000);
  await Promise.all([warned, page.locator("button[data-piece=o]").waitFor()]);
});

tableTest(
  "the example with its own table plays a whole game, and loads no table of ours",
  { workers: true },
  async (open, context) => {
    const loaded = [];
    context.on("request", (request) => loaded.push(request.url()));
    // The same deal in every run.
    await context.addInitScript("crypto.getRandomValues = (bytes) => bytes.fill(1)");
    const page = await open(`${plainOrigin}examples/own-table/`);
    const card = page.locator("#top [role=img]");
    await card.waitFor();
    assert.equal((await card.boundingBox()).width, 72);
    await page.evaluate(async () => {
      // The expert need not think long.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        message.question.settings = { iterations: 5, seed: 1 };
        postMessage.call(this, message);
      };
      const status = document.querySelector("[role=status]");
      while (!/You (do not )?win/.test(status.textContent)) {
        const choices = [...document.querySelectorAll("#choices button")];
        const color = choices.find((each) => /^(red|yellow|green|blue)$/.test(each.textContent));
        const next = color ?? document.querySelector("button:enabled");
        if (next) next.click();
        else
          await new Promise((drawn) =>
            new MutationObserver(drawn).observe(status, { childList: true }),
          );
      }
    });
    assert.deepEqual(
      loaded.filter((address) => /www\/table\/(?!cards\/)|\.css$/.test(address)),
      [],
    );
    assert.equal(page.workers().length, 1);
  },
);

inHost("with or without a height from the host, the board fills the element", async (show) => {
  const options = JSON.stringify({ hand_size: 1, players: 2, deck: ["red-1", "red-2", "red-3"] });
  for (const kind of [
    "",
    "layout=board",
    'style="height: 420px"',
    'style="width: 320px"',
    'layout=board style="width: 320px"',
  ]) {
    const { element } = await show(`game=uno options='${options}' ${kind}`);
    await element.evaluate((game) => game.play("red-1"));
    const whole = await element.boundingBox();
    const felt = await element.locator(".felt").boundingBox();
    const share = Math.min(felt.height / whole.height, felt.width / whole.width);
    assert.ok(whole.height >= 330 && share > (kind.includes("board") ? 0.9 : 0.65), kind);
    assert.ok(felt.y + felt.height <= whole.y + whole.height, kind);
  }
});

inHost("play, undo and newGame act as at the table, and refuse with a code", async (show) => {
  const { element } = await show("game=tic-tac-toe");
  const result = await element.evaluate(async (game) => {
    const codes = [await codeOf(game.undo())];
    await game.play("b2");
    const seen = [game.state.view.board[1], game.legalMoves.length];
    game.state.view.board.pop();
    game.legalMoves.pop();
    for (const move of ["b2", "z", 5]) codes.push(await codeOf(game.play(move)));
    await game.undo();
    for (const move of ["a1", "b1", "a2", "b2", "a3"]) await game.play(move);
    codes.push(await codeOf(game.play("c3")));
    await Promise.all([game.newGame(), game.newGame()]);
    seen.push(game.state.moves);
    game.setAttribute("theme", "dark");
    seen.push(game.legalMoves.length);
    await game.ready;
    game.setAttribute("game", "puan-puan");
    await game.play("c3");
    game.setAttribute("game", "chess");
    codes.push(await codeOf(game.ready), await codeOf(game.play("a1")));
    game.remove();
    codes.push(await codeOf(game.play("a1")));
    return { seen, codes, heard: heard.join() };
  });
  assert.deepEqual(result, {
    seen: [".x.", 8, 0, 9],
    codes: [
      "illegal_move",
      "illegal_move",
      "bad_move",
      "bad_argument",
      "game_over",
      "unknown_game",
      "unknown_game",
      "disconnected",
    ],
    heard: "move b2,undo 0,move a1,move b1,move a2,move b2,move a3,end 0,move c3",
  });
});

inHost("a new game after a record has that record's game, options and seats", async (show) => {
  const { element } = await show("game=uno");
  const record = await element.evaluate(async (game) => {
    game.record = "spieltisch 1\ngame: puan-puan\nsize: 5\n@name0: Ada\n@bot1: easy\nmoves: a1 b2";
    await game.ready;
    await game.newGame();
    await game.newGame();
    return game.record;
  });
  assert.match(record, /puan-puan\nsize: 5\n.*@name0: Ada\n.*@bot1: easy\nlength: 0/s);
});

inHost("options and seats take objects, and equal ones change nothing", async (show) => {
  const { page, element } = await show(`game=uno options='{"players":2,"seed":1}'`);
  const result = await element.evaluate(async (game) => {
    const sights = [];
    const seats = (tag) => [
      "human",
      {
        name: "Mine",
        move: async (sight) =>
          sights.push([
            tag,
            sight.seat,
            sight.state.seat,
            sight.events.length > 1,
            typeof sight.engine.sample,
          ]) && "draw",
      },
    ];
    game.seats = seats("old");
    await game.ready;
    const table = game.shadowRoot.querySelector(".table");
    Object.assign(game, {
      options: { players: 2, seed: 1 },
      seats: seats("new"),
      texts: undefined,
      source: null,
    });
    await game.play("draw");
    const early = await codeOf(game.play("draw"));
    await testClock.tick(1000);
    const isSame = table.isConnected;
    game.seats = ["human", { name: "Mine", move: () => "wild:red" }];
    await game.play("draw");
    await testClock.tick(1000);
    game.seats = '["human","first"]';
    await game.ready;
    await testClock.tick(1000);
    return [sights, early, isSame, game.options, game.seats, game.state.moves, heard[3]];
  });
  assert.deepEqual(result, [
    [["new", 1, 1, true, "function"]],
    "not_your_turn",
    true,
    { players: 2, seed: 1 },
    ["human", "first"],
    4,
    "failure illegal_move",
  ]);
  assert.equal(await page.locator(".seat").count(), 2);
});

inHost("it shows a guest's source, through a rematch, and leaves it open", async (show) => {
  const { page, element } = await show("game=puan-puan");
  await click(page, "c3");
  await element.evaluate(async (game, address) => {
    const { host, join } = await import(address);
    const { port1, port2 } = new MessageChannel();
    self.table = await host({ game: "tic-tac-toe", seats: ["guest", "human"] });
    table.admit(port1, 0);
    game.source = self.guest = await join(port2);
    table.addEventListener(
      "change",
      () => table.legal_moves[0] && table.play(table.legal_moves[0]),
    );
  }, `${cdn.url}www/live.js`);
  await page.locator(".paper").waitFor();
  await click(page, "a3", "b3", "c3");
  await page.locator("[data-outcome='0']").waitFor();
  const result = await element.evaluate(async (game) => {
    const ended = [heard.at(-1), game.record === table.record, await codeOf(game.newGame())];
    table.rematch();
    await new Promise((resolve) => guest.addEventListener("change", resolve, { once: true }));
    const again = [heard.at(-1), game.shadowRoot.querySelector(".status").textContent];
    game.source = null;
    await game.ready;
    return [...ended, ...again, game.state.view.board[0], await codeOf(guest.play("a1"))];
  });
  assert.deepEqual(result, ["end 0", true, "bad_argument", "end 0", "Your turn", "..x", "done"]);
});

inHost("the host's texts are laid over English, in any language", async (show) => {
  const { page, element } = await show(`game=uno options='{"seed":4}' language=it`);
  assert.equal(await textOf(page, "[role=status]"), "Your turn");
  await element.evaluate((game) => {
    game.texts = {
      turn: { you: "<b>À vous" },
      hint: "Indice",
      draw: "?",
      uno: { draw: "Piocher" },
    };
    return game.ready;
  });
  assert.deepEqual(
    await Promise.all(["[role=status]", ".pile", ".controls"].map((part) => textOf(page, part))),
    ["<b>À vous", "Piocher", "Undo\nIndice"],
  );
  assert.equal(await page.locator(".table").getAttribute("lang"), "it");
  await assert.rejects(
    element.evaluate((game) => Object.assign(game, { texts: { hint: 5 } })),
    /each text is a string/,
  );
});

inHost("layout=board is the board alone, in the host's colour and height", async (show) => {
  const { page, element } = await show(
    `game=tic-tac-toe layout=board style="--spieltisch-board: #abc; height: 400px"`,
  );
  const whole = await element.boundingBox();
  const grid = await page.locator(".grid").boundingBox();
  assert.deepEqual(
    [whole.height, Math.round(grid.x + grid.width / 2)],
    [400, whole.x + whole.width / 2],
  );
  assert.ok(grid.y + grid.height <= whole.y + 400);
  assert.deepEqual(await page.locator("button:visible:not(.cell), .log:visible").count(), 0);
  assert.equal(
    await page
      .locator("button.cell")
      .first()
      .evaluate((cell) => getComputedStyle(cell).backgroundColor),
    "rgb(170, 187, 204)",
  );
  await assertAccessible(page);
});

inHost("a guest at one table catches the host at another", async (show) => {
  const { page, element } = await show("game=uno");
  await element.evaluate(async (first, address) => {
    const { host, join } = await import(address);
    const { port1, port2 } = new MessageChannel();
    const deck = "red-1 blue-1 red-2 blue-2 red-9".split(" ");
    const options = { rules: "official", players: 2, hand_size: 2, deck };
    first.source = await host({ game: "uno", options, seats: [{ name: "Ada" }, "guest"] });
    first.source.admit(port1, 1);
    first.after(
      Object.assign(document.createElement("spieltisch-game"), { source: await join(port2) }),
    );
  }, `${cdn.url}www/live.js`);
  const here = element.first();
  const there = element.last();
  await click(here, "red-1");
  await there.getByRole("img", { name: "Top card: red 1" }).waitFor();
  await tick(page, 1000);
  await there.getByRole("button", { name: "Catch Ada!" }).click();
  await here.locator(".log").getByText("You forgot “Uno!”").waitFor();
  assert.deepEqual(
    [await here.locator(".hand button").count(), await page.locator(".call-bar button").count()],
    [3, 0],
  );
});

inHost(
  "the text can be read on the host's background, in a dark system and a light one",
  async (show) => {
    const { page, element } = await show("game=tic-tac-toe");
    await click(page, "a1", "b1", "a2", "b2", "a3");
    for (const [colorScheme, background] of [
      ["dark", "#fff"],
      ["light", "#102040"],
    ]) {
      await page.emulateMedia({ colorScheme });
      await element.evaluate(
        (game, color) => game.style.setProperty("--spieltisch-background", color),
        background,
      );
      await assertAccessible(page);
    }
  },
);
