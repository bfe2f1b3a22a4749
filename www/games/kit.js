// All that a game's folder may import from outside itself. Later releases only add to it.

export { blankCard, cardBack, PAPER, pip, sign } from "../card-table/art.js";
export { cardGame } from "../card-table/kind.js";
export { laidOut, sheet } from "../card-table/sheets.js";
export { partsOf } from "../card-table/spelling.js";
export { TypedWords } from "../card-table/typed.js";
export { befalls, cardInWords } from "../card-table/words.js";
export {
  button,
  dataTable,
  field,
  fill,
  focusedNear,
  h,
  prefersStillness,
  set,
  styled,
  svg,
} from "../common/dom.js";
export { pointsOf } from "../engine/table.js";
export { GRID_STYLES, Grid, gridPicture, playerStrip } from "./grid.js";
