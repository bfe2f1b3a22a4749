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
import { infoOf } from "../www/engine/games.js";
import { gameAndOptions, startEngine } from "./game.js";
import { guideFor } from "./kit-guide.js";
import { moduleText } from "./recipes/python.js";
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
  console.error("Usage: node play.mjs BOT [OPPONENT] [FLAG…], or node play.mjs compare BOT OTHER.");
  console.error("--help lists the flags.");
  process.exit(1);
}
const others = rest[0] && !rest[0].startsWith("-") ? rest : [opponent, ...rest];
const [command, ...given] =
  bot === "compare" ? [bot, "--against", opponent, ...rest] : ["match", bot, ...others];
process.argv.splice(2, Infinity, command, ...flags, ...site, ...given);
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
  const files = {
    "README.md": guideFor(plan, { opponent, options: flags.option, opening: flags.opening }, texts),
    "spieltisch.py": moduleText(),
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
