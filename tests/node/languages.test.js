// Each language has every text, and no other. A failure lists what is missing, with its English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { engineErrors } from "../../cli/site/template.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import { KINDS } from "../../www/games/index.js";
import "../../www/games/kinds.js";
import { en as rooms } from "../../www/rooms/texts/en.js";
import { en as cards } from "../../www/table/cards/en.js";
import { en as page } from "../../www/texts/en.js";
import { Texts } from "../../www/texts/index.js";
import { LANGUAGES, loadLanguage } from "../../www/texts/languages.js";

const gapsIn = (text) => [...new Set(JSON.stringify(text).match(/\{\w+\}/g))].sort();

const ENGLISH = {
  page: { ...engineErrors(), ...page },
  rooms,
  cards,
};
for (const [id, { texts, look }] of Object.entries(KINDS)) {
  const own = Object.entries(engineErrors(id)).filter(([key]) => !ENGLISH[look]?.[key]);
  ENGLISH[id] = { ...Object.fromEntries(own), ...texts.en };
}

/** What is wrong with one text. An error may leave a fact out, or give it in words. */
function faultsOf(key, text, english, language) {
  const inWords = (gap) => (key.startsWith("error.") ? gap.replace("_words", "") : gap);
  const [gaps, wanted] = [text, english].map((each) => gapsIn(each).map(inWords));
  const lacking = wanted.filter((gap) => !gaps.includes(gap) && !key.startsWith("error."));
  const forms = typeof english === "string" ? [] : Object.keys(english);
  const isZeroOne = new Intl.PluralRules(language).select(0) === "one";
  return [
    ...gaps.filter((gap) => !wanted.includes(gap)).map((gap) => `has no fact ${gap}`),
    ...lacking.map((gap) => `lacks ${gap}`),
    ...forms.filter((form) => !text[form]).map((form) => `lacks the form ${form}`),
    isZeroOne && /\b1\b/.test(text.one ?? "") && "says 1 for 0 too",
  ].filter(Boolean);
}

function faultsIn(translation, parts, language) {
  const names = new Set([...Object.keys(parts), ...Object.keys(translation)]);
  return [...names].flatMap((part) => {
    const texts = translation[part] ?? {};
    const english = parts[part] ?? {};
    return Object.keys({ ...english, ...texts }).flatMap((key) => {
      if (!(key in english)) return `unknown: ${part} ${key}`;
      if (!texts[key]) return `missing: ${part} ${key}: ${JSON.stringify(english[key])}`;
      const faults = faultsOf(key, texts[key], english[key], language);
      return faults.map((fault) => `wrong: ${part} ${key} ${fault}`);
    });
  });
}

for (const [language, { load }] of Object.entries(LANGUAGES).filter(([code]) => code !== "en")) {
  test(`${language}.js has every text and no other, with the same facts and forms`, async () => {
    const faults = faultsIn((await load()).default, ENGLISH, language);
    assert.ok(faults.length === 0, `\n${faults.join("\n")}`);
  });
}

test("so has the arena's German", () => {
  assert.deepEqual(faultsIn({ arena: ARENA_TEXTS.de }, { arena: ARENA_TEXTS.en }, "de"), []);
});

test("a missing key, an unknown one and a wrong text are each found", () => {
  const english = { page: { a: "A", b: "{name} wins", c: { one: "1", other: "{count}" } } };
  const french = { page: { b: "{nom} gagne", c: { one: "1", other: "{count}" }, d: "D" } };
  assert.deepEqual(faultsIn(french, english, "fr"), [
    'missing: page a: "A"',
    "wrong: page b has no fact {nom}",
    "wrong: page b lacks {name}",
    "wrong: page c says 1 for 0 too",
    "unknown: page d",
  ]);
});

test("a language is English until it is loaded, and a game's own texts win over it", async () => {
  const draw = () => new Texts("es").of("uno").get("draw");
  assert.equal(draw(), "Draw");
  assert.equal(await loadLanguage("es"), true);
  assert.equal(draw(), "Robar");
  assert.equal(
    new Texts("es", [{ en: { undo: "Back" }, es: { hint: "Ayuda" } }]).get("hint"),
    "Ayuda",
  );
  assert.equal(await loadLanguage("tlh"), false);
});
