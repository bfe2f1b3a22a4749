// Where the keyboard's focus goes: to whatever asks for an answer, and back to the board.

import { focusedNear } from "../common/dom.js";

/** The most urgent first. A call has a clock, and a panel covers the board. */
const ASKING = [
  ".call-bar .call",
  ".call-bar .catch",
  ".overlay:not([inert]) :is(.panel, .handover, .finale) > button",
  ".skip-button:not([hidden])",
  ".stage [data-asks]",
];
const ON_BOARD = [
  "button[tabindex='0']:not([aria-disabled])",
  "button[tabindex='0']",
  "button:not([tabindex='-1'])",
];

/** @type {(root: Element | undefined, selectors: string[]) => HTMLElement | undefined} */
function firstIn(root, selectors) {
  const found = selectors.map((selector) => root?.querySelector(selector));
  return found.find((element) => element instanceof HTMLElement);
}

/**
 * Gives a function that draws the table, and then puts the focus where it belongs.
 * @param {HTMLElement} table
 * @param {HTMLElement} status
 * @param {boolean} isWholePage A table in somebody's page takes the focus only if it had it.
 * @returns {(draw: () => void, board: HTMLElement | undefined) => void} With a board if moves can be made.
 */
export function focusKeeper(table, status, isWholePage) {
  /** @type {HTMLElement | undefined} */
  let asking;
  return (draw, board) => {
    const before = focusedNear(table);
    const hadFocus = table.contains(before);
    const asked = asking;
    draw();
    const focused = focusedNear(table);
    asking = firstIn(table, ASKING);
    const isTyping = focused?.matches(".move-field input, .side :is(input, select)");
    const mayTake = hadFocus ? !isTyping : isWholePage && focused?.contains(table);
    if (asking && asking !== asked && mayTake) return asking.focus({ preventScroll: true });
    if (!hadFocus || (table.contains(focused) && !focused?.closest("[hidden], [inert]"))) return;
    // A key that comes too late for the call or the catch must not play a card.
    const onBoard = before?.matches(".call, .catch") ? undefined : firstIn(board, ON_BOARD);
    (asking ?? onBoard ?? status).focus({ preventScroll: true });
  };
}
