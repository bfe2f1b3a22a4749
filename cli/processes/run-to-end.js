// Runs a program that is asked nothing, such as a compiler.

const MOST_LINES = 200;
const LONGEST_LINE = 500;

/**
 * @param {import("./launcher.js").Launcher} launcher
 * @param {string[]} command
 * @param {object} how
 * @param {string} how.cwd
 * @param {"compile" | "play" | "own"} how.step
 * @param {number} how.millis It is killed after so long.
 * @param {AbortSignal} [how.signal]
 * @param {string} [how.input] Then `hasRead` says whether anybody took it.
 */
export async function runToEnd(launcher, command, { cwd, step, millis, signal, input }) {
  signal?.throwIfAborted();
  /** @type {string[]} */
  const lines = [];
  /** @param {string} line */
  const keep = (line) => {
    if (lines.length < MOST_LINES) lines.push(line.slice(0, LONGEST_LINE));
  };
  const how = { cwd, step, watchesInput: Boolean(input), onoutput: keep, onlog: keep };
  const launched = launcher.launch(command, how);
  if (input) launched.write(input);
  else launched.endInput();
  let isLate = false;
  const kill = () => launched.kill();
  const timer = setTimeout(() => {
    isLate = true;
    kill();
  }, millis);
  signal?.addEventListener("abort", kill);
  const end = await launched.ended;
  clearTimeout(timer);
  signal?.removeEventListener("abort", kill);
  signal?.throwIfAborted();
  const { excess, hasStarted } = launched;
  const hasRead = launched.hasReadAll();
  return { end, output: lines.join("\n"), isLate, excess, hasStarted, hasRead };
}
