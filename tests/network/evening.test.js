// A family's evening in real browsers: over plain HTTP, through a real mosquitto, and paired by codes.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { root } from "../../cli/shell.js";
import { mosquitto } from "../support/brokers.js";
import {
  closeDialogs,
  device,
  devicesTest,
  enter,
  handOf,
  launch,
  linkOf,
  onlyWatch,
  openLobby,
  pair,
  playOn,
  press,
  sees,
  site,
  until,
} from "../support/devices.js";
import { holdTimers } from "../support/held-timers.js";
import { scratch } from "../support/scratch.js";
import { startWebKit } from "../support/webkit.js";

const chromium = await launch("chromium");
const firefox = await launch("firefox");
const webKit = await startWebKit();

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

async function comeIn(guest, link, name) {
  await guest.goto(link);
  await enter(guest, "[autocomplete=nickname]", name, true);
  await until(guest, () => Boolean(document.querySelector(".lobby, .table")));
}

const allPlayOn = (pages, moves) => Promise.all(pages.map((page) => playOn(page, moves)));
/** Every card fits, so each move is the next seat's, and the first seat wins with its fourth. */
const deck = [..."11223344556677889"].map((number) => `red-${number}`);
const ours = { rules: "official", target_score: 0, uno_call: false, seed: 1, deck };
const HOUSE_RULES = { "house.uno.Ours": JSON.stringify(ours) };
const RULES = { "[name=rule-set]": "house.Ours", "[name=hand_size]": "4" };

devicesTest(
  "Chromium, Firefox and WebKit share a room through mosquitto, which dies, and a host that restarts",
  async (t) => {
    const broker = await mosquitto(scratch);
    t.after(() => broker.stop());
    await broker.start();
    const all = [await device(chromium, HOUSE_RULES), webKit, await device(firefox)];
    const [host, ada, ben] = all;
    await openLobby(host, "uno", RULES);
    await press(host, "Invite");
    await enter(host, "[placeholder^=wss]", broker.address, true);
    const link = await linkOf(host);
    await closeDialogs(host);
    await comeIn(ada, link, "<img src=x>Ada");
    await comeIn(ben, link, "Ben");
    await press(host, "Add a computer");
    await sees(ada, "Rusty");
    await press(host, "Start the game");
    await allPlayOn(all, 4);

    await broker.stop();
    await Promise.all(all.map((page) => sees(page, "cannot reach the relay")));
    await broker.start();
    await allPlayOn(all, 8);
    const hands = await Promise.all(all.map(handOf));
    for (const page of all) await page.reload();
    assert.deepEqual(await Promise.all(all.map(handOf)), hands);

    assert.deepEqual(await allPlayOn(all), ["0", "0", "0"]);
    const games = await Promise.all(all.map(saved));
    for (const [seat, [game, ...more]] of games.entries()) {
      assert.deepEqual(
        [game.record, game.linkSeat, game.outcome.winner, more],
        [games[0][0].record, seat, 0, []],
      );
    }
    assert.match(games[0][0].record, /rules: official.*@name1: <img src=x>Ada.*@bot3: first/s);
    assert.deepEqual(await shown(host, "img"), []);
    await press(host, "Play again");
    await until(ada, () => !document.querySelector("[data-outcome]"));
    await ada.goto(`${site}blank`);
  },
);

devicesTest("with --lan, phones play over plain HTTP at the address that is printed", async (t) => {
  const script = 'import("./tools/local-site.js").then((site) => site.serveLocalSite(true))';
  const server = spawn(process.execPath, ["--eval", script], { cwd: root, env: { PORT: "8080" } });
  t.after(() => server.kill());
  let printed = "";
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += text;
    if (printed.includes("Spieltisch is at")) break;
  }
  const address = "http://10.77.0.1:8080/";
  assert.ok(
    printed.includes(`On this network it is at ${address}`) && printed.includes("\u001b[4"),
  );
  const host = await device(chromium);
  const ada = await device(firefox);
  for (const page of [host, ada]) await page.evaluateOnNewDocument(holdTimers);
  await openLobby(host, "tic-tac-toe", {}, address);
  await onlyWatch(host);
  const link = await linkOf(host);
  assert.ok(link.startsWith(`${address}#room=`));
  await comeIn(ada, link, "Ada");
  // WebDriver has no script that comes first. But the link only adds a fragment to the home page,
  // which has not loaded the rooms yet.
  await webKit.goto(address);
  await sees(webKit, "Play together");
  await webKit.evaluate(holdTimers);
  await comeIn(webKit, link, "Ben");
  for (const page of [host, ada, webKit])
    assert.deepEqual(await page.evaluate(() => [isSecureContext, "heldTimers" in self]), [
      false,
      true,
    ]);
  await sees(host, "Ben");
  await press(host, "Start the game");
  assert.deepEqual(await allPlayOn([ada, webKit]), ["0", "0"]);
  await sees(host, "Tonight: Ada");
});

devicesTest(
  "codes lead into the same room, and a hand goes back only to its own device",
  async () => {
    const host = await device(chromium, HOUSE_RULES);
    const ada = await device(chromium);
    const ben = await device(chromium);
    await openLobby(host, "uno", RULES);
    await host.evaluate(() => {
      for (const label of document.querySelectorAll("label"))
        if (/^Allow/.test(label.textContent)) label.click();
    });
    await pair(host, ada, "Ada");
    await press(host, "Start the game");
    await allPlayOn([host, ada], 2);
    const hand = await handOf(ada);
    assert.deepEqual(await shown(ada, ".controls button:not(.square)"), ["Undo", "Hint"]);
    await ada.reload();
    await sees(ada, "you get your seat and your hand back");
    assert.equal(await handOf(ada), hand);
    await sees(host, "Ada is away.");
    await pair(host, ben, "Ada");
    await sees(ben, "You are watching");
    assert.deepEqual(await shown(ben, ".hand button"), []);
    await pair(host, ada, "Ada");
    assert.equal(await handOf(ada), hand);

    await host.reload();
    await pair(host, ada, "Ada");
    assert.equal(await handOf(ada), hand);
    await allPlayOn([host, ada], 4);
  },
);
