import { kindOf } from "../../games/kinds.js";

/**
 * A working bot to begin with, commented in the reader's language. It looks one move ahead.
 * @param {import("../../engine/types.js").GameId} game
 * @param {import("../../texts/index.js").Texts} texts
 */
export function starterSource(game, texts) {
  const [{ get: t }, { judgement, example }] = [texts.of(game), kindOf(game)];
  return `${t("starter.head", { example: example?.split(",")[0] ?? "…" }).replace(/^/gm, "// ")}
export default function move({ state, legal_moves, events, seat, engine }) {
  // ${t("starter.sample")}
  const game = engine.sample(state, events, state.moves);

  let best = legal_moves[0];
  let bestValue = -Infinity;
  for (const candidate of legal_moves) {
    engine.play(game, candidate);
    const value = judge(JSON.parse(engine.state_json(game, seat)), seat);
    engine.undo(game);
    if (value > bestValue) {
      best = candidate;
      bestValue = value;
    }
  }
  game.free();

  console.log(best, bestValue);
  return best;
}

// ${t("starter.judge")}
function judge({ outcome, view }, seat) {
  if (outcome && outcome.winner !== null) {
    return outcome.winner === seat ? 1000 : -1000;
  }
  // ${t(judgement ? "starter" : "starter.board")}
  return ${judgement ?? 0};
}
`;
}
