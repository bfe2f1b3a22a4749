// The packed package, and projects that install it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../cli/shell.js";
import { run, scratch } from "./scratch.js";

export const tool = (name) => join(root, "node_modules/.bin", name);

/** The blocks of code in one language in a page of the manual. */
export function samples(language, page = "README.md") {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(
    RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"),
  );
  return [...blocks].map(([, code]) => code);
}

let packing;

/** Resolves to the path of the tarball. */
export function packed() {
  packing ??= pack();
  return packing;
}

/** As it has been built. Its scripts would build again under other tests. */
async function pack() {
  const flags = ["--json", "--ignore-scripts", "--pack-destination", scratch];
  const json = await run(root, "npm", "pack", ...flags);
  return join(scratch, JSON.parse(json)[0].filename);
}

/** A folder with these files. It finds the packages that are installed in the folder above it. */
export function folderOf(name, files) {
  const folder = join(scratch, name);
  for (const [file, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** Such a folder with the package in it, by default from the tarball. */
export async function project(name, files, from) {
  const folder = folderOf(name, files);
  await run(folder, "npm", "install", "--no-audit", ...(from ?? [await packed()]));
  return folder;
}
