// Makes sure of the build tools. What is on PATH is used; what is missing is installed into a
// cache outside the checkout.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, outputOf, putOnPath, root, run, say, succeeds } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const cache =
  process.env.SPIELTISCH_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "spieltisch");

export function installTools() {
  if (!outputOf("cargo", ["--version"])) fail("Rust is missing. Get it from https://rustup.rs.");
  installNodePackages();
  installWasmTarget();
  installCrate("wasm-pack", "wasm-pack", undefined);
  // wasm-pack would try to download this one, which must match the library exactly.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  installCrate(
    "wasm-bindgen",
    "wasm-bindgen-cli",
    /"wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1],
  );
}

function installNodePackages() {
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const isThere = (/** @type {string} */ name) => existsSync(join(root, "node_modules", name));
  if (!Object.keys(devDependencies).every(isThere)) {
    say("Installing the npm packages.");
    // Without scripts, or `prepare` would start this build again. A dry `npm pack` must not pass on.
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"]);
  }
  putOnPath(join(root, "node_modules", ".bin"));
}

function hasWasmTarget() {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return folder !== undefined && existsSync(folder);
}

function installWasmTarget() {
  if (hasWasmTarget()) return;
  const condaRust = join(cache, `rust-${CONDA_RUST}`);
  if (!existsSync(join(condaRust, "bin", "rustc"))) {
    say("Installing Rust's WebAssembly target.");
    if (succeeds("rustup", ["target", "add", TARGET]) && hasWasmTarget()) return;
    say("rustup could not add it. Trying a Rust from conda-forge instead.");
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    succeeds("micromamba", ["create", "-y", "-p", condaRust, "-c", "conda-forge", ...packages]);
  }
  putOnPath(join(condaRust, "bin"));
  if (!hasWasmTarget()) fail(`Install the Rust target ${TARGET}, then try again.`);
}

/**
 * @param {string} program
 * @param {string} crate
 * @param {string | undefined} version Any will do if undefined.
 */
function installCrate(program, crate, version) {
  const isThere = () => outputOf(program, ["--version"])?.includes(version ?? "");
  if (isThere()) return;
  const folder = join(cache, version ? `${program}-${version}` : program);
  putOnPath(join(folder, "bin"));
  if (isThere()) return;
  say(`Installing ${program} into ${folder}. This takes a few minutes, once.`);
  // A debug build compiles several times faster, and still does its job within a second.
  const which = version ? ["--version", version] : [];
  run("cargo", ["install", crate, ...which, "--bin", program, "--debug", "--root", folder]);
}
