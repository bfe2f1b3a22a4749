// What only a browser shows of saved games and links: reloads, Back, other tabs and IndexedDB.

import assert from "node:assert/strict";
import {
  browserTest,
  click,
  exported,
  file,
  golden,
  goTo,
  host,
  openDrawer,
  PHONE,
  press,
  site,
  sourceIn,
  textOf,
} from "../support/browser.js";
import { quickSite } from "../support/quick-site.js";

/** The site on another origin, and so with a storage of its own. */
const elsewhere = `${(await host(quickSite)).url}www/`;

const sees = (page, text) => page.getByText(text).first().waitFor();
const goHome = (page) => page.getByRole("link", { name: "Spieltisch" }).click();
const queryOf = (page) => page.evaluate(() => location.search);
const countOf = (page, name) => page.getByRole("button", { name, exact: true }).count();

async function marks(page) {
  await page.locator(".table").waitFor();
  const cells = page.locator("button.cell:not([data-piece=empty])");
  return `${(await cells.evaluateAll((all) => all.map((cell) => cell.dataset.move))).sort()}`;
}

async function openSharing(page) {
  await openDrawer(page);
  if (!(await page.locator(".sharing[open]").count()))
    await page.locator(".sharing summary").click();
}

async function linkOf(page, label = "Send a link") {
  await press(page, label);
  await sees(page, /link is copied|Copy the link from/);
  return new URL(await page.getByLabel("Link to this game").inputValue()).hash;
}

/** Resolves when the screen of the link has taken the place of the present one. */
async function receive(page, fragment) {
  await goTo(page, fragment);
  await page.waitForFunction(() => !location.hash);
}

async function openData(page) {
  await page.getByText("Back up and restore", { exact: true }).click();
  await page.locator("input[accept]").waitFor({ state: "attached" });
}

const restore = (page, text) => page.locator("input[accept]").setInputFiles(file("b.json", text));

browserTest("games outlast a reload, and two tabs that play on keep theirs", {}, async (open) => {
  const one = await open("");
  const hand = async () => {
    await one.locator(".hand button").first().waitFor();
    return (await one.locator(".hand").innerHTML()).match(/data-move="[^"]+"/g);
  };
  await press(one, "Play Uno");
  const dealt = await hand();
  await one.evaluate(() => {
    localStorage["spieltisch:game:a"] = "{";
    localStorage["spieltisch:settings"] = '{"version":1,"speed":"instant","theme":"dark"}';
  });
  await one.reload();
  assert.deepEqual(await hand(), dealt);
  assert.equal(await one.locator("html").getAttribute("data-theme"), "dark");
  await one.goBack();
  await sees(one, "Some saved data is damaged");
  await one.locator(".tile").first().waitFor();
  assert.equal(await one.locator(".rows li").count(), 0, "It was only opened.");

  await goTo(one, "?game=tic-tac-toe");
  await click(one, "b2");
  const other = await open(await queryOf(one));
  await marks(other);
  await click(one, "a1");
  // A tab in another process sees the write a moment later.
  await other.waitForFunction(() => `${Object.values(localStorage)}`.includes("b2 a1"));
  await click(other, "c3");
  await sees(other, "went on in another tab");
  await goHome(other);
  await other.getByRole("link", { name: /Second version · 2 moves/ }).click();
  assert.deepEqual([await marks(one), await marks(other)], ["a1,b2", "b2,c3"]);
});

browserTest("full or blocked storage is said, and play goes on", { speed: null }, async (open) => {
  const page = await open("?setup=uno");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => JSON.parse("");
  });
  await press(page, "Save");
  await sees(page, "could not be saved");
  await goTo(page, "?game=tic-tac-toe");
  await sees(page, "nothing is being saved");
  await sees(page, "This game is not saved");

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }),
  );
  await page.reload();
  await click(page, "a1", "b2");
  assert.equal(await marks(page), "a1,b2");
  assert.equal(await page.getByText("nothing is being saved").count(), 1);
  await press(page, "Close");
  await sees(page, "This game is not saved");
});

browserTest(
  "results outlast their games, a copy never counts, and a deleted game comes back",
  {},
  async (open, context) => {
    await context.addInitScript(() => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      navigator.storage.persist = async () => {
        self.hasAsked = true;
      };
    });
    const page = await open("?game=tic-tac-toe");
    await marks(page);
    assert.equal(await page.evaluate(() => self.hasAsked), undefined);
    await click(page, "a1", "b1", "a2", "b2", "c3", "b3");
    assert.equal(await page.evaluate(() => self.hasAsked), true);
    await press(page, "Review");
    await page.getByRole("button", { name: /a3 wins at once/ }).click();
    await press(page, "Try it: a3");
    await goHome(page);
    await sees(page, "after seven days without a visit");
    assert.match(await textOf(page, ".rows"), /Copy, does not count · Player 1 wins/);

    await page.locator(".rows button").first().click();
    assert.equal(await page.locator(".rows li:has(a)").count(), 1);
    await press(page, "Settings");
    await page.getByLabel("Language").selectOption("de");
    await page.locator("#setting-language:lang(de):focus").waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Einstellungen");
    await press(page, "Bring it back");
    assert.equal(await page.locator(".rows li:has(a)").count(), 2);
    await press(page, "Alle löschen, Ergebnisse behalten");
    assert.match(
      await textOf(page, ".results"),
      /gegen Spieler 2\s+0 gewonnen · 0 remis · 1 verloren$/,
    );
    assert.equal(await page.locator(".rows li:has(a)").count(), 0);
    await press(page, "Ergebnisse gelöschter Partien vergessen");
    assert.equal(await page.locator(".results").count(), 0);
  },
);

browserTest(
  "a game travels as a file or as pasted text, and faults are named",
  {},
  async (open) => {
    const page = await open("?game=tic-tac-toe");
    await click(page, "a1", "b2");
    await openSharing(page);
    const fragment = await linkOf(page, "Copy a link");
    const record = await exported(page, "Download the record");
    await page.evaluate(() => localStorage.clear());
    await goTo(page, fragment.slice(0, -9));
    await sees(page, "cut short");
    await page.getByText("Open a record").click();
    await page.getByLabel("Paste a record").fill(record.replace("a1 b2", "a1 a1"));
    await press(page, "Open");
    await sees(page, /line \d+.*a1 is taken/);
    const input = page.locator("input[type=file]");
    await input.setInputFiles(file("backup.json", golden("backup.json")));
    await sees(page, "This is a backup, and no record.");
    await input.setInputFiles(file("a.txt", `\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
    assert.equal(await marks(page), "a1,b2");

    await receive(page, JSON.parse(golden("links.json"))["puan-puan.txt"]);
    const tags = `@note: ${"a".repeat(30_000)}\n@name0`;
    await goHome(page);
    await input.setInputFiles(file("b.txt", record.replace("@bot0", `${tags}: Ada\n@bot0`)));
    await sees(page, "were left out here");
  },
);

browserTest("by links, from before the first move to one rematch", PHONE, async (open) => {
  const ben = await open(`${elsewhere}?friends=tic-tac-toe`);
  await ben.getByLabel("Your name").fill("Ada");
  await ben.getByLabel("Name 2").fill("Ben");
  await ben.getByText("Undo and hints").click();
  await ben.getByLabel("Allow undo").uncheck();
  // What was entered outlasts a reload.
  await ben.reload();
  await press(ben, "Start the game");
  await openSharing(ben);
  const invitation = await linkOf(ben, "Copy a link");
  const { y, height } = await ben.locator(".shared p").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, "the confirmation is in view");

  const ada = await open(invitation);
  await press(ada.getByRole("group", { name: "Who are you?" }), "Ada");
  await sees(ada, "You are Ada in this game.");
  await click(ada, "a1");
  const first = await linkOf(ada);
  // The answer opens in a new tab, and the first one keeps up.
  await (await open(elsewhere + first)).getByText("You are Ben in this game.").waitFor();
  await sees(ben, "You are Ben in this game.");
  assert.ok(await ben.locator(".undo").isHidden());
  await click(ben, "b1");
  await ben.locator("[data-move=c3]").dispatchEvent("click");
  await sees(ben, "It is not your turn.");
  await receive(ben, first);
  await sees(ben, "is an old one");
  for (const [from, to, move] of [
    [ben, ada, "a2"],
    [ada, ben, "b2"],
    [ben, ada, "a3"],
  ]) {
    await receive(to, await linkOf(from));
    await click(to, move);
  }
  await ada.reload();
  await ada.getByRole("button", { name: "Play again" }).waitFor();
  await receive(ben, await linkOf(ada));
  assert.equal(await countOf(ben, "Send a link"), 0);
  assert.equal(await ben.locator("select[name=side]").count(), 0);

  for (const page of [ada, ben]) await press(page, "Play again");
  const rematch = await queryOf(ada);
  assert.equal(await queryOf(ben), rematch);
  await click(ada, "c3");
  await ada.goBack();
  await press(ada, "Play again");
  await ada.locator("[data-move=c3][data-piece=x]").waitFor();
  assert.equal(await queryOf(ada), rematch);

  await receive(ben, await linkOf(ada));
  await openSharing(ada);
  await ada.getByLabel("Who plays on this device").selectOption("Everybody");
  await ada.locator(".opener").click();
  await click(ada, "b2");
  await click(ben, "a1");
  await receive(ada, await linkOf(ben));
  await sees(ada, "differs from your game from move 2 on");
  await press(ada, "Use its moves instead");
  assert.equal(await marks(ada), "a1,c3");
  await goHome(ben);
  assert.match(await textOf(ben, ".results"), /Ada\s+0 won · 0 drawn · 1 lost$/);
});

browserTest(
  "a card game's link opens for one device, and sharing warns first",
  {},
  async (open) => {
    const page = await open(JSON.parse(golden("c29aabd/links.json")).cards[1]);
    await sees(page, "continues on one device");
    assert.equal(await page.locator(".hand [data-move]").count(), 0);
    await press(page, "I am Player 1: show my cards");
    await click(page, "red-8");
    await sees(page, "Pass the device to Player 2");
    await openSharing(page);
    await sees(page, "shows all cards");
    for (const name of ["Send a link", "Copy a link", "Download the record"])
      assert.equal(await countOf(page, name), 0);
    await press(page, "Share it anyway");
    assert.match(await exported(page, "Download the record"), /red-7 red-1 red-8/);
    await page.reload();
    await press(page, "New game in a room");
    await page.getByRole("button", { name: "Open the room" }).waitFor();
  },
);

browserTest("a backup keeps the arena, or says what it lacks", {}, async (open) => {
  const original = golden("c29aabd/backup.json");
  const page = await open("");
  await openData(page);
  await restore(page, original.slice(0, 200));
  await sees(page, "no backup of Spieltisch, or it was cut");
  await restore(page, original);
  await sees(page, /1 set of house rules.*3 games, 1 result, 3 bots, 1 tournament/);
  await openData(page);
  const again = await exported(page, "Download a backup");
  const keysIn = (text) =>
    Object.values(JSON.parse(text).arena).map((all) => all.map(([key]) => key));
  assert.deepEqual(keysIn(again), keysIn(original));
  await restore(page, again);
  await sees(page, "The backup is restored. Nothing was added.");
  await goTo(page, "?setup=uno");
  assert.equal(await page.locator("[name=rules]:checked").inputValue(), "actions");
  await page.getByRole("button", { name: "Delete Our rules" }).waitFor();
  await page.goto(`${site}arena.html#results`);
  await page.getByRole("rowheader", { name: "Grace" }).first().waitFor();

  // As after a bare `wasm-pack build`.
  await page.route("**/vendor/**", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site}?together=uno`);
  await sees(page, "npm run build");
  await goHome(page);
  await openData(page);
  await press(page, "Download a backup");
  await sees(page, /No backup was made.*npm run build/);
  assert.equal(JSON.parse(await exported(page, "Download one without them")).games.length, 3);
  await page.goto(elsewhere);
  await openData(page);
  await restore(page, original);
  await sees(page, /bots and tournaments were left out.*npm run build.*3 games/);
  await openData(page);
  assert.equal(JSON.parse(await exported(page, "Download a backup")).games.length, 3);
});

browserTest(
  "the arena saves after its database was closed, apart from another copy of the site",
  {},
  async (open, context) => {
    await context.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        self.database = this;
        return transaction.apply(this, given);
      };
      // The arena tells its other tabs of each bot that it has stored.
      self.stored = new Promise((done) => {
        new BroadcastChannel("spieltisch-arena@/www/ bots").onmessage = () => done();
      });
    });
    const { url } = await host((request, response) => {
      request.url = request.url.replace("/two/", "/www/");
      quickSite(request, response);
    });
    const page = await open(`${url}www/arena.html`);
    const source = page.getByRole("textbox", { name: "Source" });
    await source.waitFor();
    await page.evaluate(() => self.database.close());
    await source.fill("// mine");
    await page.evaluate(() => self.stored);
    await page.getByText("Options", { exact: true }).click();
    await page.getByRole("radio", { name: "5 × 5" }).check();

    const dataTransfer = await page.evaluateHandle(() => {
      // CodeMirror calls this as soon as it takes a drop for itself.
      FileReader.prototype.readAsText = () => reportError("pasted");
      const transfer = new DataTransfer();
      transfer.items.add(new File(["// theirs"], "Zoë.js"));
      return transfer;
    });
    const { x, y } = await source.boundingBox();
    await source.dispatchEvent("drop", { dataTransfer, clientX: x + 20, clientY: y + 10 });
    await sees(page, "// theirs");
    await page.reload();
    await page.getByRole("combobox", { name: "Bot", exact: true }).selectOption({ index: 0 });
    assert.equal(await sourceIn(page), "// mine");
    assert.equal(await page.locator("[name=size]:checked").inputValue(), "5");
    await page.goto(`${url}two/arena.html`);
    assert.match(await sourceIn(page), /export default/);
  },
);
