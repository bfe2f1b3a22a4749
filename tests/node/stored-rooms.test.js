// Rooms that earlier releases, and earlier evenings, have stored.

import "../support/beats.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { hostOf, invitationOf, newKey } from "../../www/rooms/relay/keys.js";
import { ownStay, stays } from "../../www/rooms/room/stays.js";
import { guestKeys, keepStay, shelveOldGames } from "../../www/storage/rooms.js";
import { savedGame, savedGames } from "../../www/storage/saved-games.js";
import { settle } from "../support/beats.js";
import { socketPair } from "../support/matches.js";
import { closeParties, Device, namesAt, Party, scoreOf, useStorage } from "../support/party.js";

afterEach(closeParties);

const golden = (name) =>
  JSON.parse(readFileSync(new URL(`../golden/c29aabd/${name}`, import.meta.url), "utf8"));

test("a room of c29aabd opens whole, with the same door", async (t) => {
  const stored = golden("room.json");
  useStorage(stored);
  const earlier = JSON.parse(stored["spieltisch:room"]);
  const { record } = savedGame(earlier.match.savedId);
  const stay = ownStay();
  for (const name of ["game", "options", "allowed", "key", "relays", "isLocked", "removed"])
    assert.deepEqual(stay.hosted[name], earlier[name], name);
  assert.deepEqual([stay.hosted.match.record, ownStay(), stays().length], [record, stay, 1]);

  const hanna = new Device("Hanna");
  hanna.keys = guestKeys(assert.fail);
  const devices = [hanna.open(stay)];
  t.after(() => devices.map((device) => device.close()));
  async function enter(name) {
    const [near, far] = socketPair();
    devices.push(new Device(name).open({ id: "paired", name, term: 0 }));
    devices.at(-1).room.pair(far);
    hanna.hosted.guests.add(near, `id of ${name}`);
    await settle();
    return devices.at(-1);
  }
  const ada = await enter("Ada");
  const { moves, options } = ada.source.state;
  assert.deepEqual(
    [namesAt(ada), scoreOf(ada), moves, options.stacking, ada.source.allowsHints],
    ["Ada,Hanna,Ben,Robo", "Ada 0/1,Ben 0/0,Hanna 1/1,Robo 0/0", 1, true, true],
  );
  assert.deepEqual(
    [ada.source.seat, hanna.source.seat, ada.source.seats[2].standIn],
    [0, 1, "medium"],
  );
  assert.equal((await enter("Cleo")).room.visit.ending, "removed");
  assert.equal((await enter("Dirk")).room.visit.ending, "locked");
  const door = invitationOf(hostOf(earlier.key).room, earlier.relays, ["uno", "Hanna", "0"]);
  assert.equal(ada.view.fragment, `#room=${door}`);
});

test("a damaged room of c29aabd does not open, and is left where it is", () => {
  const stored = golden("room.json");
  stored["spieltisch:room"] = JSON.stringify({
    ...JSON.parse(stored["spieltisch:room"]),
    members: [null],
  });
  useStorage(stored);
  assert.deepEqual([ownStay(), { ...localStorage }], [undefined, { ...localStorage, ...stored }]);
});

test("a guest of c29aabd keeps their keys and their link", () => {
  const stored = Object.entries(golden("guest-local-storage.json")).map(([key, text]) => [
    key.replace(/@.*/, ""),
    text,
  ]);
  useStorage(Object.fromEntries(stored));
  const { key, pass } = JSON.parse(localStorage["spieltisch:guest"]);
  const { fragment } = JSON.parse(localStorage["spieltisch:visit"]);
  assert.deepEqual(
    [guestKeys(newKey), stays().map((stay) => stay.fragment)],
    [{ key, pass }, [fragment]],
  );
});

test("the game that was on when an evening ended goes among the saved ones, once", async () => {
  const party = await Party.of(["Hanna", "Ada"], "uno");
  await party.start();
  await party.play("draw");
  const { stored } = party.devices[0];
  keepStay(stored);
  shelveOldGames();
  assert.deepEqual(savedGames(), []);
  keepStay(stored, Date.now() - 13 * 3600 * 1000);
  shelveOldGames();
  shelveOldGames();
  const games = savedGames().map(({ record }) => record);
  assert.deepEqual([games, ownStay().hosted.match], [[stored.hosted.match.record], undefined]);
});
