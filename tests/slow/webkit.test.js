import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { HOSTS, hosted } from "../support/hosts.js";
import { playOwnFile } from "../support/one-game.js";
import { quickSite, unstored } from "../support/quick-site.js";
import { publish, whole } from "../support/releases.js";
import { scratch } from "../support/scratch.js";
import { stopClockIn } from "../support/still-clock.js";
import { startWebKit } from "../support/webkit.js";

const USABLE = "[data-move]:not([aria-disabled], [inert], [inert] *)";

const page = await startWebKit();

/** Each test has a port, and so a storage, of its own. A site of its own is stored for offline use. */
function webKitTest(name, run, ownSite) {
  test(`in WebKit, ${name}`, { timeout: 300_000 }, async (t) => {
    const { server, url } = await serve(ownSite?.() ?? unstored(quickSite), 0);
    const disconnect = () => server.close().closeAllConnections();
    t.after(disconnect);
    const address = ownSite ? url : `${url}www/`;
    await page.goto(address);
    await page.evaluate(() =>
      localStorage.setItem("spieltisch:settings", '{"version":1,"speed":"instant"}'),
    );
    // Leaving the page before that could cut the installation short.
    if (ownSite) await page.waitFor(() => Boolean(navigator.serviceWorker.controller));
    await run(address, disconnect);
  });
}

webKitTest("one game's own file plays with own cards", async (address) => {
  assert.equal(await page.evaluate(playOwnFile, address.replace(/www\/$/, "")), "red-2");
});

async function playToEnd() {
  for (;;) {
    const { outcome, move } = await page.waitFor((usable) => {
      const outcome = document.querySelector("[role=status]")?.dataset.outcome;
      const move = [...document.querySelectorAll(usable)].at(-1)?.dataset.move;
      return (outcome || move) && { outcome, move };
    }, USABLE);
    if (outcome) return assert.match(outcome, /^(\d|draw)$/);
    await page.click(`${USABLE}[data-move="${move}"], [role=status][data-outcome]`);
  }
}

const pieceOn = (cell) =>
  page.waitFor((move) => document.querySelector(`[data-move=${move}]`)?.dataset.piece, cell);

webKitTest("one game of each kind is played to its end", async (url) => {
  for (const query of [
    "uno&players=2&hand_size=2&seed=1",
    "puan-puan&size=3",
    "metamorphosis&size=4",
    "tic-tac-toe",
  ]) {
    await page.goto(`${url}?game=${query}&seats=human,easy`);
    await playToEnd();
  }
});

webKitTest("a copied link opens the game again", async (url) => {
  await page.goto(`${url}?game=tic-tac-toe&seats=human,human`);
  await page.click(`${USABLE}[data-move=b2]`);
  await page.click(`${USABLE}[data-move=a1]`);
  await page.press("Share and download");
  await page.press("Copy a link");
  const link = await page.waitFor(
    () =>
      [...document.querySelectorAll("label")].find((label) =>
        label.textContent.includes("Link to this game"),
      )?.control.value,
  );
  await page.waitFor(() => document.body.textContent.includes("The link is copied."));
  // The game must come from the link, and not from storage.
  await page.goto(`${url}arena.html`);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  assert.deepEqual([await pieceOn("b2"), await pieceOn("a1")], ["x", "o"]);
});

webKitTest(
  "games and the arena work without the server",
  async (url, disconnect) => {
    disconnect();
    await page.goto(`${url}?game=tic-tac-toe&seats=easy,human`);
    await playToEnd();
    await page.goto(`${url}arena.html`);
    await page.press("Play a game");
    await page.waitFor(() => Boolean(document.querySelector("[data-outcome]")));
  },
  () => {
    const www = join(scratch, "offline");
    cpSync(join(root, "www"), www, { recursive: true });
    stopClockIn(www);
    return hosted(www);
  },
);

const updated = join(scratch, "updated");
webKitTest(
  "a reload after an update runs one whole release",
  async () => {
    for (const release of [2, 3]) {
      publish(updated, release);
      await page.reload();
      assert.deepEqual(await page.waitFor(() => self.inUse), whole(release));
    }
  },
  () => {
    publish(updated, 1);
    return hosted(updated, HOSTS["max-age=600"]);
  },
);

webKitTest("a tournament runs", async (url) => {
  await page.goto(`${url}arena.html`);
  const results = await page.evaluate(async (address) => {
    const entrants = [
      { name: "a", source: "export default (sight) => sight.legal_moves[0]" },
      { name: "b", bot: "expert" },
    ];
    const { tournament } = await import(address);
    const { standings } = await tournament({ game: "tic-tac-toe", entrants, games: 2 });
    return standings.map(({ name, wins, forfeits }) => [name, wins, forfeits].join());
  }, `${url}arena.js`);
  assert.deepEqual(results, ["b,2,0", "a,0,0"]);
});

// WebKit cannot end a worker that is inside the engine. Here no deadline even tries to.
webKitTest("a bot's endless call into the engine returns by itself", async (url) => {
  await page.goto(`${url}arena.html`);
  const forfeits = await page.evaluate(async (address) => {
    const calls = [
      `simulate("uno", { players: 2 }, ["random", "random"], { games: 1e9 })`,
      `bot_move(engine.new_game("metamorphosis"), "expert", { iterations: 1e7 })`,
    ];
    // Each look at the clock finds it a second later.
    const hurry = "let time = 0; performance.now = () => (time += 1000);";
    const entrants = calls.map((call) => ({
      name: call,
      source: `export default ({ engine }) => { ${hurry} engine.${call}; throw new Error("It is back."); }`,
    }));
    const { tournament } = await import(address);
    const terms = { games: 2, millis: 100, searches: true };
    const { games } = await tournament({ game: "tic-tac-toe", entrants, ...terms });
    return games.map(({ forfeit }) => JSON.stringify(forfeit).includes("It is back."));
  }, `${url}arena.js`);
  assert.deepEqual(forfeits, [true, true]);
});

webKitTest("a browser without WebRTC says so when it is to invite a guest", async (url) => {
  await page.goto(`${url}?together=tic-tac-toe`);
  // Debian's build has none anyway.
  await page.evaluate(() => Reflect.deleteProperty(self, "RTCPeerConnection"));
  await page.waitFor(() => {
    const name = document.querySelector("[autocomplete=nickname]");
    if (name) name.value = "Hanna";
    return name?.dispatchEvent(new Event("input"));
  });
  await page.press("Open the room");
  await page.press("Invite");
  await page.press("Pair by codes");
  await page.waitFor(() => {
    [...document.querySelectorAll("dialog section > div > button")]
      .find((each) => /without a camera/.test(each.textContent))
      ?.click();
    return document.querySelector(".pairing")?.textContent.includes("WebRTC is missing");
  });
});
