// The kit's README.md, which shows the exercise's game by its own first moves.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { botSeedOf } from "../www/arena/core/random.js";
import { infoOf, stateOf, withGame } from "../www/engine/games.js";
import { has_chance, legal_moves, new_game, play } from "../www/engine.js";
import { linesOf } from "./processes/protocol.js";
import { root } from "./shell.js";

/** @import { Game } from "../www/engine.js" */
/** @import { Texts } from "../www/texts/index.js" */

const LONGEST_LINE = 90;

/**
 * @param {import("../www/arena/core/plan.js").Plan} plan
 * @param {{ opponent: string, options?: string[], opening?: number }} exercise As the flags have it.
 * @param {Texts} texts
 */
export function guideFor({ game, options, millis }, exercise, texts) {
  const own = texts.of(game);
  const t = own.get;
  const start = () => new_game(game, { ...options, seed: 1 });
  const hasOpenings = !has_chance(game) && exercise.opening !== 0;
  const chance = infoOf(game).hidden_cards ? "kit.cards" : has_chance(game) && "kit.dice";
  const paragraph = (/** @type {string | false} */ text) => (text ? `${text}\n\n` : "");
  /** @type {Record<string, string | number>} */
  const facts = {
    name: t("name"),
    rules: paragraph(own.has("rules") && t("rules").replaceAll("\n", "\n\n")),
    first: withGame(start(), (first) => firstTurnOf(first, millis)),
    moves: withGame(start(), (first) => movesAndBoardOf(first, own)),
    opening: paragraph(hasOpenings && t("kit.opening")),
    chance: paragraph(chance && t(chance)),
    opponent: exercise.opponent,
    bots: infoOf(game).bots.join(", "),
    millis,
    options: exercise.options?.join(", ") ?? "–",
  };
  const guide = readFileSync(join(root, `examples/bots/guide.${texts.language}.md`), "utf8");
  return guide.replace(/\{(\w+)\}/g, (_, name) => `${facts[name]}`);
}

/** @type {(game: Game, millis: number) => string} */
function firstTurnOf(game, millis) {
  const state = stateOf(game, stateOf(game).to_move);
  const turn = {
    state: JSON.stringify(state),
    legal_moves: legal_moves(game),
    events: [],
    seat: state.seat,
    seed: botSeedOf(1, 0, 0),
  };
  const lines = linesOf(turn, millis).replace(/^json .*/m, "json {…}");
  const cut = (/** @type {string} */ line) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).replace(/ \S*$/, "")} …` : line;
  return lines.trim().split("\n").map(cut).join("\n");
}

/**
 * How moves are spelt, and what the first two do to a board.
 * @param {Game} game
 * @param {Texts} texts
 */
function movesAndBoardOf(game, texts) {
  const t = texts.get;
  const legal = legal_moves(game);
  const examples = new Set([legal[0], legal[legal.length >> 1], legal.at(-1)]);
  const spelling = t("kit.moves", { moves: [...examples].map((move) => `\`${move}\``).join(", ") });
  const columns = [[t("kit.start"), ...rowsOf(game)]];
  while (columns.length < 3 && legal_moves(game)[0]) {
    const all = legal_moves(game);
    const move = all[Math.floor(all.length / (columns.length + 1))] ?? "";
    const heading = t("kit.played", { seat: stateOf(game).to_move, move });
    play(game, move);
    columns.push([heading, ...rowsOf(game)]);
  }
  if (!rowsOf(game)[0]) return spelling;
  const width = Math.max(...columns.flat().map(({ length }) => length)) + 3;
  const lineAt = (/** @type {number} */ row) =>
    columns
      .map((column) => (column[row] ?? "").padEnd(width))
      .join("")
      .trimEnd();
  const picture = ["```", ...(columns[0] ?? []).map((_, row) => lineAt(row)), "```"].join("\n");
  const letters = texts.has("letters") ? t("letters") : t("kit.letters");
  return `${spelling} ${t("kit.board")} ${letters}\n\n${picture}`;
}

/**
 * @param {Game} game
 * @returns {string[]} None, if its view has no such board.
 */
function rowsOf(game) {
  const { board } = Object(stateOf(game).view);
  return Array.isArray(board) && board.every((row) => typeof row === "string") ? board : [];
}
