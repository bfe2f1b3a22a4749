// The words for playing on several devices.

import { problem } from "../../texts/problem.js";
import { de } from "./texts-de.js";
import { en } from "./texts-en.js";

export const TOGETHER_TEXTS = { en, de };

/** @param {string} reason */
export const pairingProblem = (reason) => problem(reason, {}, en);
