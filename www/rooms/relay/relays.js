// All relays of a room, used at once.

import { deferred } from "../../common/waiting.js";
import { every } from "../../match/timers.js";
import { problem } from "../../texts/problem.js";
import { hostIn } from "./addresses.js";
import { clientFor, publishNow } from "./client.js";
import { LARGEST_PACKET } from "./packets.js";

/**
 * @typedef {object} Listeners
 * @property {(packet: Uint8Array) => void} packet It comes once from each relay.
 * @property {() => void} connected Packets may have been missed until now.
 * @property {() => void} status
 * @property {() => void} tick Once a second.
 */

/** @typedef {{ client?: ReturnType<typeof clientFor>, isUp?: boolean, isResting?: boolean }} Line */

const TICK_MILLIS = 1000;

export class Relays {
  #reached = deferred();
  /** Rejects once each relay has failed, unless one was reached before. It goes on trying all the same. */
  ready = this.#reached.promise;
  /**
   * One for each address. Whether it works is not known at first.
   * @type {Line[]}
   */
  #lines = [];
  /**
   * What `status` has last said.
   * @type {boolean | undefined}
   */
  #wasOnline;
  #closing = new AbortController();
  #addresses;
  #topics;
  #listeners;
  #stopTicking;

  /**
   * @param {string[]} addresses
   * @param {string[]} topics
   * @param {Listeners} listeners
   */
  constructor(addresses, topics, listeners) {
    if (!globalThis.WebSocket) throw problem("no_websocket");
    this.#addresses = addresses;
    this.#topics = topics;
    this.#listeners = listeners;
    this.#stopTicking = every(TICK_MILLIS, () => this.#tick());
    // A phone that wakes up or changes its network leaves dead sockets looking open.
    const wake = () => {
      if (!globalThis.document?.hidden) this.#connectAnew();
    };
    for (const type of ["online", "pageshow", "visibilitychange"])
      globalThis.addEventListener?.(type, wake, { signal: this.#closing.signal });
    this.#connectAnew();
  }

  get isOnline() {
    return this.#lines.some(({ isUp }) => isUp);
  }

  /**
   * @param {string} topic
   * @param {Uint8Array} packet
   */
  publish(topic, packet) {
    for (const { client, isUp } of this.#lines)
      if (client && isUp) publishNow(client, topic, packet);
  }

  close() {
    this.#closing.abort();
    this.#stopTicking();
    this.#disconnect();
  }

  #tick() {
    // MQTT.js tries again by a timer of the page's, which hardly runs in a hidden tab.
    for (const { client, isResting } of this.#lines)
      if (isResting && globalThis.document?.hidden) client?.reconnect();
    this.#listeners.tick();
  }

  #disconnect() {
    for (const { client } of this.#lines.splice(0)) client?.end(true);
  }

  #connectAnew() {
    this.#disconnect();
    this.#wasOnline = undefined;
    for (const address of this.#addresses) this.#connect(address);
  }

  /** @param {string} address */
  #connect(address) {
    /** @type {Line} */
    const line = {};
    this.#lines.push(line);
    try {
      line.client = clientFor(address);
    } catch {
      return this.#changed(line, false);
    }
    const { client } = line;
    client.on("connect", () =>
      client.subscribe(this.#topics, (error) => this.#changed(line, !error)),
    );
    client.on("close", () => {
      line.isResting = true;
      this.#changed(line, false);
    });
    client.on("reconnect", () => {
      line.isResting = false;
    });
    client.on("message", (_topic, { buffer, byteOffset, length }) => {
      if (this.#lines.includes(line) && length <= LARGEST_PACKET)
        this.#listeners.packet(new Uint8Array(buffer, byteOffset, length));
    });
  }

  /**
   * @param {Line} line
   * @param {boolean} isUp
   */
  #changed(line, isUp) {
    if (!this.#lines.includes(line)) return;
    line.isUp = isUp;
    if (isUp) {
      this.#reached.resolve();
      this.#listeners.connected();
    }
    if (this.#reached.isSettled) {
      if (this.isOnline === this.#wasOnline) return;
      this.#wasOnline = this.isOnline;
      this.#listeners.status();
    } else if (this.#addresses.every((_, index) => this.#lines[index]?.isUp === false)) {
      this.#reached.reject(problem("no_relay", { relays: this.#addresses.map(hostIn) }));
    }
  }
}
