// The one bundling step. The libraries, the report, the build for bundlers, each game's own file, the
// single file and a site's pages differ only in their entry points, and in where the files go that
// a script refers to.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { library } from "./tools.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

export const WORKER = "match/bot-worker.js";
const UNPACK = fileURLToPath(new URL("./unpack.js", import.meta.url));
export const PACKED = "packed-engine";
const UNPACKING = "unpack(packed)";
const UNPACKING_IMPORTS = `import packed from "${PACKED}"; import { unpack } from ${JSON.stringify(UNPACK)};`;
const GLUE = "spieltisch_bg.js";
export const SHEETS = "<!-- sheets -->";

/** How a script names a file beside it. esbuild does not follow these by itself. */
const REFERENCE = /new URL\(\s*["'](\.[^"']+\.\w+)["'],\s*import\.meta\.url,?\s*\)/g;

/**
 * @param {string} folder Paths count from here.
 * @param {BuildOptions} options
 */
export function bundle(folder, options) {
  /** @type {typeof import("esbuild")} */
  const esbuild = library("esbuild");
  return esbuild.build({
    absWorkingDir: folder,
    bundle: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    logLevel: "error",
    ...options,
    metafile: true,
  });
}

/**
 * A bundle that is one file, as text.
 * @param {string} folder
 * @param {BuildOptions} options
 */
export async function bundleText(folder, options) {
  const { outputFiles = [] } = await bundle(folder, { ...options, write: false });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * A bundle whose entry point is one file, with another for each part that it imports later. esbuild
 * alone would put all that they share into a third, which costs a visitor one more round trip.
 * @param {string} folder
 * @param {BuildOptions} options With one entry point.
 * @param {import("rolldown").OutputOptions} output
 * @returns {Promise<string>} The name of the entry point's file.
 */
export async function writeJoined(folder, options, output) {
  const parts = { ...options, splitting: true, outdir: ".", minify: false, write: false };
  const { outputFiles = [] } = await bundle(folder, parts);
  const codes = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const inMemory = {
    name: "parts",
    resolveId: (/** @type {string} */ path) => (codes.has(basename(path)) ? basename(path) : false),
    load: (/** @type {string} */ name) => codes.get(name),
  };
  /** @type {typeof import("rolldown")} */
  const { build } = library("rolldown");
  const written = await build({
    input: [...codes.keys()][0],
    plugins: [inMemory],
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: "allow-extension",
    output: { minify: true, comments: false, ...output },
  });
  return written.output[0].fileName;
}

/**
 * Puts other code in the place of whole files.
 * @param {Record<string, string>} codes By each file's path.
 * @returns {Plugin}
 */
export function replacing(codes) {
  return {
    name: "replacing",
    setup(bundler) {
      bundler.onLoad({ filter: /\.js$/ }, ({ path }) =>
        Object.hasOwn(codes, path) ? { contents: codes[path] } : undefined,
      );
    },
  };
}

/**
 * Puts other code in the place of each reference to a file.
 * @param {(file: string) => Promise<string | undefined>} codeFor Without any, the reference stays.
 * @param {(code: string, script: string) => string} [finish] A last change to each script.
 * @returns {Plugin}
 */
export function references(codeFor, finish = (code) => code) {
  /** @param {string} script */
  async function rewritten(script) {
    let code = readFileSync(script, "utf8");
    for (const [reference, path = ""] of code.matchAll(REFERENCE)) {
      const replacement = await codeFor(resolve(dirname(script), decodeURI(path)));
      if (replacement) code = code.replace(reference, () => replacement);
    }
    return finish(code, script);
  }
  return {
    name: "references",
    setup(bundler) {
      bundler.onLoad({ filter: /\.m?js$/, namespace: "file" }, async ({ path }) => ({
        contents: await rewritten(path),
      }));
    },
  };
}

/**
 * Leaves the libraries in `vendor`, where the plain modules need them too, so that a site holds each once.
 * @param {(file: string) => string} addressOf
 * @returns {Plugin}
 */
export function librariesApart(addressOf) {
  return {
    name: "libraries",
    setup(bundler) {
      bundler.onResolve({ filter: /\.\.\/vendor\/\w+\.js$/ }, ({ path, resolveDir }) => ({
        path: addressOf(resolve(resolveDir, path)),
        external: true,
      }));
    },
  };
}

/**
 * The bots' worker. It is handed the compiled engine, and never looks for the file.
 * @param {string} www
 * @param {Plugin[]} [plugins]
 */
export function workerCode(www, plugins) {
  const define = { "import.meta.url": '""' };
  return bundleText(www, { entryPoints: [WORKER], format: "iife", define, plugins });
}

/**
 * The options with which a bundle holds its styles, pictures, worker and engine, and fetches nothing.
 * @param {string} www
 * @param {object} [how]
 * @param {string | false} [how.engine] Another engine's folder, or none to leave the engine out.
 * @param {boolean} [how.hasAddress] A script inside a page has none.
 * @returns {Promise<BuildOptions & { plugins: Plugin[] }>}
 */
export async function selfContained(www, { engine = join(www, "pkg"), hasAddress = false } = {}) {
  const folder = engine || join(www, "pkg");
  const glue = readFileSync(join(folder, GLUE), "utf8");
  const ownGlue = replacing({ [join(www, "pkg", GLUE)]: glue });
  /** @param {string} file */
  async function codeFor(file) {
    const ending = extname(file);
    if (ending === ".js" || !existsSync(file)) return undefined;
    if (ending === ".wasm") return engine ? UNPACKING : undefined;
    return `/* @__PURE__ */ new URL(${JSON.stringify(await dataUrlOf(file))})`;
  }
  /** @type {Record<string, string>} */
  const define = { "import.meta.workerCode": JSON.stringify(await workerCode(www, [ownGlue])) };
  if (!hasAddress) define["import.meta.url"] = '""';
  const withImports = (/** @type {string} */ code) =>
    code.includes(UNPACKING) ? UNPACKING_IMPORTS + code : code;
  const packed = packing(join(folder, "spieltisch_bg.wasm"));
  return { define, plugins: [ownGlue, packed, references(codeFor, withImports)] };
}

/** @param {string} file */
export async function dataUrlOf(file) {
  // Imported only now, since this very step makes it.
  const { lookup } = await import("../vendor/libraries.js");
  /** @param {string} path */
  const encoded = (path) => `data:${lookup(path)};base64,${readFileSync(path, "base64")}`;
  if (extname(file) !== ".css") return encoded(file);
  const sheet = await bundleText(dirname(file), { entryPoints: [file], plugins: [urls(encoded)] });
  return `data:text/css,${sheet.trim().replace(/[%#?]/g, encodeURIComponent)}`;
}

/**
 * Gives each file that a stylesheet names with `url()` another address.
 * @param {(file: string) => string} addressOf
 * @returns {Plugin}
 */
export function urls(addressOf) {
  return {
    name: "urls",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
        if (kind !== "url-token") return undefined;
        const file = resolve(resolveDir, path);
        const isOurs = !/^(\w+:|[/#])/.test(path) && existsSync(file);
        return { path: isOurs ? addressOf(file) : path, external: true };
      });
    },
  };
}

/**
 * Makes `PACKED` a module that gives the file as text.
 * @param {string} file
 * @returns {Plugin}
 */
function packing(file) {
  const text = () =>
    Buffer.from(library("lzma1").compress(readFileSync(file), 9)).toString("base64");
  return {
    name: "packing",
    setup(bundler) {
      bundler.onResolve({ filter: RegExp(`^${PACKED}$`) }, ({ path }) => ({
        path,
        namespace: PACKED,
      }));
      bundler.onLoad({ filter: /./, namespace: PACKED }, () => ({
        contents: text(),
        loader: "text",
      }));
    },
  };
}

/**
 * Takes the links to stylesheets out of a page.
 * @param {string} html
 * @param {string} folder The page's.
 * @returns {{ rest: string, stdin: BuildOptions["stdin"] }} The page, with `SHEETS` in the place of
 *   the first link, and the entry point that joins those sheets.
 */
export function takeSheets(html, folder) {
  /** @type {string[]} */
  const imports = [];
  const rest = html.replace(/<link rel="stylesheet" href="([\w/-]+\.css)">\s*/g, (_, path) => {
    imports.push(`@import "./${path}";`);
    return imports.length === 1 ? `${SHEETS}\n    ` : "";
  });
  return { rest, stdin: { contents: imports.join(""), loader: "css", resolveDir: folder } };
}
