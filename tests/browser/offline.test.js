import assert from "node:assert/strict";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { browserTest, click, host, playToEnd, press } from "../support/browser.js";
import { copySources, run, scratch } from "../support/scratch.js";

const WITH_WORKER = { serviceWorkers: "allow" };

async function visitCopy(open, name, www = join(root, "www")) {
  cpSync(www, join(scratch, name), { recursive: true });
  const { server, url } = await host(filesOf(scratch));
  const page = await open(`${url}${name}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { server, page, url: `${url}${name}/` };
}

browserTest(
  "after a bare `wasm-pack build` and one visit, games, bots and arena work without the server",
  WITH_WORKER,
  async (open) => {
    const checkout = await copySources(".", "bare");
    await run(checkout, "wasm-pack", "build");
    const { server, url } = await visitCopy(open, "offline", join(checkout, "www"));
    server.close();
    server.closeAllConnections();
    const game = await open(`${url}?game=metamorphosis&size=4&seats=human,easy`);
    assert.match(await playToEnd(game), /\d/);
    assert.equal(game.workers().length, 1);
    const arena = await open(`${url}arena.html`);
    await press(arena, "Play a game");
    await arena.locator("[data-outcome]").waitFor();
  },
);

browserTest(
  "a new build replaces the old one whole, and the game goes on",
  WITH_WORKER,
  async (open) => {
    const { page, url } = await visitCopy(open, "update");
    await page.goto(`${url}?game=tic-tac-toe`);
    await click(page, "b2");
    const oldTab = await open(url);
    const sizes = (tab) =>
      tab.evaluate(() =>
        Promise.all(
          ["engine.js", "pkg/spieltisch_bg.wasm"].map(
            async (file) => (await (await fetch(file)).blob()).size,
          ),
        ),
      );
    const before = await sizes(oldTab);

    appendFileSync(join(scratch, "update/engine.js"), "//\n");
    // An empty custom section, which changes the file and not the program.
    appendFileSync(join(scratch, "update/pkg/spieltisch_bg.wasm"), Buffer.from([0, 1, 0]));
    let now = before;
    // On a slow machine the first visit may show the stored release while the new one is fetched.
    for (let visit = 0; visit < 10 && now[0] === before[0]; visit++) {
      await page.reload();
      now = await sizes(page);
      assert.equal(now[0] - before[0], now[1] - before[1]);
    }
    assert.equal(now[0], before[0] + 3);
    await page.locator("[data-move=b2][data-piece=x]").waitFor();
    assert.deepEqual(await sizes(oldTab), before);
  },
);

browserTest("spieltisch.html plays every game with bots from a disk", {}, async (open) => {
  cpSync(join(root, "spieltisch.html"), join(scratch, "stick.html"));
  const file = pathToFileURL(join(scratch, "stick.html")).href;
  for (const query of [
    "uno&players=2&hand_size=2&seed=1",
    "puan-puan",
    "metamorphosis&size=4",
    "tic-tac-toe",
  ]) {
    const page = await open(`${file}?game=${query}&seats=medium,human`);
    assert.match(await playToEnd(page), /^(\d|draw)$/);
    assert.equal(page.workers().length, 1);
    await page.getByRole("link", { name: "Spieltisch" }).click();
    await press(page, "Play Uno");
    await page.locator(".felt").waitFor();
  }
});
