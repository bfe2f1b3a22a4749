// `npm run bench [section…]`: builds, and measures the shipped engine.

import { cpus } from "node:os";
import { fail } from "../cli/shell.js";

const SECTIONS = [
  "size",
  "loading",
  "embedding",
  "frames",
  "speed",
  "rows",
  "review",
  "live",
  "arena",
  "program",
  "students",
  "field",
  "levels",
  "uno",
  "challenges",
  "analysis",
];
const asked = process.argv.slice(2).filter((word) => word !== "--no-build");
if (!asked.every((name) => SECTIONS.includes(name)))
  fail(`The sections are: ${SECTIONS.join(", ")}.`);

if (!process.argv.includes("--no-build")) await import("./build.js");
await (await import("../www/engine.js")).default();
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : SECTIONS) {
  console.log(`\n## ${name}\n`);
  await (await import(`./benches/${name}.js`)).default();
}
