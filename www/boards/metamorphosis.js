import { button, fill, h } from "../common/dom.js";
import { Grid, gridPicture } from "./grid.js";

const PIECES = { x: "black", o: "white" };

/** @type {import("./index.js").BoardKind<"metamorphosis">} */
export const metamorphosis = {
  example: "c4",
  asks: "size",
  picture: () => gridPicture("edged", ["oxxx", "xoxo", "oxxx", "xoxo"], PIECES),

  moveInWords: (move, { t }) => (move === "swap" ? t("meta.swap") : move),

  describe(event, { about }) {
    if (event.type !== "move") return undefined;
    return about(event.seat, event.move === "swap" ? "meta.swaps" : "meta.flips", event);
  },

  create(host) {
    const { t } = host.voice;
    const grid = new Grid(host, "edged", PIECES);
    const threat = h("p", { class: "warning", "aria-live": "polite" });
    const swap = button(t("meta.swap"), () => host.play("swap"), { "data-move": "swap" });
    return {
      element: grid.element,
      render(frame) {
        const { view, outcome } = frame.state;
        const sides = view.colors.map((color) => ({ piece: color, note: t(`meta.${color}`) }));
        grid.render(frame, { chain: view.chain }, sides);
        grid.grid.classList.toggle("threatened", !outcome);
        fill(threat, !outcome && view.chain.length > 0 && t("meta.threat"));
        if (!threat.isConnected) grid.footer.append(threat);
        if (!frame.legal.includes("swap")) swap.remove();
        else if (!swap.isConnected) grid.footer.append(swap);
        swap.classList.toggle("hinted", frame.hint === "swap");
      },
    };
  },
};
