// Bundles the libraries that the pages load on demand into www/vendor, with their licences.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.js";

export async function writeVendor() {
  const vendor = join(root, "www/vendor");
  const contents = 'export { encodeQR } from "qr"; export { decodeQR } from "qr/decode.js";';
  const stdin = { contents, resolveDir: root };
  await build({ stdin, bundle: true, minify: true, format: "esm", outfile: join(vendor, "qr.js") });
  cpSync(join(root, "node_modules/qr/LICENSE-MIT"), join(vendor, "qr.LICENSE.txt"));
}
