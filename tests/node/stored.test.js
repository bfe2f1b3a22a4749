// What each release has stored opens whole, and what cannot be read is left alone.

import "../support/on-site.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { ownStay } from "../../www/rooms/room/stays.js";
import { arenaContents, backupWith, restore } from "../../www/storage/backup.js";
import { recordIn } from "../../www/storage/links.js";
import { storage } from "../../www/storage/local.js";
import { arenaAdditions } from "../../www/storage/restore-arena.js";
import {
  deleteGames,
  isMereCopy,
  keptResults,
  putResult,
  savedGame,
  savedGames,
} from "../../www/storage/saved-games.js";
import { changeSetting, setting } from "../../www/storage/settings.js";
import { resultHere } from "../../www/storage/sides.js";
import { asRecords } from "../../www/storage/versions.js";
import { Device, golden } from "../support/by-links.js";

const goldenJson = (path) => JSON.parse(golden(path));
const fileOf = (data) => new Blob([JSON.stringify(data)]);
const byLinks = (game) => savedGames().find((each) => each.game === game && !each.together);

/** The kinds of trouble that are reported during the test. */
function reports(t) {
  const seen = new Set();
  for (const kind of ["full", "damaged"])
    storage.addEventListener(kind, () => seen.add(kind), { signal: t.signal });
  return seen;
}

for (const release of ["81302e1", "3139ea1", "c29aabd"]) {
  // Ada has sent the first and the third link of each game, and the storage is Ben's.
  const links = goldenJson(`${release}/links.json`);
  const bens = () => new Device(goldenJson(`${release}/local-storage.json`));

  test(`a card game by links of ${release} continues on one device, saved or sent`, async (t) => {
    const troubles = reports(t);
    const records = await Promise.all(links.cards.map(recordIn));
    const ben = bens();
    const { id, updated } = byLinks("uno");
    const [count] = ben.tally;
    assert.deepEqual([ben.open(id).here, asRecords(ben.record, records[1])], [[0, 1], "same"]);
    assert.equal(savedGame(id).updated, updated);
    ben.receive(records[2]);
    assert.deepEqual([ben.slot.id, ben.state.moves, ben.tally[0]], [id, 3, count]);
    assert.deepEqual([ben.here, savedGame(id).linkSeat], [[0, 1], 1]);
    for (const record of records) {
      const other = new Device().receive(record);
      assert.deepEqual([other.here, asRecords(other.record, record)], [[0, 1], "same"]);
    }
    assert.deepEqual([...troubles], []);
  });

  test(`a board game by links of ${release} goes on by links`, async () => {
    const records = await Promise.all(links.board.map(recordIn));
    const ben = bens();
    const { id } = byLinks("tic-tac-toe");
    assert.deepEqual(ben.open(id).here, [1]);
    ben.receive(records[2]);
    assert.deepEqual([ben.slot.id, ben.state.moves, ben.here], [id, 3, [1]]);
    const sides = records.map((record) => new Device().receive(record).here);
    assert.deepEqual(sides, [[1], [0], [1]]);
  });
}

test("a room of c29aabd keeps its game", () => {
  new Device(goldenJson("c29aabd/local-storage.json"));
  const { match, members } = ownStay().hosted;
  assert.match(match.record, /@name0: Ben.*@name1: Zoë/s);
  assert.deepEqual(
    match.seats.map((id) => members.find((member) => member.id === id).name),
    ["Ben", "Zoë"],
  );
});

test("a copy and a hosted game of 3139ea1 get today's marks", () => {
  const stored = JSON.parse(goldenJson("local-storage.json")["spieltisch:game:open1"]);
  const together = { hints: true, undo: false };
  new Device({
    "spieltisch:game:copy": JSON.stringify({ ...stored, linkSeat: null }),
    "spieltisch:game:held": JSON.stringify({
      ...stored,
      linkSeat: null,
      together: { ...together, waiting: true },
    }),
  });
  assert.deepEqual([savedGame("copy"), savedGame("held")].map(isMereCopy), [true, false]);
  assert.deepEqual(savedGame("held").together, { ...together, members: [] });
});

test("games under keys without a site open, and another site's and damaged ones are left", (t) => {
  const troubles = reports(t);
  const entries = goldenJson("local-storage.json");
  const whole = entries["spieltisch:game:open1"];
  const left = {
    "spieltisch:game:a": "{",
    "spieltisch:game:b": '{"version":2}',
    "spieltisch:game:c": '{"version":1,"seats":5}',
    "spieltisch:game:d": JSON.stringify({ ...JSON.parse(whole), together: { members: 1 } }),
    "spieltisch:game:e@/other/": whole,
  };
  const device = new Device({ ...entries, ...left });
  assert.deepEqual([device.tally, [...troubles]], [[2, "drawn"], ["damaged"]]);
  assert.deepEqual([setting("language"), setting("against.uno")], ["de", "expert"]);
  assert.equal(device.open("open1").play("c3").state.moves, 3);
  deleteGames(["done1"]);
  assert.deepEqual(device.tally, [1, "drawn"]);
  for (const [key, text] of Object.entries(left)) assert.equal(device.storage[key], text);
  assert.equal(device.storage["spieltisch:game:open1"], undefined);
});

test("settings of a later version are not overwritten", () => {
  const later = { "spieltisch:settings": '{"version":2,"theme":"dark"}' };
  const device = new Device(later);
  assert.equal(changeSetting("speed", "instant"), false);
  assert.deepEqual([{ ...device.storage }, setting("speed")], [later, "instant"]);
  // Once it is stored, no later test finds it in memory.
  new Device();
  assert.equal(changeSetting("speed", "instant"), true);
});

test("a backup of c29aabd brings all that its browser had, however often", async () => {
  const backup = goldenJson("c29aabd/backup.json");
  new Device(goldenJson("c29aabd/local-storage.json"));
  const had = JSON.parse(backupWith({}));
  new Device();
  const file = fileOf({ ...backup, arena: {} });
  assert.deepEqual((await restore(file)).counts, { setting: 5, house: 1, added: 3, result: 1 });
  assert.deepEqual((await restore(new Blob(["\ufeff", file]))).counts, {});
  assert.deepEqual(JSON.parse(backupWith({})), { ...had, settings: backup.settings });
  assert.equal(byLinks("uno").isShared, true);
  const kinds = arenaAdditions(backup.arena, {}).map(({ kind }) => kind);
  assert.deepEqual(kinds, ["bot", "bot", "bot", "tournament"]);
});

test("a backup of 3139ea1 opens, and of two versions of a game both stay", async () => {
  const device = new Device();
  const original = JSON.stringify({ ...goldenJson("backup.json"), arena: {} });
  const other = original.replace("a1 b2", "a1 c3");
  for (const text of [original, other, other]) await restore(new Blob([text]));
  assert.deepEqual(device.tally, [2, "drawn"]);
  for (const { id } of savedGames()) assert.deepEqual(device.open(id).here, [1]);
});

test("a file that is no whole backup is refused, and adds nothing", async () => {
  const device = new Device();
  const backup = goldenJson("backup.json");
  for (const [file, reason] of [
    [fileOf(backup).slice(0, 200), "not_a_backup"],
    [fileOf(null), "not_a_backup"],
    [fileOf({ ...backup, results: [null] }), "not_a_backup"],
    [fileOf({ ...backup, games: [{ ...backup.games[0], id: "a@b" }] }), "not_a_backup"],
    [fileOf({ ...backup, arena: { bots: [1] } }), "not_a_backup"],
    [fileOf({ ...backup, version: 2 }), "backup_version"],
    [{ size: 257 << 20 }, "backup_too_large"],
  ])
    await assert.rejects(restore(file), { reason });
  assert.deepEqual(Object.keys(device.storage), []);
});

test("neither a backup nor a restore leaves out bots or tournaments in silence", async () => {
  // Node has no IndexedDB, like a browser that blocks it.
  new Device();
  await assert.rejects(arenaContents(), { reason: "no_database" });
  const { counts, obstacle } = await restore(fileOf(goldenJson("backup.json")));
  assert.deepEqual([counts.added, obstacle.reason], [1, "no_database"]);
  const damaged = arenaAdditions({ bots: [["a", { id: "a" }]], batches: [["b", null]] }, {});
  assert.deepEqual(
    damaged.map(({ kind }) => kind),
    ["damaged", "damaged"],
  );
});

test("a result that was stored without its teams still tells a partner from an opponent", () => {
  new Device();
  const seats = [{}, ...Array(5).fill({ bot: "easy" })];
  const partnersWith = (outcome) => {
    putResult("earlier", { updated: 0, game: "uno", moves: 9, outcome, seats });
    return resultHere(keptResults()[0]).partners;
  };
  assert.deepEqual(partnersWith({ winner: 1, reason: "out", places: [2, 1, 2, 2, 1, 2] }), [3]);
  assert.deepEqual(partnersWith({ winner: 1, reason: "out", places: [2, 1, 3, 4, 5, 6] }), []);
});
