import { kindOf } from "../../games/kinds.js";

/**
 * A working bot to begin with, commented in the reader's language. It looks one move ahead.
 * @param {import("../../engine/types.js").GameId} game
 * @param {import("../../texts/index.js").Texts} texts
 * @param {import("./library.js").Language} language
 */
export function starterSource(game, texts, language) {
  const { get: t } = texts.of(game);
  const { judgement, example } = kindOf(game);
  const facts = { example: example?.split(",")[0] ?? "…" };
  if (language === "Python") return pythonSource(t, facts);
  return `${t("starter.head", facts).replace(/^/gm, "// ")}
export default function move({ state, legal_moves, events, seat, seed, engine }) {
  // ${t("starter.sample")}
  const game = engine.sample(state, events, seed + state.moves);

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

/**
 * @param {import("../../texts/index.js").Texts["get"]} t
 * @param {{ example: string }} facts
 */
function pythonSource(t, facts) {
  return `${t("starter.python", facts).replace(/^/gm, "# ")}
import spieltisch


def choose(turn):
    best = max(turn.legal, key=lambda move: judge(turn.after(move), turn.seat))
    print("I play", best)
    return best


# ${t("starter.judge")}
def judge(position, seat):
    if position.winner is not None:
        return 1000 if position.winner == seat else -1000
    # ${t("starter.board")}
    return 0


spieltisch.play(choose)
`;
}
