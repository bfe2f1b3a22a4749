// An evening in a room, through the broker of `npm start`. Each device has a port, and so a storage, of its own.

import assert from "node:assert/strict";
import { after } from "node:test";
import { intruders, measure, SIZES } from "../support/boxes.js";
import { TestBroker } from "../support/brokers.js";
import {
  assertAccessible,
  browserTest,
  click,
  goTo,
  host,
  PHONE,
  press,
  site,
  textOf,
} from "../support/browser.js";
import { holdTimers } from "../support/held-timers.js";
import { quickSite } from "../support/quick-site.js";

const broker = await new TestBroker().start();
after(() => broker.stop());

const roomTest = (name, run) =>
  browserTest(name, PHONE, async (open, context) => {
    await context.addInitScript(holdTimers);
    await run(open);
  });

const sees = (page, text) => page.getByText(text).first().waitFor();
const handOf = (page) =>
  page.locator(".hand button").evaluateAll((all) => all.map((card) => card.dataset.move).join());

async function seesInGerman(page, text) {
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("de");
  await sees(page, text);
  await page.getByLabel("Sprache").selectOption("en");
  await page.getByLabel("Language").press("Escape");
}

async function openRoom(open, game) {
  const page = await open(`?together=${game}`);
  await page.evaluate(() => {
    const rules = { "house.uno.Ours": '{"rules":"official","seed":1}', "rules.uno": "house.Ours" };
    localStorage["spieltisch:settings"] = JSON.stringify({
      version: 1,
      speed: "instant",
      ...rules,
    });
  });
  await page.getByLabel("Your name").fill("Hanna");
  await press(page, "Open the room");
  await page.getByText("Use your own relay").click();
  await page.getByLabel("Its address").fill(broker.address);
  await press(page, "Use it");
  return [page, new URL(await page.locator("[name=own-code]").inputValue()).hash];
}

const otherDevice = async (open, fragment) => open(`${(await host(quickSite)).url}www/${fragment}`);

async function enter(open, fragment, name) {
  const page = await otherDevice(open, fragment);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

async function atEachSize(page) {
  const seen = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    seen.push(await page.evaluate(measure));
  }
  return seen;
}

async function playOut(first, second) {
  for (const [index, move] of ["a1", "b1", "a2", "b2", "a3"].entries())
    await click(index % 2 ? second : first, move);
  await sees(first, "You win!");
}

roomTest("one link serves game after game, across reloads, Back and second tabs", async (open) => {
  const [hanna, fragment] = await openRoom(open, "tic-tac-toe");
  const sockets = broker.sockets;
  const ada = await otherDevice(open, fragment);
  await sees(ada, `Sealed messages go through ${new URL(broker.address).host}`);
  assert.equal(broker.sockets, sockets, "Nothing is contacted unasked.");
  await ada.getByLabel("Your name").fill("<i>Ada");
  await seesInGerman(ada, "Mitspielen");
  await press(ada, "Join");
  await sees(hanna, "2 here: <i>Ada, Hanna");
  await hanna.locator("[name=game]").focus();
  for (const game of ["uno", "tic-tac-toe"]) await hanna.locator(":focus").selectOption(game);
  await sees(ada, "Tic-tac-toe");
  await seesInGerman(ada, "Wer da ist");
  for (const page of [hanna, ada]) await assertAccessible(page);
  await press(hanna, "Start the game");
  await playOut(hanna, ada);
  await sees(ada, "Tonight: Hanna 1");
  await press(hanna, "Play again");
  await ada.waitForFunction(() => document.title.includes("Your turn"));
  await click(ada, "b2");

  await hanna.locator("[data-move=b2][data-piece=x]").waitFor();
  await hanna.evaluate(() => history.back());
  await press(hanna, "Cancel");
  await hanna.locator(".brand").click();
  await press(hanna, "Leave for now");
  await sees(ada, "The host is away");
  await hanna.getByRole("link", { name: "Back to your room" }).click();
  await click(hanna, "a1");
  await ada.locator("[data-move=a1][data-piece=o]").waitFor();
  for (const page of [hanna, ada]) await page.reload();
  await click(ada, "c3");
  await hanna.locator("[data-move=c3][data-piece=x]").waitFor();

  const hannas = await open(fragment);
  const adas = await open(ada.url());
  for (const page of [hanna, ada]) await sees(page, "You have opened this room in another tab");
  await click(hannas, "a3");
  await adas.locator("[data-move=a3][data-piece=o]").waitFor();
  await press(ada, "Go on here");
  await sees(adas, "You have opened this room in another tab");
  await click(ada, "a2");

  await press(hannas, "Room and reactions");
  await press(hannas, "Leave");
  await press(hannas, "Close the room");
  await sees(ada, "The host has closed the room");
  await sees(hannas, "Go on with ");
  await ada.getByRole("link", { name: "To the home page" }).click();
  await sees(ada, "Your results");
  assert.equal(await ada.getByText("Back to the room").count(), 0);
});

roomTest("a guest's newest tab has the seat, also while the host is away", async (open) => {
  const [hanna, fragment] = await openRoom(open, "tic-tac-toe");
  const [ben, bens] = await openRoom((address) => otherDevice(open, address), "uno");
  const first = await enter(open, fragment, "Ada");
  await sees(hanna, "2 here");
  await press(hanna, "Start the game");
  await click(hanna, "a1");
  const link = first.url();
  const withBen = await open(new URL(bens, link).href);
  await press(withBen, "Join");
  await sees(ben, "2 here");

  await hanna.locator(".brand").click();
  await press(hanna, "Leave for now");
  await sees(first, "The host is away");
  // A messenger has added to this copy of the link.
  const second = await open(`${link}).`);
  await press(second, "Join");
  await sees(first, "You have opened this room in another tab");
  assert.equal(await first.locator("[data-move]").count(), 0);
  await seesInGerman(first, "in einem anderen Tab");
  await hanna.getByRole("link", { name: "Back to your room" }).click();
  await click(second, "b2");
  await hanna.locator("[data-move=b2][data-piece]").waitFor();

  // The tab in another room has kept its seat.
  await press(ben, "Start the game");
  await withBen.locator(".hand button").first().waitFor();
});

roomTest("latecomers, reactions, an absence and a flat table, on every screen", async (open) => {
  const [hanna, fragment] = await openRoom(open, "uno");
  const ada = await enter(open, fragment, "Maximiliane von Hohenzollern-Sigmaringen");
  await sees(hanna, "2 here");
  await press(hanna, "Add a computer");
  await hanna.getByText("More options").click();
  for (const name of [/^Stacking/, "Allow undo", "Allow hints"])
    await hanna.getByRole("checkbox", { name }).check();
  await sees(ada, /Classic.*Stacking.*Allow undo/);
  // What is drawn anew keeps the focus.
  await hanna.getByLabel("How well Rusty plays").focus();
  await hanna.getByLabel("How well Rusty plays").selectOption("easy");
  assert.equal(await hanna.evaluate(() => document.activeElement.value), "easy");
  await press(hanna, "Start the game");
  await ada.locator(".hand button").first().waitFor();
  const adasHand = await handOf(ada);
  const cleo = await enter(open, fragment, "Cleo");
  await sees(cleo, "Take over from Rusty");
  assert.equal(await handOf(cleo), "");

  await press(cleo, "Room and reactions");
  await assertAccessible(cleo);
  await cleo.getByLabel("Show the others’ reactions").uncheck();
  await cleo.getByLabel("This device lies in the middle").click();
  await press(ada, "Room and reactions");
  await press(ada, "Oh no!");
  await sees(hanna, "Maximiliane: Oh no!");
  assert.equal(await textOf(cleo, ".room-line"), "Tonight: no win yet");
  assert.deepEqual(await cleo.locator(".rim b").allTextContents(), Array(3).fill("Hanna’s turn"));
  await cleo.setViewportSize({ width: 768, height: 1024 });
  assert.deepEqual((await cleo.evaluate(measure)).faults, []);

  await ada.goto(new URL("manifest.webmanifest", ada.url()).href);
  await sees(hanna, "is away");
  const faults = (await atEachSize(hanna)).flatMap((seen) => seen.faults);
  assert.deepEqual(faults, []);
  await press(cleo, "Room and reactions");
  await cleo.getByLabel("What Cleo does in the next game").selectOption("plays");
  await press(cleo, "Close");
  await cleo.getByText("You are watching until").waitFor({ state: "attached" });
  await press(hanna, "What now?");
  await press(hanna, "Give it to Cleo");
  await press(hanna.getByRole("dialog", { name: "Give the hand" }), "Give it to Cleo");
  await cleo.locator(".hand button").first().waitFor();
  assert.equal(await handOf(cleo), adasHand);

  await ada.goBack();
  await press(ada, "Take over from Rusty");
  await ada.locator(".hand button").first().waitFor();
  await press(hanna, "Room and reactions");
  await hanna.getByLabel("Lock the door").check();
  await sees(await enter(open, fragment, "Dirk"), "The host has locked the door");
  await press(hanna, "Remove Cleo");
  await press(hanna, "Remove");
  await sees(cleo, "The host has removed you");
  await sees(ada, "Cleo is away, and a computer plays that seat.");
});

roomTest("Play again comes where no button was, and a wrong link is named", async (open) => {
  const [hanna, fragment] = await openRoom(open, "tic-tac-toe");
  const ada = await enter(open, fragment, "Ada");
  await sees(hanna, "2 here");
  await press(hanna, "Start the game");
  const before = await atEachSize(hanna);
  await playOut(hanna, ada);
  const faults = (await atEachSize(hanna)).flatMap((now, size) => [
    ...now.faults,
    ...intruders(before[size].controls, now.controls),
  ]);
  assert.deepEqual(faults, []);

  const page = await otherDevice(open, fragment.slice(0, -4));
  await sees(page, "This invitation was cut or changed");
  for (const [text, words] of [
    ["hello", "no code of Spieltisch"],
    [`Come: ${site}${fragment} See you`, "You are invited to a room"],
  ]) {
    await page.getByLabel("Or paste the invitation").fill(text);
    await press(page, "Use it");
    await sees(page, words);
  }
  await goTo(page, "?room");
  await sees(page, "This browser holds no room");
  await goTo(page, "?together=uno");
  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Open the room");
  await page.getByText("Use your own relay").click();
  for (const [address, words] of [
    ["relay.example.org", "begin with wss:// or ws://"],
    [site.replace("http", "ws"), "No relay can be reached"],
  ]) {
    await page.getByLabel("Its address").fill(address);
    await press(page, "Use it");
    await sees(page, words);
  }
});

roomTest("a game that release 3139ea1 held for guests goes on in a room", async (open) => {
  const page = await open("");
  await page.evaluate(() => {
    const record =
      "spieltisch 1\ngame: tic-tac-toe\n@name0: Hanna\n@bot0: human\n@name1: Ada\n@bot1: human\nmoves:\nb2\n";
    const marks = { linkSeat: 0, together: { hints: false, undo: false, waiting: false } };
    const summary = {
      updated: 1,
      game: "tic-tac-toe",
      moves: 1,
      outcome: null,
      seats: [{ name: "Hanna" }, { name: "Ada" }],
    };
    localStorage["spieltisch:game:abcdefgh"] = JSON.stringify({
      version: 1,
      record,
      ...marks,
      ...summary,
    });
    // Safari refuses the first lock that no tap has asked for.
    self.locks = 0;
    navigator.wakeLock.request = async () =>
      locks++ ? { released: false } : Promise.reject(new Error());
  });
  await goTo(page, "?saved=abcdefgh");
  await sees(page, "Ada is away.");
  await press(page, "What now?");
  await press(page, "Let a computer play");
  await sees(page, "Your turn");
  await click(
    page,
    await page.locator("[data-move]:not([aria-disabled])").first().getAttribute("data-move"),
  );
  assert.equal(await page.evaluate(() => locks), 2);
});
