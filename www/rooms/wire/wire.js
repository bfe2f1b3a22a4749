// Checked messages over any channel, and the one heartbeat that tells who is away. A room and its
// game listen on the same wire, each for its own messages.

import { every } from "../../match/timers.js";
import * as v from "../../vendor/valibot.js";
import { COUNT } from "./messages.js";

/** @import { Channel } from "./types.js" */

/** Releases that differ in this cannot play together. */
const VERSION = 2;

const BEAT_MILLIS = 2500;
export const MOST_SILENT_BEATS = 3;

export const LONGEST_FROM_GUEST = 2000;
/** Enough for all events of the longest game. */
const LONGEST_FROM_HOST = 64 << 20;
/** In UTF-8 and with its escapes, this stays under the 64 kB that every data channel carries. */
const LONGEST_PART = 10_000;

const CHANNEL_EVENTS = ["open", "message", "close"];
const CLOSED_STATES = ["closing", "closed", 2, 3];

const ENVELOPE = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ version: COUNT, type: v.string(), number: v.optional(COUNT, 0) }),
);
const PART = v.object({ type: v.literal("part"), start: COUNT, of: COUNT, text: v.string() });

/** @typedef {{ type: string } & Record<string, unknown>} Message */
/** @typedef {"host_outdated" | "guest_outdated"} Outdated */
/** @typedef {"bad_message" | "long_message" | Outdated} Junk */

/**
 * @typedef {object} Listeners
 * @property {(reason: Junk) => void} [junk] Something came that nobody listens for.
 * @property {() => void} presence The other end has fallen silent, or is back.
 * @property {(reason?: Outdated) => void} closed
 * @property {() => void} [gap] A guest may have missed something, or its host has started anew.
 * @property {() => void} [beat]
 */

export class Wire {
  /** When something last came, as `Date.now()` counts. */
  heardAt = Date.now();
  /** A room lets a message out only once the game that it tells of would outlive the host. */
  gate = (/** @type {() => void} */ send) => send();
  /** While this device is cut off itself, the other end is not to blame for a silence. */
  isCutOff = () => false;
  /** @type {Set<Listeners & { take: (message: unknown) => boolean }>} */
  #listeners = new Set();
  #silentBeats = 0;
  /** That of a host's last message. It begins anywhere, so that a restart shows as a gap. */
  #number = Math.floor(Math.random() * 2 ** 20);
  /**
   * The number that a guest is to hear next.
   * @type {number | undefined}
   */
  #expected;
  #parts = "";
  #isClosed = false;
  #stopBeating = () => {};
  #isHost;

  /**
   * @param {Channel} channel Opening and closing it is its owner's job.
   * @param {"host" | "guest"} role That of this end.
   */
  constructor(channel, role) {
    this.channel = channel;
    this.#isHost = role === "host";
  }

  get isSilent() {
    return this.#silentBeats > MOST_SILENT_BEATS;
  }

  /**
   * The wire works from its first listener on, and closes when the last one stops.
   * @template Checked
   * @param {v.GenericSchema<unknown, Checked>} schema
   * @param {Listeners & { message: (message: Checked) => void }} listeners
   * @returns {() => void} Stops listening.
   */
  listen(schema, listeners) {
    const take = (/** @type {unknown} */ message) => {
      const checked = v.safeParse(schema, message);
      if (checked.success) listeners.message(checked.output);
      return checked.success;
    };
    const entry = { ...listeners, take };
    if (this.#listeners.size === 0) this.#open();
    this.#listeners.add(entry);
    return () => {
      this.#listeners.delete(entry);
      if (this.#listeners.size === 0) this.close();
    };
  }

  /** @param {Message} message */
  send(message) {
    this.gate(() => this.sendNow(message));
  }

  /**
   * What cannot be sent is dropped. A guest notices the gap, and a request goes unanswered.
   * @param {Message} message
   */
  sendNow(message) {
    if (this.#isHost) this.#number += 1;
    const number = this.#isHost ? this.#number : undefined;
    const text = JSON.stringify({ version: VERSION, number, ...message });
    if (text.length <= LONGEST_PART) return this.#post(text);
    for (let start = 0; start < text.length; start += LONGEST_PART) {
      const part = { start, of: text.length, text: text.slice(start, start + LONGEST_PART) };
      this.#post(JSON.stringify({ version: VERSION, type: "part", ...part }));
    }
  }

  /** @param {Outdated} [reason] */
  close(reason) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#stopBeating();
    for (const type of CHANNEL_EVENTS) this.channel.removeEventListener?.(type, this.#handle);
    for (const listener of this.#listeners) listener.closed(reason);
  }

  #open() {
    const { channel } = this;
    for (const type of CHANNEL_EVENTS) channel.addEventListener(type, this.#handle);
    channel.start?.();
    this.#stopBeating = every(BEAT_MILLIS, () => this.#beat());
    if (CLOSED_STATES.includes(channel.readyState ?? "")) this.#handle({ type: "close" });
  }

  /** The host asks and the guest answers, so a guest whose timers are slowed down still counts as there. */
  #beat() {
    const wasSilent = this.isSilent;
    if (wasSilent || !this.isCutOff()) this.#silentBeats += 1;
    else this.#silentBeats = 0;
    if (this.#isHost) this.sendNow({ type: "ping" });
    for (const listener of this.#listeners) {
      if (this.isSilent && !wasSilent) listener.presence();
      listener.beat?.();
    }
  }

  /** @param {string} text */
  #post(text) {
    if (this.#isClosed) return;
    try {
      if (this.channel.postMessage) this.channel.postMessage(text);
      else this.channel.send?.(text);
    } catch {
      // The channel is not open yet, or no longer.
    }
  }

  /**
   * Later, so that a channel which delivers at once cannot call into the middle of a move.
   * @param {{ type?: string, data?: unknown }} event
   */
  #handle = ({ type, data }) => {
    queueMicrotask(() => {
      if (this.#isClosed) return;
      if (type === "close") this.close();
      else if (type === "open") for (const listener of this.#listeners) listener.gap?.();
      else this.#hear(data);
    });
  };

  /** @param {unknown} data */
  #hear(data) {
    const wasSilent = this.isSilent;
    this.#silentBeats = 0;
    this.heardAt = Date.now();
    if (wasSilent) {
      // No message has this number, so the silence counts as one gap.
      this.#expected = -1;
      for (const listener of this.#listeners) listener.presence();
    }
    const junk = this.#read(data);
    if (!junk) return;
    // The host goes on speaking, so that such a guest learns of its version.
    if (!this.#isHost && (junk === "host_outdated" || junk === "guest_outdated")) this.close(junk);
    else for (const listener of this.#listeners) listener.junk?.(junk);
  }

  /**
   * @param {unknown} data
   * @returns {Junk | undefined}
   */
  #read(data) {
    const longest = this.#isHost ? LONGEST_FROM_GUEST : LONGEST_FROM_HOST;
    if (typeof data === "string" && data.length > longest) return "long_message";
    const { success, output: message } = v.safeParse(ENVELOPE, data);
    if (!success) return "bad_message";
    if (message.version !== VERSION) {
      const isThisEndOlder = VERSION < message.version;
      return isThisEndOlder === this.#isHost ? "host_outdated" : "guest_outdated";
    }
    if (this.#isHost) return message.type === "pong" ? undefined : this.#deliver(message);

    if (v.is(PART, message)) return this.#collect(message);
    const isGap = this.#expected !== undefined && message.number !== this.#expected;
    this.#expected = message.number + 1;
    if (isGap) for (const listener of this.#listeners) listener.gap?.();
    if (message.type !== "ping") return this.#deliver(message);
    this.send({ type: "pong" });
    return undefined;
  }

  /**
   * @param {unknown} message
   * @returns {Junk | undefined}
   */
  #deliver(message) {
    const isTaken = [...this.#listeners].some((listener) => listener.take(message));
    return isTaken ? undefined : "bad_message";
  }

  /** @param {v.InferOutput<typeof PART>} part */
  #collect({ start, of, text }) {
    if (start === 0) this.#parts = "";
    if (start !== this.#parts.length || of > LONGEST_FROM_HOST) return undefined;
    this.#parts += text;
    if (this.#parts.length < of) return undefined;
    const whole = this.#parts;
    this.#parts = "";
    return this.#read(whole);
  }
}
