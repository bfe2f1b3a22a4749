// A real MQTT broker behind sockets that are only objects, and ways to make it misbehave.

import { Duplex } from "node:stream";
import { Aedes } from "aedes";
import { running, stir } from "./beats.js";

/** As the broker of `npm start` has it. */
const LARGEST_FRAME = 1 << 20;
const brokers = new Map();
let count = 0;

globalThis.WebSocket = class extends EventTarget {
  OPEN = 1;
  readyState = 0;
  isDead = false;
  device = running.getStore();
  stream = new Duplex({
    read() {},
    write: (bytes, _encoding, done) => {
      this.#emit("message", { data: Uint8Array.from(bytes).buffer });
      done();
    },
  });

  constructor(address) {
    super();
    stir();
    this.address = address;
    this.device?.sockets.push(this);
    this.stream.on("close", () => this.close());
    setImmediate(() => {
      const broker = brokers.get(address);
      if (!broker || this.readyState > 0 || this.device?.blocked.has(address)) return this.close();
      this.readyState = 1;
      broker.accept(this);
      this.#emit("open");
    });
  }

  send(bytes) {
    stir();
    if (bytes.length > LARGEST_FRAME) this.close();
    if (this.readyState === 1 && !this.isDead) this.stream.push(Buffer.from(bytes));
  }

  close() {
    if (this.readyState === 3) return;
    this.readyState = 3;
    this.stream.push(null);
    this.#emit("close");
  }

  #emit(type, fields) {
    stir();
    const dispatch = () => this.dispatchEvent(Object.assign(new Event(type), fields));
    setImmediate(() => this.isDead || running.run(this.device, dispatch));
  }
};

/** It notes each packet, and passes on what `meddle` makes of it. */
export class MemoryBroker {
  address = `ws://127.0.0.1/${count++}`;
  packets = [];
  /** All that were ever opened, and the user and password of each. */
  sockets = [];
  logins = [];
  meddle = (payload) => payload;
  #injected = new WeakSet();
  #aedes;

  async start() {
    this.#aedes = await Aedes.createBroker({
      authenticate: (_client, user, password, done) => {
        this.logins.push([user, password?.toString()]);
        done(null, true);
      },
      authorizeForward: (_client, packet) => {
        if (this.#injected.has(packet.payload)) return packet;
        this.packets.push({ topic: packet.topic, payload: Buffer.from(packet.payload) });
        const payload = this.meddle(packet.payload);
        return payload ? { ...packet, payload } : null;
      },
    });
    brokers.set(this.address, this);
    return this;
  }

  accept(socket) {
    this.sockets.push(socket);
    this.#aedes.handle(socket.stream);
  }

  /** As anybody can who uses the broker. */
  inject(topic, payload) {
    this.#injected.add(payload);
    this.#aedes.publish({ cmd: "publish", topic, payload, qos: 0, retain: false }, () => {});
  }

  /** The sockets that are open now carry nothing more, and nobody is told. */
  goDead() {
    for (const socket of this.sockets) socket.isDead = true;
  }

  close() {
    brokers.delete(this.address);
    for (const socket of this.sockets) socket.close();
    this.#aedes.close();
  }
}
