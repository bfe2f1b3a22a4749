// report.html and the feedback pages: results in one file, with the engine and the table to replay them.
//
// Such a page is put together from the site's own modules, and not by the build, so that it can be made
// after a bare `wasm-pack build` and has the games of whatever site it comes from.

import { dataUrl, inlineFiles } from "../../common/inline.js";
import { engineFolder } from "../../engine/choice.js";
import { engineBytes } from "../../engine/compile.js";
import { standings } from "../standings.js";
import { fileOf } from "./file.js";
import { published } from "./privacy.js";
import { standingsText } from "./words.js";

/** @import { Texts } from "../../texts/index.js" */
/** @import { Results } from "./file.js" */

const START = "app/arena/results/report-page.js";
const STYLES = [
  "table/theme.css",
  "table/table.css",
  "table/layers.css",
  "table/coach/review.css",
  "app/app.css",
  "app/arena/arena.css",
];
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; style-src data:; img-src data:; connect-src data:";

/** At the start of a line, or in a minified script after another statement. */
const IMPORT = /(?<=^|[;}])((?:import|export)(?:[^"';()]*?from)?\s*)["'](\.[^"']+)["']/gm;

/** The site whose engine is in use. */
const site = () => (engineFolder ? new URL("..", engineFolder) : new URL("../..", import.meta.url));

/** @param {URL} address */
const bytesAt = async (address) =>
  new Uint8Array(/** @type {ArrayBuffer} */ (await engineBytes(address)));

/**
 * Scripts that are named as files are workers and libraries, of which a replay needs none.
 * @type {Parameters<typeof inlineFiles>[2]}
 */
const asDataUrl = async (file, ending) =>
  ending === "js" ? undefined : `new URL("${dataUrl(ending, await bytesAt(file))}")`;

/**
 * Adds a module and all that it imports to an import map, each under its path in the site.
 * @param {URL} address
 * @param {Record<string, string>} imports
 */
async function link(address, imports) {
  const nameOf = (/** @type {URL} */ url) => url.href.slice(site().href.length);
  if (nameOf(address) in imports) return;
  imports[nameOf(address)] = "";
  let code = await inlineFiles(
    new TextDecoder().decode(await bytesAt(address)),
    address,
    asDataUrl,
  );
  const needed = [...code.matchAll(IMPORT)].map(([, , path = ""]) => new URL(path, address));
  code = code.replace(IMPORT, (_, start, path) => `${start}"${nameOf(new URL(path, address))}"`);
  imports[nameOf(address)] = dataUrl("js", new TextEncoder().encode(code));
  await Promise.all(needed.map((url) => link(url, imports)));
}

/** @param {string} text */
export const asText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The scripts and styles that every such page holds. */
export async function pageParts() {
  const imports = /** @type {Record<string, string>} */ ({});
  await link(new URL(START, site()), imports);
  const sheets = await Promise.all(
    STYLES.map(async (path) => dataUrl("css", await bytesAt(new URL(path, site())))),
  );
  return { map: JSON.stringify({ imports }), sheets };
}

/**
 * It holds nobody's source, and not the seed.
 * @param {Results} results
 * @param {Texts} texts
 */
export async function reportOf(results, texts) {
  const shown = published(results, () => Boolean(results.plan.pseudonyms));
  const title = texts.get("report.title", { game: texts.of(shown.plan.game).get("name") });
  const body = `<pre id="plain">${asText(standingsText(standings(shown.plan, shown.games), texts))}</pre>`;
  return pageOf(await pageParts(), asText(title), body, shown, texts);
}

/**
 * @param {Awaited<ReturnType<typeof pageParts>>} parts
 * @param {string} title As HTML.
 * @param {string} body As HTML. The script replaces its element `plain`, or else adds the games.
 * @param {Results} results
 * @param {Texts} texts
 */
export function pageOf({ map, sheets }, title, body, results, texts) {
  return `<!doctype html>
<html lang="${texts.language}" class="spieltisch">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
${sheets.map((sheet) => `<link rel="stylesheet" href="${sheet}">`).join("\n")}
<main><h1>${title}</h1>${body}</main>
<script type="application/json" id="results">${JSON.stringify(JSON.parse(fileOf(results))).replaceAll("<", "\\u003c")}</script>
<script type="importmap">${map}</script>
<script type="module">import "${START}";</script>
</html>
`;
}
