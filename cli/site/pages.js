// Joins the scripts and styles of a site's two pages into a few files, in its folder `bundled`.
// The plain modules stay beside them, for the element and the owner's own pages.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "../shell.js";
import { bundle, librariesApart, references, SHEETS, takeSheets, urls, WORKER } from "./bundle.js";
import { filesIn, hashOf } from "./files.js";

/** @import { BuildOptions } from "esbuild" */

/** @typedef {{ worker: string, sheets: string }} Joined The bundles of the bots' worker and our games' sheets. */

const PAGES = { "index.html": "app/main.js", "arena.html": "arena/page/main.js" };
const BOOT = '<script src="boot.js"></script>';
/** Whoever embeds the engine waits for these, and half of them is comments and types. */
const ENGINE = ["engine.js", "engine/api.js", "engine/compile.js", "pkg/spieltisch_bg.js"];
const GAME_SHEET = /^(games|table\/cards)\/.*\.css$/;

/** @param {string} path */
const isOurSheet = (path) => GAME_SHEET.test(path) && existsSync(join(root, "www", path));

/** @type {(site: string, file: string) => string} */
const pathIn = (site, file) => relative(site, file).replaceAll("\\", "/");

/**
 * With the file's hash, so that no cache hands out that of another release.
 * @type {(site: string, file: string) => string}
 */
const stamped = (site, file) => `${encodeURI(pathIn(site, file))}?${hashOf(readFileSync(file))}`;

/** @param {string} site Its real path, without links. */
export async function bundlePages(site) {
  const inPlace = { bundle: false, outdir: ".", outbase: ".", allowOverwrite: true };
  const sheets = filesIn(site).filter((path) => GAME_SHEET.test(path));
  await bundle(site, { entryPoints: ["boot.js", ...sheets], format: undefined, ...inPlace });
  const [worker = ""] = await write(site, WORKER, { plugins: [addresses(site)] });
  const joined = { worker, sheets: await joinSheets(site) };
  for (const [page, script] of Object.entries(PAGES)) await bundlePage(site, page, script, joined);
  await bundle(site, { entryPoints: ENGINE, ...inPlace });
}

/**
 * Our games' sheets come as one. Those of other games stay apart, since we do not know their order.
 * @param {string} site
 */
async function joinSheets(site) {
  const ours = filesIn(site).filter(isOurSheet);
  // A game's rules go over the card kit's.
  const sheets = ["table/", "games/"].flatMap((start) =>
    ours.filter((path) => path.startsWith(start)),
  );
  const contents = sheets.map((path) => `@import "./${path}";`).join("");
  const stdin = { contents, loader: /** @type {const} */ ("css"), resolveDir: site };
  const [joined = ""] = await write(site, undefined, {
    stdin,
    entryNames: "games-[hash]",
    plugins: [urls((file) => `../${pathIn(site, file)}`)],
  });
  return joined;
}

/**
 * @param {string} site
 * @param {string} page
 * @param {string} script
 * @param {Joined} joined
 */
async function bundlePage(site, page, script, joined) {
  const html = readFileSync(join(site, page), "utf8");
  const tag = `<script type="module" src="${script}"></script>`;
  // The owner has put another page in its place.
  if (!html.includes(tag)) return;

  /** @type {Set<string>} */
  const early = new Set();
  const plugins = [
    addresses(site, joined, early),
    librariesApart((file) => `../${stamped(site, file)}`),
  ];
  const [code = "", ...shared] = await write(site, script, { plugins });

  const { rest, stdin } = takeSheets(html, site);
  const [style] = await write(site, undefined, {
    stdin,
    entryNames: "style-[hash]",
    plugins: [urls((file) => `../${pathIn(site, file)}`)],
  });

  const tags = [tag.replace(script, code)];
  // Otherwise these would be asked for only once the script runs.
  for (const address of [...early].toSorted()) {
    const kind = address.includes(".wasm?") ? '"fetch" crossorigin' : '"style"';
    tags.push(`<link rel="preload" href="${address}" as=${kind}>`);
  }
  for (const path of shared) tags.push(`<link rel="modulepreload" href="${path}">`);
  // The browser reads no further until it has this script, so it comes last.
  if (html.includes(BOOT)) tags.push(BOOT);
  const finished = rest
    .replace(SHEETS, `<link rel="stylesheet" href="${style}">`)
    .replace(BOOT, "")
    .replace(tag, tags.join("\n    "));
  writeFileSync(join(site, page), finished);
}

/**
 * Resolves to the paths of the bundle, and of the scripts that this needs at once.
 * @param {string} site
 * @param {string | undefined} entry Without one, the options have `stdin`.
 * @param {BuildOptions} options
 */
async function write(site, entry, options) {
  const { metafile } = await bundle(site, {
    entryPoints: entry ? [entry] : [],
    outdir: "bundled",
    entryNames: "[name]-[hash]",
    splitting: true,
    ...options,
  });
  for (const [path, { entryPoint, imports }] of Object.entries(metafile.outputs)) {
    if (entryPoint !== (entry ?? "<stdin>")) continue;
    const needed = imports.filter(({ kind }) => kind === "import-statement");
    // A library's address is given as the bundle sees it.
    return [path, ...needed.map((each) => each.path.replace(/^\.\.\//, ""))];
  }
  return [];
}

/**
 * Each script goes on finding the files beside its source.
 * @param {string} site
 * @param {Joined} [joined]
 * @param {Set<string>} [early] Gets the addresses of the engine and the games' styles.
 */
function addresses(site, joined, early) {
  // In brackets, so that the last change below passes it over.
  const inSite = (/** @type {string} */ path) =>
    `new URL(${JSON.stringify(`../${path}`)}, import.meta["url"])`;

  /** @param {string} file */
  async function codeFor(file) {
    const path = pathIn(site, file);
    if (path === WORKER) return joined && inSite(joined.worker);
    const isNeededAtOnce = GAME_SHEET.test(path) || path === "pkg/spieltisch_bg.wasm";
    const own = isNeededAtOnce && existsSync(file) ? stamped(site, file) : undefined;
    const address = isOurSheet(path) ? joined?.sheets : own;
    if (!address) return undefined;
    early?.add(address);
    return inSite(address);
  }

  return references(codeFor, (code, script) =>
    code.replaceAll("import.meta.url", `${inSite(encodeURI(pathIn(site, script)))}.href`),
  );
}
