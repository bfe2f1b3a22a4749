// Writes dist/bundled: the entry points with the engine, the styles and the worker inside their
// scripts. Bundlers agree on nothing but how to bundle a script, and take these by the condition
// `module` or `browser` in package.json.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "./shell.js";

const ENTRIES = ["engine", "element", "live", "think", "rows", "cards"];
const FILE_REFERENCE = /new URL\("(\.[^"]+\.(css|wasm))", import\.meta\.url\)/g;

const www = join(root, "www");

/**
 * @param {string} path
 * @param {import("esbuild").BuildOptions} [more]
 */
async function minified(path, more) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    ...more,
  });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * An expression for the file. Neither kind is fetched, so neither needs a word in the host's policy.
 * @param {string} file
 */
async function expressionFor(file) {
  if (file.endsWith(".css")) {
    const escaped = (await minified(file)).trim().replace(/[%#?]/g, encodeURIComponent);
    return `new URL(${JSON.stringify(`data:text/css,${escaped}`)})`;
  }
  const packed = gzipSync(readFileSync(file), { level: 9 }).toString("base64");
  const bytes = `Uint8Array.from(atob("${packed}"), (letter) => letter.charCodeAt(0))`;
  return `new Response(new Blob([${bytes}]).stream().pipeThrough(new DecompressionStream("gzip")))`;
}

/**
 * @param {string} worker Its script.
 * @returns {import("esbuild").Plugin}
 */
function inlining(worker) {
  const standIn = join(root, "scripts/bundled/workers.js");
  return {
    name: "inlining",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\/workers\.js$/ }, () => ({ path: standIn }));
      bundler.onLoad({ filter: /\.js$/ }, async ({ path }) => {
        let contents = readFileSync(path, "utf8");
        for (const [reference, name = ""] of [...contents.matchAll(FILE_REFERENCE)]) {
          const expression = await expressionFor(join(dirname(path), name));
          contents = contents.replace(reference, () => `/* @__PURE__ */ ${expression}`);
        }
        return {
          contents: contents.replace('"bot-worker.js, bundled"', () => JSON.stringify(worker)),
        };
      });
    },
  };
}

export async function writeForBundlers() {
  const outdir = join(root, "dist/bundled");
  rmSync(outdir, { recursive: true, force: true });
  // The worker is handed the compiled engine, and never looks for the file.
  const define = { "import.meta.url": '""' };
  const worker = await minified(join(www, "source/bot-worker.js"), { define });
  await build({
    absWorkingDir: root,
    entryPoints: ENTRIES.map((name) => join(www, `${name}.js`)),
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    outdir,
    plugins: [inlining(worker)],
  });
  writeFileSync(join(outdir, "bot-worker.js"), worker);
}
