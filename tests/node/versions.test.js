// The one rule for two versions of a thing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { save } from "spieltisch";
import { playAs } from "../../www/engine/table.js";
import { asBatches, asRecords, asTexts, whichStays } from "../../www/storage/versions.js";
import { unoWith } from "../support/matches.js";

/** The last move is laid, if it owes a call. */
function recordOf(moves, tags, more) {
  const game = unoWith(["red-7 red-8", "red-1 red-2"], "red-9", more);
  for (const [index, move] of moves.entries()) playAs(game, index % 2, move, true);
  return save(game, tags);
}

test("a game gives way only to one that goes on from it, or was made from it", () => {
  const [start, laid, called] = [[], ["red-7"], ["red-7!"]].map((moves) => recordOf(moves));
  for (const [offered, stored, stays, base] of [
    [called, undefined, "offered"],
    [called, start, "offered"],
    [start, called, "stored"],
    [laid, start, "offered"],
    [laid, called, "stored"],
    [start, called, "offered", called],
    [recordOf(["red-7!"], { name0: "Ada" }), called, "either"],
    [called.replaceAll("\n", "\r\n").toUpperCase(), called, "either"],
    [recordOf(["red-8!"]), called, "both"],
    [recordOf(["red-8!"]), called, "both", start],
    [recordOf(["red-8"]), laid, "both"],
    [recordOf(["red-7!"], {}, { seed: 2 }), start, "both"],
    ["damaged", called, "both"],
  ])
    assert.equal(whichStays(offered, stored, asRecords, base), stays, `${offered}\n${stored}`);
});

test("the same rule holds for a bot's source and for a tournament's games", () => {
  assert.equal(whichStays("b", "a", asTexts, "a"), "offered");
  assert.equal(whichStays("b", "c", asTexts, "a"), "both");
  assert.equal(whichStays([1, 2], [1], asBatches), "offered");
  assert.equal(whichStays([1], [1, 2], asBatches), "stored");
});
