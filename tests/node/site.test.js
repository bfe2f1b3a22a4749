// What must agree between files, checked without a build.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../cli/shell.js";
import { siteFiles } from "../../cli/site/files.js";
import { ARENA_POLICY, STARTER } from "../../www/arena/browser/policy.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .filter((file) => ending.test(file));

test("www/files.json lists every file of the site (`npm run build` rewrites it)", () => {
  assert.deepEqual(JSON.parse(read("www/files.json")), siteFiles(join(root, "www")));
});

test("the arena's page and its manual allow the sandbox's script by its present hash", () => {
  const hash = `'sha256-${createHash("sha256").update(STARTER).digest("base64")}'`;
  for (const text of [ARENA_POLICY, read("www/arena.html"), read("docs/teach/tournament-rules.md")])
    assert.ok(text.includes(hash));
});

test("the manual lists every error of the engine with its message", () => {
  const manual = read("docs/reference/errors.md").replace(/ +/g, " ").split("## Reasons")[1];
  const rust = filesIn("src", /\.rs$/).map(read).join("");
  const found = [...rust.matchAll(/(?:because|refuse)\(\s*"(\w+)",\s*"(.*)"/g)];
  assert.ok(found.length > 60);
  for (const [, reason, sentence] of found) {
    const lines = manual.split("\n").filter((each) => each.startsWith(`- \`${reason}\``));
    assert.ok(lines.join().includes(sentence.replaceAll('\\"', '"')), reason);
  }
});

test("every link within the manual leads to a file, and to a heading in it", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of ["README.md", "CHANGELOG.md", ...filesIn("docs", /\.md$/)]) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(page, "..", path) : page;
      assert.ok(existsSync(join(root, target)), `${page} ${link}`);
      if (anchor)
        assert.ok(
          read(target)
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor),
          `${page} ${link}`,
        );
    }
  }
});

test("outside its own folders, only the lists, the translations, a migration and the grammar of cards mention a game", () => {
  const allowed =
    /^(src|www)\/(games\/([^/]+\/|mod\.rs|index\.js)|cards\/spelling\.rs|cards\.js|texts\/(?!en)[a-z]{2}\.js|storage\/migrations\/games|rooms\/wire\/guest-connection|pkg\/|vendor\/|engine\/types\.d)/;
  const files = ["src", "www", "cli"].flatMap((folder) =>
    filesIn(folder, /\.(rs|js|ts|css|html)$/),
  );
  // An example in the crate's documentation needs some game to show.
  const code = (file) => read(file).replace(/^ *\/\/[/!] ```\r?\n.*?```/gms, "");
  const naming = /\buno\b|puan|metamorphosis|tic.?tac|mau-mau|wild|red-7/i;
  assert.deepEqual(
    files.filter((file) => !allowed.test(file) && naming.test(code(file))),
    [],
  );
});
