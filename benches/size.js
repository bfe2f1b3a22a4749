import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { row } from "./measure.js";

const FILES = [
  "pkg/spieltisch_bg.wasm",
  "pkg/spieltisch_bg.js",
  "engine.js",
  "engine/api.js",
  "engine/compile.js",
];

/** Each file that the engine loads, with its size in bytes when gzipped on its own. */
export function engineSizes() {
  return FILES.map((file) => {
    const content = readFileSync(new URL(`../www/${file}`, import.meta.url));
    return { file, bytes: gzipSync(content, { level: 9 }).length };
  });
}

export default function size() {
  const sizes = engineSizes();
  for (const { file, bytes } of sizes) row(file, `${bytes} bytes gzipped`);
  row("all", `${sizes.reduce((sum, { bytes }) => sum + bytes, 0)} bytes gzipped`);
}
