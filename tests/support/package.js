// The packed package, and projects that install it.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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

await run(root, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch);
export const tarball = join(
  scratch,
  readdirSync(scratch).find((name) => name.endsWith(".tgz")),
);

export async function project(name, files, from = [tarball]) {
  const folder = join(scratch, name);
  for (const [file, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  await run(folder, "npm", "install", "--no-audit", ...from);
  return folder;
}
