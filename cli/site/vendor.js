// Bundles the libraries of the pages into www/vendor, and those of the program into cli/vendor,
// with their licences. Each file in www/libraries says what its bundle exports.

import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { root } from "../shell.js";
import { bundle, replacing, selfContained } from "./bundle.js";
import { librariesOf } from "./files.js";
import { installNodePackages } from "./tools.js";

/** @import { BuildOptions } from "esbuild" */

const PROGRAM_BUNDLE = "cli/vendor/libraries.js";

/** @type {BuildOptions} */
const FOR_PAGES = {
  // One package imports it and one requires it, which would bring it in twice.
  alias: { acorn: "./node_modules/acorn/dist/acorn.mjs" },
  loader: { ".py": "text" },
};

/**
 * Node gets MQTT.js's build for browsers too, and lacks these two.
 * @type {Record<string, Record<string, string>>}
 */
const DEFINED = { "relay.js": { self: "globalThis", "navigator.language": '"en"' } };

/** @type {BuildOptions} */
const FOR_NODE = {
  platform: "node",
  // A module has no `require`, with which commander gets Node's own modules.
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
};

/** The package has them bundled already. A fresh clone has not. */
export async function ensureVendor() {
  if (existsSync(join(root, PROGRAM_BUNDLE))) return;
  installNodePackages();
  await writeVendor();
}

export async function writeVendor() {
  for (const name of librariesOf(join(root, "www"))) {
    const options = { ...FOR_PAGES, define: DEFINED[name] };
    await writeLibrary(`www/libraries/${name}`, `www/vendor/${name}`, options);
  }
  // Imported only now, since it loads every board, and each start of the program loads this file.
  (await import("./template.js")).writeTemplate();
  await writeLibrary("cli/libraries.js", PROGRAM_BUNDLE, FOR_NODE);
}

/**
 * The script of a tournament's report, with the games of that site. The engine is added to each
 * report when it is written, so that the site does not hold it twice.
 * @param {string} www
 */
export async function writeReportScript(www) {
  const { plugins, ...inside } = await selfContained(www, { engine: false });
  // Every feedback page holds this script, so it goes without the texts that no report shows.
  const unused = [
    ...["es", "fr"].map((language) => `texts/${language}.js`),
    ...["workshop", "worksheet"].flatMap((part) =>
      ["en", "de"].map((language) => `arena/core/texts/${part}-${language}.js`),
    ),
  ];
  const empty = "export const en = {}, de = {}; export default {};";
  const blanks = unused.map((path) => [join(realpathSync(www), path), empty]);
  await bundle(www, {
    ...inside,
    plugins: [replacing(Object.fromEntries(blanks)), ...plugins],
    entryPoints: ["arena/page/results/report-page.js"],
    outfile: "vendor/report.js",
  });
}

/**
 * @param {string} entry
 * @param {string} outfile
 * @param {BuildOptions} options
 */
async function writeLibrary(entry, outfile, options) {
  const { metafile } = await bundle(root, { ...options, entryPoints: [entry], outfile });
  const beside = (/** @type {string} */ ending) => join(root, outfile.replace(/js$/, ending));
  const typed = relative(dirname(outfile), entry).replaceAll("\\", "/");
  writeFileSync(beside("d.ts"), `export * from "${typed}";\n`);
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const licences = [...new Set(packages)].map(licenceOf);
  if (licences.length > 0) writeFileSync(beside("LICENSE.txt"), licences.join("\n\n"));
}

/** @param {string} folder A package's. */
function licenceOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(root, folder, file), "utf8");
  const { name, license, author } = JSON.parse(read("package.json"));
  const file = readdirSync(join(root, folder)).findLast((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${file ? read(file) : `${license}, by ${author?.name ?? author}`}`;
}
