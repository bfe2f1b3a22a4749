import { field, fill, h, styled } from "../common/dom.js";
import { Grid, gridPicture } from "./grid.js";

/** @import { BoardKind, Frame } from "./index.js" */

const PIECES = { ".": "empty", x: "stone" };
const SIDES = [{ piece: "stone" }, { piece: "stone" }];

/** @type {BoardKind<"puan-puan">} */
export const puanPuan = {
  example: "b2",
  asks: "size",
  picture: () => gridPicture("wood", ["x..", ".xx", "x.."], PIECES),

  create(host) {
    const { t } = host.voice;
    const grid = new Grid(host, "wood", PIECES);
    const aid = h("input", { type: "checkbox", onchange: () => shown && render(shown) });
    const [ghost, note] = [h("div", { class: "ghost" }), h("div", { class: "note" })];
    grid.grid.append(ghost);
    fill(grid.footer, note, field(t("puan.aid"), aid));
    /** @type {Frame<"puan-puan"> | undefined} */
    let shown;

    /** @param {Frame<"puan-puan">} frame */
    function render(frame) {
      shown = frame;
      const losing = aid.checked && frame.legal.length > 0 ? host.losingMoves() : [];
      grid.render(frame, { losing }, SIDES);

      const { view, moves, options } = frame.state;
      if (!view.repeated || !view.earlier_board) {
        fill(ghost);
        fill(note, t("puan.moves", { number: moves, limit: options.move_limit }));
        return;
      }
      const { move, rotation } = view.repeated;
      const key = move === 0 ? "puan.empty" : rotation === 0 ? "puan.same" : "puan.turned";
      // Once over the board, where it turns onto the stones, and once beside the words, standing still.
      fill(ghost, styled(gridPicture("", view.earlier_board, PIECES), { turn: `${rotation}deg` }));
      fill(note, gridPicture("wood", view.earlier_board, PIECES), t(key, { move, rotation }));
    }

    return { element: grid.element, render };
  },
};
