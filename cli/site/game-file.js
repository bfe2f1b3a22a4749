// One game's own entry point: `<id>.js` holds its engine, and the folder `<id>` what that fetches
// when it is used: the table, the coach and each language.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKED, replacing, selfContained, writeJoined } from "./bundle.js";

/** @import { Plugin } from "esbuild" */

/** With the packed engine first, gzip takes all code as one piece, which saves a kilobyte. */
const ENTRY = `import "${PACKED}";
  export * from "./app/element/one-game.js";
  export { default } from "./app/element/one-game.js";`;

/**
 * @param {string} www A site's plain modules. Its real path, without links.
 * @param {string} id
 * @param {string} engine The folder of an engine with that game.
 * @param {string} out
 */
export async function writeGameFile(www, id, engine, out) {
  const parts = join(out, id);
  rmSync(parts, { recursive: true, force: true });
  const { plugins, ...inside } = await selfContained(www, { engine, hasAddress: true });
  const { ELEMENT_TEXTS, PAGE_TEXTS, TABLE_TEXTS } = await importFrom(www, "texts/en.js");
  /** @param {object} texts */
  const english = (texts) => ({
    [join(www, "texts/en.js")]: `export const en = ${JSON.stringify(texts)}, PAGE_TEXTS = {};`,
  });

  const oneGame = replacing({
    [join(www, "games/index.js")]:
      `import kind from "./${id}/index.js"; export const KINDS = { "${id}": kind };`,
    ...english({ ...TABLE_TEXTS, ...ELEMENT_TEXTS }),
    ...(await translationsFor(www, id, PAGE_TEXTS)),
  });
  // With a hash in each name, no cache can mix two releases.
  const table = await writeJoined(
    www,
    { ...inside, entryPoints: ["app/element/table.js"], plugins: [oneGame, ...plugins] },
    { dir: parts, entryFileNames: "table-[hash].js", chunkFileNames: chunkName },
  );
  writeFileSync(
    join(parts, "bot-worker.js"),
    JSON.parse(inside.define?.["import.meta.workerCode"] ?? ""),
  );

  // No part imports this file, so a page may add `?v=2` to its address and still load it once.
  await writeJoined(
    www,
    {
      ...inside,
      stdin: { contents: ENTRY, resolveDir: www },
      define: { "import.meta.game": JSON.stringify(id) },
      dropLabels: ["again"],
      plugins: [tableAt(`./${id}/${table}`), replacing(english(ELEMENT_TEXTS)), ...plugins],
    },
    { dir: out, entryFileNames: `${id}.js` },
  );
}

/** @type {(www: string, path: string) => Promise<any>} */
const importFrom = (www, path) => import(pathToFileURL(join(www, path)).href);

/** @param {{ name: string }} chunk It has esbuild's hash in its name. */
const chunkName = ({ name }) => `${name.replace(/-\w+$/, "")}-[hash].js`;

/**
 * Each language's file, with only what a table of that game shows.
 * @param {string} www
 * @param {string} id
 * @param {object} leftOut
 */
async function translationsFor(www, id, leftOut) {
  const { LANGUAGES } = await importFrom(www, "texts/languages.js");
  // A board may need a page to load. It then keeps the card games' texts, to be safe.
  const { look } = await importFrom(www, `games/${id}/index.js`).then(
    (board) => board.default,
    () => ({ look: "cards" }),
  );
  /** @type {Record<string, string>} */
  const codes = {};
  for (const language of Object.keys(LANGUAGES).filter((each) => each !== "en")) {
    const all = (await importFrom(www, `texts/${language}.js`)).default;
    const page = Object.entries(all.page).filter(([key]) => !Object.hasOwn(leftOut, key));
    const kept = { page: Object.fromEntries(page), [look]: all[look], [id]: all[id] };
    codes[join(www, `texts/${language}.js`)] = `export default ${JSON.stringify(kept)};`;
  }
  return codes;
}

/** @type {(address: string) => Plugin} */
function tableAt(address) {
  return {
    name: "table",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\/table\.js$/ }, () => ({ path: address, external: true }));
    },
  };
}
