// What a host and a guest say about a game. `docs/embed/live.md` describes it.

import * as v from "../../vendor/valibot.js";

/** @import { GameEvent, State } from "../../engine/api-types.js" */

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const STATE_FIELDS = v.object({
  game: v.string(),
  seat: v.nullable(COUNT),
  moves: COUNT,
  to_move: v.nullable(COUNT),
  options: v.object({}),
  outcome: v.nullable(v.object({})),
});
const EVENT_FIELDS = v.object({ type: v.string() });

// The rest of these two differs from game to game, and is passed on as it is.

/** @type {v.GenericSchema<State>} */
const STATE = v.custom((state) => v.is(STATE_FIELDS, state));
/** @type {v.GenericSchema<GameEvent>} */
const EVENT = v.custom((event) => v.is(EVENT_FIELDS, event));

/** How the game stands for one seat. */
const POSITION = v.object({
  revision: COUNT,
  state: STATE,
  legal_moves: v.array(v.string()),
  laid: v.nullable(
    v.object({
      seat: COUNT,
      move: v.string(),
      state: STATE,
      events: v.array(EVENT),
      mayCall: v.boolean(),
      mayCatch: v.boolean(),
    }),
  ),
  last_catch: v.optional(v.object({ index: COUNT, by: COUNT })),
  can_undo: v.optional(v.boolean()),
  record: v.optional(v.string()),
  /** What is left of a turn that is timed. */
  turn_millis: v.optional(COUNT),
});

/** What is the same for all guests, and seldom changes. */
const TABLE = v.object({
  seats: v.array(
    v.object({
      name: v.optional(v.string()),
      bot: v.optional(v.string()),
      away: v.optional(v.boolean()),
      standIn: v.optional(v.string()),
      face: v.optional(COUNT),
    }),
  ),
  hints: v.boolean(),
  waiting: v.boolean(),
  forcedMove: v.optional(v.string()),
  turn_seconds: v.optional(v.number()),
  /** Names the latest rematch. */
  rematch: v.optional(v.number()),
});

/** One change. Its events replace those from the index `from` on, and its options are empty. */
const UPDATE = v.object({
  type: v.literal("update"),
  change: v.optional(v.picklist(["move", "lay", "catchable", "undo", "new_game", "seats"])),
  position: POSITION,
  from: COUNT,
  events: v.array(EVENT),
  table: v.optional(TABLE),
  done: v.optional(COUNT),
});

/** The whole game, for a guest who is new or has missed something. */
export const SYNC = v.object({
  type: v.literal("sync"),
  position: POSITION,
  events: v.array(EVENT),
  table: TABLE,
  earlier: v.optional(STATE),
  done: v.optional(COUNT),
});

export const FROM_HOST = v.variant("type", [
  UPDATE,
  SYNC,
  v.object({
    type: v.literal("refused"),
    id: v.optional(COUNT),
    code: v.optional(v.string()),
    reason: v.optional(v.string()),
    facts: v.optional(v.record(v.string(), v.unknown())),
    message: v.string(),
  }),
  v.object({ type: v.literal("bye"), reason: v.picklist(["replaced", "host_left"]) }),
]);

const NUMBERED = { id: COUNT, revision: COUNT };

const REQUEST = v.variant("type", [
  v.object({
    type: v.literal("play"),
    ...NUMBERED,
    move: v.string(),
    lay: v.optional(v.picklist(["timed", "relaxed"])),
  }),
  v.object({ type: v.literal("settle"), ...NUMBERED, caught: v.boolean() }),
  v.object({ type: v.literal("undo"), ...NUMBERED }),
]);

export const FROM_GUEST = v.variant("type", [
  REQUEST,
  v.object({ type: v.literal("hello"), name: v.string(), earlier: v.optional(COUNT) }),
  v.object({ type: v.literal("name"), name: v.string() }),
  v.object({ type: v.literal("wake") }),
  v.object({ type: v.literal("bye") }),
]);

/**
 * The options are long and never change, so only a sync carries them.
 * @param {Position} position
 * @param {object} options
 * @returns {Position}
 */
export function withOptions(position, options) {
  const { state, laid } = position;
  const changed = (/** @type {State} */ old) => Object.assign({}, old, { options });
  return {
    ...position,
    state: changed(state),
    laid: laid && { ...laid, state: changed(laid.state) },
  };
}

/** @typedef {v.InferOutput<typeof POSITION>} Position */
/** @typedef {v.InferOutput<typeof TABLE>} TableFacts */
/** @typedef {v.InferOutput<typeof UPDATE>} UpdateMessage */
/** @typedef {v.InferOutput<typeof SYNC>} SyncMessage */
/** @typedef {v.InferOutput<typeof REQUEST>} Request */
/** @typedef {v.InferOutput<typeof FROM_HOST>} FromHost */
/** @typedef {v.InferOutput<typeof FROM_GUEST>} FromGuest */
