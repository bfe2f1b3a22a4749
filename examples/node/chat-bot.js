// Uno as a chat: `node chat-bot.js es` plays in Spanish. The chat here is the terminal. For Discord
// or Matrix, keep one `table` for each channel, and send back what `answer` gives.

import { createInterface } from "node:readline";
import init, { bot_move, events, legal_moves, new_game, play, state } from "spieltisch/uno";
import { describe, describe_move, parse_move } from "spieltisch/words";

const PERSON = 0;

/** @param {string} [language] */
function table(language) {
  const game = new_game("uno", { players: 3, rules: "official", target_score: 0 });
  const words = { names: ["", "Rusty", "Hoot"], viewer: PERSON, language };
  let told = 0;

  /** Lets the computers move, and tells all that the person has not heard yet, and may do. */
  function news() {
    while (!state(game).outcome && state(game).to_move !== PERSON)
      play(game, bot_move(game, "medium"));
    const fresh = events(game, PERSON, told);
    told += fresh.length;
    const lines = fresh.map((event) => describe(game, event, words)).filter(Boolean);
    const { outcome, view } = state(game, PERSON);
    if (outcome) return lines.join("\n");
    const named = (/** @type {string[]} */ moves) =>
      moves.map((move) => describe_move(game, move, words)).join(", ");
    const top = view.top.startsWith("wild") && view.color ? `${view.top}:${view.color}` : view.top;
    lines.push(`[${named([top])}] ${named(view.hand ?? [])}`, `> ${named(legal_moves(game))}`);
    return lines.join("\n");
  }

  /** @param {string} message Such as "green 9", "wild blue" or "draw". */
  function answer(message) {
    try {
      play(game, parse_move(game, message, words));
    } catch (error) {
      return error instanceof Error ? error.message : `${error}`;
    }
    return news();
  }

  return { greeting: news(), answer, isOver: () => state(game).outcome !== null };
}

await init();
const { greeting, answer, isOver } = table(process.argv[2]);
console.log(greeting);
const chat = createInterface({ input: process.stdin });
for await (const message of isOver() ? [] : chat) {
  console.log(answer(message));
  if (isOver()) break;
}
chat.close();
