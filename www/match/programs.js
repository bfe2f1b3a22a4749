// Seats that the host's own functions play.

import { problem } from "../texts/problem.js";

/** @import { ProgramEntry, Seat } from "./types.js" */

/** @type {(entry: unknown) => entry is ProgramEntry} */
export function hasProgram(entry) {
  return (
    typeof entry === "object" &&
    entry !== null &&
    "move" in entry &&
    typeof entry.move === "function"
  );
}

/**
 * As `readSeats` takes it. A program's seat is a person's until it gets its `program`.
 * @param {unknown} entry
 */
export function withoutProgram(entry) {
  if (!hasProgram(entry)) return entry;
  const { move, ...rest } = entry;
  return rest;
}

/**
 * The same seats, with a program in each whose entry has a function.
 * @param {Seat[]} seats
 * @param {() => readonly unknown[] | null | undefined} entriesNow A framework gives a new function
 *   with each render.
 * @param {typeof import("../engine.js")} engine
 * @returns {Seat[]}
 */
export function withPrograms(seats, entriesNow, engine) {
  return seats.map((seat, index) => {
    if (!hasProgram(entriesNow()?.[index])) return seat;
    return {
      kind: "program",
      name: seat.name,
      async program(turn, signal) {
        const entry = entriesNow()?.[index];
        if (!hasProgram(entry)) return undefined;
        // Copies, since the table goes on using its own.
        const move = await entry.move({ ...structuredClone(turn), engine, signal });
        if (typeof move !== "string") throw problem("move_not_text");
        return move;
      },
    };
  });
}
