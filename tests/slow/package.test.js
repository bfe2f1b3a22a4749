// The package as its users get it, outside the checkout.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesOf } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { TestBroker } from "../support/brokers.js";
import { browserTest, host } from "../support/browser.js";
import { folderOf, packed, project, samples, tool } from "../support/package.js";
import { run } from "../support/scratch.js";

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

test("the README's script, the example and the manual's samples run in Node, and the types are strict and have no `any`", async () => {
  assert.equal(samples("js").length, 1);
  writeFileSync(join(folder, "readme.js"), samples("js")[0]);
  assert.match(await run(folder, "node", "readme.js"), /x\.\./);
  cpSync(join(root, "examples/node/match.js"), join(folder, "match.js"));
  assert.match(await run(folder, "node", "match.js"), /@name0: medium/);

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
