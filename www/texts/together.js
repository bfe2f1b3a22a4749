// The words for playing on several devices.

import { problem } from "./problem.js";
import { de } from "./together-de.js";
import { en } from "./together-en.js";

export const TOGETHER_TEXTS = { en, de };

/** @type {(reason: string, facts?: import("./wording.js").Facts) => Error} */
export const roomProblem = (reason, facts = {}) => problem(reason, facts, en);
