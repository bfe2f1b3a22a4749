// One game's own file in a host's page, with the host's own cards.

import assert from "node:assert/strict";
import { root } from "../../cli/shell.js";
import { assertAccessible, browserTest, click, press, USABLE } from "../support/browser.js";
import { BUDGETS, countingHost, HEAD } from "../support/visits.js";

const pages = {};
const site = await countingHost(root, pages);
const script = (path) => `<script type=module src="/${path}"></script>`;
const tag = (attributes) => `<spieltisch-game speed=instant ${attributes}></spieltisch-game>`;

function pageOf(...parts) {
  const path = `/${Object.keys(pages).length}.html`;
  pages[path] =
    `${HEAD}<html lang=en><title>Host</title><main><h1>Host</h1>${parts.join("")}</main>`;
  site.take();
  return site.url + path.slice(1);
}

const named = ({ fetched }) => fetched.map((path) => path.replace(/.*\/|-[\w-]{8}\.js$/g, ""));

for (const [game, budget] of Object.entries(BUDGETS)) {
  browserTest(
    `${game} in Spanish keeps its budget, and the coach comes later`,
    {},
    async (open) => {
      const policy = `<meta http-equiv=Content-Security-Policy content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:">`;
      const address = pageOf(
        script(`dist/${game}.js?ver=6`),
        tag(`game=${game} language=es options='{"seed":1}'`),
      );
      const path = new URL(address).pathname;
      pages[path] = pages[path].replace(HEAD, HEAD + policy);
      const page = await open(address);
      await page.locator(USABLE).first().waitFor();
      const first = site.take();
      assert.deepEqual(named(first).slice(1), [`${game}.js`, "table", "es"]);
      assert.ok(first.bytes < budget, `${first.bytes} bytes`);
      await press(page, "Pista");
      await page.locator(".hinted").first().waitFor();
      assert.deepEqual([named(site.take()), page.workers().length], [["coach"], 1]);
    },
  );
}

browserTest("without an element, no table is fetched", {}, async (open) => {
  const code = `import init, { legal_moves, new_game } from "/dist/tic-tac-toe.js"; await init();
    document.body.append("moves: " + legal_moves(new_game("tic-tac-toe")).length);`;
  const page = await open(pageOf(`<script type=module>${code}</script>`));
  await page.getByText("moves: 9").waitFor();
  assert.deepEqual(named(site.take()).slice(1), ["tic-tac-toe.js"]);
});

const SCRIPTS = ["dist/uno.js", "dist/tic-tac-toe.js", "www/element.js"];
for (const scripts of [SCRIPTS, SCRIPTS.toReversed()]) {
  browserTest(`three entry points share the tag, from ${scripts[0]} on`, {}, async (open) => {
    const record = "Our game: uno\nspieltisch 1\ngame: tic-tac-toe\nmoves:\nb2\nend";
    const tags = [
      tag(`game=uno options='{"seed":1,"rules":"numbers"}'`),
      tag(`record="${record}" seats='["human","expert"]'`),
      tag(`game=puan-puan`),
    ];
    const page = await open(pageOf(...tags, ...scripts.map(script)));
    const states = () =>
      page
        .locator("spieltisch-game")
        .evaluateAll((all) =>
          Promise.all(all.map((each) => each.ready.then(() => each.state.game))),
        );
    assert.deepEqual(await states(), ["uno", "tic-tac-toe", "puan-puan"]);
    await click(page, "draw");
    await page.locator("[data-piece=o][data-move]").waitFor();

    const first = page.locator("spieltisch-game").first();
    const isOfClass = async (element) =>
      element instanceof (await import("/www/element.js")).SpieltischGame;
    assert.equal(await first.evaluate(isOfClass), true);
    await first.evaluate((element) =>
      Object.assign(element, { game: "tic-tac-toe", options: null }),
    );
    await click(first, "a1");
    assert.equal(
      await first.locator(".grid").evaluate((grid) => getComputedStyle(grid).display),
      "grid",
    );
  });
}

browserTest("an element waits for its game, and for a script that comes late", {}, async (open) => {
  const page = await open(pageOf(tag(""), script("dist/tic-tac-toe.js")));
  const element = page.locator("spieltisch-game");
  const isWaiting = await element.evaluate(async (table) => {
    const other = Object.assign(document.createElement("spieltisch-game"), { game: "tic-tac-toe" });
    await document.body.appendChild(other).ready;
    other.remove();
    return [await Promise.race([table.ready, "waiting"]), table.shadowRoot.textContent];
  });
  assert.deepEqual(isWaiting, ["waiting", ""]);

  await element.evaluate((table) =>
    Object.assign(table, { game: "uno", language: "de", sound: true }),
  );
  await page.getByRole("alert").getByText("tic-tac-toe").waitFor();
  await page.evaluate(() => import("/dist/uno.js"));
  await page.getByRole("button", { name: "Tipp" }).waitFor();
  assert.deepEqual(
    await element.evaluate((table) => [table.game, table.sound, table.getAttribute("sound")]),
    ["uno", true, ""],
  );
});

browserTest("a seat's function that opens the game can read the element", {}, async (open) => {
  const code = `import "/dist/tic-tac-toe.js"; const table = document.querySelector("spieltisch-game");
    table.seats = [{ move: () => (document.title = "moves " + table.state.moves, "b2") }, "human"];`;
  const page = await open(pageOf(tag("game=tic-tac-toe"), `<script type=module>${code}</script>`));
  await page.locator("[data-move=b2][data-piece=x]").waitFor();
  assert.equal(await page.title(), "moves 0");
});

browserTest("a table or a coach that cannot be fetched says so", {}, async (open, context) => {
  const address = pageOf(tag("game=tic-tac-toe"), script("dist/tic-tac-toe.js"));
  await context.route("**/coach-*", (route) => route.abort());
  const page = await open(address);
  await press(page, "Hint");
  await page.getByText("could not be fetched").first().waitFor();
  await click(page, "a1", "b1", "a2", "b2", "a3");
  await press(page, "Review");
  await page.locator(".review").getByText("could not be fetched").waitFor();
  await context.route("**/table-*", (route) => route.abort());
  await (await open(address)).getByRole("alert").getByText("could not be fetched").waitFor();
});

const UNO = `game=uno options='{"rules":"official","players":2,"hand_size":2,"target_score":0,"uno_call":false,"deck":["red-1","blue-2","red-skip","blue-3","red-5"]}'`;
const OWN = `<script type=module>import "/dist/uno.js";
  self.table = document.querySelector("spieltisch-game");
  self.own = (card) => "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>#" + card;
  table.cards = own;</script>`;

/** Each card in that part, by the name in its own picture, once those have loaded. */
async function cardsIn(page, part) {
  await page.locator(".own > svg + img").first().waitFor({ state: "detached" });
  return page
    .locator(`${part} > .card`)
    .evaluateAll((cards) =>
      cards.map((card) => card.querySelector("img")?.src.split("#")[1] ?? "ours"),
    );
}

browserTest(
  "own cards are shown everywhere, under our labels",
  { reducedMotion: "no-preference" },
  async (open, context) => {
    await context.addInitScript(() => {
      self.flown = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        if (this.matches(".flying")) flown.push(this.querySelector("img")?.src.split("#")[1]);
        return animate.apply(this, given);
      };
    });
    const page = await open(pageOf(tag(UNO).replace("instant", "fast"), OWN));
    await page.getByRole("button", { name: "red skip" }).waitFor();
    assert.deepEqual(await cardsIn(page, ".hand button"), ["red-1", "red-skip"]);
    assert.deepEqual(await cardsIn(page, ".pile"), ["back"]);
    assert.deepEqual(await cardsIn(page, ".discards"), ["red-5"]);
    assert.deepEqual(await cardsIn(page, ".far .backs i"), ["back", "back"]);
    assert.deepEqual(await page.evaluate(() => flown), ["back", "back", "back"]);
    await assertAccessible(page);
    await page.evaluate(() => table.play("red-skip").then(() => table.play("red-1")));
    await page.getByRole("img", { name: "blue 2, blue 3" }).waitFor();
    assert.deepEqual(await cardsIn(page, ".laid-out"), ["blue-2", "blue-3"]);
    assert.equal(await page.locator("svg.card").count(), 0);
  },
);

browserTest("cards may be nodes, fail, or change during a game", {}, async (open) => {
  const page = await open(pageOf(tag(UNO), "<b id=mine>Mine</b>", OWN));
  await click(page, "red-skip");
  const assign = (code) =>
    page.evaluate(async (text) => {
      const before = table.shadowRoot.querySelector(".table");
      table.cards = new Function(`return ${text}`)();
      await table.ready;
      return [before === table.shadowRoot.querySelector(".table"), table.state.moves];
    }, code);
  assert.deepEqual(await assign("(card) => own(card)"), [true, 1]);

  assert.deepEqual(await assign('(card) => card === "back" ? mine : undefined'), [false, 1]);
  assert.deepEqual(await cardsIn(page, ".hand button"), ["ours"]);
  assert.equal(await page.locator(".pile .own").innerText(), "Mine");
  assert.equal(await page.locator("main > b").count(), 1);

  for (const failing of ['() => "data:,"', "async () => own()", "() => nothing"]) {
    await assign(failing);
    await page.locator(".hand svg.card").waitFor();
  }
  for (const [color, red] of [
    ["red", 255],
    ["blue", 0],
  ]) {
    await assign(`() => { const pen = document.createElement("canvas").getContext("2d");
      pen.fillStyle = "${color}"; pen.fillRect(0, 0, 9, 9); return pen.canvas; }`);
    const pixel = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0];
    assert.equal(await page.locator(".hand canvas").evaluate(pixel), red);
  }
  await assert.rejects(assign("'cards/'"), /cards must be a function/);
});
