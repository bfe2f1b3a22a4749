// The forms of what comes from outside: from a file, from the page's database, or from a bot's worker.

import * as v from "../../vendor/valibot.js";

const TEXT = v.optional(v.string());
const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));

const FAILURE = v.object({
  reason: v.picklist(["load", "no_function", "exception", "illegal_move", "timeout"]),
  message: v.string(),
  line: v.nullable(v.number()),
  diagnosis: TEXT,
  detail: TEXT,
});

const NOTES = v.array(
  v.objectWithRest({ note: v.string() }, v.union([v.string(), v.number(), v.array(v.string())])),
);

/** What a student has handed in at one time. */
const CONTENT = {
  source: TEXT,
  files: v.optional(v.record(v.string(), v.union([v.string(), v.object({ base64: v.string() })]))),
  main: TEXT,
  language: TEXT,
  error: v.optional(FAILURE),
  notes: v.optional(NOTES),
};

const VERSION = v.object({ ...CONTENT, from: TEXT });
const ADDRESS = v.object({ layout: v.string(), name: TEXT });

/** What is known of a hand-in beside its name. */
export const HAND_IN = v.object({
  ...CONTENT,
  id: TEXT,
  address: v.optional(ADDRESS),
  members: v.optional(
    v.array(v.object({ name: v.string(), id: TEXT, address: v.optional(ADDRESS) })),
  ),
  versions: v.optional(v.array(VERSION)),
  warning: v.optional(FAILURE),
  output: TEXT,
  log: v.optional(v.array(v.string())),
});

export const ENTRANT = v.object({ ...HAND_IN.entries, name: v.string(), bot: TEXT });

/** What the page and the program add to the terms that `checkPlan` checks. */
export const COURSE_TERMS = v.object({
  sameLuck: v.optional(v.boolean()),
  leftOut: v.optional(v.array(ENTRANT)),
  doubts: v.optional(NOTES),
  pseudonyms: v.optional(v.boolean()),
  filled: v.optional(v.array(v.string())),
});

const FORFEIT = v.object({ ...FAILURE.entries, seat: INDEX, moves: v.optional(INDEX) });

export const PLAYED_GAME = v.object({
  entrants: v.array(INDEX),
  deal: INDEX,
  winner: v.nullable(INDEX),
  partners: v.optional(v.array(INDEX)),
  forfeit: v.nullable(FORFEIT),
  forfeits: v.optional(v.array(FORFEIT)),
  retries: v.optional(v.array(INDEX)),
  stopped: v.optional(v.literal(true)),
  final: v.optional(v.literal(true)),
  record: v.string(),
});

/** What a bot's worker may say. The bot itself can say the same. */
export const ANSWER = v.variant("type", [
  v.object({ type: v.literal("move"), move: v.string(), isText: v.boolean(), millis: v.number() }),
  v.object({ type: v.literal("log"), text: v.string() }),
  v.object({ type: v.literal("ready"), snapshot: v.optional(v.instance(Uint8Array)) }),
  v.object({ type: v.literal("loaded"), hasFunction: v.boolean() }),
  v.object({
    type: v.literal("error"),
    text: v.string(),
    line: v.optional(v.number()),
    isLate: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("ended"), why: v.string() }),
  v.object({ type: v.literal("slowdown"), factor: v.number() }),
]);
