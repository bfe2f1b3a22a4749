// `spieltisch kit`: one zip with all that a student needs beside Node and a compiler.

import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { zipOf } from "../www/arena/core/hand-ins/zip.js";
import { newPlan } from "../www/arena/core/plan.js";
import { botSeedOf } from "../www/arena/core/random.js";
import { infoOf, stateOf, withGame } from "../www/engine/games.js";
import { has_chance, legal_moves, new_game } from "../www/engine.js";
import { gameAndOptions, startEngine } from "./game.js";
import { linesOf } from "./processes/protocol.js";
import { fail, root } from "./shell.js";
import { filesIn, siteFiles } from "./site/files.js";
import { STARTERS, starterText } from "./starter.js";
import { controlIn, termsIn } from "./terms.js";

/**
 * The script at the top of the kit.
 * @param {object} exercise
 */
const playScript = (
  exercise,
) => `// Plays your bot under the exercise's terms: node play.mjs BOT [OPPONENT] [FLAG…]

import { fileURLToPath } from "node:url";

const { opponent, flags, hasSite } = ${JSON.stringify(exercise)};
const site = hasSite ? ["--site", fileURLToPath(new URL("site", import.meta.url))] : [];
const [bot, ...rest] = process.argv.slice(2);
if (!bot) {
  console.error("Usage: node play.mjs BOT [OPPONENT] [FLAG…]. --help lists the flags.");
  process.exit(1);
}
const others = rest[0] && !rest[0].startsWith("-") ? rest : [opponent, ...rest];
process.argv.splice(2, Infinity, "match", ...flags, ...site, bot, ...others);
await import("./spieltisch/cli/spieltisch.js");
`;

/** @param {import("./flags.js").KitFlags} flags */
export async function kit(flags) {
  const { out: file, site } = flags;
  if (existsSync(file) && !statSync(file).isFile()) fail(`${file} is a folder.`);
  await startEngine(site);
  const { game, options } = gameAndOptions(flags.game, flags.option);
  const { texts } = controlIn(flags);
  const { bots } = infoOf(game);
  const opponent = flags.against ?? bots[0] ?? "";
  const entrants = ["a", "b"].map((name) => ({ name, bot: opponent }));
  if (!bots.some((bot) => bot === opponent))
    fail(`--against must be one of: ${bots.join(", ")}. Your own bot is not handed out.`);
  const plan = newPlan({ ...termsIn(flags), game, options, entrants });

  const passed = [
    ["--game", game],
    ...(flags.option ?? []).map((pair) => ["--option", pair]),
    ["--millis", `${plan.millis}`],
    ["--most-moves", `${plan.mostMoves}`],
    // Without it, `match` has the default of a tournament with as many games.
    flags.opening === undefined ? [] : ["--opening", `${flags.opening}`],
    ["--language", texts.language],
  ];
  const first = withGame(new_game(game, { ...options, seed: 1 }), (start) => {
    const state = stateOf(start, stateOf(start).to_move);
    const turn = {
      state: JSON.stringify(state),
      legal_moves: legal_moves(start),
      events: [],
      seat: state.seat,
      seed: botSeedOf(1, 0, 0),
    };
    return linesOf(turn, plan.millis)
      .replace(/^json .*/m, "json {…}")
      .trim();
  });
  const t = texts.of(game).get;
  const hasOpenings = !has_chance(game) && flags.opening !== 0;
  /** @type {Record<string, string | number>} */
  const facts = {
    name: t("name"),
    rules: texts.of(game).has("rules") ? t("rules").replaceAll("\n", "\n\n") : "",
    first,
    opening: hasOpenings ? `${t("kit.opening")}\n\n` : "",
    opponent,
    bots: bots.join(", "),
    millis: plan.millis,
    options: flags.option?.join(", ") ?? "–",
  };
  const guide = readFileSync(join(root, `examples/bots/guide.${texts.language}.md`), "utf8");
  const files = {
    "README.md": guide.replace(/\{(\w+)\}/g, (_, name) => `${facts[name]}`),
    "play.mjs": playScript({ opponent, flags: passed.flat(), hasSite: site !== undefined }),
    ...Object.fromEntries(
      [...STARTERS.values()].map((name) => [name, starterText(name, "node play.mjs BOT --watch")]),
    ),
    ...copied(
      root,
      ["package.json", "LICENSE", ...filesUnder("cli"), ...filesUnder("examples/bots")],
      "spieltisch",
    ),
    ...copied(join(root, "www"), withLicences(join(root, "www")), "spieltisch/www"),
    ...(site && copied(site, withLicences(site), "site")),
  };
  writeFileSync(`${file}.part`, await zipOf(files));
  renameSync(`${file}.part`, file);
  console.log(`Wrote ${file}.`);
}

/** @param {string} folder One of ours. */
function filesUnder(folder) {
  const paths = filesIn(join(root, folder)).filter((path) => !path.includes("__pycache__"));
  return paths.map((path) => `${folder}/${path}`);
}

/** @param {string} site */
function withLicences(site) {
  const licences = readdirSync(join(site, "vendor")).filter((name) =>
    /^(?!pyodide).*LICENSE/.test(name),
  );
  return [...siteFiles(site), ...licences.map((name) => `vendor/${name}`)];
}

/**
 * @param {string} folder
 * @param {string[]} paths
 * @param {string} place In the zip.
 */
function copied(folder, paths, place) {
  return Object.fromEntries(
    paths.map((path) => [`${place}/${path}`, readFileSync(join(folder, path))]),
  );
}
