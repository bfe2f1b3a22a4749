// A family's evening, in real browsers over real WebRTC.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  device,
  handOf,
  launch,
  openLobby,
  pair,
  playOn,
  press,
  sees,
  site,
} from "../support/devices.js";

const [first, second, firefox] = [
  await launch("chromium"),
  await launch("chromium"),
  await launch("firefox"),
];

const shown = (page, selector) =>
  page.evaluate(
    (each) =>
      [...document.querySelectorAll(each)]
        .filter((one) => one.checkVisibility())
        .map((one) => one.textContent),
    selector,
  );
const saved = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(":game:"))
      .map((key) => JSON.parse(localStorage[key]))
      .filter(({ outcome }) => outcome),
  );

test("three browsers and a bot finish official Uno, across a guest's reload and the host's", {
  timeout: 600_000,
}, async () => {
  const [host, ada, ben] = [await device(first), await device(second), await device(firefox)];
  const all = [host, ada, ben];
  const name = "<img src=x>Ada";
  await openLobby(host, "uno", { "[name=rules]": "official", "[name=target_score]": "100" });
  await pair(host, ada, name);
  await pair(host, ben, "Ben");
  await sees(ada, "3. Ben");
  await press(host, "Start the game");
  await Promise.all(all.map((page) => playOn(page, 5)));
  assert.deepEqual(await shown(ada, ".controls button:not(.square)"), []);

  /** Until all have the same moves, and a person is to decide. Nobody does that meanwhile. */
  async function rest() {
    const look = () => ({
      number: [...document.querySelectorAll(".log .number")].at(-1).textContent,
      decides: document.querySelector(".stage [data-move]:not([aria-disabled])") !== null,
    });
    for (;;) {
      const seen = await Promise.all(all.map((page) => page.evaluate(look)));
      const isSame = seen.every(({ number }) => number === seen[0].number);
      if (isSame && seen.some(({ decides }) => decides)) return;
    }
  }

  await rest();
  const hand = await handOf(ada);
  await ada.reload();
  await sees(ada, "you get your seat and your hand back");
  await Promise.all([host, ben].map((page) => sees(page, `${name} is away.`)));
  await pair(host, ada, name, "Invite again");
  assert.equal(await handOf(ada), hand);

  await Promise.all(all.map((page) => playOn(page, 10)));
  await rest();
  await host.reload();
  await sees(ben, "Ask the host to invite you again");
  await pair(host, ada, name, "Invite again");
  await press(host, "Let a computer play");
  await sees(ada, "Ben is away, and a computer plays that seat.");
  await Promise.all([host, ada].map((page) => playOn(page, 16)));
  await pair(host, ben, "Ben", "Invite again");

  for (const page of all) page.setDefaultTimeout(300_000);
  const outcomes = await Promise.all(all.map((page) => playOn(page)));
  const games = await Promise.all(all.map(saved));
  for (const [seat, [game, ...more]] of games.entries()) {
    assert.deepEqual(
      [game.record, game.linkSeat, `${game.outcome.winner}`, more],
      [games[0][0].record, seat, outcomes[seat], []],
    );
  }
  assert.match(games[0][0].record, /rules: official.*@name1: <img src=x>Ada.*@bot3: first/s);
  assert.deepEqual(await shown(host, "img"), []);

  await press(host, "Play again");
  await Promise.all(all.map((page) => sees(page, "Round 1 · to 100")));
  await Promise.all(all.map((page) => playOn(page, 5)));
  await ben.goto(site);
  await sees(ben, "Your results");
  await Promise.all(all.map((page) => page.close()));
});

test("a host without a seat shows no hand, and allows undo and hints if asked", async () => {
  const [table, ada, ben] = [await device(first), await device(second), await device(second)];
  await table.goto(`${site}?together=uno`);
  await sees(table, "Allow undo");
  await table.evaluate(() => {
    for (const box of document.querySelectorAll(".setup section:last-child [type=checkbox]"))
      box.click();
  });
  await openLobby(table, "uno", { "[name=players]": "2", ".seat-rows select": "guest" });
  await pair(table, ada, "Ada");
  await pair(table, ben, "Ben");
  await press(table, "Start the game");
  await press(ada, "Hint");
  await sees(ada, "Hint: ");
  const hand = await handOf(ada);
  await ada.evaluate(() => document.querySelector(".pile").click());
  await sees(table, "Ada draws 1 card.");
  assert.deepEqual(await shown(table, ".hand button"), []);
  await press(ada, "Undo");
  await sees(ben, "Ada to move");
  assert.equal(await handOf(ada), hand);
});

test("a guest who reloads in the lobby keeps the seat, a game has one host, and a rematch outlasts a reload", async () => {
  const [host, ada] = [await device(first), await device(second)];
  await openLobby(host, "tic-tac-toe");
  await pair(host, ada, "Ada");
  await ada.reload();
  await sees(host, "Not connected");
  await press(host, "Start the game");
  await pair(host, ada, "Ada", "Invite again");
  const other = await host.browserContext().newPage();
  await other.goto(host.url());
  await sees(other, "hosted in another tab");
  await other.close();

  await Promise.all([playOn(host), playOn(ada)]);
  await host.reload();
  await press(host, "Play again");
  await pair(host, ada, "Ada", "Invite again");
  await sees(ada, "Player 1 to move");
});
