// The board. It is handed a state and the legal moves, hands back a move, and knows no rule.

import { fill, GRID_STYLES, h, playerStrip, set } from "../kit.js";
import { texts } from "./texts.js";

const COLUMNS = [..."abcdefg"];
/** @type {Record<string, string>} */
const PIECES = { ".": "empty", x: "red", o: "yellow" };

/** @type {import("../types.js").OwnKind<{ board: string[], line: string[] }>} */
export default {
  texts,
  styles: [GRID_STYLES, new URL("./board.css", import.meta.url)],
  example: "d",
  opponent: "medium",
  picture: () => h("div", { class: "emblem" }, ...[..."..x.xoxoo"].map((each) => disc(each))),

  create(host) {
    const { t } = host.voice;
    const players = h("div");
    const buttons = COLUMNS.map((move) =>
      h("button", { type: "button", "data-move": move, onclick: () => host.play(move) }),
    );
    return {
      element: h("div", { class: "grid-game" }, players, h("div", { class: "rack" }, ...buttons)),
      render({ state, legal, lastMove, hint }) {
        fill(players, playerStrip(host, state, [{ piece: "red" }, { piece: "yellow" }]));
        for (const [index, button] of buttons.entries()) {
          const column = COLUMNS[index] ?? "";
          const letters = state.view.board.map((row) => row.charAt(index)).reverse();
          const top = column === lastMove ? letters.findLastIndex((each) => each !== ".") : -1;
          const discs = letters.map((letter, row) =>
            disc(
              letter,
              state.view.line.includes(column + (row + 1)) ? "won" : row === top && "last",
            ),
          );
          const pieces = letters.map((letter) => t(`piece.${PIECES[letter]}`));
          set(fill(button, h("span", {}, column), ...discs), {
            class: column === hint && "hinted",
            "aria-disabled": !legal.includes(column),
            "aria-label": t("column", { column, pieces }),
          });
        }
      },
    };
  },
};

/** @type {(letter: string, mark?: string | false) => HTMLElement} */
const disc = (letter, mark) =>
  h(
    "span",
    { class: "cell", "data-piece": PIECES[letter], "data-mark": mark },
    h("i", { class: "piece" }),
  );
