// Devices in a room, without their screens. Each has its own storage, and can sleep, reload or be cut off.

import "./beats.js";
import init from "../../www/engine.js";
import { STEADY_CLOCK } from "../../www/match/timers.js";
import { guestOf, hostOf, newKey } from "../../www/rooms/relay/keys.js";
import { Seals } from "../../www/rooms/relay/seals.js";
import { newStay } from "../../www/rooms/room/opening.js";
import { Room } from "../../www/rooms/room/room.js";
import { running, settle, until, useChance } from "./beats.js";
import { MemoryBroker } from "./memory-broker.js";
import { Storage } from "./storage.js";

await init();
useChance(1);
globalThis.navigator ??= {};

export function useStorage(stored = {}) {
  const value = Object.assign(new Storage(), stored);
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

const copyOf = (data) => data && JSON.parse(JSON.stringify(data));

export class Device {
  keys = { key: newKey(), pass: newKey().replaceAll("-", "_") };
  /** The relays that it cannot reach. */
  blocked = new Set();
  /** The records of finished games, each with its seat. */
  games = new Map();
  onopen = () => {};
  #page;

  constructor(name) {
    this.name = name;
  }

  get source() {
    return this.room.source;
  }

  get view() {
    return this.room.view;
  }

  get hosted() {
    return this.room.hosted;
  }

  get isAsleep() {
    return this.#page.isAsleep;
  }

  open(stay, seen) {
    const page = { isAsleep: false, sockets: [], blocked: this.blocked };
    this.#page = page;
    this.stored = copyOf(stay);
    const device = {
      keys: this.keys,
      keep: (kept) => {
        if (this.#page === page) this.stored = copyOf(kept);
      },
      onfinished: (record, seat) => this.games.set(record, seat),
      clock: { ...STEADY_CLOCK, random: () => 0.9 },
      pace: () => 1,
      nextComputer: () => ({ name: "Robo", bot: "random", face: 1 }),
    };
    this.room = running.run(page, () => new Room(stay, device, seen));
    this.onopen();
    return this;
  }

  /** Does it as this device's own code, so that the timers and sockets are its. */
  does(act) {
    return running.run(this.#page, () => act(this.room));
  }

  send(message) {
    this.does(({ visit }) => visit.send(message));
  }

  /** As on a phone, its sockets die and still look open. */
  sleep() {
    this.#page.isAsleep = true;
    for (const socket of this.#page.sockets) socket.isDead = true;
  }

  wake() {
    this.#page.isAsleep = false;
  }

  cutOff(addresses) {
    this.blocked.clear();
    for (const address of addresses) this.blocked.add(address);
    for (const socket of this.#page.sockets) socket.isDead ||= this.blocked.has(socket.address);
  }

  close() {
    this.seen = copyOf(this.room.visit.seen);
    this.does((room) => room.close());
  }

  /** After a crash, nobody has been told. */
  reload({ crashes = false } = {}) {
    if (crashes) this.sleep();
    this.close();
    return this.open(copyOf(this.stored), this.seen);
  }
}

/** The first seat's way to win at tic-tac-toe. */
export const X_WINS = ["a1", "b1", "a2", "b2", "a3"];

export const namesAt = ({ source }) => source.seats.map(({ name }) => name).join();

export const scoreOf = ({ view }) =>
  [...view.members, ...view.past]
    .map(({ name, wins, games }) => `${name} ${wins}/${games}`)
    .sort()
    .join();

const parties = [];

export async function closeParties() {
  for (const { devices, brokers } of parties.splice(0)) {
    for (const device of devices) device.close();
    for (const broker of brokers) broker.close();
  }
  await settle();
}

export class Party {
  devices = [];

  /** The first name is the host's. */
  static async of(names, game, options = {}, relays = 1) {
    const party = new Party();
    parties.push(party);
    party.brokers = await Promise.all(
      Array.from({ length: relays }, () => new MemoryBroker().start()),
    );
    party.relays = party.brokers.map(({ address }) => address);
    useStorage();
    const choice = { game, options, allowed: { hints: false, undo: false } };
    await party.host(newStay(choice, names[0], { turnSeconds: 0, isRelaxed: false }));
    for (const name of names.slice(1)) await party.join(name);
    return party;
  }

  async host(stay) {
    const { hosted } = stay;
    const device = new Device(stay.name);
    hosted.host = new Seals(guestOf(device.keys.key, hostOf(hosted.key).room)).id;
    hosted.members[0].id = hosted.host;
    hosted.relays = this.relays;
    this.devices.push(device.open(stay));
    await settle();
    this.stay = { id: stay.id, fragment: device.view.fragment, term: 0 };
  }

  async join(name) {
    const device = new Device(name).open({ ...this.stay, name });
    this.devices.push(device);
    await until(() => device.room.visit.isConnected || device.room.visit.ending);
    return device;
  }

  /** Those that are awake and take themselves for the host. */
  get hosts() {
    return this.devices.filter((device) => device.hosted && !device.isAsleep);
  }

  /** Has the host do it, and lets all happen that needs no time. */
  async asHost(act) {
    this.hosts[0].does(({ hosted }) => act(hosted));
    await settle();
  }

  start(how) {
    return this.asHost((hosted) => hosted.start(how));
  }

  /** Whoever is to move makes each of these, or their first legal one. */
  async play(...moves) {
    for (const move of moves) {
      const mover = this.devices.find(
        ({ source, isAsleep }) => !isAsleep && source?.legal_moves.length > 0,
      );
      const made = mover.does(({ source }) => source.play(move ?? source.legal_moves[0]));
      await settle();
      await made;
    }
  }

  /** Lets seconds pass until all these are in the room, and gives their number. */
  together(devices = this.devices.filter(({ room }) => !room.visit.ending), most = 20) {
    const isIn = ({ room, source }) =>
      room.visit.isConnected && !source?.disconnected && !source?.waiting;
    return until(() => devices.every(isIn), most);
  }
}
