// The host's wires to everybody, its own screen included: who each one is, and whether they are there.

import { newId } from "../../storage/local.js";
import { Wire } from "../wire/wire.js";
import { FROM_VISITOR, isReceipt } from "./messages.js";

/** @import { Dismissal, Receipt, Wish } from "./messages.js" */

/** @typedef {import("../wire/types.js").Channel & { close(): void, isOnline?: boolean }} OwnChannel */

/**
 * @typedef {object} GuestListeners
 * @property {(id: string, name: string) => Dismissal | undefined} knocked Gives the reason against them.
 * @property {(id: string) => void} entered
 * @property {(id: string, wish: Wish) => void} asked
 * @property {(id: string, receipt: Receipt) => void} confirmed
 * @property {(id: string | undefined) => void} presence
 * @property {Wire["gate"]} gate
 */

/** Each wish may be answered to everybody, so a guest has only so many between two beats. */
const MOST_WISHES_A_BEAT = 5;
/** How the id of a guest begins who came by codes. */
const PAIRED = "paired ";

export class Guests {
  /**
   * By the guest's id.
   * @type {Map<string, Wire>}
   */
  wires = new Map();
  /**
   * Those that have yet to say who they are too.
   * @type {Map<Wire, OwnChannel>}
   */
  #channels = new Map();
  #listeners;

  /** @param {GuestListeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  get hasPaired() {
    return [...this.wires.keys()].some((id) => id.startsWith(PAIRED));
  }

  /** @param {string} id */
  isHere(id) {
    return this.wires.get(id)?.isSilent === false;
  }

  /**
   * @param {OwnChannel} channel It is closed when the guest is sent away.
   * @param {string} [provenId] From a relay's door. A paired guest shows a secret pass instead.
   */
  add(channel, provenId) {
    const wire = new Wire(channel, "host");
    wire.gate = this.#listeners.gate;
    wire.isCutOff = () => channel.isOnline === false;
    /** @type {string | undefined} */
    let id;
    let wishes = 0;
    wire.listen(FROM_VISITOR, {
      message: (message) => {
        if (isReceipt(message)) return id && this.#listeners.confirmed(id, message);
        wishes += 1;
        if (wishes > MOST_WISHES_A_BEAT) return;
        if (message.type !== "room.hello") {
          if (id) this.#listeners.asked(id, message);
        } else if (!id) {
          id = provenId ?? PAIRED + (message.pass ?? newId());
          this.#enter(wire, id, message.name);
        }
      },
      presence: () => this.#listeners.presence(id),
      beat: () => {
        wishes = 0;
        if (!id) wire.sendNow({ type: "room.ask" });
      },
      closed: () => {
        this.#channels.delete(wire);
        if (!id || this.wires.get(id) !== wire) return;
        this.wires.delete(id);
        this.#listeners.presence(id);
      },
    });
    this.#channels.set(wire, channel);
    // A guest's earlier channel closes as soon as this one has come.
    if (provenId) this.dismiss(provenId, "replaced");
    wire.sendNow({ type: "room.ask" });
  }

  /**
   * @param {string} id
   * @param {Dismissal} reason
   */
  dismiss(id, reason) {
    const wire = this.wires.get(id);
    this.wires.delete(id);
    if (wire) this.#sendAway(wire, reason);
  }

  /** @param {import("../wire/wire.js").Message} message It does not wait at the gate. */
  tellAll(message) {
    for (const wire of this.wires.values()) wire.sendNow(message);
  }

  /** @param {"closed" | "resigned" | "away"} how Unless it is closed, the guests wait for a host. */
  close(how) {
    this.wires.clear();
    for (const wire of this.#channels.keys()) {
      if (how === "closed") this.#sendAway(wire, "closed");
      else wire.sendNow({ type: "room.away", resigns: how === "resigned" });
      wire.close();
    }
  }

  /**
   * @param {Wire} wire
   * @param {string} id
   * @param {string} name
   */
  #enter(wire, id, name) {
    const refusal = this.#listeners.knocked(id, name);
    if (refusal) return this.#sendAway(wire, refusal);
    this.dismiss(id, "replaced");
    this.wires.set(id, wire);
    this.#listeners.entered(id);
  }

  /**
   * @param {Wire} wire
   * @param {Dismissal} reason
   */
  #sendAway(wire, reason) {
    const channel = this.#channels.get(wire);
    wire.sendNow({ type: "room.over", reason });
    wire.close();
    channel?.close();
  }
}
