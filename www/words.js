// The entry point `spieltisch/words`: the table's sentences and its typed moves, without a table.

import { oneLine } from "./common/names.js";
import { events, handleOf, load, save, seat_count, seat_moves, state, undo } from "./engine/api.js";
import { onEngine, withGame } from "./engine/games.js";
import { laidIn, playAs, withCall } from "./engine/table.js";
import { kindOf } from "./games/kinds.js";
import { sentenceFor } from "./table/report.js";
import { spelling } from "./table/typed.js";
import { Voice } from "./table/voice.js";
import "./texts/all.js";
import { Texts } from "./texts/index.js";
import { pickLanguage } from "./texts/languages.js";
import { checkTexts } from "./texts/own.js";
import { problemIn } from "./texts/problem.js";

/** @import { Game } from "./engine/api.js" */
/** @import { GameEvent } from "./engine/api-types.js" */
/** @import { OwnTexts } from "./texts/index.js" */

/**
 * @typedef {object} WordSettings
 * @property {readonly (string | undefined)[]} [names] By seat. Without one, a seat is "Player 2".
 * @property {number | null} [viewer] The seat that is called "you", and that makes a typed move.
 * @property {string} [language] A tag such as `de` or `es-MX`. One that we lack gives English.
 * @property {Record<string, string | object>} [texts] As the element takes them.
 */

/**
 * The log's sentence for one of the game's `events`. It is empty if the next events say it all.
 * @param {Game} game
 * @param {GameEvent} event
 * @param {WordSettings} [settings]
 * @returns {string}
 */
export function describe(game, event, settings) {
  return speaking(game, settings, (kind, voice) => {
    try {
      if (typeof event.type === "string") return sentenceFor(event, kind, voice, state(game)) ?? "";
    } catch {
      // It lacks what its type should have.
    }
    throw refusal("event must be one of the game's events.");
  });
}

/**
 * A move or a card as the table words it. `parse_move` reads that back.
 * @param {Game} game
 * @param {string} move
 * @param {WordSettings} [settings]
 * @returns {string}
 */
export function describe_move(game, move, settings) {
  if (typeof move !== "string") throw refusal("move must be a string.");
  return speaking(game, settings, (kind, voice) => {
    const words = kind.moveInWords?.(move, voice) ?? move;
    const calls = withCall(state(game).game, move, false) !== move;
    return calls ? `${words} ${voice.t("call")}` : words;
  });
}

/**
 * The legal move that a typed text means, in any of our languages. Otherwise it throws the reason,
 * worded in `language`. The game is not changed.
 * @param {Game} game
 * @param {string} text
 * @param {WordSettings} [settings]
 * @returns {string}
 */
export function parse_move(game, text, settings) {
  return speaking(game, settings, (kind, voice) => {
    const seat = voice.you ?? state(game).to_move ?? 0;
    const legal = seat_moves(game, seat);
    const isReadable = typeof text === "string" && text.length <= LONGEST_TEXT;
    const read = (/** @type {Voice[]} */ voices) =>
      isReadable ? spelling(text, legal, kind, voices) : text;
    const own = read([voice]);
    const move = legal.includes(own) ? own : read(voice.inAllLanguages());
    try {
      return legal.includes(move) ? move : tried(game, seat, move);
    } catch (error) {
      const cause = (problemIn(error).reason === "not_your_turn" && noMove(game, move)) || error;
      throw Object.assign(problemIn(cause), { message: voice.texts.error(cause) });
    }
  });
}

/** No move in words is longer, and the engine refuses such a text. */
const LONGEST_TEXT = 500;

/**
 * The engine has the last word on what is a move, and on how it is spelt.
 * @type {(game: Game, seat: number, move: string) => string}
 */
function tried(game, seat, move) {
  if (laidIn(game, null)) {
    // A record may hold an open call. `play` drops that move, and `undo` would not bring it back.
    return withGame(load(save(game)), (copy) => {
      undo(copy, 0);
      return tried(copy, seat, move);
    });
  }
  playAs(game, seat, move, false);
  const made = events(game).findLast((event) => event.type === "move");
  undo(game);
  return made?.move ?? move;
}

/**
 * The error, if the text is no move for anybody. So a bot can tell chatter from a move out of turn.
 * @type {(game: Game, text: string) => Error | undefined}
 */
function noMove(game, text) {
  try {
    tried(game, state(game).to_move ?? 0, text);
  } catch (error) {
    if (problemIn(error).code === "bad_move") return problemIn(error);
  }
  return undefined;
}

/** @param {string} message */
const refusal = (message) =>
  Object.assign(new Error(message), { code: "bad_argument", reason: "bad_words", facts: {} });

/** @type {Map<string, Texts>} */
const textsByLanguage = new Map();

/**
 * @template T
 * @param {Game} game It may come from any entry point.
 * @param {WordSettings | undefined} settings
 * @param {(kind: import("./table/types.js").Kind, voice: Voice) => T} speak
 */
function speaking(game, settings, speak) {
  const {
    names = [],
    viewer = null,
    language: wish = "en",
    texts: own,
    ...unknown
  } = settings ?? {};
  const hasNames = Array.isArray(names) && names.every((name) => typeof (name ?? "") === "string");
  if (!hasNames || typeof wish !== "string" || Object.keys(unknown).length > 0)
    throw refusal(
      "The settings are names, a list of strings; viewer, a seat; language, a string; and texts.",
    );
  const { game: id } = state(game, viewer);
  const language = pickLanguage([wish]);
  const usual = textsByLanguage.get(language) ?? new Texts(language);
  textsByLanguage.set(language, usual);
  if (own) checkTexts(own);
  const texts = own
    ? new Texts(language, [], undefined, { texts: /** @type {OwnTexts["texts"]} */ (own) })
    : usual;
  /** @type {import("./match/types.js").Seat[]} */
  const seats = Array.from({ length: seat_count(game) }, (_, seat) => ({
    kind: seat === viewer ? "local" : "guest",
    name: oneLine(names[seat] ?? ""),
  }));
  const voice = new Voice(texts.of(id), seats);
  return onEngine(handleOf(game).engine, () => speak(kindOf(id), voice));
}
