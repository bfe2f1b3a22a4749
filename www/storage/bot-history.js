// The earlier versions of a bot. Each has its own code, and a number that it keeps.

/**
 * @typedef {object} Version
 * @property {number} number
 * @property {string} source
 * @property {"Python"} [language]
 * @property {number} [time]
 * @property {boolean} [isKept] It was replaced whole or played in a series, and so never goes.
 */

/** Of the versions that only single games have left, so many stay. */
const MOST_TRIED = 30;

/**
 * @param {Version[]} history
 * @param {Omit<Version, "number">} version
 * @returns {Version[]}
 */
function added(history, version) {
  const known = history.find(({ source }) => source === version.source);
  if (!known) return [...history, { ...version, number: (history.at(-1)?.number ?? 0) + 1 }];
  return history.map((each) =>
    each === known && version.isKept && !each.isKept ? { ...each, isKept: true } : each,
  );
}

/**
 * The bot's history, with its present code in it.
 * @param {{ source: string, language?: "Python", history?: Version[] }} bot
 * @param {boolean} isKept
 */
export function withPresent({ source, language, history = [] }, isKept) {
  const all = added(history, { source, language, time: Date.now(), isKept });
  const others = all.filter((each) => !each.isKept && each.source !== source);
  // A backup may have added old ones at the end.
  const dropped = others.sort((a, b) => (a.time ?? 0) - (b.time ?? 0)).slice(0, -MOST_TRIED);
  return all.filter((each) => !dropped.includes(each));
}

/**
 * One history with the versions of another tab or a backup.
 * @param {Version[] | undefined} own
 * @param {Version[] | undefined} others
 */
export const joined = (own = [], others = []) => others.reduce(added, own);
