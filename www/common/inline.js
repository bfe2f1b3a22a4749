// Puts the files that a script refers to into the script. The build does this for bundlers and for
// the single file, and the page and the program do it for a tournament's report.

import { base64Of } from "./base64.js";

const REFERENCE = /new URL\(\s*["'](\.[^"']+\.(\w+))["'],\s*import\.meta\.url,?\s*\)/g;

/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

/**
 * @param {string} ending That of the file's name.
 * @param {Uint8Array} bytes
 */
export const dataUrl = (ending, bytes) => `data:${TYPES[ending]};base64,${base64Of(bytes)}`;

/**
 * @param {string} code
 * @param {URL} address The script's.
 * @param {(file: URL, ending: string) => Promise<string | undefined>} expressionFor The code that
 *   takes the place of `new URL(…)`. Without it, that reference stays.
 */
export async function inlineFiles(code, address, expressionFor) {
  let inlined = code;
  for (const [reference, path = "", ending = ""] of code.matchAll(REFERENCE)) {
    const expression = await expressionFor(new URL(path, address), ending);
    if (expression) inlined = inlined.replace(reference, () => expression);
  }
  return inlined;
}
