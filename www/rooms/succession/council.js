// Who must agree. The voters decide which moves count and who is the host. The keepers hold the
// shares of the key to the cards.

import { hasKey } from "../relay/seals.js";

/**
 * @typedef {object} Council
 * @property {string[]} voters An odd number, so that any two majorities have a voter in common.
 * @property {string[]} keepers
 * @property {number} threshold So many shares give the key.
 */

/**
 * @param {string} host
 * @param {string[]} players The people at the table. Spectators are not among them.
 * @param {string[]} gone Those who have left, and are not waited for.
 * @param {(id: string) => boolean} isHere
 * @returns {Council}
 */
export function councilFor(host, players, gone, isHere) {
  const guests = players.filter((id) => id !== host).toSorted();
  const threshold = Math.max(2, Math.floor(guests.length / 2) + 1);
  const keepers = guests.filter((id) => hasKey(id) && !gone.includes(id));
  // Nobody could take over, so the host need not wait for anybody.
  if (keepers.length < threshold) return { voters: [host], keepers: [], threshold };
  const all = [host, ...keepers];
  const spare = all.length % 2 === 0 && (keepers.find((id) => !isHere(id)) ?? host);
  return { voters: all.filter((id) => id !== spare).toSorted(), keepers, threshold };
}

/** @type {(voters: string[], agrees: (id: string) => boolean) => boolean} */
export const hasMajority = (voters, agrees) => 2 * voters.filter(agrees).length > voters.length;
