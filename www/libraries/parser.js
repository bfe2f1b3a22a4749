// @ts-expect-error It comes without types.
import findGlobals from "acorn-globals";

export { parse } from "acorn";
export { simple as walk } from "acorn-walk";

/** @type {(tree: import("acorn").Program) => { name: string, nodes: import("acorn").Node[] }[]} */
export const undeclaredIn = findGlobals;
