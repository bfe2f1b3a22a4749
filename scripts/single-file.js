// Writes spieltisch.html: the page with everything inside, to be opened from a disk.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { build } from "esbuild";
import { TYPES } from "./serve.js";
import { root, say } from "./shell.js";

const www = join(root, "www");
const FILE_REFERENCE = /new URL\("(\.[^"]+)", import\.meta\.url\)/g;

/**
 * @param {string} type
 * @param {string | Buffer} content
 */
function dataUrl(type, content) {
  return `data:${type};base64,${Buffer.from(content).toString("base64")}`;
}

/**
 * Puts each file that a script refers to into its address.
 * @type {import("esbuild").Plugin}
 */
const inlineFiles = {
  name: "inline-files",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, async ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [reference, name = ""] of [...contents.matchAll(FILE_REFERENCE)]) {
        const file = join(dirname(path), name);
        const content = name.endsWith(".wasm") ? readFileSync(file) : await bundle(file);
        const address = dataUrl(TYPES[extname(name)]?.split(";")[0] ?? "", content);
        contents = contents.replace(reference, `new URL("${address}")`);
      }
      return { contents };
    });
  },
};

/** @param {string} entry */
async function bundle(entry) {
  const options = { bundle: true, minify: true, write: false, plugins: [inlineFiles] };
  // No script has an address of its own any more.
  const define = { "import.meta.url": '""' };
  const { outputFiles } = await build({ entryPoints: [entry], format: "esm", define, ...options });
  return outputFiles?.[0]?.text ?? "";
}

/** @param {string} page The text of www/index.html. */
export async function singleFileOf(page) {
  const sheets = [...page.matchAll(/rel="stylesheet" href="(.+?)"/g)];
  const style = (await Promise.all(sheets.map(([, path = ""]) => bundle(join(www, path))))).join(
    "",
  );
  const script = await bundle(join(www, "app/main.js"));
  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${hash(script)} data: 'wasm-unsafe-eval'`,
    `style-src ${hash(style)} data:`,
    "img-src data:; connect-src data:; worker-src blob: data:; base-uri 'none'; form-action 'none'",
  ];
  const icon = dataUrl("image/svg+xml", readFileSync(join(www, "icons/icon.svg")));
  const inside = `<link rel="icon" href="${icon}"><style>${style}</style><script type="module">${script}</script>`;
  // The classic scripts look after files that fail to load, and here none is loaded.
  return page
    .replace(/ *(<link\s[^>]*>|<script(?![^>]*type="module")[^>]*><\/script>)\s*?\n/g, "")
    .replace(/default-src [^"]+/, policy.join("; "))
    .replace(/<script\s[^>]*><\/script>/, () => inside);
}

export async function writeSingleFile() {
  const html = await singleFileOf(readFileSync(join(www, "index.html"), "utf8"));
  writeFileSync(join(root, "spieltisch.html"), html);
  say(`Wrote spieltisch.html (${Math.round(html.length / 1000)} kB).`);
}
