// Checks what a tournament is asked to do.

import { infoOf, seatCount } from "../common/games.js";
import { LONGEST_NAME, oneLine } from "../common/names.js";
import { secretSeed } from "./random.js";
import { arenaProblem } from "./texts.js";

/** @import { GameId } from "../engine/types.js" */

/** @typedef {{ name: string, bot: string, source?: undefined } | { name: string, source: string, bot?: undefined }} Entrant */

/**
 * @typedef {object} Progress
 * @property {number} done
 * @property {number} total
 */

/**
 * @typedef {object} TournamentSetup
 * @property {GameId} game
 * @property {import("../engine/api-types.js").GameOptions} [options]
 * @property {readonly Entrant[]} entrants
 * @property {number} [games] Per pairing. Default 10.
 * @property {number} [seed] Random by default. Whoever knows it knows every deal.
 * @property {number} [millis] The time for one move. Default 1,000.
 * @property {number} [workers] How many games run at once. By default, one per processor core.
 * @property {AbortSignal} [signal] Cancels the tournament.
 * @property {(progress: Progress) => void} [onprogress]
 */

/**
 * All that decides a tournament's results. It is plain data, so it can be stored.
 * @typedef {object} Plan
 * @property {GameId} game
 * @property {import("../engine/api-types.js").GameOptions} options
 * @property {Entrant[]} entrants
 * @property {number} seats
 * @property {number} games
 * @property {number} seed
 * @property {number} millis
 */

export const LIMITS = {
  entrants: 200,
  games: 10_000,
  total: 200_000,
  millis: 60_000,
  workers: 16,
  source: 4 << 20,
};

const SETTINGS = [
  "game",
  "options",
  "entrants",
  "games",
  "seed",
  "millis",
  "workers",
  "signal",
  "onprogress",
];

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 */
function integer(name, value, min, max) {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max)
    return value;
  throw arenaProblem("bad_number", { name, min, max });
}

/**
 * @param {unknown} given
 * @param {string[]} names The game's built-in bots.
 * @returns {Entrant}
 */
function checkEntrant(given, names) {
  const { name, bot, source } = Object(given);
  const shown = typeof name === "string" && name.length <= LONGEST_NAME && oneLine(name);
  if (shown && typeof bot === "string" && source === undefined) {
    if (names.includes(bot)) return { name: shown, bot };
    throw Object.assign(arenaProblem("no_such_bot", { name: shown, names }), {
      code: "unknown_bot",
    });
  }
  if (shown && typeof source === "string" && bot === undefined) {
    if (source.length <= LIMITS.source) return { name: shown, source };
    throw Object.assign(arenaProblem("source_too_large", { name: shown }), { code: "too_large" });
  }
  throw arenaProblem("bad_entrant");
}

/** @param {TournamentSetup} setup */
export function checkSetup(setup) {
  try {
    return check(setup);
  } catch (error) {
    // Anything else comes from the argument itself: it is no object, or a getter threw.
    throw error instanceof Error && "reason" in error
      ? error
      : arenaProblem("bad_setup", { names: SETTINGS });
  }
}

/** @param {TournamentSetup} setup */
function check(setup) {
  const { game, entrants, games = 10, seed, millis = 1000, signal, onprogress } = setup;
  const isValid =
    typeof setup === "object" &&
    Object.keys(setup).every((name) => SETTINGS.includes(name)) &&
    (signal === undefined || signal instanceof AbortSignal) &&
    (onprogress === undefined || typeof onprogress === "function");
  if (!isValid) throw arenaProblem("bad_setup", { names: SETTINGS });

  const seats = seatCount(game, setup.options);
  const { seed: optionsSeed, ...options } = JSON.parse(JSON.stringify(setup.options ?? {}));
  if (!Array.isArray(entrants) || entrants.length < 2 || entrants.length > LIMITS.entrants) {
    throw arenaProblem("entrant_count", { max: LIMITS.entrants });
  }
  const { bots } = infoOf(game);
  const checked = Array.from(entrants, (entrant) => checkEntrant(entrant, bots));
  const twin = checked.find(
    ({ name }, index) => checked.findIndex((other) => other.name === name) < index,
  );
  if (twin) throw arenaProblem("same_name", { name: twin.name });

  /** @type {Plan} */
  const plan = {
    game,
    options,
    entrants: checked,
    seats,
    games: integer("games", games, 1, LIMITS.games),
    seed: integer(
      "seed",
      seed === undefined ? (optionsSeed ?? secretSeed()) : seed,
      0,
      Number.MAX_SAFE_INTEGER,
    ),
    millis: integer("millis", millis, 1, LIMITS.millis),
  };
  if ((checked.length * (checked.length - 1) * plan.games) / 2 > LIMITS.total) {
    throw Object.assign(arenaProblem("too_many_games", { max: LIMITS.total }), {
      code: "too_large",
    });
  }
  const workers =
    setup.workers === undefined ? undefined : integer("workers", setup.workers, 1, LIMITS.workers);
  return { plan, control: { workers, signal, onprogress } };
}
