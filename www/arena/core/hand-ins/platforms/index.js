// The learning platforms whose exports can be read.

import { blackboard } from "./blackboard.js";
import { brightspace } from "./brightspace.js";
import { canvas } from "./canvas.js";
import { classroom } from "./classroom.js";
import { gradescope } from "./gradescope.js";
import { ilias } from "./ilias.js";
import { moodle } from "./moodle.js";
import { studip } from "./studip.js";
import { teams } from "./teams.js";

/** In the order in which they are tried. */
export const PLATFORMS = {
  moodle,
  gradescope,
  studip,
  brightspace,
  blackboard,
  canvas,
  ilias,
  teams,
  classroom,
};
