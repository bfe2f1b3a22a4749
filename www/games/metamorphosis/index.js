import { button, fill, GRID_STYLES, Grid, gridPicture, h, tiled } from "../kit.js";
import { en } from "./en.js";

const PIECES = { x: "black", o: "white" };

/** @type {import("../types.js").BuiltInKind<"metamorphosis">} */
export default {
  texts: { en },
  styles: [GRID_STYLES, new URL("./board.css", import.meta.url)],
  example: "c4",
  asks: "size",
  lesson: {
    options: { size: 4, pie: false },
    steps: [
      { after: [], move: "b3" },
      { after: [], move: "b2" },
      { after: ["a1", "b1", "b2", "c3"], move: "d3" },
      { after: ["a1", "d1"], move: "d3", reply: "b4" },
    ],
  },
  picture: (options) =>
    gridPicture("wood edged", tiled(["oxxx", "xoxo", "oxxx", "xoxo"], options?.size), PIECES),

  moveInWords: (move, { t }) => (move === "swap" ? t("swap") : move),

  describe(event, { about }) {
    if (event.type !== "move") return undefined;
    return about(event.seat, event.move === "swap" ? "swaps" : "flips", event);
  },

  create(host) {
    const { t, about } = host.voice;
    const grid = new Grid(host, "wood edged", PIECES);
    const threat = h("p", { class: "warning", "aria-live": "polite" });
    const swap = button(t("swap"), () => host.play("swap"), { "data-move": "swap" });
    return {
      element: grid.element,
      render(frame) {
        const { view, outcome } = frame.state;
        const sides = view.colors.map((color) => ({ piece: color, note: t(color) }));
        grid.render(frame, { chain: view.chain }, sides);
        grid.grid.classList.toggle("threatened", !outcome);
        fill(
          threat,
          !outcome && view.chain.length > 0 && about(frame.state.to_move ?? 0, "threat"),
        );
        if (!threat.isConnected) grid.footer.append(threat);
        if (!frame.legal.includes("swap")) swap.remove();
        else if (!swap.isConnected) grid.footer.append(swap);
        swap.classList.toggle("hinted", frame.hint === "swap");
      },
    };
  },
};
