// Notices a way of grading that cannot tell students apart.

import { shareOf } from "./ratings.js";
import { runTournament } from "./run.js";
import { TRIVIAL_BOTS } from "./trivial.js";

/** @import { Note, Plan } from "./plan.js" */

const GAMES = 20;
/** In fewer, an even share may well be luck. */
const FEWEST_GAMES = 10;

/**
 * Lets trivial bots play the reference, and notes how the best of them did.
 * @param {Plan} plan
 * @param {import("./types.js").Runner} runner
 * @param {import("./slots.js").SlotControl} control
 * @returns {Promise<Note[]>}
 */
export async function doubtsAbout(plan, runner, control) {
  const reference = plan.entrants.find(({ name }) => name === plan.against);
  if (!reference) return [];
  const entrants = [...TRIVIAL_BOTS, { ...reference, name: "reference" }];
  const games = Math.min(GAMES, plan.games);
  const probe = { ...plan, entrants, against: "reference", games, drawn: undefined };
  const [best] = (await runTournament(probe, runner, control)).standings;
  if (!best?.wins) return [];
  // Repeated games count here: a trivial bot that wins them would get that grade.
  const { value, low } = shareOf(best.wins, games);
  // An opening favours each seat in turn, which pulls every share towards an even one.
  const share = plan.opening && games >= FEWEST_GAMES ? value : low;
  return [{ note: `trivial.${best.name}`, wins: best.wins, draws: best.draws, games, share }];
}

/**
 * The doubts that hold under the present pass mark, which may change after the games.
 * @param {Plan} plan
 * @param {import("./standings.js").Row[]} [rows] The standings, once there are any.
 */
export function doubtsOf(plan, rows = []) {
  const least = Math.min(100 / plan.seats, plan.pass || 100);
  const trivial = (plan.doubts ?? []).filter(({ share = 100 }) => Number(share) >= least);
  return [...trivial, ...alikeIn(plan, rows)];
}

/**
 * Whether even the best student's share and the worst one's may differ by luck alone.
 * @param {Plan} plan
 * @param {import("./standings.js").Row[]} rows
 * @returns {Note[]}
 */
function alikeIn(plan, rows) {
  const shares = rows.flatMap(({ name, entrant, winShare, forfeits }) =>
    winShare && name !== plan.against && !plan.entrants[entrant]?.bot && forfeits === 0
      ? winShare
      : [],
  );
  const best = shares[0];
  const worst = shares.at(-1);
  return best && worst && shares.length > 2 && best.low <= worst.high ? [{ note: "alike" }] : [];
}
