// What a host and a guest say about a room. It goes over the same wire as their game.

import * as v from "../../vendor/valibot.js";
import { REIGN } from "../succession/election.js";
import { BYTES, WILL } from "../succession/will.js";
import { COUNT } from "../wire/messages.js";
import { CHOICE, MEMBER, TIMING } from "./state.js";

/** Each has the text `reaction.<name>`. */
export const REACTIONS = new Map([
  ["clap", "👏"],
  ["laugh", "😄"],
  ["ouch", "😱"],
  ["think", "🤔"],
  ["sorry", "😇"],
]);
const REACTION = v.picklist([...REACTIONS.keys()]);

/** Why the host sends a guest away. */
const DISMISSAL = v.picklist(["locked", "full", "removed", "closed", "replaced", "moved"]);

const SCORER = v.omit(MEMBER, ["id"]);

const SHOWN_MEMBER = v.object({
  ...SCORER.entries,
  wantsAgain: v.boolean(),
  isHost: v.boolean(),
  isAway: v.boolean(),
  /** Their seat in the game that is on, and in the next one. */
  seat: v.nullable(COUNT),
  nextSeat: v.nullable(COUNT),
});

/** What one member is told of the room. */
export const VIEW = v.object({
  ...CHOICE.entries,
  timing: TIMING,
  members: v.array(SHOWN_MEMBER),
  /** That member's place among them. */
  you: COUNT,
  past: v.array(SCORER),
  fragment: v.optional(v.string()),
  reign: REIGN,
  /** Whether the guests can go on without this host. */
  hasKeepers: v.boolean(),
  /** Names the game that is on. */
  match: v.optional(v.string()),
});

export const FROM_ROOM = v.variant("type", [
  v.object({ type: v.literal("room.ask") }),
  v.object({ type: v.literal("room.view"), view: VIEW }),
  v.object({ type: v.literal("room.react"), from: COUNT, reaction: REACTION }),
  v.object({ type: v.literal("room.finished"), name: v.string(), record: v.string(), seat: COUNT }),
  v.object({ type: v.literal("room.will"), will: WILL }),
  /** One more move for the will. Its name is short, since it comes with every move. */
  v.object({ type: v.literal("log"), move: BYTES }),
  /** Play waits for these people. Without `names`, it goes on. */
  v.object({ type: v.literal("room.stall"), names: v.optional(v.array(v.string())) }),
  /** A host who resigns does not come back as the host. */
  v.object({ type: v.literal("room.away"), resigns: v.boolean() }),
  v.object({ type: v.literal("room.over"), reason: DISMISSAL }),
]);

const WISH = v.variant("type", [
  v.object({ type: v.literal("room.react"), reaction: REACTION }),
  v.object({ type: v.literal("room.take"), seat: COUNT }),
  v.object({ type: v.literal("room.plays"), plays: v.boolean() }),
  v.object({ type: v.literal("room.name"), name: v.string() }),
  v.object({ type: v.literal("room.again") }),
]);

/** What a device says by itself, and so may say as often as it has cause. */
const RECEIPT = v.variant("type", [
  v.object({ type: v.literal("held"), term: COUNT, step: COUNT }),
  v.object({ type: v.literal("room.kept"), name: v.string() }),
  v.object({ type: v.literal("room.leave") }),
]);

/** @type {(message: { type: string }) => message is Receipt} */
export const isReceipt = (message) => v.is(RECEIPT, message);

export const FROM_VISITOR = v.variant("type", [
  WISH,
  RECEIPT,
  v.object({
    type: v.literal("room.hello"),
    name: v.string(),
    /** One that is too short to be a secret counts as none. */
    pass: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^\w{20,64}$/))), undefined),
  }),
]);

/** @typedef {v.InferOutput<typeof DISMISSAL>} Dismissal */
/** @typedef {v.InferOutput<typeof RECEIPT>} Receipt */
/** @typedef {v.InferOutput<typeof SHOWN_MEMBER>} ShownMember */
/** @typedef {v.InferOutput<typeof VIEW>} RoomView */
/** @typedef {v.InferOutput<typeof WISH>} Wish */

/** @typedef {{ from: number, reaction: string }} Reaction It names a member by their place. */
