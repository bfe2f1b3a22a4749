// An evening in a room, through the broker of `npm start`. Each device has a port, and so a storage, of its own.

import assert from "node:assert/strict";
import { after } from "node:test";
import { intruders, measure, SIZES } from "../support/boxes.js";
import { TestBroker } from "../support/brokers.js";
import {
  assertAccessible,
  browserTest,
  choose,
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
const hasPeople = (page, count) =>
  page.waitForFunction(
    (wanted) => document.querySelector("spieltisch-room").people.length === wanted,
    count,
  );
const tapPerson = (page, name) => page.locator(".lobby button", { hasText: name }).click();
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
  await press(page, "Invite");
  await page.getByText("Use your own relay").click();
  await page.getByLabel("Its address").fill(broker.address);
  await press(page, "Use it");
  const link = await page.locator("[name=own-code]").inputValue();
  await page.waitForURL(link);
  await press(page, "Close");
  return [page, new URL(link).hash];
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
  const ada = await otherDevice(open, "");
  const sockets = [];
  ada.on("websocket", (socket) => sockets.push(socket));
  await ada.goto(ada.url() + fragment);
  await sees(ada, `Sealed messages go through ${new URL(broker.address).host}`);
  await sees(ada, "Hanna invites you to play Tic-tac-toe");
  assert.deepEqual(sockets, [], "Nothing is contacted unasked.");
  await ada.getByLabel("Your name").fill("<i>Ada");
  await seesInGerman(ada, "Mitspielen");
  await press(ada, "Join");
  await sees(hanna, "<i>Ada");
  await hanna.getByText("Change the game or its rules").click();
  await choose(hanna, "Game", "Uno");
  await hanna.getByText("More options").click();
  await hanna.getByRole("checkbox", { name: /^Stacking/ }).check();
  for (const game of ["Mau-Mau", "Uno"]) await choose(hanna, "Game", game);
  assert.match(await textOf(hanna, ".next-game"), /Uno.*Stacking/s);
  await choose(hanna, "Game", "Tic-tac-toe");
  await sees(ada, "Tic-tac-toe");
  await seesInGerman(ada, "Du bist dabei. Hanna");
  for (const page of [hanna, ada]) await assertAccessible(page);
  await press(hanna, "Start the game");
  await playOut(hanna, ada);
  await sees(ada, "Tonight: Hanna 1");
  await press(ada, "Ask for a rematch");
  await sees(hanna, "Ada wants a rematch");
  await press(hanna, "Play again");
  await ada.waitForFunction(() => document.title.includes("Your turn"));
  await click(ada, "b2");

  await hanna.locator("[data-move=b2][data-piece=x]").waitFor();
  for (let count = 0; count < 2; count++) {
    await hanna.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          history.back();
        }),
    );
  }
  assert.equal(await hanna.locator("dialog").count(), 1);
  await press(hanna, "Cancel");
  await hanna.locator(".brand").click();
  await press(hanna, "Leave for now");
  await sees(ada, /Hanna, the host, has been away since \d.*Nobody can take over/);
  await ada.reload();
  await ada.locator("[data-move=b2][data-piece=x]").waitFor();
  // This way back stops no game.
  await hanna.getByRole("link", { name: "In a room" }).click();
  await press(hanna, "Open the room");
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
  for (const page of [ada, hannas]) {
    await sees(page, "Hanna wins the evening!");
    await assertAccessible(page);
    await press(page, "To the home page");
  }
  await sees(hannas, "Go on with ");
  await sees(await enter(open, fragment, "Cleo"), "The host has closed the room");
  await sees(ada, "Your results");
  assert.equal(await ada.getByText("Back to the room").count(), 0);
});

roomTest("a guest's newest tab has the seat, also while the host is away", async (open) => {
  const [hanna, fragment] = await openRoom(open, "tic-tac-toe");
  const [ben, bens] = await openRoom((address) => otherDevice(open, address), "uno");
  const first = await enter(open, fragment, "Ada");
  await hasPeople(hanna, 2);
  await press(hanna, "Start the game");
  await click(hanna, "a1");
  const link = first.url();
  const withBen = await open(new URL(bens, link).href);
  await press(withBen, "Join");
  await hasPeople(ben, 2);

  await hanna.locator(".brand").click();
  await press(hanna, "Leave for now");
  await sees(first, "has been away since");
  // A messenger has added to this copy of the link.
  const second = await open(`${link}).`);
  await sees(first, "You have opened this room in another tab");
  assert.equal(await first.locator("[data-move]").count(), 0);
  await seesInGerman(first, "in einem anderen Tab");
  await hanna.getByRole("link", { name: "Back to your room" }).click();
  await click(second, "b2");
  await hanna.locator("[data-move=b2][data-piece]").waitFor();

  // The tab in another room has kept its seat, and needs no name after a reload.
  await withBen.reload();
  await withBen.locator(".lobby").waitFor();
  await ben.locator("[data-away]").waitFor({ state: "detached" });
  await press(ben, "Start the game");
  await withBen.locator(".hand button").first().waitFor();
});

roomTest("latecomers, reactions, an absence and a flat table, on every screen", async (open) => {
  const [hanna, fragment] = await openRoom(open, "uno");
  const ada = await enter(open, fragment, "Maximiliane von Hohenzollern-Sigmaringen");
  await hasPeople(hanna, 2);
  await press(hanna, "Add a computer");
  await hanna.getByText("Change the game or its rules").click();
  await hanna.getByText("More options").click();
  for (const name of [/^Stacking/, "Allow undo", "Allow hints"])
    await hanna.getByRole("checkbox", { name }).check();
  await sees(ada, /Classic.*Stacking.*Allow undo/);
  await tapPerson(hanna, "Rusty");
  await choose(hanna, "How well it plays", "Easy");
  await assertAccessible(hanna);
  await press(hanna, "Close");
  await sees(ada, "Easy");
  await press(hanna, "Start the game");
  await ada.locator(".hand button").first().waitFor();
  const adasHand = await handOf(ada);
  const cleo = await enter(open, fragment, "Cleo");
  await sees(cleo, "Take over from Rusty");
  await sees(hanna, "Cleo has come in");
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
  await tapPerson(cleo, "Cleo");
  await choose(cleo, "In the next game", "Plays");
  for (const dialog of [".person", ".room-panel"]) await press(cleo.locator(dialog), "Close");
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
  await press(hanna, "Invite");
  await hanna.getByText("The lock and the relay").click();
  await hanna.getByLabel("Lock the door").check();
  await press(hanna.locator(".inviting"), "Close");
  await sees(await enter(open, fragment, "Dirk"), "The host has locked the door");
  await tapPerson(hanna, "Cleo");
  for (const dialog of [".person", ".asking"]) await press(hanna.locator(dialog), "Remove");
  await sees(cleo, "The host has removed you");
  await ada.locator(".stage").getByText("Rusty").waitFor();
});

roomTest("Play again comes where no button was, and a wrong link is named", async (open) => {
  const [hanna, fragment] = await openRoom(open, "tic-tac-toe");
  const ada = await enter(open, fragment, "Ada");
  await hasPeople(hanna, 2);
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
    [`Come: ${site}${fragment} See you`, "Hanna invites you"],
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
  await press(page, "Invite");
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
