import { kindOf } from "../../../games/kinds.js";

/**
 * A working bot to begin with, commented in the reader's language. It looks one move ahead.
 * @param {import("../../../engine/types.js").GameId} game
 * @param {import("../../../texts/index.js").Texts} texts
 * @param {import("../library.js").Language} language
 */
export function starterSource(game, texts, language) {
  const { get: t } = texts.of(game);
  const { judgement, example } = kindOf(game);
  const facts = { example: example?.split(",")[0] ?? "…" };
  const head = t("starter.head", facts);
  if (language === "Python") return pythonSource(t, head);
  return `${head.replace(/^/gm, "// ")}
export default function choose(turn) {
  let best = turn.legal[0];
  let bestValue = -Infinity;
  for (const [move, position] of turn.children()) {
    const value = judge(position, turn.seat);
    if (value > bestValue) {
      best = move;
      bestValue = value;
    }
  }
  console.log(best, bestValue);
  return best;
}

// ${t("starter.judge")}
function judge({ winner, view }, seat) {
  if (winner !== null) {
    return winner === seat ? 1000 : -1000;
  }
  // ${t(judgement ? "starter" : "starter.board")}
  return ${judgement ?? 0};
}
`;
}

/**
 * @param {import("../../../texts/index.js").Texts["get"]} t
 * @param {string} head
 */
function pythonSource(t, head) {
  return `${head.replace(/^/gm, "# ")}
import spieltisch


def choose(turn):
    values = {}
    for move, position in turn.children():
        values[move] = judge(position, turn.seat)
    best = max(values, key=values.get)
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
