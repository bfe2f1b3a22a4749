// Our own Python, as text. A host may refuse to serve a file that ends in .py, or try to run it.

// @ts-expect-error The build reads it as text.
import module from "../../cli/python/spieltisch.py";
// @ts-expect-error The build reads it as text.
import page from "./python/page.py";

/** @type {Record<string, string>} */
export const MODULES = { spieltisch: module, _page: page };
