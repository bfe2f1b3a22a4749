// The lines of words in which a bot that is a program is told its turn, and asks its questions.

import { spread } from "../../www/common/lists.js";

/** A field of a view that has one of these names is only in the JSON. */
const TAKEN = ["game", "seat", "seed", "played", "json", "legal", "go"];
/** The same for an answer. A turn has always had lines for fields of these names. */
const TAKEN_IN_ANSWERS = [...TAKEN, "to_move", "winner", "error", "ready"];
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
export const isQuestion = (line) => /^(redeal$|try(_json)?(\s|$))/.test(line);

/**
 * @param {string} question
 * @param {import("../../www/arena/core/sandbox/look-ahead.js").LookAhead} lookAhead
 */
export function answerTo(question, lookAhead) {
  if (question.length >= LONGEST_LINE)
    return `error A question must be shorter than ${LONGEST_LINE} characters.\nready\n`;
  const [word, ...moves] = question.split(/\s+/);
  if (word === "try_json") return `json ${lookAhead.jsonAfter(moves)}\nready\n`;
  if (word === "redeal") {
    lookAhead.redeal();
    return "ready\n";
  }
  const found = lookAhead.after(moves);
  if (found.error !== undefined) return `error ${found.error}\nready\n`;
  const { view, to_move, outcome } = JSON.parse(found.state);
  const next =
    to_move === null
      ? `winner ${outcome?.winner ?? "none"}`
      : `to_move ${to_move}\n${["legal", ...found.legal].join(" ")}`;
  return `${viewLines(view, TAKEN_IN_ANSWERS)}${next}\nready\n`;
}
