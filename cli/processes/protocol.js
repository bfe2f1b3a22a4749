// The lines of words in which a bot that is a program is told its turn, and asks its questions.

import { spread } from "../../www/common/lists.js";

/** A field of a view that has one of these names is only in the JSON. */
const TAKEN = ["game", "seat", "seed", "played", "json", "legal", "go"];
/** The same for an answer. A turn has always had lines for fields of these names. */
const TAKEN_IN_TRY = [...TAKEN, "to_move", "winner", "error", "ready"];
const TAKEN_IN_NEXT = [...TAKEN_IN_TRY, "move", "legal_count"];
/** Of a longer line of a program's output, only so much is kept. */
export const LONGEST_LINE = 1 << 16;

/** @param {unknown} value */
const isWord = (value) =>
  typeof value === "number" ||
  typeof value === "boolean" ||
  (typeof value === "string" && /^\S+$/.test(value));

/**
 * @param {object | null} view
 * @param {string[]} taken
 */
function viewLines(view, taken) {
  let text = "";
  for (const field of Object.entries(view ?? {})) {
    for (const [name, value] of spread(...field)) {
      const words = Array.isArray(value) ? [name, ...value] : [name, value];
      if (!taken.includes(name) && words.every(isWord)) text += `${words.join(" ")}\n`;
    }
  }
  return text;
}

/**
 * @param {import("../../www/arena/core/types.js").MoveRequest} turn
 * @param {number} millis
 */
export function linesOf({ state, events, legal_moves, seat, seed }, millis) {
  const { game, view } = JSON.parse(state);
  const played = events.flatMap((event) =>
    event.type === "move" ? [`${event.seat}:${event.move}`] : [],
  );
  const lines = [
    `game ${game}`,
    `seat ${seat}`,
    `seed ${seed}`,
    viewLines(view, TAKEN) + ["played", ...played].join(" "),
    `json {"state":${state},"events":${JSON.stringify(events)}}`,
    ["legal", ...legal_moves].join(" "),
    `go ${millis}`,
  ];
  return `${lines.join("\n")}\n`;
}

/** @param {string} line */
export const isQuestion = (line) => /^(redeal|try|next|playouts)(_json)?(\s|$)/.test(line);

/**
 * The lines of the answer. It pauses now and then, if that takes long.
 * @param {string} question
 * @param {import("../../www/arena/core/sandbox/look-ahead.js").LookAhead} lookAhead
 * @returns {Generator<void, string>}
 */
export function* answerTo(question, lookAhead) {
  const [word = "", ...words] = question.split(/\s+/);
  const name = word.replace(/_json$/, "");
  const json =
    question.length < LONGEST_LINE
      ? yield* lookAhead.answer(word === "next" ? "counts" : name, words.join(" "))
      : JSON.stringify({ error: `A question must be shorter than ${LONGEST_LINE} characters.` });
  return `${word === name ? linesIn(name, JSON.parse(json)) : `json ${json}\n`}ready\n`;
}

/**
 * @param {string} name The question's.
 * @param {any} answer
 */
function linesIn(name, answer) {
  if (answer.error) return `error ${answer.error}\n`;
  if (name === "playouts") return `wins ${answer.wins.join(" ")}\ndraws ${answer.draws}\n`;
  if (name === "next") return answer.map(childLines).join("");
  if (name === "redeal") return "";
  const { view, to_move, outcome } = answer.state;
  const legal = ["legal", ...answer.legal].join(" ");
  return viewLines(view, TAKEN_IN_TRY) + lastLines(to_move, outcome?.winner, legal);
}

/** @param {[string, number | null, number | null, object, number]} child */
function childLines([move, to_move, winner, view, count]) {
  const last = lastLines(to_move, winner, `legal_count ${count}`);
  return `move ${move}\n${viewLines(view, TAKEN_IN_NEXT)}${last}`;
}

/** @type {(to_move: number | null, winner: number | null, legal: string) => string} */
const lastLines = (to_move, winner, legal) =>
  to_move === null ? `winner ${winner ?? "none"}\n` : `to_move ${to_move}\n${legal}\n`;
