// What a backup adds to the arena's bots and tournaments. It replaces only a shorter list of games.

import { freeName } from "../common/names.js";
import { problem } from "../texts/problem.js";
import * as v from "../vendor/valibot.js";
import { joined } from "./bot-history.js";
import { everything, put } from "./database.js";
import { newId } from "./local.js";
import { migrateStored } from "./migrations/tournaments.js";
import { stemOf } from "./restore.js";
import { gamesKeyOf, STORES } from "./stores.js";
import { asBatches, originOf, versionsOf, whichStays } from "./versions.js";

/** @import { Addition } from "./restore.js" */
/** @import { Contents, StoreName } from "./stores.js" */
/** @import { Versioned } from "./versions.js" */

// As much as it takes to compare two versions. The arena checks the rest when it reads them.
const VERSIONED = { id: v.string(), forkOf: v.optional(v.string()) };
const SCHEMAS = {
  bots: v.looseObject({
    ...VERSIONED,
    name: v.string(),
    source: v.string(),
    handIn: v.optional(v.looseObject({})),
    history: v.optional(v.array(v.looseObject({ number: v.number(), source: v.string() }))),
  }),
  tournament: v.looseObject({ ...VERSIONED, revision: v.optional(v.string()) }),
  batches: v.looseObject({
    tournament: v.string(),
    index: v.number(),
    games: v.array(v.unknown()),
  }),
};

/** @typedef {v.InferOutput<typeof SCHEMAS.bots>} Bot */
/** @typedef {v.InferOutput<typeof SCHEMAS.tournament>} Tournament */
/** @typedef {v.InferOutput<typeof SCHEMAS.batches>} Batch */
/** @typedef {{ kind: Addition, writes: [StoreName, object][] }} ArenaAddition */

/**
 * Throws if what is here cannot be read, since it might then be overwritten.
 * @param {Contents} offered
 */
export async function addToArena(offered) {
  const here = await everything();
  if (!here) throw problem("no_database");
  /** @type {Addition[]} */
  const added = [];
  for (const { kind, writes } of arenaAdditions(offered, here)) {
    const keys = await Promise.all(writes.map(([name, value]) => put(name, value)));
    added.push(keys.includes(undefined) ? "failed" : kind);
  }
  return added;
}

/** @param {Contents} contents */
function wholeIn(contents) {
  /** @param {StoreName} name */
  const valuesOf = (name) => (contents[name] ?? []).map(([, value]) => migrateStored(value));
  return {
    bots: valuesOf("bots").filter((value) => v.is(SCHEMAS.bots, value)),
    tournament: valuesOf("tournament").filter((value) => v.is(SCHEMAS.tournament, value)),
    batches: valuesOf("batches").filter((value) => v.is(SCHEMAS.batches, value)),
  };
}

/**
 * @param {Contents} offeredContents
 * @param {Contents} storedContents
 */
export function arenaAdditions(offeredContents, storedContents) {
  const offered = wholeIn(offeredContents);
  const here = wholeIn(storedContents);
  const additions = newBots(offered.bots, here.bots);
  for (const tournament of offered.tournament) {
    const own = offered.batches.filter((batch) => batch.tournament === gamesKeyOf(tournament));
    const { added, batches } = newGamesOf(tournament, own, here.tournament, here.batches);
    // Its second version must meet these games too.
    here.batches.push(...batches);
    /** @type {ArenaAddition["writes"]} */
    const writes = batches.map((batch) => ["batches", batch]);
    if (added) additions.push({ kind: "tournament", writes: [["tournament", added], ...writes] });
    else if (writes.length > 0) additions.push({ kind: "tournament_continued", writes });
  }
  for (const name of STORES) {
    const damaged = (offeredContents[name]?.length ?? 0) - offered[name].length;
    for (let count = 0; count < damaged; count++) additions.push({ kind: "damaged", writes: [] });
  }
  return additions;
}

/**
 * @template {Versioned} T
 * @param {T} thing
 * @param {Versioned[]} others
 */
function withFreeId(thing, others) {
  const isTaken = others.some(({ id }) => id === thing.id);
  return isTaken ? { ...thing, id: newId(), forkOf: originOf(thing) } : thing;
}

/**
 * @param {Bot[]} offered
 * @param {Bot[]} here
 * @returns {ArenaAddition[]}
 */
function newBots(offered, here) {
  const all = [...here];
  /** @type {Map<Bot, Bot>} Those that are here, each with the versions that it has lacked. */
  const completed = new Map();
  for (const bot of offered) {
    // The same file, loaded on two devices, has two ids.
    const isListedWith = (/** @type {Bot} */ { course }) => course === bot.course;
    const namesakes = here
      .filter(isListedWith)
      .filter(({ name, handIn }) => name === bot.name && handIn?.id === bot.handIn?.id);
    const versions = [...versionsOf(bot, here), ...namesakes];
    const same = versions.find(({ source }) => source === bot.source);
    if (same) {
      const before = (completed.get(same) ?? same).history ?? [];
      const history = joined(before, bot.history);
      if (history.some((each, index) => each !== before[index]))
        completed.set(same, { ...same, history });
      continue;
    }
    const isTaken = all.filter(isListedWith).some(({ name }) => name === bot.name);
    const name = isTaken ? freeName(stemOf(bot.name), all) : bot.name;
    all.push({ ...withFreeId(bot, all), name });
  }
  return [...completed.values(), ...all.slice(here.length)].map((bot) => ({
    kind: "bot",
    writes: [["bots", bot]],
  }));
}

/**
 * A tournament's games are added to a version that agrees with them all, or else stand beside it.
 * @param {Tournament} tournament
 * @param {Batch[]} batches Its own.
 * @param {Tournament[]} here
 * @param {Batch[]} stored
 * @returns {{ added?: Tournament, batches: Batch[] }} What is to be written.
 */
function newGamesOf(tournament, batches, here, stored) {
  /** @type {(owner: Tournament, list: Batch[]) => Batch[]} */
  const under = (owner, list) => list.map((batch) => ({ ...batch, tournament: gamesKeyOf(owner) }));
  // Those of another revision were played by other hand-ins.
  const versions = versionsOf(tournament, here).filter(
    (each) => each.revision === tournament.revision,
  );
  const fitting = versions.flatMap((version) => {
    const own = stored.filter((batch) => batch.tournament === gamesKeyOf(version));
    const known = new Map(own.map(({ index, games }) => [index, games]));
    const stays = batches.map(({ index, games }) => whichStays(games, known.get(index), asBatches));
    const longer = batches.filter((_, place) => stays[place] === "offered");
    return stays.includes("both") ? [] : [under(version, longer)];
  });
  const [fewest] = fitting.sort((a, b) => a.length - b.length);
  if (fewest) return { batches: fewest };
  // It must not begin to play by itself.
  const status = tournament.status === "running" ? "paused" : tournament.status;
  const added = { ...withFreeId(tournament, here), status };
  return { added, batches: under(added, batches) };
}
