// Each exception that a house rule's sentence names is one that the engine makes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { events, legal_moves, new_game, play, seat_moves, state } from "spieltisch";
import "../../www/games/kinds.js";
import { Texts } from "../../www/texts/index.js";
import { matchOf, unoWith } from "../support/matches.js";

const uno = new Texts("en").of("uno");
const PILE = "red-9 blue-1 blue-2 blue-3 blue-4 green-1 green-2";

function after(game, moves) {
  for (const move of moves.match(/\S+/g) ?? []) play(game, move);
  return game;
}

/** The rule, the words of its exception, the hands, the moves, what is legal then, and other options. */
const CASES = [
  ["play_drawn", /no other card/, ["red-1 red-2", "red-3 red-4"], "draw", "pass"],
  [
    "must_play_drawn",
    /would be a bluff may be kept/,
    ["red-1 red-2", "red-3 red-4"],
    "draw",
    /pass/,
    {},
    "red-9 wild-draw4",
  ],
  [
    "uno_call",
    /7 or 0 .* needs no call/,
    ["red-0 blue-5", "red-3 red-4"],
    "",
    "red-0 draw",
    { seven_zero: true },
  ],
  ["challenge", /last card cannot be challenged/, ["wild-draw4", "red-3"], "wild-draw4:red", ""],
  ["stacking", /last card cannot be answered/, ["red-draw2", "blue-draw2"], "red-draw2", ""],
  [
    "draw2_on_draw4",
    /only in the colour that was named/,
    ["wild-draw4 blue-5 blue-6", "red-draw2 green-5 green-6"],
    "wild-draw4:blue",
    "accept challenge",
    { stacking: true },
  ],
  [
    "draw2_on_draw4",
    /no longer be challenged/,
    ["wild-draw4 blue-5 blue-6", "red-draw2 green-5 green-6"],
    "wild-draw4:red red-draw2",
    "accept",
    { stacking: true },
  ],
  [
    "free_draw4",
    /Nobody can challenge/,
    ["wild-draw4 red-5 red-6", "red-1 red-2 red-3"],
    "wild-draw4:red",
    "red-5 red-5! red-6 red-6! draw",
  ],
  ["seven_zero", /last card, either just wins/, ["red-7", "red-3"], "", "red-7 draw"],
  [
    "forced_play",
    /or to stack/,
    ["red-draw2 red-5 red-6", "blue-draw2 red-2 red-3"],
    "red-draw2",
    "blue-draw2 accept",
    { stacking: true },
  ],
  [
    "several_cards",
    /Action cards and Wilds do not/,
    ["red-skip blue-skip blue-5", "red-1 red-2 red-3"],
    "",
    "red-skip draw",
  ],
  [
    "several_cards",
    /nor does a card that you have just drawn/,
    ["blue-5 green-6", "red-1 red-2"],
    "draw",
    "red-5 pass",
    {},
    "red-9 red-5",
  ],
];

for (const [rule, words, hands, moves, legal, more = {}, pile = PILE] of CASES) {
  test(`${rule}: ${words.source}`, () => {
    assert.match(uno.get(`explain.${rule}`), words);
    const game = after(unoWith(hands, pile, { target_score: 0, [rule]: true, ...more }), moves);
    if (legal instanceof RegExp) assert.match(legal_moves(game).join(" "), legal);
    else assert.deepEqual(legal_moves(game).sort(), (legal.match(/\S+/g) ?? []).sort());
  });
}

test("at Mau-Mau a jack is no answer to a 7, and a last 7 or ace just wins", () => {
  const texts = new Texts("en").of("mau-mau");
  const dealt = (hand_size, deck) =>
    new_game("mau-mau", { players: 2, hand_size, ace_again: true, seed: 1, deck: deck.split(" ") });
  assert.match(texts.get("explain.stack_sevens"), /jack is no answer, and a last 7 just wins/);
  const seven = dealt(2, "hearts-7 clubs-jack hearts-8 clubs-9 hearts-9");
  assert.deepEqual(legal_moves(after(seven, "hearts-7!")), ["accept"]);
  assert.match(texts.get("explain.ace_again"), /last card it just wins/);
  for (const card of ["hearts-7", "hearts-ace"]) {
    const game = after(dealt(1, `${card} clubs-7 hearts-9`), card);
    assert.equal(state(game).outcome.winner, 0);
    assert.ok(events(game).every(({ type }) => type !== "draw"));
  }
});

test("a refused jump says which exception it has met", async (t) => {
  const house = { jump_in: true, stacking: true, several_cards: true };
  for (const [why, words, card, moves, tried] of [
    ["wild", /Wilds/, "wild", "wild:red", "wild:blue"],
    ["penalty", /while a \+2 waits/, "red-draw2", "red-draw2", "red-draw2"],
    ["more", /between cards/, "red-5", "red-5+", "red-5"],
    ["late", /just played/, "red-5", "red-5 draw", "red-5"],
    ["other_card", /the very card/, "red-5", "red-5", "red-1"],
  ]) {
    const hands = [`${card} blue-5 blue-6`, "green-6 green-7 green-8", `${card} red-1 red-2`];
    const game = after(unoWith(hands, PILE, house), moves);
    assert.match(uno.get("explain.jump_in"), words);
    assert.ok(!seat_moves(game, 2).includes(`jump:2:${tried}`));
    const source = matchOf(t, game, ["absent", "absent", "local"]);
    await assert.rejects(source.play(tried), { code: "not_your_turn", facts: { jump: why } });
    assert.ok(uno.has(`jump.${why}`));
  }
});
