// Tries each bot before a tournament, so that the faulty ones are known at its start.

import { Fault } from "./fault.js";
import { inLanes, LocalLane } from "./lanes.js";
import { forfeitsIn, plainBot } from "./play.js";
import { findingsIn } from "./syntax.js";

/** @import { Contender, Plan } from "./plan.js" */

/** @typedef {Pick<Contender, "flaw" | "warning">} Verdict */

/** A game of the trial ends at the bot's first move after this long. */
const TRIAL_MILLIS = 1000;
const TRIAL_GAMES = 2;
/** A bot that fails at once gets more deals, before it is taken never to move. */
const MOST_TRIAL_GAMES = 6;

/**
 * @param {Plan} plan
 * @param {import("./types.js").Runner} runner
 * @param {{ onverdict?: (entrant: Contender, verdict: Verdict) => void } & import("./lanes.js").LaneControl} control
 * @returns {Promise<Plan>} Its entrants have their verdicts.
 */
export async function tryOnEntry(plan, runner, { onverdict, ...lanes }) {
  const entrants = [...plan.entrants];
  const untried = [...entrants.entries()].filter(([, { bot }]) => !bot);
  const open = () => new LocalLane(runner, plan.seats);
  await inLanes(
    untried,
    { cores: runner.cores, open, ...lanes },
    async ([index, entrant], lane) => {
      const verdict = await verdictOn(entrant, plan, lane);
      lanes.signal?.throwIfAborted();
      entrants[index] = { ...entrant, ...verdict };
      onverdict?.(entrant, verdict);
    },
  );
  return { ...plan, entrants };
}

/**
 * @param {Contender} entrant
 * @param {Plan} plan
 * @param {LocalLane} lane
 * @returns {Promise<Verdict>}
 */
async function verdictOn(entrant, plan, lane) {
  const flaw = entrant.flaw ?? (await flawInSource(entrant.source));
  if (flaw) return { flaw };
  const bot = plainBot(plan.game);
  const source = "export default (sight) => sight.legal_moves[0]";
  const trial = {
    ...plan,
    standIn: false,
    entrants: [entrant, { name: "", ...(bot ? { bot } : { source }) }],
  };
  let [hasMoved, warning] = [false, /** @type {Verdict["warning"]} */ (undefined)];
  for (let number = 0; number < MOST_TRIAL_GAMES; number++) {
    if (number >= TRIAL_GAMES && (hasMoved || !warning || warning.reason === "timeout")) break;
    const [own, end] = [number % plan.seats, performance.now() + TRIAL_MILLIS];
    const entrants = Array.from({ length: plan.seats }, (_, seat) => Number(seat !== own));
    const turn = (plan.seats - own) % plan.seats;
    const fixture = { number, entrants, turn, deal: 0, dealSeed: number, botSeed: number };
    const game = await lane.play(trial, fixture, (seat) => {
      hasMoved ||= seat === own;
      return seat === own && performance.now() > end;
    });
    const forfeit = forfeitsIn(game).find(({ seat }) => seat === own);
    if (forfeit && !warning) {
      const { seat, moves, ...rest } = forfeit;
      warning = rest;
    }
  }
  return hasMoved ? { warning } : { flaw: warning };
}

/**
 * What needs no game to be seen. In Node an import would even work, and on the page it would not.
 * @param {string | undefined} source
 */
export async function flawInSource(source) {
  if (source === undefined) return undefined;
  if (!source.trim()) return Fault.slip("no_function", "empty").flaw;
  const [found] = await findingsIn(source);
  if (found?.kind === "no_function" && /\bmodule\.exports\b/.test(source))
    return new Fault("no_function").flaw;
  return found?.kind === "import"
    ? Fault.slip("load", "import", found.detail, found.line).flaw
    : undefined;
}
