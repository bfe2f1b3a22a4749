// The package as its users get it, outside the checkout.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesOf } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { filesIn } from "../../cli/site/files.js";
import { TestBroker } from "../support/brokers.js";
import { browserTest, host } from "../support/browser.js";
import { folderOf, packed, project, samples, tool } from "../support/package.js";
import { attempt, run, scratch } from "../support/scratch.js";

const tarball = await packed();
const folder = await project("user", {});

test("publint and arethetypeswrong are content", async () => {
  assert.match(await run(root, tool("publint"), tarball, "--strict"), /All good/);
  assert.match(
    await run(
      root,
      tool("attw"),
      tarball,
      "--profile",
      "esm-only",
      "--exclude-entrypoints",
      "spieltisch_bg.wasm",
    ),
    /spieltisch\/arena/,
  );
});

test("it installs without a warning, and its manual's links and picture lead to its own files", async () => {
  const { stderr } = await attempt(folderOf("quiet", {}), "npm", "install", "--no-audit", tarball);
  assert.doesNotMatch(stderr, /warn/i);
  const installed = join(folder, "node_modules/spieltisch");
  const pages = filesIn(installed).filter((file) => /^(docs\/.*|\w+)\.md$/.test(file));
  assert.ok(pages.includes("CHANGELOG.md"));
  const dead = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!http)([^)#]+)/g)]
      .map(([, path]) => join(page, "..", path))
      .filter((target) => !existsSync(join(installed, target))),
  );
  assert.deepEqual(dead, []);
});

test("the crate holds its source, its page and two examples, and warns only of its address", async () => {
  const flags = ["--allow-dirty", "--no-verify", "--target-dir", join(scratch, "crate")];
  const { stderr } = await attempt(root, "cargo", "package", ...flags);
  assert.deepEqual(stderr.match(/^warning.*/gm), [
    "warning: manifest has no documentation, homepage or repository",
  ]);
  const files = (await run(root, "cargo", "package", "--list", ...flags)).trim().split("\n");
  const needed = /^(src\/|www\/(?!pkg|vendor)|examples\/\w+\.rs$|Cargo\.|LICENSE$|\.cargo_vcs)/;
  assert.deepEqual(
    files.filter((file) => !needed.test(file)),
    [],
  );
});

test("the README's script, the example and the manual's samples run in Node, and the types are strict and have no `any`", async () => {
  assert.equal(samples("js").length, 1);
  writeFileSync(join(folder, "readme.js"), samples("js")[0]);
  assert.match(await run(folder, "node", "readme.js"), /x\.\./);
  cpSync(join(root, "examples/node/match.js"), join(folder, "match.js"));
  assert.match(await run(folder, "node", "match.js"), /@name0: medium/);

  writeFileSync(join(folder, "words.js"), samples("js", "docs/embed/words.md")[0]);
  assert.match(await run(folder, "node", "words.js"), /Ada zieht 1 Karte/);

  const [, live] = /```js\n(.*?)```/s.exec(readFileSync(join(root, "docs/embed/live.md"), "utf8"));
  writeFileSync(join(folder, "live.js"), live);
  assert.match(await run(folder, "node", "live.js"), /^(red|yellow|green|blue)-/);
  writeFileSync(
    join(folder, "live.ts"),
    live
      .replace("guest.state.view.top", "guest.state.moves")
      .replace("legal_moves[0]", 'legal_moves[0] ?? ""'),
  );
  const [, relay] = /```js\n(.*?)```/s.exec(
    readFileSync(join(root, "docs/embed/relay.md"), "utf8"),
  );
  const broker = await new TestBroker().start();
  const ending = "table.close(); guest.close(); door.close(); channel.close();";
  writeFileSync(join(folder, "relay.ts"), relay);
  writeFileSync(join(folder, "relay.js"), relay.replace(/ws:\/\/[^"]+/, broker.address) + ending);
  const said = await run(folder, "node", "--experimental-websocket", "relay.js").finally(() =>
    broker.stop(),
  );
  assert.equal(said, "1\n");
  cpSync(join(root, "tests/support/typed-program.ts"), join(folder, "program.ts"));
  assert.match(await run(folder, "npx", "spieltisch", "--help"), /^ {2}site /m);
  const strict = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023"];
  await run(folder, tool("tsc"), ...strict, "program.ts", "live.ts", "relay.ts");
  cpSync(join(folder, "node_modules/spieltisch/www/vendor/texts.js"), join(folder, "texts.js"));
  await run(folder, tool("tsc"), ...strict, "--checkJs", "--allowJs", "texts.js", "words.js");
  writeFileSync(join(folder, "server.ts"), 'import init from "spieltisch";\nawait init();\n');
  const nodeOnly = [
    "--lib",
    "es2023",
    "--typeRoots",
    join(root, "node_modules/@types"),
    "--types",
    "node",
  ];
  await run(folder, tool("tsc"), ...strict, ...nodeOnly, "server.ts");
  writeFileSync(join(folder, "bot.ts"), 'import "spieltisch/uno";\nimport "spieltisch/words";\n');
  await run(folder, tool("tsc"), ...strict, ...nodeOnly, "bot.ts");
  const types = join(folder, "node_modules/spieltisch/dist/types");
  for (const file of [
    "engine.d.ts",
    "element.d.ts",
    "arena.d.ts",
    "live.d.ts",
    "relay.d.ts",
    "room.d.ts",
    "app/element/room.d.ts",
    "rows.d.ts",
    "think.d.ts",
    "words.d.ts",
    "app/element/game.d.ts",
    "app/element/types.d.ts",
    ...readdirSync(join(types, "engine")).map((name) => `engine/${name}`),
  ]) {
    assert.doesNotMatch(
      readFileSync(join(types, file), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""),
      /(?<!")\bany\b/,
      file,
    );
  }
});

browserTest(
  "the README's page works as it stands, and an import map serves a page and a worker",
  {},
  async (open) => {
    assert.equal(samples("html").length, 1);
    const engine = "/node_modules/spieltisch/www/engine.js";
    folderOf("user", {
      "index.html": samples("html")[0],
      "map.html": `<script type="importmap">{"imports":{"spieltisch":"${engine}"}}</script><script type="module">${samples("js")[0]}
      new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => document.body.append(data, legal_moves(game).length)</script><body>`,
      "worker.js": `import init, { bot_move, new_game } from "${engine}"; await init(); postMessage(bot_move(new_game("puan-puan", { size: 5 }), "expert", { millis: 5 }));`,
    });
    const { url } = await host(filesOf(folder));
    await (await open(url)).locator(".hand button").first().waitFor();
    await (await open(`${url}map.html`)).getByText("c39").waitFor();
  },
);
