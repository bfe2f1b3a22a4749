// The words for playing on several devices.

import { problem } from "../../texts/problem.js";
import { en } from "./en.js";

export const TOGETHER_TEXTS = { en };

/** @type {(reason: string, facts?: import("../../texts/wording.js").Facts) => Error} */
export const roomProblem = (reason, facts = {}) => problem(reason, facts, en);
