// Channels through any MQTT broker.

import { problem } from "../../texts/problem.js";
import * as v from "../../vendor/valibot.js";
import { checkedRelays } from "./addresses.js";
import { Caller } from "./caller.js";
import { RelayDoor } from "./door.js";
import { guestOf, hostOf, readInvitation } from "./keys.js";

/** These have errors of their own, which say more. */
const CHECKED_LATER = v.optional(v.unknown());
const LISTEN_SETUP = v.strictObject({ relays: CHECKED_LATER, key: CHECKED_LATER });
const CONNECT_SETUP = v.strictObject({ key: CHECKED_LATER });

/**
 * Waits for guests. Resolves once one of the relays is reached.
 * @param {{ relays: readonly string[], key: string }} setup
 * @returns {Promise<import("./types.js").Door>}
 */
export async function listen(setup) {
  const { success, output } = v.safeParse(LISTEN_SETUP, setup ?? {});
  if (!success) throw problem("bad_listen_setup");
  const addresses = checkedRelays(output.relays);
  const door = new RelayDoor(hostOf(output.key), addresses);
  await reached(door.ready, door);
  return door;
}

/**
 * Gives a channel to the host of an invitation. Resolves once one of its relays is reached, even
 * if the host is not there yet.
 * @param {string} invitation
 * @param {{ key: string }} setup
 * @returns {Promise<import("./types.js").RelayChannel>}
 */
export async function connect(invitation, setup) {
  const { success, output } = v.safeParse(CONNECT_SETUP, setup ?? {});
  if (!success) throw problem("bad_connect_setup");
  const { room, relays } = readInvitation(invitation);
  const caller = new Caller(guestOf(output.key, room), room, relays);
  await reached(caller.ready, caller.stream);
  return caller.stream;
}

/** @type {(ready: Promise<void>, end: { close(): void }) => Promise<void>} */
function reached(ready, end) {
  return ready.catch((error) => {
    end.close();
    throw error;
  });
}

/**
 * The relays that an invitation would use. None is contacted, so a person can be asked first.
 * @param {string} invitation
 * @returns {Promise<string[]>}
 */
export async function relaysOf(invitation) {
  return readInvitation(invitation).relays;
}
