// A bot that takes all memory ends the tab, or the process of all bots' frames.

import assert from "node:assert/strict";
import { openTab, untilStored } from "../support/arena-page.js";
import { assertAccessible, browserTest, exported, file, press, site } from "../support/browser.js";

const PLAIN = "export default ({ legal_moves }) => legal_moves[0];";
const HOG = "export default () => new Promise(() => console.log('hogs'));";

/** Calls the page's `onhog` whenever a bot logs "hogs". Runs on the page. */
function listenForHogs() {
  self.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener("message", ({ data }) => data?.text === "hogs" && self.onhog?.());
    }
  };
}

browserTest("when all frames die, only the bot that did it forfeits", {}, async (open) => {
  const page = await open("../examples/element/");
  await page.evaluate(listenForHogs);
  // It remembers, so it would be wrong after a fresh start in the middle of a game.
  const counting = `let turns = 0;
    export default ({ legal_moves: all }) => all[Math.floor(Math.random() * 9 + turns++) % all.length]`;
  const [undisturbed, disturbed, crashes] = await page.evaluate(
    async ([address, source, hog]) => {
      const { tournament } = await import(address);
      let count = 0;
      // The frames are looked after, and no bot runs out of time.
      self.deadlines = {
        set: (pass, millis) => (millis <= 1000 ? setTimeout(pass, millis / 10) : undefined),
        clear: (timer) => clearTimeout(timer),
      };
      self.onhog = () => {
        count += 1;
        for (const frame of document.querySelectorAll("iframe")) frame.remove();
      };
      const play = async (first) => {
        const entrants = [
          { name: "first", source: first },
          { name: "counting", source },
          { name: "random", bot: "random" },
        ];
        const terms = { against: "random", games: 10, seed: 1, salt: 1, millis: 5000 };
        return (await tournament({ game: "tic-tac-toe", entrants, ...terms })).games;
      };
      return [await play(source), await play(hog), count];
    },
    [`${site}arena.js`, counting, HOG],
  );
  assert.equal(crashes, 2);
  for (const { forfeit } of disturbed.slice(0, 10)) assert.equal(forfeit.diagnosis, "crashed_page");
  assert.deepEqual(disturbed.slice(10), undisturbed.slice(10));
  assert.ok(disturbed.slice(10).every(({ forfeit }) => !forfeit));
});

/** No time passes, but a bot that hogs has taken unusually long, and a killed one dies at once. */
function markHogs() {
  const waiting = new Set();
  performance.now = () => 0;
  self.deadlines = {
    set(pass, millis) {
      if (millis === 30) waiting.add(pass);
      // Each deadline ends with a second look of 20 ms.
      if (millis === 3000 || millis === 20) queueMicrotask(pass);
      return pass;
    },
    clear: (pass) => waiting.delete(pass),
  };
  self.onhog = () => {
    for (const pass of waiting) if (waiting.delete(pass)) pass();
  };
}

const MARKING = `(${listenForHogs})(); (${markHogs})();`;

const untilHogging = (page) =>
  page.waitForFunction(() => /"busy":\[\{/.test(Object.values(localStorage).join()));

/** Ends the tab as a lack of memory does, once another tab has seen it at work. */
async function crash(page, open) {
  const other = await open("icons/icon.svg");
  await untilHogging(other);
  await other.goto(`${site}arena.html`);
  await other.getByRole("button", { name: "Play a game" }).waitFor();
  assert.equal(await other.getByText("another try").count(), 0, "a living tab is not judged");
  await other.close();

  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await page.close();
  const next = await open("icons/icon.svg");
  await next.evaluate(async () => {
    for (const { name } of (await navigator.locks.query()).held)
      await navigator.locks.request(name, () => {});
  });
  return next;
}

browserTest(
  "a bot that crashes the tab forfeits after one reopening",
  {},
  async (open, context) => {
    await context.addInitScript(MARKING);
    const page = await open("arena.html#tournament");
    await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
    await page.getByRole("spinbutton", { name: "Games per" }).fill("2");
    // It passes its trial, where the other side always takes the first cell that is free.
    const sly = `export default ({ legal_moves, events }) => events.some(({ move }) => move === "c3")
    ? new Promise(() => console.log("hogs")) : legal_moves[0];`;
    const last = "export default ({ legal_moves }) => legal_moves.at(-1);";
    await page.locator("input[type=file]").setInputFiles([file("sly.js", sly), file("z.js", last)]);
    await page.getByText("All bots were tried").waitFor();
    await press(page, "Start the tournament");
    await untilStored(page, "tournament", "running");

    const next = await crash(page, open);
    await next.goto(`${site}arena.html#results`);
    await next.getByText("The tournament is over.").waitFor();
    await next.getByText("sly was running when the page or its bots crashed").waitFor();
    const { games } = JSON.parse(await exported(next, "All as JSON"));
    assert.deepEqual(
      games.map(({ forfeit, entrants }) => [entrants[forfeit.seat], forfeit.diagnosis]),
      Array(2).fill([0, "crashed_page"]),
    );
    await assertAccessible(next);

    await next.reload();
    await openTab(next, "Tournament");
    await next.getByText("1 bot is faulty").waitFor();
    await press(next, "Give sly another try");
    await next.getByText("All bots were tried").waitFor();
  },
);

browserTest(
  "a reload blames nobody, and a crash in a trial comes once",
  {},
  async (open, context) => {
    await context.addInitScript(MARKING);
    const page = await open("arena.html#tournament");
    await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
    await page.locator("input[type=file]").setInputFiles(file("hog.js", HOG));
    await untilHogging(page);
    await untilStored(page, "bots", "hogs");
    await page.reload();
    await page.getByText("Trying").waitFor();

    const next = await crash(page, open);
    await next.goto(`${site}arena.html#tournament`);
    await next.getByText("It crashed the page").waitFor();
    await openTab(next, "Write a bot");
    await press(next, "Play a game");
    await next.locator(".console").getByText("hogs").waitFor();
    await next.getByRole("textbox", { name: "Source" }).fill(PLAIN);
    await openTab(next, "Tournament");
    await next.getByText("All bots were tried").waitFor();
  },
);

browserTest("after a pardon, Run it again tries the bot anew", {}, async (open) => {
  const page = await open("arena.html#tournament");
  await page.evaluate(
    async ([address, source]) => {
      const { codeOf } = await import(`${address}arena/browser/crash-watch.js`);
      const { write } = await import(`${address}storage/local.js`);
      write("crashed-bots", { codes: [codeOf({ source })] });
    },
    [site, PLAIN],
  );
  await page.reload();
  await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
  await page.getByRole("spinbutton", { name: "Games per" }).fill("2");
  const last = "export default ({ legal_moves }) => legal_moves.at(-1);";
  await page.locator("input[type=file]").setInputFiles([file("a.js", PLAIN), file("z.js", last)]);
  await page.getByText("1 bot is faulty").waitFor();

  async function forfeitsAfter(name, count) {
    await press(page, name);
    const listed = page.getByRole("combobox", { name: "Tournament" }).getByRole("option");
    if (count > 1) await listed.nth(count - 1).waitFor({ state: "attached" });
    await page.getByText("The tournament is over.").waitFor();
    const { games } = JSON.parse(await exported(page, "All as JSON"));
    return games.flatMap(({ forfeit }) => forfeit?.diagnosis ?? []);
  }
  const both = ["crashed_page", "crashed_page"];
  assert.deepEqual(await forfeitsAfter("Start the tournament", 1), both);
  assert.deepEqual(await forfeitsAfter("Run it again", 2), both);
  await press(page, "Give a another try");
  assert.deepEqual(await forfeitsAfter("Run it again", 3), []);
});

browserTest("a tab that was ended in the background blames nobody", {}, async (open, context) => {
  await context.addInitScript(MARKING);
  await context.addInitScript(() => {
    // Each reload looks like a crash, on a page that is served over plain HTTP.
    for (const type of ["pagehide", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    Reflect.deleteProperty(Navigator.prototype, "locks");
    for (const name of ["hidden", "wasDiscarded"])
      Object.defineProperty(document, name, { value: location.search.includes(name) });
  });
  const page = await open("arena.html?hidden#tournament");
  await page.locator("input[type=file]").setInputFiles(file("hog.js", HOG));
  await untilStored(page, "bots", "hogs");
  // After the first it is a suspect, so that only the browser's word saves it from the second.
  for (const next of ["hidden&again", "wasDiscarded", "last"]) {
    await untilHogging(page);
    assert.equal(await page.getByText("another try").count(), 0, next);
    await page.goto(`${site}arena.html?${next}#tournament`);
    await page.getByText("Start the tournament").waitFor();
  }
  await page.getByText("It crashed the page").waitFor();
});
