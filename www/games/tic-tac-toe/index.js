import { GRID_STYLES, Grid, gridPicture } from "../kit.js";
import { en } from "./en.js";

const PIECES = { ".": "empty", x: "x", o: "o" };

/** @type {import("../types.js").BuiltInKind<"tic-tac-toe">} */
export default {
  texts: { en },
  styles: [GRID_STYLES, new URL("./board.css", import.meta.url)],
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
