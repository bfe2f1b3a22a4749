// The table's stylesheets, in a shadow root.

import { styleLinks } from "../../common/dom.js";
import { gameStyles } from "../../table/kinds.js";
import { tableStyles } from "../../table/styles.js";
import { problem } from "../../texts/problem.js";

const addresses = () => [
  ...tableStyles(),
  ...gameStyles(),
  new URL("./element.css", import.meta.url).href,
];

/** How the build for bundlers has put a file into its address. */
const INSIDE = "data:text/css,";

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @param {string} address */
function sheetOf(address) {
  const known = sheets.get(address);
  if (known) return known;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(decodeURIComponent(address.slice(INSIDE.length)));
  sheets.set(address, sheet);
  return sheet;
}

/**
 * Resolves once they apply. A linked one is fetched again whenever it enters the page.
 * @param {ShadowRoot} root
 * @param {string[]} [more] The addresses of further sheets.
 */
export async function addStyles(root, more = []) {
  const all = [...addresses(), ...more];
  // As links, those would need `data:` in the host's Content-Security-Policy.
  root.adoptedStyleSheets = all.filter((address) => address.startsWith(INSIDE)).map(sheetOf);
  const { links, loaded } = styleLinks(all.filter((address) => !address.startsWith(INSIDE)));
  root.prepend(...links);
  const [file] = await loaded;
  if (file) throw problem("no_styles", { file });
}
