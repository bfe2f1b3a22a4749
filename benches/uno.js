// The Uno expert's share of single rounds, at 1,000 playouts per decision. It takes a long time.

import { simulate } from "../www/engine.js";
import { row, share } from "./measure.js";

const ROUNDS = 10_000;
const OFFICIAL = /** @type {const} */ ({ rules: "official", challenge: false, target_score: 0 });

export default function uno() {
  const tables = /** @type {const} */ ([
    [{ rules: "actions" }, "first"],
    [OFFICIAL, "random"],
  ]);
  for (const [options, rival] of tables) {
    for (const players of [4, 2]) {
      const settings = { games: ROUNDS, seed: 2004, iterations: 1000 };
      const { wins } = simulate(
        "uno",
        { ...options, players },
        ["expert", ...Array(players - 1).fill(rival)],
        settings,
      );
      row(`${options.rules}, ${players - 1} × ${rival}`, share(wins[0] ?? 0, ROUNDS));
    }
  }
}
