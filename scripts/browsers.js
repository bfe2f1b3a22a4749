// Finds and starts the browsers for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * @param {string} setting The environment variable that names the program.
 * @param {string[]} names What it may be called on PATH, or where it may be.
 */
function find(setting, names) {
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] ?? places.find((place) => existsSync(place));
}

export function findChromium() {
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const names = ["chromium", "chromium-browser", "google-chrome", mac, chromium.executablePath()];
  return find("CHROMIUM", names);
}

export function findFirefox() {
  return find("FIREFOX", [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ]);
}

/** @param {string[]} [args] */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}
