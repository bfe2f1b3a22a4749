// report.html and the feedback pages: results in one file, with the engine and the table to replay them.

import { base64Of } from "../../../common/base64.js";
import { engineFolder } from "../../../engine/choice.js";
import { engineBytes } from "../../../engine/compile.js";
import { headOf } from "./file.js";
import { Published, pseudonymsOf } from "./privacy.js";
import { bytesOf, embedded, fitting } from "./replays.js";
import { replayOrderOf, summaryOf } from "./summary.js";
import { standingsText } from "./words.js";

/** @import { Texts } from "../../../texts/index.js" */
/** @import { Results } from "./file.js" */

/** The build makes it of `arena/page/results/report-page.js`, with the games of its site. */
const SCRIPT = "vendor/report.js";
const LOADER = "arena/page/results/report-loader.js";
/** For a page without that script, which brings its own. */
const STYLES = ["table/theme.css", "shell/app.css", "arena/page/arena.css"];
/** With this, a report can still be sent by mail, and opens on a phone. */
const MOST = { bytes: 20_000_000, count: 30_000, reasons: 3 };
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src data:; img-src data:; connect-src data:; worker-src blob:";

/** @param {string} path In the site whose engine is in use. */
async function fileAt(path) {
  const site = engineFolder ? new URL("..", engineFolder) : new URL("../../..", import.meta.url);
  return new Blob([await engineBytes(new URL(path, site))]);
}

/**
 * @param {string} type
 * @param {Blob | Response} file
 */
async function dataUrl(type, file) {
  return `data:${type};base64,${base64Of(new Uint8Array(await file.arrayBuffer()))}`;
}

/** @param {Blob} file */
function packedUrl(file) {
  const packed = file.stream().pipeThrough(new CompressionStream("gzip"));
  return dataUrl("application/gzip", new Response(packed));
}

/** @param {string} text */
export const asText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The script, the engine and the styles that every such page holds. */
export async function pageParts() {
  const sheets = STYLES.map(async (path) => dataUrl("text/css", await fileAt(path)));
  return {
    script: await packedUrl(await fileAt(SCRIPT)),
    loader: await (await fileAt(LOADER)).text(),
    engine: await packedUrl(new Blob([await engineBytes()])),
    sheets: await Promise.all(sheets),
  };
}

/**
 * It holds nobody's source, and not the seed.
 * @param {Results} results
 * @param {Texts} texts
 */
export async function reportOf(results, texts) {
  const { plan, games, date, unfinished } = results;
  const parts = await pageParts();
  const shown = new Published(plan, plan.pseudonyms ? pseudonymsOf(plan) : []);
  const whole = shown.summary(summaryOf(results));
  const summary = { ...whole, faults: whole.faults.map((own) => own.slice(0, MOST.reasons)) };
  const head = { ...headOf({ plan: shown.plan, date, unfinished }), summary };
  const title = texts.get("report.title", { game: texts.of(plan.game).get("name") });
  const body = `<pre id="plain">${asText(standingsText(summary.rows, texts))}</pre>`;

  const wanted = replayOrderOf(results).ofAll(MOST.count / 2);
  const bytes = MOST.bytes - bytesOf([parts, head, body]);
  const replays = fitting(games, wanted, (game) => shown.game(game), { ...MOST, bytes });
  return pageOf(parts, asText(title), body, { ...head, games: shown.inOrder(replays) }, texts);
}

/**
 * @param {Awaited<ReturnType<typeof pageParts>>} parts
 * @param {string} title As HTML.
 * @param {string} body As HTML. The script replaces its element `plain`, or else adds the games.
 * @param {object | undefined} results What a `tournament.json` holds, and more for the page's script.
 *   A page without them needs no script.
 * @param {Texts} texts
 */
export function pageOf({ script, loader, engine, sheets }, title, body, results, texts) {
  const links = sheets.map((sheet) => `<link rel="stylesheet" href="${sheet}">`).join("\n");
  const scripts =
    results &&
    `<script type="application/json" id="results">${embedded(results)}</script>
<script type="text/plain" id="engine">${engine}</script>
<script type="text/plain" id="script">${script}</script>
<script type="module">${loader}</script>`;
  return `<!doctype html>
<html lang="${texts.language}" class="spieltisch">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
${scripts ? "" : links}
<main><h1>${title}</h1>${body}</main>
${scripts ?? ""}
</html>
`;
}
