// On Windows and on a Mac, letter case does not matter in a file's name, and on Windows a backslash
// parts folders. A bot that was written there must find its data here too.

/** In any of our languages, and short enough to be a path. */
const LITERAL = /"(?:\\.|[^"\\\n]){0,260}"|'(?:\\.|[^'\\\n]){0,260}'/g;
/** What a program may fill in, as in `book3`, `book{level}` and `book%d`. */
const VARIABLE = /(\d+|\{[^{}]*\}|%\d*[a-z]|\*)/;
const MOST_SPELLINGS = 4;

/**
 * A program may join a path from several literals, so names are compared in pieces.
 * @param {string} path
 */
function piecesOf(path) {
  return path.split(/([/\\]|\.\w+$)/).flatMap((part) => part.split(VARIABLE));
}

/**
 * @param {string[]} data The paths of a hand-in's data.
 * @returns {(code: string) => string} Gives the code with slashes for the backslashes in those paths.
 */
export function slashesFor(data) {
  const startOf = (/** @type {string} */ name) => piecesOf(name.toLowerCase())[0] ?? "";
  const names = new Set(data.flatMap((path) => path.split("/").map(startOf)));
  // A single letter could be that of an escape, such as `\n`.
  const isKnown = (name = "") => startOf(name).length > 1 && names.has(startOf(name));
  /** @param {string} literal */
  const mended = (literal) => {
    const parts = literal.split(/(\\\\?|[/"'])/);
    const isSeparator = (/** @type {string} */ part, /** @type {number} */ index) => {
      if (!part.startsWith("\\")) return false;
      const next = parts[index + 1] ?? "";
      const mayBeName = part.length === 2 ? !next.startsWith(".") : /^[{*%]/.test(next);
      return isKnown(next) || (isKnown(parts[index - 1]) && mayBeName);
    };
    return parts.map((part, index) => (isSeparator(part, index) ? "/" : part)).join("");
  };
  return (code) => code.replace(LITERAL, mended);
}

/**
 * @param {string[]} codes
 * @returns {(path: string) => string[]} Gives a path in the letter cases that the code uses.
 */
export function spellingsIn(codes) {
  /** @type {Map<string, Set<string>>} */
  const written = new Map();
  for (const literal of codes.flatMap((code) => code.match(LITERAL) ?? [])) {
    for (const piece of piecesOf(literal.slice(1, -1))) {
      const key = piece.toLowerCase();
      written.set(key, (written.get(key) ?? new Set()).add(piece));
    }
  }
  return (path) => {
    let spellings = [""];
    for (const piece of piecesOf(path)) {
      const ways = [...(written.get(piece.toLowerCase()) ?? [piece])];
      spellings = spellings.flatMap((start) => ways.map((way) => start + way));
      spellings = spellings.slice(0, MOST_SPELLINGS);
    }
    return spellings;
  };
}
