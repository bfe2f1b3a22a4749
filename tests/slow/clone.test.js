// A fresh clone, and each way to build it.

import assert from "node:assert/strict";
import { cpSync, lstatSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../cli/shell.js";
import { browserTest, host, playToEnd, press } from "../support/browser.js";
import { compileApart } from "../support/cargo.js";
import { hosted, stored, WITH_WORKER } from "../support/hosts.js";
import { project, samples } from "../support/package.js";
import { commitAll, copySources, run, scratch } from "../support/scratch.js";
import { SHORT_GAMES } from "../support/short-games.js";

compileApart();
const origin = await copySources(".", "origin");
await commitAll(origin, "-A");

async function clone(name, ...settings) {
  await run(scratch, "git", "clone", ...settings.flatMap((each) => ["-c", each]), origin, name);
  return join(scratch, name);
}

test("a checkout with Windows' settings lints, builds, stays clean and can be published", async () => {
  const folder = await clone("on windows", "core.autocrlf=true", "core.symlinks=false");
  assert.doesNotMatch(await run(folder, "git", "ls-files", "--eol"), /w\/(crlf|mixed)/);
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, ".git/info/exclude"), "node_modules");
  await run(folder, "node", "node_modules/@biomejs/biome/bin/biome", "ci");

  // Cargo then takes an engine that it has compiled already. The next test compiles this one.
  const sources = await run(folder, "git", "ls-files", "src", "Cargo.*");
  for (const file of sources.trim().split("\n")) utimesSync(join(folder, file), 1e9, 1e9);
  // As a bare `wasm-pack build` leaves it.
  writeFileSync(join(folder, "www/pkg/.gitignore"), "*");
  await run(folder, "npm", "run", "build");
  assert.equal(await run(folder, "git", "status", "--porcelain"), "");

  const copy = join(scratch, "copy");
  cpSync(join(folder, "www"), copy, { recursive: true });
  await commitAll(copy, "-A");
  const published = (await run(copy, "git", "ls-files")).split("\n");
  const needed = JSON.parse(readFileSync(join(copy, "files.json"), "utf8"));
  assert.deepEqual(
    needed.filter((path) => !published.includes(path)),
    [],
  );
});

test("it installs from a git URL, building itself on the way", async () => {
  const manual = readFileSync(join(root, "docs/embed/embedding.md"), "utf8");
  const flags = manual.match(/^npm install (.*)git\+file:/m)[1].match(/\S+/g) ?? [];
  const from = [...flags, `git+${pathToFileURL(origin)}`];
  const folder = await project(
    "git",
    { "readme.js": samples("js")[0].replace("spieltisch", "spieltisch/puan-puan") },
    from,
  );
  assert.match(await run(folder, "node", "readme.js"), /x\.\./);
  assert.match(await run(folder, "npx", "spieltisch", "--help"), /^ {2}site /m);
});

const bare = await clone("bare");

test("a bare `wasm-pack build` passes", async () => {
  // Where git makes no links, as on Windows, `pkg` is a plain file.
  const out = lstatSync(join(bare, "pkg")).isSymbolicLink() ? [] : ["--out-dir", "www/pkg"];
  await run(bare, "wasm-pack", "build", ...out);
});

browserTest("after it and one visit, every game plays offline", WITH_WORKER, async (open) => {
  const { server, url } = await host(hosted(bare));
  const page = await open(`${url}www/`);
  await stored(page);
  await page.goto(`${url}www/arena.html`);
  await page.getByRole("alert").getByText("npm run build").waitFor();

  server.close().closeAllConnections();
  for (const query of SHORT_GAMES) {
    await page.goto(`${url}www/${query}`);
    assert.match(await playToEnd(page), /^(\d|draw)$/);
    assert.equal(page.workers().length, 1);
  }
  await page.getByRole("link", { name: "Spieltisch" }).click();
  await press(page, "Play Uno");
  await page.locator(".felt").waitFor();
});
