// The boards: each is handed a state and its legal moves, and hands back a move. None knows a rule.

import { metamorphosis } from "./metamorphosis.js";
import { puanPuan } from "./puan-puan.js";
import { ticTacToe } from "./tic-tac-toe.js";
import { uno } from "./uno/index.js";

/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { GameId } from "../engine/types.js" */
/** @import { Voice } from "../table/voice.js" */

/**
 * What a board shows at one moment.
 * @template {GameId} [Id=GameId]
 * @typedef {object} Frame
 * @property {State<Id>} state
 * @property {string[]} legal The moves of the person at the screen; none while they must wait.
 * @property {GameEvent<Id>[]} news What led here from the last frame, to be animated.
 * @property {string} [lastMove]
 * @property {string} [hint]
 */

/**
 * What the table offers to a board.
 * @typedef {object} Host
 * @property {Voice} voice
 * @property {(move: string) => void} play Plays the move, or shows why it is refused.
 * @property {() => string[]} losingMoves The moves that would lose at once.
 * @property {() => number} pace 1 at the normal speed, more when slower.
 */

/**
 * @template {GameId} [Id=GameId]
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(frame: Frame<Id>) => void} render
 * @property {() => void} [destroy]
 */

/**
 * @template {GameId} [Id=GameId]
 * @typedef {object} BoardKind
 * @property {(host: Host) => Board<Id>} create
 * @property {() => Element} picture For the home page.
 * @property {string} example A move, to show how they are typed.
 * @property {string} [asks] The option that the home page asks for.
 * @property {string} [opponent] The bot in the other seats, unless people sit there by default.
 * @property {string} [automatic] A move that is made without asking when it is the only one.
 * @property {(move: string, voice: Voice) => string} [moveInWords]
 * @property {(event: GameEvent<Id>, voice: Voice) => string | undefined} [describe] For the log.
 * @property {(event: GameEvent<Id>, voice: Voice) => HTMLElement | undefined} [interlude] Something
 *   to be read before play goes on.
 */

/** @type {{ [Id in GameId]: BoardKind<Id> }} */
const BOARDS = { uno, "puan-puan": puanPuan, metamorphosis, "tic-tac-toe": ticTacToe };

/** @param {GameId} id */
export function boardOf(id) {
  return /** @type {BoardKind} */ (/** @type {unknown} */ (BOARDS[id]));
}
