// The board to copy for a new game.

import { Grid, gridPicture } from "./grid.js";

const PIECES = { ".": "empty", x: "x", o: "o" };

/** @type {import("./index.js").BoardKind<"tic-tac-toe">} */
export const ticTacToe = {
  example: "b2",
  picture: () => gridPicture("paper", ["o.x", ".xo", "x.."], PIECES),

  create(host) {
    const grid = new Grid(host, "paper", PIECES);
    return {
      element: grid.element,
      render(frame) {
        grid.render(frame, { chain: frame.state.view.line }, [{ piece: "x" }, { piece: "o" }]);
      },
    };
  },
};
