// The words for playing on several devices.

import { problem } from "./problem.js";
import { de } from "./together-de.js";
import { en } from "./together-en.js";

export const TOGETHER_TEXTS = { en, de };

/** @param {string} reason */
export const pairingProblem = (reason) => problem(reason, {}, en);
