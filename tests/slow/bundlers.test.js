// The packed package in each bundler, with no configuration.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { filesOf } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { TestBroker } from "../support/brokers.js";
import { browserTest, click, host, USABLE } from "../support/browser.js";
import { folderOf, packed, samples, tool } from "../support/package.js";
import { run, scratch } from "../support/scratch.js";
import { NO_DEADLINES } from "../support/still-clock.js";
import { BUDGETS, countingHost, HEAD } from "../support/visits.js";

// Each project finds its bundler and our package in the folder above it.
cpSync(join(root, "tests/bundlers"), scratch, { recursive: true });
await run(scratch, "npm", "install", "--no-audit", "--ignore-scripts", await packed());
Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" });

const broker = await new TestBroker().start();
after(() => broker.stop());

const script = (path) => join(scratch, "node_modules", path);
const ROOM = `<spieltisch-room name="Ada" relays='["${broker.address}"]'></spieltisch-room>`;
const TAG = `<spieltisch-game game="tic-tac-toe" seats='["human","expert"]' speed="instant"></spieltisch-game>${ROOM}`;
const pageWith = (source, type = "module") =>
  `<!doctype html><meta charset=utf-8><link rel=icon href=data:,>${TAG}<script type="${type}" src="${source}"></script>`;
const ENGINE = `import "spieltisch/room";
  import init, { new_game } from "spieltisch";
  import { cardElement } from "spieltisch/cards";
  import { simulate_rows } from "spieltisch/rows";
  import { think } from "spieltisch/think";
  import { listen, newKey } from "spieltisch/relay";
  const start = () => listen({ relays: ["${broker.address}"], key: newKey() }).then((door) => door.close()).then(() => init()).then(() => think(new_game("puan-puan", { size: 5 }), "expert", { millis: 5 }))
    .then((move) => document.body.append("thought " + move, " rows " + [...simulate_rows("tic-tac-toe", {}, ["random", "random"], { games: 3 })].length, cardElement("red-7")));`;
const MAIN = `import "spieltisch/element"; ${ENGINE} start();`;
/** One game's own file, with the whole engine and the room beside it. */
const ONE_GAME = MAIN.replace("spieltisch/element", "spieltisch/tic-tac-toe");

/** Starts a server that takes a free port, and prints its address. */
function server(folder, path, ...words) {
  const child = spawn(process.execPath, [path, ...words], { cwd: folder, detached: true });
  servers.push(child);
  return new Promise((resolve, reject) => {
    let output = "";
    function hear(text) {
      output += text;
      const [address] = /127\.0\.0\.1:[1-9]\d*(?=\D)/.exec(output) ?? [];
      if (address) resolve(`http://${address}/`);
    }
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    child.on("close", () => reject(new Error(output)));
  });
}

const servers = [];
after(() => {
  for (const { pid, exitCode } of servers) if (exitCode === null) process.kill(-pid);
});

const filesIn = async (folder) => (await host(filesOf(folder))).url;

async function assertWorks(open, context, url) {
  const complaints = [];
  context.on(
    "response",
    (response) =>
      response.status() >= 400 &&
      !/favicon/.test(response.url()) &&
      complaints.push(response.url()),
  );
  context.on(
    "console",
    (message) => /Spieltisch/.test(message.text()) && complaints.push(message.text()),
  );
  const page = await open(url);
  await page.getByText(/thought [a-e][1-5] rows 3/).waitFor();
  await click(page, "a1");
  await page.locator("[data-move=b2][data-piece=o]").waitFor();
  assert.equal(
    await page.locator("spieltisch-game .grid").evaluate((grid) => getComputedStyle(grid).display),
    "grid",
  );
  assert.equal((await page.getByRole("img", { name: "red 7" }).boundingBox()).width, 60);
  await page.waitForURL(/#room=/);
  const lobby = page.locator("spieltisch-room .lobby");
  assert.equal(await lobby.evaluate((list) => getComputedStyle(list).display), "grid");
  assert.deepEqual([page.workers().length, complaints], [2, []]);
  return page;
}

function assertNoPathIn(folder) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".js")))
    assert.ok(!readFileSync(join(folder, name), "utf8").includes(scratch), name);
}

browserTest("a plain page needs only an import map", {}, async (open, context) => {
  const paths = Object.entries({
    "": "engine",
    "/element": "element",
    "/think": "think",
    "/relay": "relay",
    "/room": "room",
    "/rows": "rows",
    "/cards": "cards",
  });
  const imports = paths.map(([name, file]) => [
    `spieltisch${name}`,
    `/node_modules/spieltisch/www/${file}.js`,
  ]);
  const map = `<script type=importmap>${JSON.stringify({ imports: Object.fromEntries(imports) })}</script>`;
  folderOf("plain", {
    "index.html": pageWith("main.js").replace(TAG, map + TAG),
    "main.js": MAIN,
  });
  await assertWorks(open, context, `${await filesIn(scratch)}plain/`);
});

browserTest("Vite serves and builds", {}, async (open, context) => {
  const folder = folderOf("vite", { "index.html": pageWith("/main.js"), "main.js": MAIN });
  const program = script("vite/bin/vite.js");
  await run(folder, "node", program, "build");
  await assertWorks(open, context, await filesIn(join(folder, "dist")));
  await assertWorks(open, context, await server(folder, program, "--host=127.0.0.1", "--port=0"));
});

browserTest("through Vite, one game keeps its budget", {}, async (open) => {
  async function visit(name, body, main, isShown) {
    const html = `${HEAD}${body}<script type=module src=/main.js></script>`;
    const folder = folderOf(name, { "index.html": html, "main.js": main });
    await run(folder, "node", script("vite/bin/vite.js"), "build");
    const site = await countingHost(join(folder, "dist"));
    await isShown(await open(`${site.url}index.html`)).waitFor();
    return site.take();
  }
  for (const [game, budget] of Object.entries(BUDGETS)) {
    const tag = `<spieltisch-game game=${game} language=es options='{"seed":1}'></spieltisch-game>`;
    const main = `import "spieltisch/${game}";`;
    const { fetched, bytes } = await visit(game, tag, main, (page) => page.locator(USABLE).first());
    console.log(`${game} through Vite: ${bytes} bytes`);
    assert.ok(fetched.length <= 4 && bytes < budget, `${fetched}: ${bytes} bytes`);
  }
  const main = `import init, { legal_moves, new_game } from "spieltisch/tic-tac-toe";
    await init(); document.body.append("moves: " + legal_moves(new_game("tic-tac-toe")).length);`;
  const { bytes } = await visit("alone", "<body>", main, (page) => page.getByText("moves: 9"));
  console.log(`The engine alone through Vite: ${bytes} bytes`);
  assert.ok(bytes < 60_000, `${bytes} bytes`);
});

browserTest("Vite serves one game's file", {}, async (open, context) => {
  const folder = folderOf("served", { "index.html": pageWith("/main.js"), "main.js": ONE_GAME });
  const url = await server(folder, script("vite/bin/vite.js"), "--host=127.0.0.1", "--port=0");
  await assertWorks(open, context, url);
});

browserTest(
  "Vite takes the arena along, and the worker's file for a page that forbids blobs",
  {},
  async (open, context) => {
    const arena = `import { tournament } from "spieltisch/arena";
    const entrants = [{ name: "a", bot: "easy" }, { name: "b", source: "\\n}" }];
    document.body.append("line " + (await tournament({ game: "uno", entrants, games: 1 })).games[0].forfeit.line);`;
    const program = script("vite/bin/vite.js");
    const folder = folderOf("arena", {
      "index.html": `${pageWith("/main.js")}<script>{${NO_DEADLINES}}</script>`,
      "main.js": arena,
    });
    await run(folder, "node", program, "build");
    await (await open(await filesIn(join(folder, "dist")))).getByText("line 2").waitFor();

    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:; connect-src ${broker.address}">`;
    const strict = folderOf("strict", {
      "index.html": policy + pageWith("/main.js"),
      "main.js": ONE_GAME,
    });
    await run(strict, "node", program, "build");
    // Not through `open`, which minds that the blob is refused.
    const openPlainly = async (url) =>
      context.newPage().then(async (page) => [await page.goto(url), page][1]);
    await assertWorks(openPlainly, context, await filesIn(join(strict, "dist")));
  },
);

for (const [name, type, ...command] of [
  ["webpack", "text/javascript", "node", script("webpack/bin/webpack.js"), "--mode=production"],
  [
    "esbuild",
    "text/javascript",
    script(".bin/esbuild"),
    "src/index.js",
    "--bundle",
    "--outfile=dist/main.js",
  ],
  [
    "esbuild-esm",
    "module",
    script(".bin/esbuild"),
    "src/index.js",
    "--bundle",
    "--format=esm",
    "--outfile=dist/main.js",
  ],
  [
    "rollup",
    "module",
    "node",
    script("rollup/dist/bin/rollup"),
    "src/index.js",
    "--plugin=node-resolve",
    "--dir=dist",
    "--entryFileNames=main.js",
  ],
]) {
  for (const [what, main] of Object.entries({ all: MAIN, one: ONE_GAME })) {
    browserTest(`${name} builds with ${what} of the games`, {}, async (open, context) => {
      const folder = folderOf(`${name}-${what}`, {
        "index.html": pageWith("dist/main.js", type),
        "src/index.js": main,
      });
      await run(folder, ...command);
      await assertWorks(open, context, await filesIn(folder));
      assertNoPathIn(join(folder, "dist"));
    });
  }
}

test("a bundle of the engine alone has no table, and runs in Node", async () => {
  const main = `import init, { new_game } from "spieltisch"; import { think } from "spieltisch/think";
    init().then(() => think(new_game("puan-puan", { size: 5 }), "expert", { millis: 5 })).then(console.log);`;
  const folder = folderOf("engine", { "main.js": main });
  await run(
    folder,
    script(".bin/esbuild"),
    "main.js",
    "--bundle",
    "--platform=node",
    "--outfile=out.cjs",
  );
  assert.doesNotMatch(
    readFileSync(join(folder, "out.cjs"), "utf8"),
    /customElements|text\/css|Your turn/,
  );
  assert.match(await run(folder, "node", "out.cjs"), /^[a-e][1-5]\n$/);
});

browserTest(
  "Next.js has it in a client component and in a route handler",
  {},
  async (open, context) => {
    const files = {
      "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;",
      "app/page.js": `"use client"; import { useEffect } from "react"; import "spieltisch/tic-tac-toe"; import "spieltisch/element"; ${ENGINE}
        export default function Page() { useEffect(() => void start(), []); return <>${TAG}</>; }`,
      "app/move/route.js": `import init, { bot_move, new_game } from "spieltisch"; import { think } from "spieltisch/think";
        export async function GET() { await init(); const game = new_game("uno", { seed: 1 });
          return Response.json([bot_move(game, "expert"), await think(game, "expert")]); }`,
    };
    const folder = folderOf("with-next", files);
    const program = script("next/dist/bin/next");
    await run(folder, "node", program, "build");
    const url = await server(folder, program, "start", "--hostname=127.0.0.1", "--port=0");
    const page = await assertWorks(open, context, url);
    const [move, thought] = await (await page.request.get(`${url}move`)).json();
    assert.match(move, /^(draw|\w+-\w+)$/);
    assert.equal(thought, move);
  },
);

browserTest(
  "the manual's React, Vue and WebSocket samples work, with strict types",
  {},
  async (open) => {
    const manual = (language) => samples(language, "docs/embed/frameworks.md");
    const [react] = manual("tsx");
    const [vue, online, client] = manual("js");
    const announced = online
      .replace("8081", "0")
      .replace(
        ".on(",
        '.on("listening", function () { console.log("127.0.0.1:" + this.address().port + " "); }).on(',
      );
    const { port } = new URL(
      await server(folderOf("manual", { "server.js": announced }), "server.js"),
    );
    const folder = folderOf("manual", {
      // Without action cards, every deal gives each seat one move in turn.
      "Table.tsx": react.replace("players: 3", 'players: 3, rules: "numbers"'),
      "wrong.tsx": `import init, { move_details, new_game, state } from "spieltisch"; import "spieltisch/element"; await init();
      export const sum: number = move_details(new_game("puan-puan"))[0]!.row + state(new_game("uno")).view.round;
      export const calls: boolean = move_details(new_game("uno"))[0]!.call;
      // @ts-expect-error
      export const cell: number = move_details(new_game("metamorphosis"))[0]!.row;
      // @ts-expect-error
      export const tag = <spieltisch-game speed="warp" />;`,
      "react.jsx": `import { StrictMode } from "react"; import { createRoot } from "react-dom/client"; import { Table } from "./Table.tsx";
      createRoot(document.getElementById("app")).render(<StrictMode><Table /></StrictMode>);`,
      "vue.js": vue,
      "client.js": client.replace("8081", port),
      ...Object.fromEntries(
        ["react", "vue", "client"].map((name) => [
          `${name}.html`,
          `<meta charset=utf-8><div id=app></div><script type=module src=dist/${name}.js></script>`,
        ]),
      ),
    });
    const strict = [
      "--strict",
      "--noEmit",
      "--jsx",
      "react-jsx",
      "--module",
      "nodenext",
      "--target",
      "es2023",
    ];
    await run(folder, tool("tsc"), ...strict, "Table.tsx", "wrong.tsx");
    await run(
      folder,
      script(".bin/esbuild"),
      "react.jsx",
      "vue.js",
      "client.js",
      "--bundle",
      "--format=esm",
      "--jsx=automatic",
      "--outdir=dist",
    );
    const url = await filesIn(folder);

    const reacting = await open(`${url}react.html`);
    await click(reacting, "draw");
    await reacting.getByText("3 moves so far").waitFor();
    assert.equal(await reacting.locator(".seat").count(), 3);

    const viewing = await open(`${url}vue.html`);
    await viewing.getByRole("button", { name: "b2" }).click();
    await viewing.getByText(".x.").waitFor();

    const first = await open(`${url}client.html`);
    await first.getByText("Your turn").waitFor();
    const second = await open(`${url}client.html`);
    await click(first, "draw");
    await second.getByText("Your turn").waitFor();
    await first.close();
    await second.reload();
    await second.getByText("Your turn").waitFor();
  },
);
