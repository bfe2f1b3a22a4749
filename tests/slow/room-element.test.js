// <spieltisch-room> in a plain page, as the manual has it. Each device has a port, and so a storage, of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { TestBroker } from "../support/brokers.js";
import { assertAccessible, browserTest, click, host, PHONE, press } from "../support/browser.js";
import { cdn } from "../support/embedding.js";
import { holdTimers } from "../support/held-timers.js";

const broker = await new TestBroker().start();
after(() => broker.stop());

const MANUAL = readFileSync(new URL("../../docs/embed/room.md", import.meta.url), "utf8");
const SAMPLE = /```html\n(.*?)```/s
  .exec(MANUAL)[1]
  .replace("node_modules/spieltisch/", cdn.url)
  .replace("wss://relay.example.org", broker.address);

const roomTest = (name, run) =>
  browserTest(name, PHONE, async (open, context) => {
    await context.addInitScript(holdTimers);
    // Of two attributes with one name, the first counts.
    await run(async (attributes, fragment = "") => {
      const tag = SAMPLE.replace("<spieltisch-room", `$& ${attributes}`);
      const html = `<!doctype html><html lang=en><title>Club</title><main><h1>Club</h1>${tag}</main>`;
      const { url } = await host((_, response) =>
        response.setHeader("Content-Type", "text/html").end(html),
      );
      const page = await open(`${url}?table=7${fragment}`);
      await page.evaluate(() => customElements.whenDefined("spieltisch-room"));
      const room = page.locator("spieltisch-room");
      return Object.assign(page, { ask: (read) => room.evaluate(read) });
    });
  });

const linkOf = (page) => page.ask((room) => room.ready.then(() => room.link));
const holds = (page, check) =>
  page.waitForFunction(`(${check})(document.querySelector("spieltisch-room"))`);

roomTest(
  "one tag opens a room or joins it, plays, and goes on under another host",
  async (open) => {
    const hanna = await open('name="Hanna" game="tic-tac-toe" options="{}"');
    const link = await linkOf(hanna);
    const { hash } = new URL(link);
    assert.deepEqual([link, link.includes("?table=7#room=")], [hanna.url(), true]);
    const ada = await open("", hash);
    await ada.getByLabel("Your name").fill("Ada");
    await press(ada, "Join");
    assert.equal(new URL(await linkOf(ada)).hash, hash);
    assert.deepEqual(
      await ada.ask((room) => Promise.all([room.people, room.source, room.start()])),
      [
        [
          { name: "Hanna", isHost: true, isAway: false, wins: 0 },
          { name: "Ada", isHost: false, isAway: false, wins: 0 },
        ],
        null,
        false,
      ],
    );
    await assertAccessible(ada);

    await ada.ask((room) => {
      self.ends = [];
      document.addEventListener("end", ({ detail }) =>
        ends.push([
          detail.winner,
          detail.record.includes("a3"),
          room.people.map(({ wins }) => wins),
        ]),
      );
      room.name = "Ada L.";
    });
    const started = (room) =>
      room.start().then(async () => [room.source.record, await room.start()]);
    assert.deepEqual(await hanna.ask(started), [null, false]);
    await click(hanna, "a1");
    await click(ada, "b1");

    await press(hanna, "Room and reactions");
    await hanna.locator(".lobby button", { hasText: "Ada L." }).click();
    await press(hanna, "Make host");
    await ada.getByText("You are the host now").waitFor();
    for (const [index, move] of ["a2", "b2", "a3"].entries())
      await click(index % 2 ? ada : hanna, move);
    await holds(ada, (room) => room.people.some(({ wins, isHost }) => wins === 1 && !isHost));
    assert.deepEqual(
      [await ada.evaluate(() => ends), await linkOf(hanna)],
      [[[0, true, [0, 1]]], link],
    );

    // A framework moves an element by taking it out.
    await hanna.evaluate(() => location.assign("#about"));
    await hanna.ask((room) => room.parentElement.append(room));
    await linkOf(hanna);
    await press(ada, "Play again");
    await holds(hanna, (room) => room.source?.state.moves === 0 && room.source.seat === 1);
  },
);

roomTest(
  "all see a timed turn and the score sheet, which makes way when play goes on",
  async (open) => {
    const options = JSON.stringify({
      rules: "official",
      hand_size: 1,
      seed: 1,
      deck: ["red-1", "blue-2", "red-3"],
    });
    const hanna = await open(`name="Hanna" turn-seconds="3600" options='${options}'`);
    const { hash } = new URL(await linkOf(hanna));
    const ada = await open('name="Ada"', hash);
    await linkOf(ada);
    await hanna.ask((room) => room.start());
    const tablet = await open('name="Tablet"', hash);
    const pages = [hanna, ada, tablet];
    for (const page of pages) await page.getByRole("timer", { name: /\d+ seconds left/ }).waitFor();
    await click(hanna, "red-1");
    for (const page of pages) await page.getByRole("button", { name: "Continue" }).waitFor();
    await ada.getByRole("status").getByText("Your turn").waitFor();
    await ada.ask(({ source }) => source.play("draw"));
    for (const page of pages)
      await page.getByRole("button", { name: "Continue" }).waitFor({ state: "detached" });
  },
);

roomTest("a bad attribute or link is shown, and rejects ready", async (open) => {
  for (const [attributes, fragment, reason] of [
    ['game="chess"', "", "bad_attribute"],
    ["options='{rules}'", "", "bad_json"],
    ["options='[]'", "", "not_an_object"],
    ["options='{\"colour\":1}'", "", "unknown_option"],
    ["relays='[\"example.org\"]'", "", "bad_relays"],
    ['turn-seconds="soon"', "", "bad_turn_seconds"],
    ["", "#room=1.9.abc", "bad_invitation"],
  ]) {
    const page = await open(`name="Ada" ${attributes}`, fragment);
    const error = await page.ask((room) => room.ready.catch(({ reason }) => reason));
    assert.equal(error, reason);
    await page.locator("[role=alert]:not(:empty)").waitFor();
  }
});

roomTest("a hidden page's timers ring by its worker", async (open) => {
  const page = await open('name="Ada"');
  const rung = await page.evaluate(async (address) => {
    const { after, every } = await import(address);
    // As in a hidden tab, where the page's own hardly run.
    self.setTimeout = () => 0;
    self.setInterval = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    return Promise.all(
      [after, every].map((start) => new Promise((resolve) => start(1, () => resolve(true)))),
    );
  }, `${cdn.url}www/match/timers.js`);
  assert.deepEqual(rung, [true, true]);
});
