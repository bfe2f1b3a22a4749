/**
 * A working bot to begin with, commented in the reader's language. It looks one move ahead.
 * @param {import("../../engine/types.js").GameId} game
 * @param {import("../../texts/index.js").Texts} texts
 */
export function starterSource(game, { get: t }) {
  const judgement = `  if (view.hand) {
    // ${t("starter.uno")}
    return view.hand.filter((card) => card.startsWith("wild")).length / 2 - view.hand.length;
  }
`;
  return `${t("starter.head").replace(/^/gm, "// ")}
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
${game === "uno" ? judgement : `  // ${t("starter.board")}\n`}  return 0;
}
`;
}
