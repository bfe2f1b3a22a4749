// A bot's questions, and the positions that ask them in Python and JavaScript.

import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { BuiltInBot } from "../../cli/processes/built-in-bot.js";
import { OutputQueue } from "../../cli/processes/output-queue.js";
import { answerTo } from "../../cli/processes/protocol.js";
import { processRunner } from "../../cli/processes/runner.js";
import { checkSetup } from "../../www/arena/core/plan.js";
import { runTournament } from "../../www/arena/core/run.js";
import { LookAhead } from "../../www/arena/core/sandbox/look-ahead.js";
import * as api from "../../www/engine/api.js";
import init, * as engine from "../../www/engine.js";
import { folderWith, python, starter } from "../support/hand-ins.js";
import { stopTime } from "../support/tournaments.js";

await init();

beforeEach(stopTime);

function asker(game, seat = engine.state(game).to_move) {
  const state = engine.state(game, seat);
  const lookAhead = new LookAhead(
    () => api,
    () => state,
    engine.events(game, seat),
  );
  return (question) => {
    const work = answerTo(question, lookAhead);
    let step = work.next();
    while (!step.done) step = work.next();
    return step.value;
  };
}

const jsonOf = (answer) => JSON.parse(/^json (.*)/.exec(answer)[1]);

const runner = { ...processRunner(), builtIn: () => new BuiltInBot() };
after(runner.close);

/** The first game, the standings, and what the first entrant has logged. */
async function played(entrant, setup) {
  const entrants = [entrant, { name: "b", bot: "random" }];
  const options = { players: 2, hand_size: 3 };
  const { plan } = checkSetup({ game: "uno", options, entrants, games: 1, seed: 1, ...setup });
  const log = [];
  const { games, standings } = await runTournament(plan, runner, {
    onlog: (line) => log.push(line),
  });
  return { ...games[0], standings, log };
}

const program = (source) => ({
  name: "a",
  command: ["python3", "bot.py"],
  cwd: folderWith({ "bot.py": source }),
});
const withModule = (body, before = "") => ({
  name: "a",
  language: "python",
  source: `${before}\nimport spieltisch\ndef choose(turn):\n    ${body}\nspieltisch.play(choose)`,
});

test("an answer has the view, and who moves or has won", () => {
  const game = engine.new_game("tic-tac-toe");
  for (const move of ["a1", "b1"]) engine.play(game, move);
  const ask = asker(game);
  assert.match(
    ask("try a2"),
    /^board \.\.\. x\.\. xo\.\n(.*\n)?to_move 1\nlegal c1 b2 .*\nready\n$/m,
  );
  assert.match(ask("try a2 b2 a3"), /^board x\.\. xo\. xo\.\n[\s\S]*winner 0\nready\n$/m);
  assert.match(ask("try a2 a3 b2 c2 b3 c3 c1"), /winner none\nready\n$/);
  assert.match(ask("try"), /^board \.\.\. \.\.\. xo\.\n[\s\S]*to_move 0\n/m);
  for (const wrong of ["a1", "a2 a2", "a2 b2 a3 c3", "?", "b2 ".repeat(30_000)])
    assert.match(ask(`try ${wrong}`), /^error .+\nready\n$/);
  assert.equal(ask("try a2 b2"), asker(game)("try a2 b2"), "earlier questions leave no trace");
  assert.equal(ask("redeal"), "ready\n");
});

test("every game answers as it is then played", () => {
  for (const { id } of engine.games()) {
    const game = engine.new_game(id, { seed: 3 });
    for (let count = 0; count < 40 && engine.legal_moves(game)[0]; count++) {
      const move = engine.bot_move(game, "random", { seed: count });
      const { state } = jsonOf(asker(game)(`try_json ${move}`));
      engine.play(game, move);
      const real = engine.state(game, state.seat);
      if (!engine.has_chance(id)) assert.deepEqual(state, real);
      else assert.deepEqual([state.view.top, state.moves], [real.view.top, real.moves]);
    }
  }
});

test("next gives what try gives for each move", () => {
  for (const { id } of engine.games()) {
    const game = engine.new_game(id, { seed: 5 });
    for (let count = 0; count < 12 && engine.legal_moves(game)[0]; count++) {
      const ask = asker(game);
      const tried = engine.legal_moves(game).map((move) => {
        const lines = ask(`try ${move}`).replace(/ready\n$/, "");
        const counted = (_, moves) => `legal_count ${moves.split(" ").length}`;
        return `move ${move}\n${lines.replace(/^legal (.*)/m, counted)}`;
      });
      assert.equal(ask("next"), `${tried.join("")}ready\n`, id);
      engine.play(game, engine.bot_move(game, "random", { seed: count }));
    }
  }
});

test("playouts count as chance has it, and refuse what is no number or no move", () => {
  const ask = asker(engine.new_game("tic-tac-toe"));
  const { wins, draws } = jsonOf(ask("playouts_json 20000"));
  // Of all random games, 58.5% go to the first seat, and 12.7% are drawn.
  assert.equal(wins[0] + wins[1] + draws, 20_000);
  assert.ok(Math.abs(wins[0] - 11_698) < 300 && Math.abs(draws - 2540) < 200, `${wins} ${draws}`);
  assert.equal(ask("playouts 7 a1 b1 a2 b2 a3"), "wins 7 0\ndraws 0\nready\n");
  assert.equal(ask("playouts 0"), "wins 0 0\ndraws 0\nready\n");
  assert.equal(ask("next a1 b1 a2 b2 a3"), "ready\n");
  for (const wrong of ["", "-1", "1.5", "many", "a1 5", "10000000000", "5 a1 a1"])
    assert.match(ask(`playouts ${wrong}`), /^error .+\nready\n$/, wrong);
});

test("in a match, playouts end with the round", () => {
  const deck = "red-7 green-1 red-5".split(" ");
  const options = { rules: "numbers", players: 2, hand_size: 1, deck, target_score: 1_000_000 };
  const ask = asker(engine.new_game("uno", options));
  assert.equal(ask("playouts 20 red-7"), "wins 20 0\ndraws 0\nready\n");
});

test("each playout has a sample of its own", () => {
  // The other seat wins at once if its one card fits, and else most likely loses.
  const deck = "red-7 green-1 red-3 green-2 red-5".split(" ");
  const game = engine.new_game("uno", { rules: "numbers", players: 2, hand_size: 2, deck });
  for (const move of ["red-7", "draw"]) engine.play(game, move);
  const { wins } = jsonOf(asker(game, 1)("playouts_json 1000"));
  assert.ok(wins[0] > 100 && wins[1] > 100, `${wins}`);
});

test("two deals that look alike to a seat give it the same answers", async () => {
  const asking = `[(print(q, flush=True), print(*iter(input, "ready"), file=sys.stderr)) for q in ["try draw", "try red-7", "try draw", "redeal", "try red-7", "try red-7 draw", "next", "next draw", "playouts 50", "playouts 50 draw"]]; print("red-7", flush=True)`;
  const logs = [];
  for (const hidden of ["red-1 red-2 blue-4 green-4", "green-8 yellow-9 red-3 blue-8"]) {
    const [first, second, ...pile] = hidden.split(" ");
    const deck = ["red-7", first, "blue-2", second, "red-5", ...pile];
    const options = { rules: "numbers", players: 2, hand_size: 2, deck };
    const terms = { options, mostMoves: 1, seed: logs.length };
    const { log, forfeit } = await played(program(python(asking)), terms);
    assert.equal(forfeit, null);
    logs.push(log);
  }
  assert.deepEqual(logs[0], logs[1]);
  assert.equal(logs[0].length, 10);
  assert.match(logs[0][9], /^wins \d+ \d+ draws/);
  assert.equal(logs[0][0], logs[0][2], "the sample stays");
});

test("in every card game, the answers are the same for all deals that a seat cannot tell apart", () => {
  for (const { id } of engine.games().filter((game) => engine.has_chance(game.id))) {
    const game = engine.new_game(id, { seed: 2 });
    for (let count = 0; count < 30 && engine.legal_moves(game)[0]; count++) {
      const { to_move: seat } = engine.state(game);
      const alike = engine.sample(engine.state(game, seat), engine.events(game, seat), count);
      const [move] = engine.legal_moves(game);
      const answers = (ask) => ["next", `next ${move}`, `playouts 5 ${move}`].map(ask);
      assert.deepEqual(answers(asker(alike)), answers(asker(game)), id);
      engine.play(game, engine.bot_move(game, "random", { seed: count }));
    }
  }
});

test("Python and JavaScript get the same positions", async () => {
  const inPython = withModule(
    `move, child = turn.children()[0]
    then = child.after(child.legal[0])
    print(move, child.to_move, child.winner is None, len(then.legal), then.view["hand_sizes"][0])
    print(then.playouts(40).wins[0], turn.playouts(3).draws, len(then.children()))
    return move`,
  );
  const source = `export default function choose(turn) {
    const [[move, child]] = turn.children();
    const then = child.after(child.legal[0]);
    const goesOn = child.winner === null ? "True" : "False";
    console.log(move, child.to_move, goesOn, then.legal.length, then.view.hand_sizes[0]);
    console.log(then.playouts(40).wins[0], turn.playouts(3).draws, then.children().length);
    return move;
  }`;
  const logs = [];
  for (const entrant of [inPython, { name: "a", source }])
    logs.push((await played(entrant, { mostMoves: 1, salt: 0 })).log);
  assert.equal(logs[0].length, 2);
  assert.deepEqual(logs[1], logs[0]);
});

test("a game ends only after the last line of a program's log", async () => {
  const source = `${python()}print("bye", file=sys.stderr)`;
  assert.deepEqual((await played(program(source), { mostMoves: 1 })).log, ["bye"]);
});

test("redeal changes the hidden cards", () => {
  const ask = asker(engine.new_game("uno", { seed: 1 }));
  const draws = Array.from({ length: 8 }, () => ask("redeal") && ask("try draw"));
  assert.ok(new Set(draws).size > 4);
});

test("many questions at once, and an overlong one, are no forfeit", async () => {
  const flood = `print("try draw\\n" * 200 + "try " + "x" * 300000, flush=True); all = [list(iter(input, "ready")) for _ in range(201)]; print(all[-1], file=sys.stderr); print("draw", flush=True)`;
  const { forfeit, log } = await played(program(python(flood)), { mostMoves: 1 });
  assert.equal(forfeit, null);
  assert.match(log[0], /error A question must be shorter than 65536/);
});

test("a program that prints faster than it is answered has to wait", () => {
  const holds = [];
  const queue = new OutputQueue((isFull) => holds.push(isFull));
  let count = 0;
  while (holds.length === 0) queue.add(`try ${count++}`);
  assert.ok(count < 40_000);
  for (let number = 0; number < count; number++) assert.equal(queue.take(), `try ${number}`);
  assert.deepEqual([holds, queue.first], [[true, false], undefined]);
});

test("the manual's searching bot beats chance at tic-tac-toe", async () => {
  const search = { name: "search", source: starter("search.py"), language: "python" };
  const { standings } = await played(search, { game: "tic-tac-toe", options: {}, games: 2 });
  const [best] = standings;
  assert.deepEqual([best.name, best.losses], ["search", 0]);
});

test("the Python module logs what is printed, and names a mistake with its line", async () => {
  const fine = await played(
    withModule("print(turn.view['hand_sizes']); return turn.legal[0]", "print('hi')"),
    { mostMoves: 1 },
  );
  assert.deepEqual([fine.forfeit, fine.log], [null, ["hi", "[3, 3]"]]);
  const mistakes = [
    ["return turn.after('red-77')", /ValueError: .*red-77/, 4],
    ["old = turn.after('draw'); turn.redeal(); old.after('pass')", /before redeal/, 4],
    ["return turn.legal", /returned \[.*must return one of turn.legal/],
  ];
  const forgetful = { name: "a", language: "python", source: "import spieltisch" };
  assert.equal((await played(forgetful)).forfeit.diagnosis, "no_play");
  for (const [body, words, line] of mistakes) {
    const { forfeit } = await played(withModule(body));
    assert.match(forfeit.message, words);
    if (line) assert.equal(forfeit.line, line);
  }
});
