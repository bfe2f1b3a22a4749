// Tries each bot before a tournament, so that the faulty ones are known at its start.

import { Fault } from "./fault.js";
import { forfeitsIn, plainBot } from "./play.js";
import { inSlots, LocalSlot } from "./slots.js";
import { findingsIn } from "./syntax.js";

/** @import { Entrant, Plan } from "./plan.js" */

/** @typedef {Pick<Entrant, "flaw" | "warning">} Verdict */

/** A game of the trial ends at the bot's first move after this long. */
const TRIAL_MILLIS = 1000;
const TRIAL_GAMES = 2;
/** A bot that fails at once gets more deals, before it is taken never to move. */
const MOST_TRIAL_GAMES = 6;

/**
 * @param {Plan} plan
 * @param {import("./types.js").Runner} runner
 * @param {{ onverdict?: (entrant: Entrant, verdict: Verdict) => void } & import("./slots.js").SlotControl} control
 * @returns {Promise<Plan>} Its entrants have their verdicts.
 */
export async function tryOnEntry(plan, runner, { onverdict, ...slots }) {
  const entrants = [...plan.entrants];
  const untried = [...entrants.entries()].filter(([, { bot }]) => !bot);
  const open = () => new LocalSlot(runner, plan.seats);
  await inSlots(
    untried,
    { cores: runner.cores, open, ...slots },
    async ([index, entrant], slot) => {
      const verdict = await verdictOn(entrant, plan, slot);
      slots.signal?.throwIfAborted();
      entrants[index] = { ...entrant, ...verdict };
      onverdict?.(entrant, verdict);
    },
  );
  return { ...plan, entrants };
}

/**
 * @param {Entrant} entrant
 * @param {Plan} plan
 * @param {LocalSlot} slot
 * @returns {Promise<Verdict>}
 */
async function verdictOn(entrant, plan, slot) {
  const flaw = entrant.flaw ?? (await failureInSource(entrant.source));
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
    const game = await slot.play(trial, fixture, (seat) => {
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
export async function failureInSource(source) {
  if (source === undefined) return undefined;
  if (!source.trim()) return Fault.diagnosed("no_function", "empty").failure;
  const [found] = await findingsIn(source);
  if (found?.kind === "no_function" && /\bmodule\.exports\b/.test(source))
    return new Fault("no_function").failure;
  return found?.kind === "import"
    ? Fault.diagnosed("load", "import", found.detail, found.line).failure
    : undefined;
}
