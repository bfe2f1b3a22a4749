// All that a host knows of a room. It is plain data, so it can be stored and bequeathed.

import * as v from "../../vendor/valibot.js";
import { COUNT } from "../wire/messages.js";

/**
 * Whether this device has that game is asked apart, since it is no damage.
 * @type {v.GenericSchema<import("../../engine/types.js").GameId>}
 */
const GAME = v.custom((id) => typeof id === "string");

/**
 * Any value is kept, since the engine says what is wrong with one when the game is to start.
 * @type {v.GenericSchema<string | number | boolean>}
 */
const OPTION = v.any();
const OPTIONS = v.record(v.string(), OPTION);
const ALLOWED = v.object({ hints: v.boolean(), undo: v.boolean() });
export const IDS = v.array(v.string());

/** What is played next. */
export const CHOICE = v.object({ game: GAME, options: OPTIONS, allowed: ALLOWED });

/** The room's rules about time. They hold at once, also in the game that is on. */
export const TIMING = v.object({ turnSeconds: v.number(), isRelaxed: v.boolean() });

/** A person or a computer in a room. */
export const MEMBER = v.object({
  /** A person's comes from their key, so nobody else can have it. */
  id: v.string(),
  name: v.string(),
  /** The number of their picture. */
  face: COUNT,
  bot: v.optional(v.string()),
  /** Otherwise they only watch. */
  plays: v.boolean(),
  wins: COUNT,
  games: COUNT,
});

/** The game that is on. */
const MATCH = v.object({
  /** Tells the guests when another game begins. */
  name: v.string(),
  savedId: v.string(),
  record: v.string(),
  allowed: ALLOWED,
  /** The id of each seat's member. */
  seats: IDS,
  standIns: v.array(v.nullable(v.string())),
  isCounted: v.boolean(),
  /** Those who have asked for a rematch. */
  again: IDS,
});

export const ROOM = v.object({
  ...CHOICE.entries,
  /** By game, the options with which it was last chosen. */
  earlier: v.record(v.string(), OPTIONS),
  timing: TIMING,
  /** That of the door. */
  key: v.string(),
  relays: v.array(v.string()),
  /** The link's. There is none without a relay. */
  fragment: v.optional(v.string()),
  /** How often the relays have changed, which tells a newer link from an older. */
  linkNumber: COUNT,
  host: v.string(),
  isLocked: v.boolean(),
  /** Those who may not come back. */
  removed: IDS,
  /** Those who have left, and are not waited for until they come back. */
  gone: IDS,
  /** In the order of the next game's seats. */
  members: v.array(MEMBER),
  /** Those who are no members any more, and still stand in the evening's score. */
  past: v.array(MEMBER),
  match: v.optional(MATCH),
  /** The latest finished games that some of their players have yet to get. */
  finished: v.array(v.object({ name: v.string(), record: v.string(), seats: IDS, owed: IDS })),
});

/** @typedef {v.InferOutput<typeof CHOICE>} Choice */
/** @typedef {v.InferOutput<typeof TIMING>} Timing */
/** @typedef {v.InferOutput<typeof MEMBER>} Member */
/** @typedef {v.InferOutput<typeof MATCH>} MatchState */
/** @typedef {v.InferOutput<typeof ROOM>} RoomState */
