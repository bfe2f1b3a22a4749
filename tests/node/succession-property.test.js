// Evenings in which devices sleep, wake, reload and are cut off at random, on a clock of the test's.

import "../support/beats.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { new_game, play, state } from "../../www/engine.js";
import { beat, settle, until, useChance } from "../support/beats.js";
import { closeParties, Party } from "../support/party.js";

const SEEDS = Number(process.env.EVENINGS ?? 12);
const FIRST = Number(process.env.FIRST_EVENING ?? 1);
const MISHAPS = 10;
const DEAL = 987_654_321;
const NAMES = ["Hanna", "Ada", "Ben", "Cleo", "Dirk", "Eva"];
const TURN_SECONDS = 2;

const below = (count) => Math.floor(Math.random() * count);
const oneOf = (list) => list[below(list.length)];
const movesIn = ({ events }) => events.flatMap(({ type, move }) => (type === "move" ? move : []));

/** Sees all that any screen shows, and holds it against the one true game. */
class Witness {
  moves = [];
  faults = [];
  #game;
  /** After each move, every seat's hand. */
  #hands = [];

  constructor(options) {
    this.#game = new_game("uno", options);
    this.seats = [...Array(options.players).keys()];
    this.#noteHands();
  }

  watch(device, seat) {
    const look = ({ detail }) => {
      if (["undo", "new_game"].includes(detail.type))
        this.faults.push(`${device.name} loses a move`);
      this.#check(device, seat);
    };
    const follow = () => device.source?.addEventListener("update", look);
    device.onopen = () => {
      device.room.addEventListener("change", follow);
      follow();
    };
    device.onopen();
  }

  #noteHands() {
    this.#hands.push(this.seats.map((seat) => `${state(this.#game, seat).view.hand}`));
  }

  #check({ name, source, hosted, stored, room }, seat) {
    const seen = movesIn(source);
    if (seen.some((move, index) => move !== (this.moves[index] ?? move)))
      return this.faults.push(`${name} sees a second history`);
    for (const move of seen.slice(this.moves.length)) {
      play(this.#game, move);
      this.moves.push(move);
      this.#noteHands();
    }
    const { hand } = source.state.view;
    if (source.seat !== seat || (hand ? `${hand}` : undefined) !== this.#hands[seen.length][seat])
      this.faults.push(`${name} sees a hand that is not theirs`);
    const known = JSON.stringify([source.snapshot, hosted || room.visit.ending ? {} : stored]);
    if (known.includes(DEAL)) this.faults.push(`${name} knows the seed`);
    if (seat === null && stored.will) this.faults.push(`${name} only watches, and has a will`);
  }
}

function mishap({ devices, relays, hosts }) {
  const device = below(2) === 0 && hosts.length > 0 ? oneOf(hosts) : oneOf(devices);
  const troubled = devices.filter(({ isAsleep, blocked }) => isAsleep || blocked.size > 0);
  oneOf([
    () => device.sleep(),
    () => device.cutOff(relays),
    () => device.cutOff([oneOf(relays)]),
    () => device.reload({ crashes: below(2) === 0 }),
    () => troubled.length > 0 && heal(oneOf(troubled)),
    () => troubled.forEach(heal),
    () => {
      troubled.forEach(heal);
      oneOf(hosts)?.sleep();
    },
  ])();
}

function moveSomebody(devices) {
  const mover = devices.find(({ isAsleep, source }) => !isAsleep && source?.legal_moves.length);
  mover?.does(({ source }) =>
    source.lay(oneOf(source.legal_moves).replace("!", "")).catch(() => {}),
  );
}

/** Lets some packets arrive, and perhaps not all. */
async function shortly() {
  for (let turn = below(12); turn > 0; turn--) await new Promise(setImmediate);
}

function heal(device) {
  device.cutOff([]);
  device.wake();
}

for (let seed = FIRST; seed < FIRST + SEEDS; seed++) {
  const players = 3 + (seed % 4);
  test(`evening ${seed} of ${players} has one history, keeps its secrets, and goes on with a majority`, async (t) => {
    useChance(seed);
    const options = { rules: "official", target_score: 100_000, seed: DEAL };
    const party = await Party.of(NAMES.slice(0, players), "uno", options, 2);
    t.after(closeParties);
    const seated = [...party.devices];
    const witness = new Witness({ ...options, players });
    for (const [seat, device] of seated.entries()) witness.watch(device, seat);
    await party.asHost((hosted) =>
      hosted.set({ timing: { turnSeconds: TURN_SECONDS, isRelaxed: false } }),
    );
    await party.start();
    witness.watch(await party.join("Tablet"), null);

    for (let round = 0; round < MISHAPS; round++) {
      // It strikes while a move is on its way.
      moveSomebody(seated);
      await shortly();
      for (let count = 1 + below(2); count > 0; count--) mishap(party);
      await settle();
      // Sometimes the next one falls into the election.
      if (below(3) === 0) {
        await beat(9 + 7 * Math.random());
        continue;
      }
      const majority = party.relays
        .map((relay) => seated.filter(({ isAsleep, blocked }) => !isAsleep && !blocked.has(relay)))
        .find((together) => 2 * together.length > players);
      const before = witness.moves.length;
      const goesOn = () => majority.some(({ source }) => source?.state.moves > before + 1);
      if (majority) await until(goesOn, 50);
      else await beat(20);
    }

    party.devices.forEach(heal);
    const last = witness.moves.length;
    await until(() => party.devices.every(({ source }) => source?.state.moves > last), 50);
    await beat(4);
    assert.deepEqual(witness.faults, []);
    assert.equal(party.hosts.length, 1);
    t.diagnostic(`${witness.moves.length} moves, term ${party.hosts[0].stored.term}`);
  });
}

/** The host deals or goes to the lobby, or else somebody moves. */
function goOn({ hosts, devices }) {
  const host = oneOf(hosts);
  const isBetweenGames =
    host && !host.hosted.isPlaying && (!host.view.match || host.source?.state.outcome);
  if (isBetweenGames)
    return host.does(({ hosted }) => (below(4) ? hosted.start() : hosted.endGame()));
  return moveSomebody(devices);
}

function handOver({ hosts }) {
  oneOf(hosts)?.does(({ hosted }) => hosted.handOver(oneOf(hosted.tenure.successors)?.id));
}

for (let seed = FIRST; seed < FIRST + SEEDS / 2; seed++) {
  const game = ["uno", "mau-mau", "tic-tac-toe"][seed % 3];
  test(`evening ${seed} of short games of ${game} counts each game once, whoever hosts`, async (t) => {
    useChance(seed);
    const options = game === "tic-tac-toe" ? {} : { hand_size: 2 };
    const party = await Party.of(NAMES.slice(0, 3 + (seed % 4)), game, options);
    t.after(closeParties);
    for (let round = 0; round < MISHAPS; round++) {
      for (let step = 10 + below(30); step >= 0; step--) {
        await settle();
        goOn(party);
      }
      await shortly();
      oneOf([mishap, mishap, handOver, ({ devices }) => devices.forEach(heal)])(party);
      await beat(oneOf([0.5, 3, 11, 13, 20]));
    }
    party.devices.forEach(heal);
    await beat(40);
    await party.together();

    const records = new Set(party.devices.flatMap(({ games }) => [...games.keys()]));
    const ids = new Set([...records].map((record) => /@game-id: .*/.exec(record)[0]));
    const seatsFilled = [...records].flatMap((record) => record.match(/@name\d/g)).length;
    const counted = party.devices.map(({ view }) =>
      view.members.reduce((sum, { games }) => sum + games, 0),
    );
    assert.deepEqual([party.hosts.length, ids.size], [1, records.size]);
    assert.deepEqual(
      counted,
      party.devices.map(() => seatsFilled),
    );
    t.diagnostic(`${records.size} games`);
  });
}
