// What a program's last words say about its end.

import { Fault } from "../../www/arena/core/fault.js";
import { arenaProblem } from "../../www/arena/core/texts/index.js";

/** Where Python, Java and Rust say that it happened. Python names the innermost place last. */
const PLACES = [
  /^[\s\S]*^ {2}File "(?![^"]*(?:[/\\]lib[/\\]|<|spieltisch\.py"))[^"]*", line (\d+)/im,
  /^\s+at (?!java\.|jdk\.|sun\.)\S+\(\w+\.java:(\d+)\)/m,
  /panicked at \S+\.rs:(\d+)/,
];

/** The error itself, without the lines of source that some print around it. */
const ERRORS = [
  /^Exception in thread "[^"]*" (.+)/m,
  /panicked at .*\n(.+)/,
  /^ {2}what\(\): +(.+)/m,
  /^[\s\S]*^(?:Sorry: )?([\w.]*(?:Error|Exception)\b.*)/m,
];

/** @type {Record<string, string>} */
const SIGNALS = {
  SIGSEGV: "segmentation fault",
  SIGABRT: "aborted",
  SIGFPE: "division by zero",
  SIGXFSZ: "it wrote too large a file",
  SIGKILL: "killed, perhaps for want of memory",
};

/**
 * @param {number | string | Error} end
 * @param {string} printed The end of its standard error.
 */
export function crashOf(end, printed) {
  const errors = printed.replaceAll("\r", "");
  const first = (/** @type {RegExp[]} */ patterns) =>
    patterns.map((pattern) => pattern.exec(errors)?.[1]).find(Boolean);
  const how = typeof end === "number" ? `exit status ${end}` : (SIGNALS[`${end}`] ?? end);
  const last = errors.trim().split("\n").at(-1);
  return {
    words: first(ERRORS) ?? (last ? `${how}, after “${last}”` : `${how}`),
    line: Number(first(PLACES)),
  };
}

/**
 * The fault of a bot that has ended before its game did. Throws if it was the sandbox that failed.
 * @param {import("./launched.js").Launched} process
 * @param {number | string | Error} end
 */
export function faultOfEnded({ excess, errors, hasStarted }, end) {
  if (!hasStarted) throw arenaProblem("sandbox_failed", { why: errors.trim() || `${end}` });
  if (end instanceof Error) return Fault.diagnosed("load", "no_start", `${end}`);
  if (excess) return Fault.diagnosed("exception", excess);
  // The Python module says this as it ends.
  if (end === 0 && errors.includes("without calling spieltisch.play"))
    return Fault.diagnosed("no_function", "no_play");
  if (end === 0) return Fault.diagnosed("exception", "early_exit");
  const { words, line } = crashOf(end, errors);
  return Fault.diagnosed("exception", "crash", words, line);
}
