// Runs in report.html, where it replaces the plain table, and in a feedback page, where it adds the games.

import { styleLinks } from "../../../common/dom.js";
import init from "../../../engine.js";
import { gameStyles } from "../../../games/kinds.js";
import { tableStyles } from "../../../table/styles.js";
import { Texts } from "../../../texts/index.js";
import { resultsIn } from "../../core/results/file.js";
import { ARENA_TEXTS } from "../../core/texts/index.js";
import { gameBrowser } from "./game-browser.js";
import { resultsView } from "./view.js";

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

const { links, loaded } = styleLinks([
  ...tableStyles(),
  new URL("../../../shell/app.css", import.meta.url).href,
  new URL("../../../shell/forms.css", import.meta.url).href,
  new URL("../arena.css", import.meta.url).href,
  ...gameStyles(),
]);
document.head.append(...links);
const packed = await fetch(textOf("engine"));
const engine = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
await Promise.all([init(engine), loaded]);
const json = textOf("results");
const results = resultsIn(json);
const { summary, total } = JSON.parse(json);
const texts = new Texts(document.documentElement.lang, [ARENA_TEXTS]);
const plain = document.getElementById("plain");
if (plain) {
  const view = resultsView({ ...results, summary }, texts);
  plain.replaceWith(...view.parts);
  if (location.hash === "#watch") view.watch(0);
} else if (results.games.length > 0) {
  document.querySelector("main")?.append(...gameBrowser(results, total, texts).parts);
}
