// The flags `--from` and `--move`: a position of a record, from which a match goes on.

import { readFileSync, statSync } from "node:fs";
import { stateOf, withGame } from "../www/engine/games.js";
import { decode_text, load, save, seat_count, tags, undo } from "../www/engine.js";
import { gameAndOptions } from "./game.js";
import { fail } from "./shell.js";

/**
 * The terms that the record sets, and the names of its seats.
 * @param {string} file
 * @param {import("./flags.js").MatchFlags} flags
 */
export function startIn(file, { game: named, option, move }) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    fail(`${file} is no file. "--out results" writes each game's record to results/records.`);
  return withGame(load(decode_text(readFileSync(file))), (game) => {
    const { game: id, options, moves } = stateOf(game);
    if (named && named.toLowerCase() !== id) fail(`${file} is a game of ${id}, not of ${named}.`);
    for (const [name, value] of Object.entries(gameAndOptions(id, option).options))
      if (`${Reflect.get(options, name) ?? value}` !== `${value}`)
        fail(`${file} was played with another ${name}.`);
    if (move !== undefined && move > moves)
      fail(`--move is too large: ${file} has ${moves} moves.`);
    undo(game, moves - (move ?? moves));
    const seat = stateOf(game).to_move;
    if (seat === null) return fail(`That game is over. Add --move with a number below ${moves}.`);
    const start = { record: save(game, {}), seat };
    const names = Array.from({ length: seat_count(game) }, (_, each) => tags(game)[`name${each}`]);
    return { table: { game: id, options, opening: 0, start }, names };
  });
}
