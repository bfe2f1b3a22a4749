// Results as others may see them: without code, seed and notes, and if asked without names.

import { freeName } from "../../../common/names.js";
import { withGame } from "../../../engine/games.js";
import { load, save } from "../../../engine.js";
import { withoutWords } from "../fault.js";
import { forfeitsIn, tagsOf } from "../play.js";
import { hashOf, randomStream } from "../random.js";
import { FaultCounts } from "./summary.js";
import { namesIn } from "./words.js";

/** @import { Entrant, Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */
/** @import { Summary } from "./summary.js" */

const ALPHABET = new Intl.Collator("en");

/**
 * A name for each entrant that tells nothing of a student, and stays when late ones are added.
 * @param {Plan} plan
 */
export function pseudonymsOf(plan) {
  /** @type {{ name: string }[]} */
  const given = [];
  for (const entrant of plan.entrants) {
    const secret = hashOf(`${plan.seed} ${plan.salt} ${entrant.name}`);
    const wish = `Bot ${1000 + (randomStream(secret, 0)() % 9000)}`;
    // The reference may be a student's hand-in too.
    given.push({ name: freeName(entrant.bot ? entrant.name : wish, given) });
  }
  return given.map(({ name }) => name);
}

/**
 * @param {Entrant} entrant
 * @param {string} [alias]
 * @returns {Entrant}
 */
function publicPartOf({ name, error, warning }, alias) {
  if (alias === undefined) return { name, error, warning };
  return { name: alias, error: error && withoutWords(error) };
}

/** A tournament as a page shows it. */
export class Published {
  /** The entrants that appear, in their new order. */
  #order;
  /** For each of them, its index in `plan`. */
  #places;
  #aliases;

  /**
   * @param {Plan} plan
   * @param {(string | undefined)[]} aliases For each entrant who is hidden, its pseudonym.
   * @param {number[]} [present] The entrants that appear. By default, all.
   */
  constructor(plan, aliases, present = [...plan.entrants.keys()]) {
    const { leftOut = [], doubts, drawn, filled, pass, ...terms } = plan;
    const shown = present.flatMap((index) => {
      const entrant = plan.entrants[index];
      return entrant ? { index, entrant: publicPartOf(entrant, aliases[index]) } : [];
    });
    this.hidesNames = aliases.some(Boolean);
    // Entrants and games are in the order of the real names, which would give those away.
    if (this.hidesNames) shown.sort((a, b) => ALPHABET.compare(a.entrant.name, b.entrant.name));
    this.#aliases = aliases;
    this.#order = shown.map(({ index }) => index);
    this.#places = new Map(this.#order.map((index, place) => [index, place]));
    const reference = shown.find(({ index }) => plan.entrants[index]?.name === plan.against);
    /** @type {Plan} */
    this.plan = {
      ...terms,
      seed: 0,
      salt: 0,
      // Whether a student has passed is not for their classmates to read.
      pass: this.hidesNames ? pass : undefined,
      entrants: shown.map(({ entrant }) => entrant),
      against: reference?.entrant.name ?? null,
      leftOut: this.hidesNames ? undefined : leftOut.map((each) => publicPartOf(each)),
    };
  }

  /**
   * @param {Summary} summary Of the whole tournament.
   * @returns {Summary}
   */
  summary(summary) {
    if (!this.hidesNames)
      return { ...summary, rows: summary.rows.map(({ passed, ...row }) => row) };
    const rows = summary.rows.map((row) => {
      const entrant = this.#places.get(row.entrant) ?? 0;
      const identity = { entrant, name: this.plan.entrants[entrant]?.name ?? "" };
      return { ...row, ...identity, final: row.final && { ...row.final, ...identity } };
    });
    // Equals stand in the order of the entrants, which has changed.
    const placeOf = (/** @type {{ rank: number }} */ { rank }) => rank || rows.length + 1;
    rows.sort(
      (a, b) =>
        placeOf(a) - placeOf(b) ||
        (b.final ?? b).wins - (a.final ?? a).wins ||
        a.entrant - b.entrant,
    );
    const faults = this.#order.map((index) => {
      const counts = new FaultCounts();
      for (const { failure, count } of summary.faults[index] ?? [])
        counts.add(this.#aliases[index] ? withoutWords(failure) : failure, count);
      return counts.commonest();
    });
    const { points } = summary;
    const cross = points && this.#order.map((a) => this.#order.map((b) => points[a]?.[b] ?? 0));
    return { ...summary, rows, faults, points: cross };
  }

  /**
   * @param {PlayedGame} game
   * @returns {PlayedGame}
   */
  game(game) {
    if (!this.hidesNames) return game;
    const hide = (/** @type {import("../play.js").Forfeit} */ each) =>
      this.#aliases[game.entrants[each.seat] ?? -1] ? withoutWords(each) : each;
    const result = {
      ...game,
      entrants: game.entrants.map((entrant) => this.#places.get(entrant) ?? 0),
      forfeit: game.forfeit && hide(game.forfeit),
      forfeits: game.forfeits?.map(hide),
    };
    const tags = tagsOf(namesIn(this.plan, result), forfeitsIn(result));
    return { ...result, record: withGame(load(game.record), (loaded) => save(loaded, tags)) };
  }

  /**
   * Where names are hidden, the games lose their numbers and their order.
   * @param {(PlayedGame & { number?: number })[]} games As `game` gives them.
   */
  inOrder(games) {
    if (!this.hidesNames) return games;
    const keyed = games.map(({ number, ...game }) => {
      const names = namesIn(this.plan, game);
      const key = `${Number(game.final ?? 0)}/${names.toSorted()}/${1e6 + game.deal}/${names}`;
      return { game, key };
    });
    return keyed.sort((a, b) => ALPHABET.compare(a.key, b.key)).map(({ game }) => game);
  }
}
