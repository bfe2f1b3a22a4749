// What one bot or compiler may take in the system's sandbox, with all that it starts.

/** Bytes, and for processes their threads too. */
export const MOST = { memory: 2 * 2 ** 30, disk: 512 * 2 ** 20, processes: 256 };

/** @typedef {Record<keyof typeof MOST, number>} Usage */

/** Shell commands for the limits that the kernel keeps for each process, in its own units. */
export const ULIMITS = `ulimit -c 0; ulimit -d ${MOST.memory / 1024}; ulimit -f ${MOST.disk / 512}`;

/**
 * The limit that has been passed, if any.
 * @param {Usage} usage
 */
export function excessIn({ memory, disk, processes }) {
  if (memory > MOST.memory) return "memory";
  if (disk > MOST.disk) return "disk";
  return processes > MOST.processes ? "processes" : undefined;
}
