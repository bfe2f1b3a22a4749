// Who is blamed when a bot crashes the browser's process, and how long a silent bot is waited for.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { CrashWatch } from "../../www/arena/browser/crash-watch.js";
import { ModuleBot } from "../../www/arena/core/module-bot.js";

let pass;
beforeEach((t) => {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  pass = (millis) => {
    for (const end = now + millis; now < end; now += 10) t.mock.timers.tick(10);
  };
});

const seats = (watch, ...names) => names.map((name) => watch.seat({ name, source: name }));

/** The watch of the page that is opened after a crash. */
function reopened(watch) {
  const next = new CrashWatch();
  next.judge(watch.scene, true);
  return next;
}
const blamedBy = (watch) => [...watch.refused.values()];

test("quick moves are not stored, and neither are a thinker's usual ones", async () => {
  const watch = new CrashWatch();
  const [quick, thinker] = seats(watch, "quick", "thinker");
  const move = async (seat, millis) => {
    const end = await seat.begin(false);
    pass(millis);
    end(true);
  };
  await move(thinker, 900);
  let changes = 0;
  watch.addEventListener("scene", () => {
    changes += 1;
  });
  await move(quick, 10);
  await move(thinker, 990);
  assert.equal(changes, 0);

  await thinker.begin(false);
  pass(990);
  assert.deepEqual(blamedBy(reopened(watch)), [], "a killed browser costs it nothing");
});

test("the one bot that takes unusually long is blamed, also just after it was killed", async () => {
  const watch = new CrashWatch();
  const [hog, quick] = seats(watch, "hog", "quick");
  const end = await hog.begin(false);
  pass(1000);
  end(false);
  hog.leave();
  pass(2000);
  await quick.begin(false);
  const next = reopened(watch);
  assert.deepEqual(blamedBy(next), ["hog"]);

  const renamed = next.seat({ name: "other", source: "hog" });
  await assert.rejects(renamed.begin(true), ({ failure }) => failure.diagnosis === "crashed_page");
  await next.seat({ name: "hog", source: "mended" }).begin(true);

  pass(1100);
  assert.deepEqual(
    watch.scene.present.map(({ name }) => name),
    ["quick"],
  );
});

test("in doubt the suspects run alone, and the next crash shows which it was", async () => {
  const first = new CrashWatch();
  for (const seat of seats(first, "a", "b")) await seat.begin(false);
  pass(100);
  const watch = reopened(first);
  assert.deepEqual(blamedBy(watch), []);

  const running = new Map();
  for (const name of ["other", "a", "b", "late"]) {
    const [seat] = seats(watch, name);
    seat.begin(false).then((end) => running.set(name, end));
  }
  for (const name of ["other", "a", "b"]) {
    await settled();
    assert.deepEqual([...running.keys()], [name]);
    if (name === "b") watch.crashed();
    running.get(name)(true);
    running.delete(name);
  }
  await settled();
  assert.deepEqual([blamedBy(watch), [...running.keys()]], [["b"], ["late"]]);
  assert.deepEqual(watch.scene.suspects, []);
});

test("a suspect that does no harm is cleared, but not in the middle of a game", async () => {
  const first = new CrashWatch();
  seats(first, "a");
  const watch = reopened(first);
  const [seat] = seats(watch, "a");
  const end = await seat.begin(true);
  pass(31_000);
  end(true);
  (await seat.begin(false))(true);
  assert.equal(watch.scene.suspects.length, 1);
  await seat.begin(true);
  assert.deepEqual(watch.scene.suspects, []);
});

test("on the busiest machine a silent bot's second chance ends after ten seconds", async () => {
  async function start(onmessage) {
    setImmediate(onmessage, { type: "ready" });
    return () => {};
  }
  const bot = new ModuleBot({ start, kill() {} });
  const entrant = { name: "silent", source: "", language: "Python" };
  let reason;
  bot.start(entrant, { millis: 1000, stretch: 10 }).catch(({ failure }) => {
    reason = failure.reason;
  });
  for (const [millis, expected] of [
    [0, undefined],
    [10_240, undefined],
    [50, "timeout"],
  ]) {
    pass(millis);
    await settled();
    await settled();
    assert.equal(reason, expected);
  }
});
