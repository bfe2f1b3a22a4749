// A device's connections to a room's relays: the host's door or a guest's channel, and the post.

import { Caller } from "../relay/caller.js";
import { RelayDoor } from "../relay/door.js";
import { guestOf, hostOf } from "../relay/keys.js";
import { Post } from "../relay/post.js";
import { Seals } from "../relay/seals.js";
import { Wire } from "../wire/wire.js";

export class Reach {
  /**
   * Why no relay has been reached yet.
   * @type {Error | undefined}
   */
  failure;
  /** Whether this device has tried to reach a relay, and reaches none now. */
  isCutOff = false;
  /** @type {Post | undefined} */
  post;
  /** @type {RelayDoor | Caller["stream"] | undefined} */
  #end;
  #room;
  #pair;
  #onchange;

  /**
   * @param {import("../relay/keys.js").Room} room
   * @param {string} key This device's, for all rooms.
   * @param {() => void} onchange
   */
  constructor(room, key, onchange) {
    this.#room = room;
    this.#pair = guestOf(key, room);
    this.#onchange = onchange;
    this.seals = new Seals(this.#pair);
  }

  get isOnline() {
    return Boolean(this.post?.isOnline) && !this.isCutOff;
  }

  /**
   * @param {{ key: string, relays: string[] }} room Without relays, the door stays shut.
   * @param {number} term
   * @param {(channel: Caller["stream"], id: string) => void} onguest
   */
  openDoor({ key, relays }, term, onguest) {
    if (relays.length === 0) return this.#use(undefined, Promise.resolve());
    const door = new RelayDoor(hostOf(key), relays, term);
    door.addEventListener("guest", (/** @type {CustomEvent} */ { detail: { id, channel } }) => {
      if (this.#end !== door) return;
      // Another tab of this browser, which is about to take this one's place.
      if (id === this.seals.id) channel.leave();
      else onguest(channel, id);
    });
    return this.#use(door, door.ready);
  }

  /** From now on the door says that the room is closed. It is the caller's to close. */
  giveUpDoor() {
    const door = this.#end;
    this.#end = undefined;
    door?.addEventListener("guest", (/** @type {CustomEvent} */ { detail: { channel } }) => {
      new Wire(channel, "host").sendNow({ type: "room.over", reason: "closed" });
      channel.close();
    });
    return door;
  }

  /**
   * Gives a channel to whoever is the host in that term, or in a later one.
   * @param {string[]} relays
   * @param {number} term
   */
  call(relays, term) {
    const { stream, ready } = new Caller(this.#pair, this.#room, relays, term);
    this.#use(stream, ready);
    return stream;
  }

  /**
   * @param {string[]} relays
   * @param {(from: string, text: string) => void} onletter
   */
  openPost(relays, onletter) {
    this.post?.close();
    this.post = relays.length > 0 ? new Post(this.seals, this.#room, relays, onletter) : undefined;
  }

  close() {
    this.#end?.close();
    this.#end = undefined;
    this.post?.close();
  }

  /** @type {(end: RelayDoor | Caller["stream"] | undefined, ready: Promise<void>) => void} */
  #use(end, ready) {
    this.#end?.close();
    this.#end = end;
    this.failure = undefined;
    this.isCutOff = false;
    /** @param {Error} [failure] */
    const tell = (failure) => {
      if (this.#end !== end) return;
      if (failure || end?.isOnline) this.failure = failure;
      this.isCutOff = end?.isOnline === false;
      this.#onchange();
    };
    end?.addEventListener("status", () => tell());
    ready.then(() => tell(), tell);
  }
}
