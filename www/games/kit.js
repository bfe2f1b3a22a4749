// All that a game's folder may import from outside itself. Later releases only add to it.

export { counter } from "../common/counter.js";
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
export { lacksIn, partnerOf, partsOf, pointsOf, teamOf } from "../engine/table.js";
export { blankCard, cardBack, PAPER, pip, sign } from "../table/cards/art.js";
export { cardGame } from "../table/cards/kind.js";
export { cardReasons } from "../table/cards/reasons.js";
export { cardFan, laidOut, sheet } from "../table/cards/sheets.js";
export { TypedWords } from "../table/cards/typed.js";
export { befalls, cardInWords, SHORT_HAND } from "../table/cards/words.js";
export { GRID_STYLES, Grid, gridPicture, playerStrip, tiled } from "./grid.js";
