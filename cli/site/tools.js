// Makes sure of the build tools. What is on PATH is used. What is missing comes from its registry,
// into a cache outside the checkout.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fail, outputOf, putOnPath, root, run, say, succeeds } from "../shell.js";

export const TARGET = "wasm32-unknown-unknown";

export const cache = resolve(
  process.env.SPIELTISCH_CACHE ||
    join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "spieltisch"),
);

const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

export function installNodePackages() {
  const isThere = (/** @type {string} */ name) => existsSync(join(root, "node_modules", name));
  if (!Object.keys(devDependencies).every(isThere)) {
    say("Installing the npm packages.");
    // Without scripts, or `postprepare` would start this build again. A dry `npm pack` must not pass on.
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"]);
  }
  putOnPath(join(root, "node_modules", ".bin"));
}

/** @param {string} bindgenVersion The program must match the library exactly. */
export function installEngineTools(bindgenVersion) {
  installFromNpm("binaryen");
  installFromCrate("wasm-bindgen", "wasm-bindgen-cli", bindgenVersion);
}

export function installWasmTarget() {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (folder === undefined) fail("Rust is missing. Get it from https://rustup.rs.");
  if (existsSync(folder) || succeeds("rustup", ["target", "add", TARGET])) return;
  fail(`Install the Rust target ${TARGET}, then try again.`);
}

/**
 * Older releases lack flags that we use, so a program on PATH is not trusted. Gives the folder whose
 * `node_modules` has it.
 * @param {string} name One of our `devDependencies`.
 */
export function installFromNpm(name) {
  const has = (/** @type {string} */ folder) => existsSync(join(folder, "node_modules", name));
  const folder = has(root) ? root : join(cache, name);
  if (!has(folder)) {
    const wanted = `${name}@${devDependencies[name]}`;
    run("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", wanted]);
  }
  putOnPath(join(folder, "node_modules", ".bin"));
  return folder;
}

/**
 * One of the build's libraries, installed if need be.
 * @param {string} name
 */
export const library = (name) => createRequire(join(installFromNpm(name), "index.js"))(name);

/**
 * Cargo checks each download against the registry's checksum.
 * @param {string} program
 * @param {string} crate
 * @param {string} version No other will do.
 */
export function installFromCrate(program, crate, version) {
  const isThere = () => outputOf(program, ["--version"])?.split(/\s+/).includes(version);
  if (isThere()) return;
  const folder = join(cache, `${program}-${version}`);
  putOnPath(join(folder, "bin"));
  if (isThere()) return;

  say(`Compiling ${program} into ${folder}. That takes a minute or two, once.`);
  run("cargo", [
    "install",
    `${crate}@${version}`,
    `--bin=${program}`,
    `--root=${folder}`,
    "--force",
    // The default feature of wasm-bindgen is TLS, which only its test runner uses.
    "--no-default-features",
    // A debug build compiles several times faster, and still does its job within a second.
    "--debug",
    "--config=profile.dev.debug=false",
    // Not `--locked`: a mirror of the registry may lack a version that the tool's lock file names.
    "--config=resolver.incompatible-rust-versions='fallback'",
  ]);
}
