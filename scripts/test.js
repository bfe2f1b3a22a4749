// `npm test`: builds, then runs every linter, type check and test.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, succeeds } from "./shell.js";
import { installNodePackages, installWasmPack } from "./tools.js";

installNodePackages();
// Before the build, which would hide a list of site files that is out of date.
run("node", ["--test", "tests/node/site.test.js"], 1);
await import("./build.js");
await installWasmPack();

const { findChromium, findFirefox } = await import("./browsers.js");
if (!findChromium()) succeeds("playwright-core", ["install", "chromium"]);
if (!findChromium()) fail("The tests need Chromium. Install it, or set CHROMIUM to its path.");
if (!findFirefox()) fail("The tests need Firefox. Install it, or set FIREFOX to its path.");

const fuzzTargets = readdirSync(join(root, "tests/fuzz/fuzz_targets"));
run("cargo", ["fmt", "--check"]);
run("rustfmt", [
  "--check",
  "--edition=2024",
  ...fuzzTargets.map((name) => `tests/fuzz/fuzz_targets/${name}`),
]);
run("cargo", ["clippy", "--all-targets", "--", "--deny=warnings"]);
run("cargo", ["clippy", "--target=wasm32-unknown-unknown", "--", "--deny=warnings"]);
run("cargo", [
  "clippy",
  "--target=wasm32-unknown-unknown",
  "--no-default-features",
  "--",
  "--deny=warnings",
]);
run("cargo", ["fmt", "--check", "--manifest-path", "examples/connect-four/Cargo.toml"]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", ["-p", "tsconfig.json"]);
run("tsc", ["-p", "scripts/tsconfig.worker.json"]);
run("cargo", ["test"], 1);

const testFiles = ["tests/node", "tests/browser"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`),
);
run("node", ["--test", "--test-concurrency=2", "--test-reporter=spec", ...testFiles], 1);
