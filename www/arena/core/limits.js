// A tournament's limits and default terms. The program's help reads them without the engine.

export const LIMITS = {
  entrants: 2000,
  games: 10_000,
  total: 1_000_000,
  /** The page holds its games in memory. */
  totalOnPage: 200_000,
  millis: 60_000,
  opening: 100,
  workers: 16,
  parts: 100_000,
  source: 4 << 20,
};

export const USUAL_TERMS = { games: 10, millis: 1000 };

/** For each of two bots, at most. */
export const COMPARED_GAMES = 400;

/** These hold for a new tournament. A stored one that lacks them was played under others. */
export const FAIR_TERMS = { standIn: true, mostMoves: 5000, searches: false };
