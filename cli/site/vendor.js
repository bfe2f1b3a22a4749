// Bundles the libraries that the pages load on demand into www/vendor, with their licences.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.js";
import { librariesOf } from "./files.js";

/**
 * Node gets MQTT.js's build for browsers too, and lacks these two.
 * @type {Record<string, Record<string, string>>}
 */
const DEFINED = { "relay.js": { self: "globalThis", "navigator.language": '"en"' } };

/** Each file in www/libraries says what its bundle exports. */
export async function writeVendor() {
  for (const name of librariesOf(join(root, "www"))) {
    const outfile = join(root, "www/vendor", name);
    const { metafile } = await build({
      absWorkingDir: root,
      entryPoints: [join(root, "www/libraries", name)],
      bundle: true,
      minify: true,
      format: "esm",
      // One package imports it and one requires it, which would bring it in twice.
      alias: { acorn: "./node_modules/acorn/dist/acorn.mjs" },
      define: DEFINED[name],
      loader: { ".py": "text" },
      metafile: true,
      outfile,
    });
    const packages = Object.keys(metafile.inputs).flatMap(
      (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
    );
    const licences = [...new Set(packages)].map(licenceOf);
    if (licences[0]) writeFileSync(outfile.replace(/js$/, "LICENSE.txt"), licences.join("\n\n"));
  }
}

/** @param {string} folder A package's. */
function licenceOf(folder) {
  const file = readdirSync(join(root, folder)).findLast((name) => /^licen[cs]e/i.test(name)) ?? "";
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(root, folder, file), "utf8")}`;
}
