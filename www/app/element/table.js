// The table inside <spieltisch-game>: its game and seats from the attributes, and its events.

import { fill } from "../../common/dom.js";
import { load, new_game, save, useEngine } from "../../engine/api.js";
import { withGame } from "../../engine/games.js";
import "../../games/kinds.js";
import { PACES } from "../../match/clock.js";
import { openMatch } from "../../match/local.js";
import { withoutProgram, withPrograms } from "../../match/programs.js";
import { readSeats, withSeatTags } from "../../match/seats.js";
import { detailOf, onUpdate, sightOf } from "../../match/updates.js";
import { seatsFromTags } from "../../table/seating.js";
import { Table } from "../../table/table.js";
import { problemIn } from "../../texts/problem.js";
import { jsonIn, oneOf } from "./attributes.js";
import { textsFor } from "./wording.js";

export { addStyles } from "./styles.js";

/** @import { State } from "../../engine/api-types.js" */
/** @import { GameId } from "../../engine/types.js" */
/** @import { Source } from "../../match/types.js" */
/** @import { Texts } from "../../texts/index.js" */
/** @import { SpieltischGame } from "./game.js" */

const NO_SCRIPT =
  "Spieltisch: no script on this page has that game. Each game has a file or an import of its own.";

/**
 * What the element keeps from one table to the next.
 * @typedef {object} Setup
 * @property {HTMLElement} frame
 * @property {typeof import("../../engine.js")} engine For the seats that have a function.
 * @property {string | null} record
 * @property {State} [last] The last game shown, for a new one where only a record has named it.
 * @property {{ isMuted: boolean }} sound
 * @property {(record: string) => void} onplayon
 * @property {AbortSignal} signal Closes the table.
 */

/** @typedef {ReturnType<typeof openTable>} Shown */

/**
 * Waits for all that a table needs. What has failed is thrown by `open`, so that it can be worded.
 * @param {SpieltischGame} element
 * @param {Promise<import("../../engine/handles.js").Engine>} starting
 * @param {Promise<unknown>} styling
 * @param {string[]} games All that the page has.
 */
export async function prepare(element, starting, styling, games) {
  const loading = Promise.allSettled([starting, styling]);
  const texts = await textsFor(element, games);
  const [engine, styles] = await loading;
  return {
    /** @param {Setup} setup */
    open(setup) {
      if (engine.status === "rejected") throw engine.reason;
      if (styles.status === "rejected") throw styles.reason;
      useEngine(engine.value);
      return openTable(element, texts, setup);
    },
    /** @param {unknown} error */
    inWords(error) {
      if (problemIn(error).reason === "unknown_game") console.warn(NO_SCRIPT);
      const why = texts.error(error);
      return engine.status === "rejected" ? texts.get("notice.no_engine", { why }) : why;
    },
  };
}

/**
 * @param {SpieltischGame} element
 * @param {Texts} texts
 * @param {Setup} setup
 */
function openTable(element, texts, setup) {
  const { frame, sound, signal } = setup;
  Object.assign(frame.dataset, {
    theme: oneOf(element, "theme", ["auto", "light", "dark"]),
    hand: oneOf(element, "hand", ["unsorted", "sorted"]),
    layout: oneOf(element, "layout", ["full", "board"]),
  });
  const speed = oneOf(element, "speed", ["normal", "slow", "fast", "instant"]);
  const isRelaxed = oneOf(element, "calls", ["timed", "relaxed"]) === "relaxed";
  const timing = { pace: PACES[speed], isRelaxed };
  const isOwn = !element.source;
  const source = element.source ?? createSource(element, setup, timing);
  if (isOwn) signal.addEventListener("abort", () => source.close());
  const soundSwitch = {
    isOn: () => !sound.isMuted,
    set(/** @type {boolean} */ isOn) {
      sound.isMuted = !isOn;
    },
  };
  const table = new Table({
    source,
    texts,
    ...timing,
    sound: element.sound ? soundSwitch : undefined,
    onrematch: isOwn || "rematch" in source ? () => element.newGame() : undefined,
    onplayon: isOwn ? setup.onplayon : undefined,
  });
  signal.addEventListener("abort", () => table.close());
  return {
    /** A seat's function may be asked at once, so the element must know this game by then. */
    open() {
      fill(frame, table.element);
      table.open();
      announce(element, source, signal);
    },
    table,
    source,
    isOwn,
    sight: () => ({ state: sightOf(source).state, legal: source.legal_moves }),
    recordOfRematch: () =>
      withGame(new_game(source.state.game, source.state.options), (game) =>
        save(game, withSeatTags({}, source.seats)),
      ),
  };
}

/**
 * @param {SpieltischGame} element
 * @param {Setup} setup
 * @param {Partial<import("../../match/types.js").MatchSettings>} settings
 * @returns {Source}
 */
function createSource(element, setup, settings) {
  const entries = element.seats;
  const given = Array.isArray(entries) ? entries.map(withoutProgram) : jsonIn(element, "seats");
  const game = createGame(element, setup);
  try {
    const seats = given === undefined ? seatsFromTags(game) : readSeats(game, given);
    return openMatch(
      game,
      withPrograms(seats, () => element.seats, setup.engine),
      settings,
    );
  } catch (error) {
    game.free();
    throw error;
  }
}

/**
 * @param {SpieltischGame} element
 * @param {Setup} setup
 */
function createGame(element, { record, last }) {
  const options = jsonIn(element, "options");
  if (record) return load(record);
  if (last && !element.game) return new_game(last.game, options ?? last.options);
  return new_game(/** @type {GameId} */ (element.game), options);
}

/**
 * Sends the element's events.
 * @param {SpieltischGame} element
 * @param {Source} source
 * @param {AbortSignal} signal
 */
function announce(element, source, signal) {
  /** @type {(type: string, detail: object) => void} */
  const send = (type, detail) =>
    void element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  let told = source.state.moves;

  /** @param {import("../../match/types.js").Update} update */
  function tell({ type: kind, events }) {
    const { moves } = source.state;
    // A laid move is told once it is settled, and so not if it is taken back.
    const news = kind === "lay" ? [] : events;
    const isUndone = kind === "undo" && moves < told;
    told = moves;
    if (isUndone) send("undo", { moves });
    // Read now: a listener to `move` may well start the next game.
    const record = news.at(-1)?.type === "end" && element.record;
    for (const { type, ...facts } of news) {
      if (type === "move") send(type, facts);
      if (type === "end") send(type, { ...facts, record });
    }
    // It does not bubble, since a form around the element would take it for one of its fields.
    element.dispatchEvent(new Event("change"));
  }

  onUpdate(source, tell, signal);
  const fail = (/** @type {Event} */ event) => send("failure", { error: detailOf(event) });
  source.addEventListener("failure", fail, { signal });
}
