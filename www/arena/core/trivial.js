/**
 * Bots that do not think, each by the place of its move in the list.
 * @type {{ name: string, source: string }[]}
 */
export const TRIVIAL_BOTS = Object.entries({
  first: "0",
  middle: "all.length >> 1",
  last: "all.length - 1",
}).map(([name, place]) => ({
  name,
  source: `export default ({ legal_moves: all }) => all[${place}]`,
}));

/**
 * Whether only our own code plays for it, which needs no sandbox and remembers nothing.
 * @param {import("./plan.js").Entrant} entrant
 */
export const isOurs = ({ source }) => TRIVIAL_BOTS.some((each) => each.source === source);
