// A turn as lines of words, for a bot that is a program.

import { spread } from "../../www/common/lists.js";

/** A field of a view that has one of these names is only in the JSON. */
const TAKEN = ["game", "seat", "played", "json", "legal", "go"];

/** @param {unknown} value */
const isWord = (value) =>
  typeof value === "number" ||
  typeof value === "boolean" ||
  (typeof value === "string" && /^\S+$/.test(value));

/**
 * @param {import("../../www/tournament/types.js").MoveRequest} turn
 * @param {number} millis
 */
export function linesOf({ state, events, legal_moves, seat }, millis) {
  const { game, view } = JSON.parse(state);
  const fields = Object.entries(view ?? {})
    .flatMap(([name, value]) => spread(name, value))
    .map(([name, value]) => [name, ...(Array.isArray(value) ? value : [value])])
    .filter((words) => !TAKEN.includes(words[0]) && words.every(isWord));
  const played = events.flatMap((event) =>
    event.type === "move" ? [`${event.seat}:${event.move}`] : [],
  );
  const lines = [
    ["game", game],
    ["seat", seat],
    ...fields,
    ["played", ...played],
    ["json", `{"state":${state},"events":${JSON.stringify(events)}}`],
    ["legal", ...legal_moves],
    ["go", millis],
  ];
  return lines.map((words) => `${words.join(" ")}\n`).join("");
}
