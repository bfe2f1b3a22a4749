// A room whose host goes.

import "../support/beats.js";
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { guestOf } from "../../www/rooms/relay/keys.js";
import { Post } from "../../www/rooms/relay/post.js";
import { Seals } from "../../www/rooms/relay/seals.js";
import { readLink } from "../../www/rooms/room/link.js";
import { openWill, unseal } from "../../www/rooms/succession/will.js";
import { beat, settle, until } from "../support/beats.js";
import { closeParties, Party, scoreOf, X_WINS } from "../support/party.js";

afterEach(closeParties);

const NAMES = ["Hanna", "Ada", "Ben", "Cleo", "Dirk", "Eva"];
const RULES = { rules: "official", stacking: true, seed: 5 };
const ANY = undefined;

async function unoFor(count, options = RULES) {
  const party = await Party.of(NAMES.slice(0, count), "uno", options);
  await party.start();
  await party.play(ANY, ANY, ANY);
  return party;
}

const sightOf = ({ source, view }) =>
  JSON.stringify([source.state, source.events, source.laid?.move, view.fragment, view.timing]);
const sealsOf = (device) =>
  new Seals(guestOf(device.keys.key, readLink(device.view.fragment).room));
const hostNames = (party) => party.hosts.map(({ name }) => name);

/** Lets time pass until one of these is the host of them all, and gives the seconds. */
async function takeover(party, devices) {
  const seconds = await until(() => devices.some(({ hosted }) => hosted), 20);
  return seconds + (await party.together(devices));
}

for (const [count, sleepers] of [
  [3, 0],
  [4, 0],
  [4, 1],
  [5, 1],
  [6, 2],
]) {
  test(`of ${count}, with ${sleepers} asleep beside the host, a guest takes over with the same game`, async () => {
    const party = await unoFor(count);
    const [hanna] = party.devices;
    const before = party.devices.map(sightOf);
    const others = party.devices.slice(1, count - sleepers);
    const sources = others.map(({ source }) => source);
    for (const device of party.devices) if (!others.includes(device)) device.sleep();
    assert.ok((await takeover(party, others)) <= 16);
    assert.ok(others.every(({ source }, index) => source === sources[index]));
    assert.equal(others[0].source.seats[0].away, true);

    for (const device of party.devices) device.wake();
    await until(() => !hanna.hosted);
    await party.together();
    assert.deepEqual(party.devices.map(sightOf), before);
    assert.doesNotMatch(JSON.stringify(hanna.stored), /seed/);
    await party.play(ANY, ANY);
    assert.equal(hanna.source.state.moves, 5);
  });
}

test("the score, a stand-in and an open call outlive two hosts, and so does the lobby", async () => {
  const party = await Party.of(NAMES.slice(0, 4), "tic-tac-toe");
  await party.start();
  await party.play(...X_WINS);
  const deck = [..."1122334455"].map((number) => `red-${number}`);
  const options = { rules: "official", hand_size: 2, deck };
  await party.asHost((hosted) => hosted.choose({ ...hosted.state, game: "uno", options }));
  await party.asHost((hosted) => hosted.endGame());
  party.devices[0].close();
  const guests = party.devices.slice(1);
  await takeover(party, guests);

  await party.start();
  await party.asHost((hosted) => hosted.standIn(3, true));
  guests[0].does(({ source }) => source.lay(source.legal_moves[0].replace("!", ""), true));
  await settle();
  const [second] = party.hosts;
  const rest = guests.filter((device) => device !== second);
  const before = rest.map(sightOf);
  second.sleep();
  await takeover(party, rest);
  assert.deepEqual(rest.map(sightOf), before);
  const [{ source }] = rest;
  assert.deepEqual([source.laid.seat, source.seats[3].standIn], [0, "medium"]);
  assert.equal(scoreOf(rest[0]), "Ada 0/1,Ben 0/0,Cleo 0/0,Hanna 1/1");
});

test("nobody sees a move before a majority holds it, and a host that is cut off loses it unseen", async () => {
  const party = await unoFor(3);
  const [hanna, ...guests] = party.devices;
  while (hanna.source.state.to_move !== 0) await party.play(ANY);
  const { moves } = hanna.source.state;
  hanna.cutOff(party.relays);
  const refusal = hanna
    .does(({ source }) => source.play(source.legal_moves[0]))
    .catch(({ code }) => code);
  await takeover(party, guests);
  assert.deepEqual(
    [hanna.hosted.game.match.state.moves, hanna.source.state.moves],
    [moves + 1, moves],
  );
  hanna.cutOff([]);
  await until(() => !hanna.hosted);
  await party.together();
  assert.deepEqual([await refusal, hanna.source.state.moves], ["disconnected", moves]);
});

test("a move that only one guest has got is kept, whoever would be first otherwise", async () => {
  for (const absent of [1, 2]) {
    const party = await unoFor(3);
    const [hanna, ...guests] = party.devices;
    while (hanna.source.state.to_move !== 0) await party.play(ANY);
    party.devices[absent].sleep();
    await party.play(ANY);
    const { moves } = hanna.source.state;
    hanna.sleep();
    party.devices[absent].wake();
    await takeover(party, guests);
    assert.deepEqual(
      guests.map(({ source }) => source.state.moves),
      [moves, moves],
    );
  }
});

test("it takes a majority of the seated guests' shares, and spectators have none", async () => {
  const party = await unoFor(5);
  const watchers = [await party.join("Eva"), await party.join("Finn"), await party.join("Gil")];
  const guests = party.devices.slice(1, 5);
  const { will } = guests[0].stored;
  const shares = guests
    .map(sealsOf)
    .map((seals) => unseal(will, will.shares[seals.id], seals, "share"));
  const open = (count) => openWill(will, shares.slice(0, count), sealsOf(guests[0]));
  for (const count of [1, 2]) await assert.rejects(open(count));
  assert.match((await open(3))[0], /seed: 5/);
  assert.deepEqual(
    watchers.map(({ stored }) => stored.will),
    [undefined, undefined, undefined],
  );

  for (const device of party.devices.slice(0, 3)) device.sleep();
  await beat(60);
  assert.deepEqual(hostNames(party), []);
});

test("a guest who claims that the host is gone gets no share, and ends no tenure", async () => {
  const party = await unoFor(3);
  const [hanna, ada, ben] = party.devices;
  const { will } = ada.stored;
  ada.close();
  const answers = [];
  const { room } = readLink(ada.view.fragment);
  const post = new Post(sealsOf(ada), room, party.relays, (_, text) =>
    answers.push(JSON.parse(text).type),
  );
  await beat(2);
  for (let second = 0; second < 30; second++) {
    const term = 5 + second;
    for (const { id } of [hanna, ben].map(sealsOf)) {
      const reign = { term, proof: ada.view.reign.proof };
      post.send(
        id,
        JSON.stringify({ type: "call", term, stamp: { term, step: 999 }, isSeeking: true, reign }),
      );
      post.send(
        id,
        JSON.stringify({ type: "bid", term, edition: will, moves: 999, share: will.shares[id] }),
      );
    }
    await beat();
  }
  post.close();
  assert.deepEqual(
    [answers.includes("answer"), answers.includes("vote"), hostNames(party)],
    [true, false, ["Hanna"]],
  );
});

test("a reload of the host, or an outage of the relay or of the guests, changes no host", async () => {
  const party = await unoFor(4);
  const [hanna, ...guests] = party.devices;
  hanna.reload();
  await party.together();
  for (const cut of [party.devices, guests]) {
    for (const device of cut) device.cutOff(party.relays);
    await beat(40);
    for (const device of cut) device.cutOff([]);
    await beat(20);
  }
  await party.together();
  assert.deepEqual([hostNames(party), hanna.stored.term], [["Hanna"], 0]);
});

for (const count of [2, 3, 4]) {
  test(`the host of ${count} hands over to whom they choose, and leaves`, async () => {
    const party = await unoFor(count);
    const [hanna, ...guests] = party.devices;
    const before = party.devices.map(sightOf);
    await party.asHost((hosted) => hosted.handOver(sealsOf(guests.at(-1)).id));
    assert.equal(hanna.hosted, undefined);
    assert.ok((await takeover(party, party.devices)) <= 4);
    await Promise.all([hanna.does((room) => room.leave()), beat(0.1)]);
    await beat(20);
    await party.together(guests, 0);
    hanna.reload();
    await party.together();
    assert.deepEqual(
      [hostNames(party), party.devices.map(sightOf)],
      [[guests.at(-1).name], before],
    );
  });
}

test("a room that is handed on at once changes hands as quickly as the first time", async () => {
  const party = await unoFor(3);
  const [hanna, ada, ben] = party.devices;
  for (const heir of [ada, hanna, ben, ada]) {
    await party.asHost((hosted) => hosted.handOver(sealsOf(heir).id));
    const seconds = await takeover(party, party.devices);
    assert.ok(seconds <= 4, `${heir.name} after ${seconds} s`);
    assert.deepEqual(hostNames(party), [heir.name]);
  }
});

for (const count of [2, 3]) {
  for (const isEarly of [true, false]) {
    test(`the host of ${count} keeps the room if the heir falls asleep ${isEarly ? "before" : "after"} the handover`, async () => {
      const party = await unoFor(count);
      const [hanna, ada, ...rest] = party.devices;
      await beat(5);
      if (isEarly) ada.sleep();
      await party.asHost((hosted) => hosted.handOver(sealsOf(ada).id));
      ada.sleep();
      await takeover(party, [hanna, ...rest]);
      assert.deepEqual(hostNames(party), ["Hanna"]);
    });
  }
}

test("no timed turn runs out for a guest who could not move, since the host slept or was offline", async () => {
  const party = await unoFor(2);
  const [hanna] = party.devices;
  await party.asHost((hosted) => hosted.set({ timing: { turnSeconds: 10, isRelaxed: false } }));
  hanna.sleep();
  await beat(60);
  hanna.wake();
  hanna.cutOff(party.relays);
  await beat(5);
  hanna.reload();
  await beat(60);
  assert.equal(hanna.source.state.moves, 3);
});

test("a spectator's lost relay holds no game up, and a spectator's wish overrules nobody", async () => {
  const alone = await Party.of(["Hanna"], "uno");
  await alone.start();
  await alone.join("Ada");
  alone.devices[0].cutOff(alone.relays);
  await beat(30);
  assert.equal(alone.devices[0].source.waiting, false);

  const party = await Party.of(NAMES.slice(0, 3), "uno");
  await party.asHost((hosted) => hosted.addComputer());
  await party.start();
  const cleo = await party.join("Cleo");
  for (const device of party.devices.slice(1, 3)) device.sleep();
  await beat(20);
  cleo.send({ type: "room.take", seat: 3 });
  await beat(5);
  assert.deepEqual([cleo.source.seat, party.devices[0].source.waiting], [null, true]);
});

test("a letter with an absurd term spoils no election", async () => {
  const party = await unoFor(3);
  const [hanna, ...guests] = party.devices;
  const watcher = await party.join("Cleo");
  watcher.close();
  const post = new Post(
    sealsOf(watcher),
    readLink(watcher.view.fragment).room,
    party.relays,
    () => {},
  );
  const call = {
    type: "call",
    term: Number.MAX_SAFE_INTEGER,
    stamp: { term: 0, step: 0 },
    isSeeking: true,
  };
  hanna.sleep();
  for (let second = 0; second < 16; second++) {
    for (const guest of guests) post.send(sealsOf(guest).id, JSON.stringify(call));
    await beat();
  }
  post.close();
  assert.deepEqual(
    party.hosts.map(({ stored }) => stored.term),
    [1],
  );
});

test("one guest cannot take over, and keeps the table and the time across a reload", async () => {
  const party = await unoFor(2);
  const [hanna, ada] = party.devices;
  const before = sightOf(ada);
  hanna.sleep();
  const since = Date.now();
  await beat(60);
  ada.reload();
  await beat(30);
  const { isHostAway, heardAt } = ada.room.visit;
  assert.deepEqual(
    [hostNames(party), isHostAway, heardAt, ada.view.hasKeepers],
    [[], true, since, false],
  );
  assert.deepEqual([sightOf(ada), ada.source.legal_moves], [before, []]);
  hanna.wake();
  await party.together();
});

test("play waits while the missing could take over, until the host goes on without them", async () => {
  const party = await unoFor(4);
  const [hanna, ada, ben, cleo] = party.devices;
  for (const device of [ben, cleo]) device.sleep();
  await beat(17);
  assert.deepEqual([ada.room.visit.awaited.sort(), ada.source.waiting], [["Ben", "Cleo"], true]);
  await party.asHost((hosted) => hosted.goOnWithout());
  await party.together([hanna, ada]);
  assert.deepEqual([ada.room.visit.awaited, ada.source.seats[3].standIn], [undefined, "medium"]);
  for (const device of [ben, cleo]) device.wake();
  await party.together();
  hanna.sleep();
  await takeover(party, [ada, ben, cleo]);
});

test("guests who say goodbye one by one hold nobody up", async () => {
  const party = await unoFor(4);
  for (const device of party.devices.slice(1)) {
    await Promise.all([device.does((room) => room.leave()), beat(0.1)]);
  }
  await beat(20);
  assert.equal(party.devices[0].source.waiting, false);
});

test("a host whose storage has lost the last moves is outvoted", async () => {
  const party = await unoFor(3);
  const [hanna] = party.devices;
  const earlier = hanna.stored;
  await party.play(ANY, ANY, ANY);
  hanna.stored = earlier;
  hanna.reload({ crashes: true });
  await until(() => !hanna.hosted);
  await party.together();
  assert.deepEqual(
    party.devices.map(({ source }) => source.state.moves),
    [6, 6, 6],
  );
});
