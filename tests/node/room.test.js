// A room without its screens, through a broker in memory.

import "../support/beats.js";
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { new_game, state } from "../../www/engine.js";
import { readLink } from "../../www/rooms/room/link.js";
import { newStay, prepare, resume } from "../../www/rooms/room/opening.js";
import { Visit } from "../../www/rooms/room/visit.js";
import { backupWith } from "../../www/storage/backup.js";
import { fragmentAmid } from "../../www/storage/links.js";
import { shelveGame } from "../../www/storage/rooms.js";
import { savedGames } from "../../www/storage/saved-games.js";
import { beat, settle, until } from "../support/beats.js";
import { socketPair } from "../support/matches.js";
import { closeParties, Device, namesAt, Party, scoreOf, X_WINS } from "../support/party.js";

afterEach(closeParties);

const ALLOWED = { hints: false, undo: false };
const UNO = { game: "uno", options: {}, allowed: ALLOWED };
const memberCalled = ({ state }, name) => state.members.find((member) => member.name === name);
const handAt = (seat, players) => state(new_game("uno", { seed: 1, players }), seat).view.hand;

async function take(device, seat) {
  device.send({ type: "room.take", seat });
  await settle();
}

/** A guest who comes by codes, with the host's end of the channel in `near` and its own in `far`. */
async function pair(party, name, pass) {
  const [near, far] = socketPair();
  const device = new Device(name);
  device.keys.pass = pass ?? device.keys.pass;
  device.open({ id: "paired", name, term: 0 }).does((room) => room.pair(far));
  party.devices.push(device);
  await party.asHost(({ guests }) => guests.add(near));
  return Object.assign(device, { near, far });
}

test("the first move goes round, whoever had no seat moves up, and score and pictures outlast games and a reload", async () => {
  const party = await Party.of(["Hanna", "Ada", "Ben"], "tic-tac-toe");
  const [hanna, ada, ben] = party.devices;
  const seatings = [];
  for (let game = 0; game < 4; game++) {
    await party.start();
    seatings.push(namesAt(ben));
    await party.play(...X_WINS);
  }
  assert.deepEqual(seatings, ["Hanna,Ada", "Ada,Ben", "Ben,Hanna", "Hanna,Ada"]);
  hanna.reload();
  await party.together();
  assert.deepEqual(
    [ada.source.state.outcome.winner, scoreOf(ada)],
    [0, "Ada 1/3,Ben 1/2,Hanna 2/3"],
  );
  await party.asHost((hosted) => hosted.choose(UNO));
  await party.start();
  assert.deepEqual([ada.source.state.game, namesAt(ada)], ["uno", "Ada,Ben,Hanna"]);
  assert.deepEqual(
    ada.source.seats.map(({ face }) => face),
    [1, 2, 0],
  );
});

test("computers fill free seats and make way for people, and options that do not fit change nothing", async () => {
  const party = await Party.of(["Hanna"], "tic-tac-toe");
  const [hanna] = party.devices;
  await party.start();
  assert.equal(namesAt(hanna), "Hanna,Robo");
  await party.join("Hanna");
  await party.start();
  assert.equal(namesAt(hanna), "Hanna,Hanna (2)");
  await party.asHost((hosted) => hosted.edit(memberCalled(hosted, "Robo"), { bot: "learned" }));
  assert.equal(hanna.view.members.find(({ bot }) => bot).bot, "medium");
  await party.asHost((hosted) => hosted.choose(UNO));
  assert.equal(hanna.view.members.find(({ bot }) => bot).bot, "learned");
  const { hosted } = hanna;
  hosted.choose({ ...UNO, options: { hand_size: 999 } });
  const before = JSON.stringify(hosted.state);
  assert.throws(() => hosted.start(), { code: "bad_option" });
  assert.deepEqual([JSON.stringify(hosted.state), hosted.isPlaying], [before, true]);
});

test("a latecomer may take a computer's hand, but a person's only from the host", async () => {
  const party = await Party.of(["Hanna", "Ada"], "uno", { seed: 1 });
  const [hanna, ada] = party.devices;
  await party.asHost((hosted) => hosted.addComputer());
  await party.start();
  const ben = await pair(party, "Ben");
  const cleo = await party.join("Cleo");
  ada.close();
  await settle();
  await party.asHost((hosted) => hosted.standIn(1, true));
  for (const seat of [0, 1, "constructor", { toString: 0 }]) await take(ben, seat);
  assert.equal(ben.source.seat, null);
  assert.doesNotMatch(ben.near.sent.join(), /"hand":\[|paired |"seed"|room\.will/);
  await beat(3);
  await take(ben, 2);
  await take(cleo, 2);
  assert.deepEqual([ben.source.state.view.hand, cleo.source.seat], [handAt(2, 3), null]);

  for (const seat of [2, 1])
    await party.asHost((hosted) => hosted.give(seat, memberCalled(hosted, "Cleo")));
  ada.reload();
  await party.together();
  assert.deepEqual([cleo.source.state.view.hand, ada.source.seat], [handAt(1, 3), null]);
  assert.deepEqual([namesAt(ada), hanna.source.seats[1].standIn], ["Hanna,Cleo,Ben", undefined]);
});

for (const [isSame, names, score] of [
  [true, "Ada,Hanna", "Ada 0/1,Hanna 1/1"],
  [false, "Ada (2),Hanna", "Ada (2) 0/0,Ada 0/1,Hanna 1/1"],
]) {
  test(`a namesake gets the name and the score with a hand only on the host's word (${isSame})`, async () => {
    const party = await Party.of(["Hanna", "Ada"], "tic-tac-toe");
    await party.start();
    await party.play(...X_WINS);
    await party.start();
    party.devices[1].close();
    const other = await party.join("Ada");
    await party.asHost((hosted) => hosted.give(0, memberCalled(hosted, "Ada (2)"), isSame));
    assert.deepEqual([namesAt(other), other.source.seat, scoreOf(other)], [names, 0, score]);
  });
}

test("the score keeps the wins of a removed person and of a computer whose hand is taken", async () => {
  const party = await Party.of(["Ada"], "tic-tac-toe");
  const [ada] = party.devices;
  const ben = await party.join("Ben");
  await party.start();
  await party.play(...X_WINS);
  await party.start();
  await party.play(...X_WINS);
  await party.asHost((hosted) => hosted.remove(memberCalled(hosted, "Ben")));
  await party.start();
  await party.asHost((hosted) => hosted.set({ timing: { turnSeconds: 1, isRelaxed: false } }));
  await until(() => ada.source.state.outcome);
  await party.asHost((hosted) =>
    hosted.set({ removed: [], timing: { turnSeconds: 0, isRelaxed: false } }),
  );
  const score = scoreOf(ada);
  assert.match(score, /^Ada \d\/3,Ben 1\/2,Robo \d\/1$/);
  await party.start();
  ben.reload();
  await party.together();
  await take(
    ben,
    ada.source.seats.findIndex(({ bot }) => bot),
  );
  assert.deepEqual([ada.view.members.length, scoreOf(ada)], [2, score]);
});

test("the door is locked to strangers alone, and a removed guest's seat becomes a computer's", async () => {
  const party = await Party.of(["Hanna", "Ada", "Ben"], "uno");
  const [hanna, ada, ben] = party.devices;
  await party.start();
  await party.asHost((hosted) => hosted.set({ isLocked: true }));
  const stranger = await party.join("Ada");
  ada.reload({ crashes: true });
  await until(() => ada.room.visit.isConnected);
  assert.deepEqual(
    [stranger.room.visit.ending, stranger.view, ada.source.seat],
    ["locked", undefined, 1],
  );
  await party.asHost((hosted) => hosted.remove(memberCalled(hosted, "Ben")));
  assert.deepEqual([ben.room.visit.ending, ben.stored.isOver], ["removed", true]);
  ben.reload();
  await until(() => ben.room.visit.ending === "removed");

  // It has a hand now, and so must stay.
  await party.asHost((hosted) => hosted.remove(memberCalled(hosted, "Robo")));
  hanna.reload();
  await until(() => hanna.room.visit.isConnected);
  const { kind, name, away } = hanna.source.seats[2];
  assert.deepEqual([kind, name, away, hanna.view.members.length], ["bot", "Robo", undefined, 3]);
});

test("all see who is silent, in the lobby and at the table, and that heals by itself", async () => {
  const party = await Party.of(["Hanna", "Ada", "Ben"], "tic-tac-toe");
  const [hanna, ada, ben] = party.devices;
  const adaIsAway = (device) => device.view.members.find(({ name }) => name === "Ada").isAway;
  for (const isLobby of [true, false]) {
    ada.cutOff(party.relays);
    await beat(11);
    assert.deepEqual(
      [adaIsAway(ben), ada.room.isCutOff, ben.room.visit.isHostAway],
      [true, true, false],
    );
    ada.cutOff([]);
    await party.together();
    assert.equal(adaIsAway(ben), false);
    if (isLobby) await party.start();
  }
  // A host who is offline does not blame the others.
  hanna.cutOff(party.relays);
  await beat(30);
  assert.deepEqual(
    [hanna.room.isCutOff, adaIsAway(hanna), hanna.source.waiting],
    [true, false, true],
  );
});

test("a paired guest is known by their pass, and nobody else by pairing", async () => {
  const party = await Party.of(["Hanna"], "tic-tac-toe");
  const pass = "p".repeat(28);
  (await pair(party, "Ada", pass)).close();
  await settle();
  await party.start();
  const other = await pair(party, "Ada", "q".repeat(28));
  const ada = await pair(party, "Ada", pass);
  assert.deepEqual([other.source.seat, ada.source.seat], [null, 1]);
});

test("reactions are the known ones, and a flood of wishes is cut off", async () => {
  const party = await Party.of(["Hanna", "Ben"], "uno");
  const ada = await pair(party, "Ada");
  const heard = [];
  party.devices[1].room.addEventListener("reaction", ({ detail }) =>
    heard.push([detail.from, detail.reaction]),
  );
  await beat(3);
  for (const reaction of ["<b>", "constructor", ...Array(50).fill("clap")])
    ada.send({ type: "room.react", reaction });
  for (const junk of ['{"version":2,"type":"room', "null", 7]) ada.far.send(junk);
  await settle();
  assert.deepEqual(heard, Array(5).fill([2, "clap"]));
});

test("a peer of another version is told which of the two must update", async () => {
  const party = await Party.of(["Hanna"], "tic-tac-toe");
  const [hosts, own] = socketPair();
  await party.asHost(({ guests }) => guests.add(hosts, "id of Olga"));
  own.send('{"version":1,"type":"hello","name":"Olga"}');
  // The channel stays open, so that she goes by the version of what she hears, and not by its end.
  await beat(3);
  assert.deepEqual(
    [hosts.sent.map((text) => JSON.parse(text).version), party.devices[0].view.members.length],
    [[2, 2, 2], 1],
  );

  for (const [version, ending] of [
    [1, "host_outdated"],
    [3, "guest_outdated"],
  ]) {
    const ends = socketPair();
    const visit = new Visit(ends[1], { onchange() {} });
    ends[0].send(JSON.stringify({ version, type: "room.ask" }));
    await settle();
    assert.equal(visit.ending, ending);
  }
});

test("one heartbeat serves the room and its game", async () => {
  const party = await Party.of(["Hanna"], "tic-tac-toe");
  const ada = await pair(party, "Ada");
  await party.start();
  const before = ada.near.sent.length;
  await beat(10);
  const types = ada.near.sent.slice(before).map((text) => JSON.parse(text).type);
  assert.deepEqual(types, Array(4).fill("ping"));
});

test("a stopped game is saved but in no backup, and goes on with the same guests or by the host's word", async () => {
  const party = await Party.of(["Hanna", "Ada"], "uno");
  const [hanna, ada] = party.devices;
  await party.start();
  await party.play("draw");
  assert.deepEqual([savedGames(), hanna.source.record], [[], null]);
  shelveGame(hanna.hosted.snapshot);
  await party.asHost((hosted) => hosted.endGame());
  const [saved] = savedGames();
  assert.deepEqual([saved.moves, saved.linkSeat, JSON.parse(backupWith({})).games], [1, 0, []]);
  hanna.close();
  resume(hanna.stored.hosted, saved, String);
  hanna.reload();
  await party.together();
  assert.deepEqual([ada.source.seat, ada.source.state.moves], [1, 1]);

  const { hosted } = newStay(UNO, "Hanna", { turnSeconds: 0, isRelaxed: false });
  resume(hosted, saved, String);
  assert.deepEqual(
    hosted.members.map(({ name }) => name),
    ["Hanna", "Ada"],
  );
  assert.deepEqual(
    hosted.match.seats,
    hosted.members.map(({ id }) => id),
  );
});

test("opening the room again stops no game, and a game's rules outlast a change of game", async () => {
  const party = await Party.of(["Hanna", "Ada"], "uno", { stacking: true });
  await party.start();
  const room = party.devices[0].stored.hosted;
  prepare(room, { ...UNO, game: "mau-mau" }, "Hanna");
  assert.deepEqual(
    [room.match.isCounted, room.game, room.earlier.uno],
    [false, "mau-mau", { stacking: true }],
  );
});

test("whoever is away is dealt in last, or not at all, and a name changes only through the room", async () => {
  const party = await Party.of(["Hanna", "Ada"], "tic-tac-toe");
  const ben = await pair(party, "Ben");
  party.devices[1].close();
  await settle();
  await party.start();
  ben.far.send('{"version":2,"type":"name","name":"Hanna"}');
  await settle();
  assert.equal(namesAt(ben), "Hanna,Ben");
  ben.send({ type: "room.name", name: " Ada\n" });
  await party.asHost((hosted) => hosted.choose(UNO));
  assert.deepEqual([namesAt(ben), ben.stored.name], ["Hanna,Ada (2)", "Ada (2)"]);
  await party.start({ skipsAway: true });
  assert.equal(namesAt(ben), "Ada (2),Hanna");
  await party.start();
  assert.equal(namesAt(ben), "Ada,Hanna,Ada (2)");
});

test("a player who is away at the end gets the game later, and a wish for a rematch lasts until the deal", async () => {
  const party = await Party.of(["Hanna", "Ada", "Ben"], "tic-tac-toe");
  const [hanna, ada, ben] = party.devices;
  const asking = () => hanna.view.members.filter(({ wantsAgain }) => wantsAgain).length;
  await party.start();
  ben.send({ type: "room.again" });
  await party.play(...X_WINS.slice(0, -1));
  ada.close();
  await party.play(X_WINS.at(-1));
  assert.equal(asking(), 0);
  ben.send({ type: "room.again" });
  await settle();
  assert.equal(asking(), 1);
  await party.start({ skipsAway: true });
  assert.deepEqual([asking(), ada.games.size], [0, 0]);
  ada.reload();
  await party.together();
  assert.deepEqual(
    [[...ada.games], hanna.hosted.state.finished],
    [[[...hanna.games.keys(), 1]], []],
  );
});

for (const isRelaxed of [false, true]) {
  test(`the room says whether calls are timed, whatever a guest asks for (${isRelaxed})`, async () => {
    const deck = [..."1122334455"].map((number) => `red-${number}`);
    const party = await Party.of(["Hanna", "Ada"], "uno", {
      rules: "official",
      hand_size: 2,
      deck,
    });
    const [hanna, ada] = party.devices;
    await party.asHost((hosted) => hosted.set({ timing: { turnSeconds: 0, isRelaxed } }));
    await party.start();
    await party.play("draw", "pass");
    ada.does(({ source }) => source.lay(source.legal_moves[0].replace("!", ""), !isRelaxed));
    await beat(2);
    assert.equal(hanna.source.laid.mayCatch, !isRelaxed);
  });
}

test("a closed room says so, to its guests and to whoever comes later", async () => {
  const party = await Party.of(["Hanna", "Ada", "Ben"], "uno");
  const [hanna, ada] = party.devices;
  const door = hanna.does((room) => room.finish());
  await beat(30);
  const late = await party.join("Cleo");
  ada.reload();
  assert.deepEqual(
    party.devices.map(({ room }) => room.visit.ending),
    Array(4).fill("closed"),
  );
  assert.deepEqual(
    [party.hosts, late.view, hanna.stored.hosted, ada.stored.will],
    [[], undefined, undefined, undefined],
  );
  door.close();
});

test("a link names the host and the game, and is found in what a mail filter has made of it", async () => {
  const party = await Party.of(["Zoë"], "mau-mau");
  const { fragment } = party.stay;
  const link = `https://example.org/games/${fragment}`;
  const dashed = link.replace(
    /[-_#=:]/g,
    (sign) => `-${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  for (const text of [
    link.replace("#", "%23"),
    `https://eur01.safelinks.example.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
    `https://example.net/?q=${encodeURIComponent(`https://example.com/?u=${encodeURIComponent(link)}`)}`,
    `https://urldefense.example.com/v3/__${link.replace("#", "*")}__;Iw!!abc$`,
    `https://urldefense.example.com/v2/url?u=${dashed.replaceAll("/", "_")}&d=DwMF`,
  ]) {
    const { game, host, fragment: found } = readLink(fragmentAmid(text, "room"));
    assert.deepEqual([game, host, found], ["mau-mau", "Zoë", fragment], text);
  }
});
