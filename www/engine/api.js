// The engine's functions with their types. Rust checks every argument but the game itself.
// The arena loads this file as text into its sandbox, so it imports nothing.

/** @import { BotName, BotSettings, GameEvent, GameOptions, MoveDetails, SimulationSettings, State } from "./api-types.js" */
/** @import { Engine, Handle } from "./handles.js" */
/** @import { GameId, GameInfo, RatedMove, Tally } from "./types.js" */

/** @import * as Glue from "../pkg/spieltisch_bg.js" */

/** @internal wasm-bindgen's code. Until an engine is started, any call lands in this proxy. */
export let glue = new Proxy(/** @type {typeof Glue} */ ({}), {
  get() {
    throw new Error("The engine is not loaded yet. Call `await init()` first.");
  },
});
/** @internal @type {Engine} The one that makes new games. */
export let engine;
/** @type {Promise<void> | undefined} */
let instantiating;

/**
 * Starts the compiled engine, once. wasm-pack's own starter needs a bundler; this one does not.
 * @param {object} module A `WebAssembly.Module`.
 * @param {object} code Its glue.
 * @returns {Promise<void>}
 */
export function instantiate(module, code) {
  const imports = /** @type {WebAssembly.ModuleImports} */ (code);
  instantiating ??= WebAssembly.instantiate(module, { "./spieltisch_bg.js": imports }).then(
    ({ exports }) => startEngine(exports, code, module),
  );
  return instantiating;
}

/**
 * @internal
 * @param {Record<string, unknown>} exports
 * @param {object} code
 * @param {object} [module]
 */
export function startEngine(exports, code, module) {
  glue = /** @type {typeof Glue} */ (code);
  glue.__wbg_set_wasm(exports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  engine = { glue, module, memory, words: new Uint16Array(), texts: {} };
  /** @type {() => void} */ (exports.__wbindgen_start)();
}

/**
 * Works with an engine that another bundle has started, until the function that it gives is called.
 * @internal
 * @param {Engine} other
 */
export function useEngine(other) {
  const before = { engine, glue };
  engine = other;
  glue = other.glue;
  return () => {
    ({ engine, glue } = before);
  };
}

/** Leads to the handle past a framework's proxy, which has no private fields, and across bundles. */
const HANDLE = Symbol.for("spieltisch.game");

/**
 * @param {unknown} game
 * @returns {Handle | undefined}
 */
function handleBehind(game) {
  try {
    const isGame = typeof game === "object" && game !== null && Object.hasOwn(game, HANDLE);
    return isGame ? Reflect.get(game, HANDLE)() : undefined;
  } catch {
    // A proxy can throw at any touch.
    return undefined;
  }
}

/** @internal @type {(game: unknown) => Handle} */
export let handleOf;
/** @type {<Id extends GameId>(inner: Glue.Game, unread?: unknown[]) => Game<Id>} */
let wrap;

/** @internal @param {Game} game */
export const unwrap = (game) => handleOf(game).inner;

/**
 * A game in progress. `new_game`, `load` and `sample` make one.
 * @template {GameId} [Id=GameId]
 */
export class Game {
  /** @type {Handle | undefined} */
  #handle;

  constructor() {
    Reflect.set(this, HANDLE, () => this.#handle);
  }

  /** Releases the game's memory now. Otherwise the garbage collector does, some time later. */
  free() {
    const handle = handleBehind(this);
    if (!handle || handle.isFreed) return;
    handle.isFreed = true;
    handle.inner.free();
  }

  static {
    wrap = (inner, unread) => {
      const game = new Game();
      game.#handle = {
        engine,
        glue,
        inner,
        isFreed: false,
        texts: undefined,
        listed: 0,
        line: undefined,
        unread,
      };
      return game;
    };
    handleOf = (game) => {
      const isOwn = typeof game === "object" && game !== null && #handle in game;
      const handle = isOwn ? game.#handle : handleBehind(game);
      if (handle?.isFreed === false) return handle;
      throw new Error("Expected a Game from new_game, load or sample that has not been freed.");
    };
  }
}

/** @param {Handle} handle */
function wordsOf({ engine }) {
  if (engine.words.length === 0) engine.words = new Uint16Array(engine.memory.buffer);
  return engine.words;
}

/**
 * Every game, with its options and the names of its computer players.
 * @returns {GameInfo[]}
 */
export function games() {
  return glue.games();
}

/**
 * Starts a game. Without the option `seed`, the deal is random.
 * @template {GameId} Id
 * @param {Id} id
 * @param {GameOptions<Id>} [options]
 * @returns {Game<Id>}
 */
export function new_game(id, options) {
  let terms;
  // biome-ignore lint/suspicious/noConfusingLabels: one game's own file is bundled without this block
  again: {
    const asked = "next_game" in glue && termsOf(id, options);
    if (!asked) break again;
    const { latest } = engine;
    terms = asked.terms;
    if (latest?.length === terms.length && terms.every((term, at) => term === latest[at]))
      return wrap(glue.next_game(asked.seed));
  }
  const inner = glue.new_game(id, options);
  engine.latest = terms;
  return wrap(inner);
}

/**
 * The seed, and all else in a row that two calls can be compared by. Nothing, if that is not simple.
 * @param {string} id
 * @param {Record<string, unknown> & { seed?: number }} [options]
 */
function termsOf(id, options = {}) {
  try {
    const { seed } = options;
    const isSeed = seed === undefined || (Number.isSafeInteger(seed) && seed >= 0);
    if (!isSeed || Object.getPrototypeOf(options) !== Object.prototype) return undefined;
    /** @type {unknown[]} */
    const terms = [id];
    for (const name in options) {
      const value = options[name];
      if (typeof value === "object") return undefined;
      if (name !== "seed") terms.push(name, value);
    }
    return { seed, terms };
  } catch {
    return undefined;
  }
}

/**
 * Whether the seed matters to this game.
 * @param {GameId} id
 * @returns {boolean}
 */
export function has_chance(id) {
  return glue.has_chance(id);
}

/**
 * The most moves in one game.
 * @returns {number}
 */
export function max_moves() {
  return glue.max_moves();
}

/**
 * How many play.
 * @param {Game} game
 * @returns {number}
 */
export function seat_count(game) {
  const { glue, inner } = handleOf(game);
  return glue.seat_count(inner);
}

/**
 * Every move of the seat to move, each once. Empty exactly when the game is over.
 * @param {Game} game
 * @returns {string[]}
 */
export function legal_moves(game) {
  const handle = handleOf(game);
  if (!handle.listed || !wordsOf(handle)[handle.listed])
    handle.listed = handle.inner.legal_numbers() >>> 1;
  const { listed, texts } = handle;
  const words = wordsOf(handle);
  const moves = Array(words[listed]);
  for (let index = 0; index < moves.length; index++) {
    const text = texts?.[words[listed + 1 + index] ?? 0];
    if (text === undefined) return learn(game);
    moves[index] = text;
  }
  return moves;
}

/**
 * What that seat may play now: the legal moves if it is to move, and otherwise its jumps.
 * @param {Game} game
 * @param {number | null} seat
 * @returns {string[]}
 */
export function seat_moves(game, seat) {
  const { glue, inner } = handleOf(game);
  return glue.seat_moves(inner, seat);
}

/**
 * The legal moves in the order of `legal_moves`, each taken apart.
 * @template {GameId} Id
 * @param {Game<Id>} game
 * @returns {MoveDetails<Id>[]}
 */
export function move_details(game) {
  const { glue, inner } = handleOf(game);
  const parts = glue.move_details(inner);
  const details = legal_moves(game).map((move, index) => ({
    move,
    ...Object.fromEntries(parts[index]),
  }));
  return /** @type {MoveDetails<Id>[]} */ (details);
}

/**
 * Asks for the legal moves as texts, and notes them under their numbers.
 * @param {Game} game
 * @returns {string[]}
 */
function learn(game) {
  const handle = handleOf(game);
  const { engine, glue, inner, listed } = handle;
  if (handle.texts) {
    for (const [index, text] of glue.legal_moves(inner).entries()) {
      // As a property's name, it is compared by its address alone.
      const [name = ""] = Object.keys({ [text]: 0 });
      handle.texts[wordsOf(handle)[listed + 1 + index] ?? 0] = name;
    }
  }
  engine.texts[inner.kind()] ??= [];
  handle.texts = engine.texts[inner.kind()];
  return legal_moves(game);
}

/**
 * Plays a move. Letter case and spaces around it do not matter.
 * @param {Game} game
 * @param {string} move
 */
export function play(game, move) {
  const handle = handleOf(game);
  const { glue, inner, listed, texts } = handle;
  const words = wordsOf(handle);
  const count = texts ? (words[listed] ?? 0) : 0;
  let index = 0;
  while (index < count && texts?.[words[listed + 1 + index] ?? 0] !== move) index++;
  const next = index < count && typeof move === "string" && inner.play_listed(index);
  if (next) handle.listed = next >>> 1;
  else glue.play(inner, move);
}

/**
 * The state as that seat may know it, or without a seat as a spectator may. Parsed, it is a `State`.
 * @param {Game} game
 * @param {number | null} [seat]
 * @returns {string}
 */
export function state_json(game, seat) {
  const { glue, inner } = handleOf(game);
  return glue.state_json(inner, seat);
}

/**
 * `state_json`, parsed.
 * @template {GameId} Id
 * @param {Game<Id>} game
 * @param {number | null} [seat]
 * @returns {State<Id>}
 */
export function state(game, seat) {
  return JSON.parse(state_json(game, seat));
}

/**
 * What has happened as that seat saw it, from event number `from` on.
 * @template {GameId} Id
 * @param {Game<Id>} game
 * @param {number | null} [seat]
 * @param {number} [from]
 * @returns {GameEvent<Id>[]}
 */
export function events(game, seat, from) {
  const handle = handleOf(game);
  const { glue, inner, unread: earlier } = handle;
  if (!earlier) return glue.events(inner, seat, from);
  if (Number.isSafeInteger(from) && Number(from) >= earlier.length)
    return glue.events(inner, seat, Number(from) - earlier.length);
  glue.recall(inner, earlier);
  handle.unread = undefined;
  return glue.events(inner, seat, from);
}

/**
 * Takes back `count` moves, or one. Playing them again brings the same cards.
 * @param {Game} game
 * @param {number} [count]
 */
export function undo(game, count) {
  const handle = handleOf(game);
  handle.glue.undo(handle.inner, count);
  handle.line = undefined;
}

/**
 * The record, with these tags or else those that the game was loaded with.
 * @param {Game} game
 * @param {Record<string, string>} [tags]
 * @returns {string}
 */
export function save(game, tags) {
  const { glue, inner } = handleOf(game);
  return glue.save(inner, tags);
}

/**
 * The game that a record describes.
 * @param {string} text
 * @returns {Game}
 */
export function load(text) {
  return wrap(glue.load(text));
}

/**
 * The tags that the game was loaded with.
 * @param {Game} game
 * @returns {Record<string, string>}
 */
export function tags(game) {
  const { glue, inner } = handleOf(game);
  return Object.fromEntries(glue.tags(inner));
}

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for every line end.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function decode_text(bytes) {
  return glue.decode_text(bytes);
}

/**
 * That computer player's move for the seat to move. The game is not changed.
 * @template {GameId} Id
 * @param {Game<Id>} game
 * @param {BotName<Id>} bot
 * @param {BotSettings} [settings]
 * @returns {string}
 */
export function bot_move(game, bot, settings) {
  const { glue, inner } = handleOf(game);
  return glue.bot_move(inner, bot, settings);
}

/**
 * Every legal move once, best first, judged by what the seat to move has seen. The game is not
 * changed.
 * @param {Game} game
 * @param {BotSettings} [settings]
 * @returns {RatedMove[]}
 */
export function analyze(game, settings) {
  const { glue, inner } = handleOf(game);
  /** @type {[string, number, number][]} */
  const rated = glue.analyze(inner, settings);
  return rated.map(([move, chance, margin]) => ({ move, chance, margin }));
}

/**
 * Plays whole games between computer players, one name per seat, rotating the seats.
 * @template {GameId} Id
 * @param {Id} id
 * @param {GameOptions<Id>} options
 * @param {readonly BotName<Id>[]} bots
 * @param {SimulationSettings} [settings]
 * @returns {Tally}
 */
export function simulate(id, options, bots, settings) {
  return glue.simulate(id, options, bots, settings);
}

/**
 * A playable game that fits one seat's parsed state and its events, with the unseen cards dealt
 * anew: from `seed`, or else at random. In a game of rounds, those of the latest round are enough.
 * @template {GameId} Id
 * @param {State<Id> & { game: Id }} state
 * @param {readonly GameEvent<NoInfer<Id>>[]} events
 * @param {number} [seed]
 * @returns {Game<Id>}
 */
export function sample(state, events, seed) {
  const [inner, unread] = sampleOfLatestRound(state, events, seed) ?? [];
  return wrap(inner ?? glue.sample(state, events, seed), unread);
}

/** Far more than the longest game has. */
const MOST_EVENTS = 1_000_000;

/**
 * For each game, the type of the event that begins a round.
 * @type {Map<string, string | undefined>}
 */
const roundEvents = new Map();

/**
 * A bot draws many samples from the same events, so what came before a round is copied once.
 * @type {WeakMap<object, unknown[]>}
 */
const earlierThan = new WeakMap();

/**
 * Passes only the latest round to the engine, so that a long match costs no more than a short one.
 * Nothing, if there is no earlier round, or if anything is amiss: the usual way words that best.
 * @param {{ game: string }} state
 * @param {readonly { type: string }[]} events
 * @param {number} [seed]
 * @returns {[sample: Glue.Game, earlier: unknown[]] | undefined}
 */
function sampleOfLatestRound(state, events, seed) {
  try {
    if (!roundEvents.has(state.game)) roundEvents.set(state.game, glue.round_event(state.game));
    const type = roundEvents.get(state.game);
    if (!type || events.length > MOST_EVENTS) return undefined;
    const start = events.findLastIndex((event) => event.type === type);
    const first = events[start];
    if (!first || start === 0) return undefined;
    let earlier = earlierThan.get(first);
    if (earlier?.length !== start || earlier.at(-1) !== events[start - 1]) {
      earlier = events.slice(0, start);
      earlierThan.set(first, earlier);
    }
    return [glue.sample(state, events.slice(start), seed), earlier];
  } catch {
    return undefined;
  }
}
