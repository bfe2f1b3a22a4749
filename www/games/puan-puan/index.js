import { field, fill, GRID_STYLES, Grid, gridPicture, h, styled, tiled } from "../kit.js";
import { en } from "./en.js";

/** @import { BuiltInFrame, BuiltInKind } from "../types.js" */

const PIECES = { ".": "empty", x: "stone" };
const SIDES = [{ piece: "stone" }, { piece: "stone" }];

/** @param {import("../../engine/types.js").Repetition} repeated */
function wordFor({ move, rotation }) {
  if (move === 0) return "empty";
  return rotation === 0 ? "same" : "turned";
}

/** @type {BuiltInKind<"puan-puan">} */
export default {
  texts: { en },
  styles: [GRID_STYLES, new URL("./board.css", import.meta.url)],
  example: "b2",
  asks: "size",
  lesson: {
    options: { size: 3 },
    steps: [
      { after: [], move: "a1", reply: "b2" },
      { after: ["a1", "b2"], move: "a1" },
      { after: ["a1", "b2"], move: "b2" },
      { after: ["a1", "a3"], move: "a1" },
    ],
  },
  picture: (options) => gridPicture("wood", tiled(["x..", ".xx", "x.."], options?.size), PIECES),

  reasonFor({ after: { view }, better, rival }) {
    if (!view.repeated)
      return !better && rival?.after.view.repeated ? { key: "why.new" } : undefined;
    if (!better) return undefined;
    const { move: number, rotation } = view.repeated;
    return { key: `why.${wordFor(view.repeated)}`, facts: { number, rotation } };
  },

  create(host) {
    const { t } = host.voice;
    const grid = new Grid(host, "wood", PIECES);
    const aid = h("input", { type: "checkbox", onchange: () => shown && render(shown) });
    const ghost = h("div", { class: "ghost" });
    const note = h("div", { class: "note" });
    grid.grid.append(ghost);
    const aidField = field(t("aid"), aid);
    fill(grid.footer, note, host.allowsHints && aidField);
    /** @type {BuiltInFrame<"puan-puan"> | undefined} */
    let shown;

    /** @param {BuiltInFrame<"puan-puan">} frame */
    function render(frame) {
      shown = frame;
      const losing = aid.checked && frame.legal.length > 0 ? host.losingMoves() : [];
      grid.render(frame, { losing }, SIDES);

      const { view, moves, options } = frame.state;
      aidField.hidden = frame.state.outcome !== null;
      if (!view.repeated || !view.earlier_board) {
        fill(ghost);
        fill(note, t("count", { number: moves, limit: options.move_limit }));
        return;
      }
      const { move, rotation } = view.repeated;
      // Once over the board, where it turns onto the stones, and once beside the words, standing still.
      fill(ghost, styled(gridPicture("", view.earlier_board, PIECES), { turn: `${rotation}deg` }));
      fill(
        note,
        gridPicture("wood", view.earlier_board, PIECES),
        h("span", {}, t(wordFor(view.repeated), { move, rotation })),
      );
    }

    return { element: grid.element, render };
  },
};
