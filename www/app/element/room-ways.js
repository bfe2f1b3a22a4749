// Which room <spieltisch-room> goes into: the one that the address names, or else one of its own.

import { optionsError } from "../../engine/games.js";
import { games } from "../../engine.js";
import { checkedTurnSeconds } from "../../match/turn-clock.js";
import { prepareRoom } from "../../rooms/page/opening.js";
import { optionsFor, tableFor } from "../../rooms/room/choice.js";
import { moveTo } from "../../rooms/room/link.js";
import { ownStay, seenOf } from "../../rooms/room/stays.js";
import { roomProblem } from "../../rooms/texts/index.js";
import { jsonIn, oneOf } from "./attributes.js";

/** @import { Joining } from "../../rooms/page/joining.js" */

/**
 * For an element on our own page: that page, and the steps that it can ask to redraw or to leave.
 * @type {WeakMap<Element, { app: import("../../shell/types.js").App, joining?: Joining }>}
 */
export const sites = new WeakMap();

/** @param {Element} element Throws if its `game` and `options` fit no table. */
export function choiceOf(element) {
  const ids = games().map(({ id }) => id);
  const choice = { game: oneOf(element, "game", ids), options: jsonIn(element, "options") ?? {} };
  const isObject = choice.options?.constructor === Object;
  const options = isObject ? optionsFor(choice, tableFor(choice, 0)) : choice.options;
  const error = optionsError(choice.game, options);
  if (error) throw error;
  return choice;
}

/**
 * On somebody else's page, the attributes say what is played.
 * @param {Joining} joining
 * @param {Element} element
 */
export function openRoom(joining, element) {
  const { game, options } = choiceOf(element);
  const given = element.getAttribute("turn-seconds");
  const turnSeconds = checkedTurnSeconds(Number(given));
  function open() {
    const stay = prepareRoom(game, options, joining.entered.name);
    if (given !== null) stay.hosted.timing.turnSeconds = turnSeconds;
    host(joining, stay);
  }
  return joining.askForName(() => ({ label: joining.texts.get("together.next") }), open);
}

/** @param {Joining} joining On our own page, a form has stored the room already. */
export function openStoredRoom(joining) {
  const stay = ownStay();
  if (new URLSearchParams(location.search).has("join")) joining.askForInvitation();
  else if (stay) host(joining, stay);
  else joining.askForInvitation(joining.texts.error(roomProblem("no_room")));
}

/** @type {(joining: Joining, stay: import("../../rooms/room/stays.js").Stay) => void} */
function host(joining, stay) {
  const { relays } = joining.stage;
  const { hosted } = stay;
  if (hosted && relays.length > 0 && !hosted.relays.some((relay) => relays.includes(relay)))
    moveTo(hosted, relays);
  const seen = seenOf(stay.id);
  joining.enter(stay, seen?.view.match === hosted?.match?.name ? seen : undefined);
}
