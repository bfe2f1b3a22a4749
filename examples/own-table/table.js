// An Uno table on the engine alone: you against the expert. It never looks inside a move's text.

import init, { move_details, new_game, play, state } from "spieltisch";
import { cardElement } from "spieltisch/cards";
import { think } from "spieltisch/think";

/** @import { CardMove } from "../../www/engine/api-types.js" */

const YOU = 0;

await init();
const game = new_game("uno", { rules: "official", players: 2, target_score: 0 });
show();

/**
 * @param {string} selector
 * @param {(Node | string)[]} children
 */
function put(selector, ...children) {
  document.querySelector(selector)?.replaceChildren(...children);
}

/**
 * @param {Node | string} content
 * @param {() => void} onclick
 */
function button(content, onclick, disabled = false) {
  const element = Object.assign(document.createElement("button"), { onclick, disabled });
  element.append(content);
  return element;
}

/** @param {string} move */
function make(move) {
  play(game, move);
  show();
}

/** @param {CardMove[]} moves Each gets a button: a colour, or `draw` and its like. */
function offer(moves) {
  put("#choices", ...moves.map(({ move, color }) => button(color ?? move, () => make(move))));
}

async function show() {
  const { view, to_move, outcome } = state(game, YOU);
  const all = to_move === YOU ? move_details(game) : [];
  // This table calls "Uno" for you.
  const moves = all.filter(
    (one) => one.call || !all.some((other) => other.call && other.card === one.card),
  );
  const withoutCard = moves.filter(({ card }) => card === null);

  const cards = (view.hand ?? []).map((card) => {
    const ways = moves.filter((each) => each.card === card);
    const [only, another] = ways;
    const choose = () => (only && !another ? make(only.move) : offer([...ways, ...withoutCard]));
    return button(cardElement(card), choose, !only);
  });
  const result = outcome && (outcome.winner === YOU ? "You win." : "You do not win.");
  put(
    "[role=status]",
    result ?? `The colour is ${view.color ?? "open"}. The expert holds ${view.hand_sizes[1]}.`,
  );
  put("#top", cardElement(view.top));
  put("#hand", ...cards);
  offer(withoutCard);
  if (!outcome && to_move !== YOU) make(await think(game, "expert", { millis: 600 }));
}
