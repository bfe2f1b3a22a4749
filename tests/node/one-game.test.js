// Each game's own entry point, and what the package says of itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import * as whole from "spieltisch";
import { SpieltischGame } from "spieltisch/element";
import { host } from "spieltisch/live";
import { SpieltischRoom } from "spieltisch/room";
import { think } from "spieltisch/think";
import { root } from "../../cli/shell.js";
import { unpack } from "../../cli/site/unpack.js";

await whole.default();
const read = (path) => readFileSync(join(root, path));
const entries = {};
for (const { id } of whole.games()) {
  entries[id] = await import(`spieltisch/${id}`);
  await entries[id].default();
}

function played(engine, id, seed) {
  const game = engine.new_game(id, engine.has_chance(id) ? { seed } : {});
  while (engine.legal_moves(game).length > 0) {
    const bot = engine.state(game).moves % 2 ? "random" : "medium";
    engine.play(game, engine.bot_move(game, bot, { seed, iterations: 20 }));
  }
  return game;
}

for (const [id, own] of Object.entries(entries)) {
  test(`spieltisch/${id} has all functions, only its game, and the same records`, () => {
    assert.deepEqual(Object.keys(own), Object.keys(whole));
    assert.deepEqual(
      own.games(),
      whole.games().filter((info) => info.id === id),
    );
    const other = id === "uno" ? "tic-tac-toe" : "uno";
    assert.throws(() => own.new_game(other), { code: "unknown_game" });
    for (const seed of [1, 2, 3]) {
      const game = played(whole, id, seed);
      const record = whole.save(game);
      assert.equal(own.save(played(own, id, seed)), record);
      assert.deepEqual(own.events(own.load(record), 0), whole.events(game, 0));
    }
  });
}

test("the engine of tic-tac-toe alone leaves a bundler room within 60 kB", () => {
  const { length } = gzipSync(read("dist/tic-tac-toe.js"));
  assert.ok(length < 58_300, `${length} bytes`);
});

test("a game of one entry point works with the functions of another, and with think", async () => {
  const game = entries.uno.new_game("uno", { seed: 1 });
  const board = entries["tic-tac-toe"].new_game("tic-tac-toe");
  for (let move = 0; move < 4; move++) {
    for (const each of [game, board]) {
      const choice = await think(each, "medium");
      assert.equal(choice, whole.bot_move(each, "medium"));
      assert.ok(entries["mau-mau"].legal_moves(each).includes(choice));
      whole.play(each, choice);
    }
  }
  assert.equal(whole.state(board).moves, 4);
  board.free();
  assert.throws(() => whole.state(board), /freed/);
});

test("one game's entry point refuses the whole engine, and then starts its own", async () => {
  const fresh = await import("../../dist/uno.js?fresh");
  await assert.rejects(fresh.default(read("www/pkg/spieltisch_bg.wasm")), { reason: "bad_source" });
  await fresh.default();
  assert.equal(fresh.games().length, 1);
});

test("unpack gives back what the library has packed", () => {
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  const inputs = [
    read("www/pkg/spieltisch_bg.wasm"),
    read("README.md"),
    Buffer.from([7]),
    Buffer.alloc(5000),
    Buffer.from(Array.from({ length: 5000 }, next)),
    Buffer.from(Array.from({ length: 20_000 }, () => next() % 3)),
  ];
  for (const bytes of inputs)
    assert.ok(bytes.equals(unpack(Buffer.from(compress(bytes, 9)).toString("base64"))));
});

test("host takes a seat with a function, as the element does", async () => {
  const move = ({ state, events, engine }) =>
    engine.legal_moves(engine.sample(state, events)).at(-1);
  const seats = ["human", { name: "Mine", move }];
  const source = await host({ game: "tic-tac-toe", seats, speed: "instant" });
  await source.play("b2");
  while (source.state.moves < 2)
    await new Promise((resolve) => source.addEventListener("change", resolve, { once: true }));
  assert.deepEqual([source.seats[1].name, source.events.at(-1).seat], ["Mine", 1]);
  source.close();
  await assert.rejects(host({ game: "tic-tac-toe", seats: ["human", { move: 5 }] }), {
    reason: "bad_seats",
  });
});

test("the manifest has each element's attributes and members, and nothing else", () => {
  const { customElements } = JSON.parse(read("package.json"));
  const [table, room] = JSON.parse(read(customElements)).modules.map(
    (each) => each.declarations[0],
  );
  const namesOf = (list) => list.map(({ name }) => name).sort();
  function membersOf(Class) {
    const own = Object.getOwnPropertyNames(Class.prototype);
    const above = Object.getPrototypeOf(Class);
    return above.prototype ? [...own, ...membersOf(above)] : own;
  }
  for (const [declared, Class, unobserved] of [
    [table, SpieltischGame, []],
    [room, SpieltischRoom, ["turn-seconds"]],
  ]) {
    const attributes = Class.observedAttributes.filter((name) => name !== "lang");
    assert.deepEqual(namesOf(declared.attributes), [...attributes, ...unobserved].sort());
    const members = membersOf(Class).filter((name) => !/^constructor$|Callback$/.test(name));
    assert.deepEqual(namesOf(declared.members), [...new Set(members)].sort());
    assert.ok(namesOf(declared.events).includes("end"));
    assert.ok(namesOf(declared.cssParts).includes("card"));
    assert.ok(namesOf(declared.cssProperties).includes("--spieltisch-felt"));
  }
});
