import assert from "node:assert/strict";
import { cpSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { browserTest, host, playToEnd, press } from "../support/browser.js";
import { copySources, run, scratch } from "../support/scratch.js";

const WITH_WORKER = { serviceWorkers: "allow" };

async function visitCopy(open, name, www) {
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
    // Where git makes no links, as on Windows, `pkg` is a plain file.
    const out = lstatSync(join(checkout, "pkg")).isSymbolicLink() ? [] : ["--out-dir", "www/pkg"];
    await run(checkout, "wasm-pack", "build", ...out);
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
