// Results as others may see them: without code, seed and notes, and if asked without names.

import { withGame } from "../../common/games.js";
import { freeName } from "../../common/names.js";
import { load, save } from "../../engine.js";
import { tagsOf } from "../play.js";
import { hashOf, randomStream } from "../random.js";

/** @import { Failure } from "../fault.js" */
/** @import { Entrant, Plan } from "../plan.js" */
/** @import { Results } from "./file.js" */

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
 * A message may quote a file's name or a line of code.
 * @template {Failure} T
 * @param {T} failure
 */
function withoutWords({ slip, detail, ...failure }) {
  return { ...failure, message: "", line: null, slip: `hidden.${failure.reason}` };
}

/**
 * @param {Results} results
 * @param {(entrant: number) => boolean} isHidden
 * @returns {Results}
 */
export function published({ plan, games, date, unfinished }, isHidden) {
  const { leftOut = [], doubts, drawn, ...terms } = plan;
  const pseudonyms = pseudonymsOf(plan);
  /** @type {(entrant: Entrant, name?: string) => Entrant} */
  const shown = ({ name, flaw, warning }, pseudonym) =>
    pseudonym === undefined
      ? { name, flaw, warning }
      : { name: pseudonym, flaw: flaw && withoutWords(flaw) };
  const all = plan.entrants.map((each, index) =>
    shown(each, isHidden(index) ? pseudonyms[index] : undefined),
  );
  const bare = { ...terms, seed: 0, salt: 0 };
  if (![...all.keys()].some(isHidden))
    return {
      plan: { ...bare, entrants: all, leftOut: leftOut.map((each) => shown(each)) },
      games,
      date,
      unfinished,
    };

  // Entrants and games are in the order of the real names, which would give those away.
  const entrants = all.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const places = all.map((entrant) => entrants.indexOf(entrant));
  const renamed = games.map((game) => {
    const hide = (/** @type {import("../play.js").Forfeit} */ each) =>
      isHidden(game.entrants[each.seat] ?? -1) ? withoutWords(each) : each;
    const [forfeit, forfeits] = [game.forfeit && hide(game.forfeit), game.forfeits?.map(hide)];
    const names = game.entrants.map((entrant) => all[entrant]?.name ?? "");
    const tags = tagsOf(names, forfeits ?? (forfeit ? [forfeit] : []));
    const record = withGame(load(game.record), (loaded) => save(loaded, tags));
    const seated = game.entrants.map((entrant) => places[entrant] ?? 0);
    return {
      ...game,
      entrants: seated,
      forfeit,
      forfeits,
      record,
      order: `${names.toSorted()}/${1e6 + game.deal}/${names}`,
    };
  });
  renamed.sort((a, b) => a.order.localeCompare(b.order, "en"));
  const against =
    plan.against &&
    (all[plan.entrants.findIndex(({ name }) => name === plan.against)]?.name ?? null);
  return {
    plan: { ...bare, entrants, against },
    games: renamed.map(({ order, ...game }) => game),
    date,
    unfinished,
  };
}
