// The package as its users get it, outside the checkout.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { filesOf } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { browserTest, host, playToEnd } from "../support/browser.js";
import { commitAll, copySources, run, scratch } from "../support/scratch.js";

const tool = (name) => join(root, "node_modules/.bin", name);
const samples = (language) =>
  [
    ...readFileSync(join(root, "README.md"), "utf8").matchAll(
      new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"),
    ),
  ].map(([, code]) => code);

await run(root, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch);
const tarball = join(
  scratch,
  readdirSync(scratch).find((name) => name.endsWith(".tgz")),
);

async function project(name, files, from = [tarball]) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries({ "package.json": '{"type":"module"}', ...files }))
    writeFileSync(join(folder, file), text);
  await run(folder, "npm", "install", ...from);
  return folder;
}

test("publint and arethetypeswrong are content", async () => {
  assert.match(await run(root, tool("publint"), tarball, "--strict"), /All good/);
  assert.match(
    await run(root, tool("attw"), tarball, "--profile", "esm-only"),
    /spieltisch\/arena/,
  );
});

test("the README's script, the example and the released programs run in Node, and the types are strict and have no `any`", async () => {
  const folder = await project("node", {});
  assert.equal(samples("js").length, 1);
  writeFileSync(join(folder, "readme.js"), samples("js")[0]);
  assert.match(await run(folder, "node", "readme.js"), /x\.\./);
  cpSync(join(root, "examples/node/match.js"), join(folder, "match.js"));
  assert.match(await run(folder, "node", "match.js"), /@name0: medium/);

  const [, live] = /```js\n(.*?)```/s.exec(readFileSync(join(root, "docs/live.md"), "utf8"));
  writeFileSync(join(folder, "live.js"), live);
  assert.match(await run(folder, "node", "live.js"), /^(red|yellow|green|blue)-/);
  writeFileSync(
    join(folder, "live.ts"),
    live
      .replace("guest.state.view.top", "guest.state.moves")
      .replace("legal_moves[0]", 'legal_moves[0] ?? ""'),
  );
  cpSync(join(root, "tests/released"), folder, { recursive: true });
  assert.match(await run(folder, "node", "program.js"), /as released/);
  assert.match(await run(folder, "npx", "spieltisch", "--help"), /spieltisch site/);
  const strict = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023"];
  await run(folder, tool("tsc"), ...strict, "program.ts", "live.ts");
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
    ...readdirSync(join(types, "engine")).map((name) => `engine/${name}`),
  ]) {
    assert.doesNotMatch(
      readFileSync(join(types, file), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""),
      /\bany\b/,
      file,
    );
  }
});

test("it installs from a git URL, building itself on the way", { timeout: 1_200_000 }, async () => {
  const repository = await copySources(".", "repository");
  await commitAll(repository, "-A");
  const manual = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const flags = manual.match(/^npm install (.*)git\+file:/m)[1].match(/\S+/g) ?? [];
  const from = [...flags, `git+${pathToFileURL(repository)}`];
  const folder = await project("git", { "readme.js": samples("js")[0] }, from);
  assert.match(await run(folder, "node", "readme.js"), /x\.\./);
});

browserTest(
  "the README's page works as it stands, and an import map serves a page and a worker",
  {},
  async (open) => {
    assert.equal(samples("html").length, 1);
    const engine = "/node_modules/spieltisch/www/engine.js";
    const folder = await project("plain", {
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

browserTest("Vite needs no configuration, neither to serve nor to build", {}, async (open) => {
  const folder = await project("vite", {
    "index.html": `<spieltisch-game game="tic-tac-toe" seats='["easy","human"]' speed="instant"></spieltisch-game><script type="module" src="/main.js"></script>`,
    "main.js": `import init, { games } from "spieltisch"; import "spieltisch/element"; import { tournament } from "spieltisch/arena";
      await init();
      const entrants = ["easy", "expert"].map((bot) => ({ name: bot, bot }));
      const played = await tournament({ game: games()[3].id, entrants, games: 2 });
      document.body.append("forfeits: " + played.games.filter((game) => game.forfeit).length);`,
  });
  const settings = { root: folder, configFile: false, logLevel: "error" };
  await build(settings);
  const server = await (
    await createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } })
  ).listen();
  try {
    for (const url of [
      (await host(filesOf(join(folder, "dist")))).url,
      server.resolvedUrls.local[0],
    ]) {
      const page = await open(url);
      await page.getByText("forfeits: 0").waitFor();
      await playToEnd(page);
      assert.equal(
        await page.locator(".grid").evaluate((grid) => getComputedStyle(grid).display),
        "grid",
      );
      assert.ok(page.workers().some((worker) => worker.url().includes("bot-worker")));
    }
  } finally {
    await server.close();
  }
});
