// The entry point `spieltisch/live`: one device holds a game, and others play it over any channel.

import { unlessAborted } from "./common/waiting.js";
import * as engine from "./engine.js";
import { PACES } from "./match/clock.js";
import { openMatch } from "./match/local.js";
import { withoutProgram, withPrograms } from "./match/programs.js";
import { readSeats, taggedSeats } from "./match/seats.js";
import { STEADY_CLOCK } from "./match/timers.js";
import { checkedTurnSeconds } from "./match/turn-clock.js";
import { Guest } from "./rooms/wire/guest.js";
import { Host } from "./rooms/wire/host.js";
import { Wire } from "./rooms/wire/wire.js";
import { problem } from "./texts/problem.js";
import * as v from "./vendor/valibot.js";

/** @import { GameId } from "./engine/types.js" */
/** @import { ProgramEntry } from "./match/types.js" */

/** @typedef {import("./match/types.js").Source} Source */
/** @typedef {import("./match/types.js").Update} Update */
/** @typedef {import("./rooms/wire/types.js").Channel} Channel */
/** @typedef {import("./rooms/wire/types.js").HostSource} HostSource */
/** @typedef {import("./rooms/wire/types.js").GuestSource} GuestSource */
/** @typedef {"human" | "guest" | import("./engine/api-types.js").BotName} Player */

/**
 * @typedef {object} HostSetup
 * @property {GameId} [game]
 * @property {import("./engine/api-types.js").GameOptions} [options]
 * @property {string} [record] In place of `game` and `options`.
 * @property {readonly (Player | { name?: string, bot?: Player } | ProgramEntry)[]} [seats] By
 *   default the first person is here and the others are guests, with the computers that the record names.
 * @property {import("./match/clock.js").Speed} [speed] That of the computers.
 * @property {boolean} [hints] Whether a table offers hints.
 * @property {boolean} [undo]
 * @property {boolean} [waiting] Nobody moves until `start` is called.
 * @property {number} [turn_seconds] When it runs out, `medium` makes that move. 0 is no limit.
 */

/** These have errors of their own, which say more. */
const CHECKED_LATER = v.optional(v.unknown());
const SWITCH = v.optional(v.boolean());
const HOST_SETUP = v.strictObject({
  game: CHECKED_LATER,
  options: CHECKED_LATER,
  record: CHECKED_LATER,
  seats: CHECKED_LATER,
  speed: CHECKED_LATER,
  turn_seconds: CHECKED_LATER,
  hints: SWITCH,
  undo: SWITCH,
  waiting: SWITCH,
});
const JOIN_SETUP = v.nullish(
  v.strictObject({ name: v.optional(v.string()), signal: v.optional(v.instance(AbortSignal)) }),
);
const CHANNEL = v.union([
  v.object({ postMessage: v.function(), addEventListener: v.function() }),
  v.object({ send: v.function(), addEventListener: v.function() }),
]);

const badHostSetup = () => problem("bad_host_setup", { names: Object.keys(HOST_SETUP.entries) });

/**
 * Holds a game. The source is that of the `human` seat, or a spectator's if there is none.
 * @param {HostSetup} setup
 * @returns {Promise<HostSource>}
 */
export async function host(setup) {
  await engine.default();
  if (!v.safeParse(HOST_SETUP, setup).success) throw badHostSetup();
  const { seats, speed = "normal", hints = false, undo = false, waiting = false } = setup;
  if (!Object.hasOwn(PACES, speed)) throw problem("bad_speed", { names: Object.keys(PACES) });
  const turnSeconds = checkedTurnSeconds(setup.turn_seconds ?? 0);
  const timing = { pace: PACES[speed], turnSeconds, clock: STEADY_CLOCK };

  const game = gameOf(setup);
  try {
    const tagged = taggedSeats(game);
    const first = tagged.findIndex(({ bot }) => !bot);
    const usual = tagged.map(({ name, bot }, seat) => ({
      name,
      bot: bot ?? (seat === first ? "human" : "guest"),
    }));
    const entries = Array.isArray(seats) ? [...seats] : undefined;
    const given = entries?.map(withoutProgram) ?? seats ?? usual;
    // A seat that is given no name keeps the record's.
    const named = readSeats(game, given, ["guest"]).map((seat, index) => ({
      ...seat,
      name: seat.name || tagged[index]?.name,
    }));
    const seated = withPrograms(named, () => entries, engine);
    return hosted(openMatch(game, seated, { ...timing, hints, undo, waiting }));
  } catch (error) {
    game.free();
    throw error;
  }
}

/** @param {HostSetup} setup */
function gameOf({ game, options, record }) {
  if (game !== undefined && record === undefined) return engine.new_game(game, options);
  if (game === undefined && options === undefined && record !== undefined)
    return engine.load(record);
  throw badHostSetup();
}

/**
 * The source, with the methods of its host.
 * @param {import("./match/local.js").LocalSource} source
 * @returns {HostSource}
 */
function hosted(source) {
  const host = new Host(source);
  const closeSource = source.close.bind(source);
  return Object.assign(source, {
    /** @type {HostSource["admit"]} */
    admit: (channel, seat) => host.admit(wireOn(channel, "host"), seat),
    standIn: host.standIn.bind(host),
    start: host.start.bind(host),
    rematch: host.rematch.bind(host),
    close() {
      host.close("host_left");
      closeSource();
    },
  });
}

/**
 * Takes the seat that the host gives to this channel. It waits for as long as the channel is open.
 * @param {Channel} channel
 * @param {{ name?: string, signal?: AbortSignal }} [settings] The signal ends that wait.
 * @returns {Promise<GuestSource>}
 */
export async function join(channel, settings) {
  const wire = wireOn(channel, "guest");
  if (!v.is(JOIN_SETUP, settings)) throw problem("bad_join_setup");
  const guest = new Guest(wire, settings?.name);
  try {
    await unlessAborted(guest.ready, settings?.signal ?? new AbortController().signal);
  } catch (error) {
    guest.close();
    throw error;
  }
  return guest;
}

/**
 * @param {Channel} channel
 * @param {"host" | "guest"} role
 */
function wireOn(channel, role) {
  if (!v.is(CHANNEL, channel)) throw problem("bad_channel");
  return new Wire(channel, role);
}
