// All that a game's folder may import from outside itself. Later releases only add to it.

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
