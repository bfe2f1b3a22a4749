// Runs in report.html, and puts the whole results in the place of its plain table.

import { styleLinks } from "../../../common/dom.js";
import init from "../../../engine.js";
import { gameStyles } from "../../../games/kinds.js";
import { pickLanguage, Texts } from "../../../texts/index.js";
import { resultsIn } from "../../../tournament/results/file.js";
import { ARENA_TEXTS } from "../../../tournament/texts.js";
import { resultsView } from "./view.js";

const { links, loaded } = styleLinks(gameStyles());
document.head.append(...links);
await Promise.all([init(), loaded]);
const results = resultsIn(document.getElementById("results")?.textContent ?? "");
const texts = new Texts(pickLanguage([document.documentElement.lang]), [ARENA_TEXTS]);
const view = resultsView(results, texts);
document.querySelector("main pre")?.replaceWith(...view.parts);
if (location.hash === "#watch") view.watch(0);
