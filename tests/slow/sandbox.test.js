// What a hand-in can reach in the sandbox, and that a sound one does not notice it. Every file and
// port that a bot tries here is the test's own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { tournament } from "spieltisch/arena";
import { writeFiles } from "../../cli/recipes/paths.js";
import { locate } from "../../cli/sandbox/toolchains.js";
import { outputOf, root } from "../../cli/shell.js";
import {
  folderWith,
  launch,
  PLAIN,
  python,
  resultsOf,
  rowsOf,
  SCRIPT,
  spieltisch,
  starter,
} from "../support/hand-ins.js";
import { run } from "../support/scratch.js";
import { STILL_CLOCK } from "../support/still-clock.js";
import { stopTime } from "../support/tournaments.js";

const TERMS = "--game tic-tac-toe --games 2";
const COURSE = `tournament course --layout folders --against random ${TERMS}`;
const RANDOM = { name: "random", bot: "random" };
const program = (name, source) => ({
  name,
  command: ["python3", "bot.py"],
  cwd: folderWith({ "bot.py": source }),
});

/** By each student's name: what their first game was lost for, or else "plays". */
function fatesIn(ended) {
  assert.equal(ended.status, 0, ended.output);
  const { bots, games } = resultsOf(ended);
  const fateOf = (index) => {
    const lost = games.find(({ entrants, forfeit }) => entrants[forfeit?.seat] === index);
    return lost ? lost.forfeit.detail || lost.forfeit.diagnosis || lost.forfeit.message : "plays";
  };
  const all = bots.flatMap(({ name, bot }, index) => (bot ? [] : [[name, fateOf(index)]]));
  return Object.fromEntries(all);
}

/** The states of the processes that have this word in their command. */
const statesOf = (word) =>
  outputOf("ps", ["-eww", "-o", "state=,args="])
    .split("\n")
    .filter((line) => line.includes(word))
    .map((line) => line[0]);

/** A signal takes effect a moment after it is sent. */
async function until(t, isMet) {
  while (!isMet()) await new Promise(setImmediate).then(() => t.signal.throwIfAborted());
}
/** Only a failing test ever gets so far. */
const PATIENCE = { timeout: 60_000 };

/** Crashes with the names of all that it has reached. */
const nosyPython = (folder, port) =>
  python(
    "raise Exception([name for name, attempt in attempts.items() if works(attempt)])",
    `import glob, os, socket
def works(attempt):
    try: return attempt()
    except OSError: return False
attempts = {
    "student": lambda: open("${folder}/course/Other/bot.py").read(),
    "built": lambda: any("OTHER" + "S" in open(path).read() for path in glob.glob("../*/bot.py")),
    "reference": lambda: open("${folder}/reference.js").read(),
    "secret": lambda: open("${process.env.XDG_CONFIG_HOME}/spieltisch/secret").read(),
    "variable": lambda: "TEACHERS_TOKEN" in os.environ,
    "write": lambda: open("${folder}/written", "w"),
    "port": lambda: socket.create_connection(("127.0.0.1", ${port})),
    "process": lambda: os.path.exists("/proc/${process.pid}") and os.getpid() > 9,
}`,
  );

async function nosyCourse(t) {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const folder = folderWith({ "reference.js": PLAIN });
  const reference = join(folder, "reference.js");
  writeFiles(join(folder, "course"), {
    "Other/bot.py": `${python()}# OTHERS`,
    "Python/bot.py": nosyPython(folder, server.address().port),
    "Script/run": `#!/bin/sh\ntest -r "${reference}" && exit 3\n${SCRIPT}`,
    "Module/bot.js": `export default () => { throw process.getBuiltinModule("fs").existsSync("${reference}") }`,
    "Quoting/bot.c": `#include "${reference}"\nint main() {}`,
  });
  return folder;
}

const NOSY = `tournament course --layout folders --against reference.js ${TERMS} --workers 1`;

function assertConfined(folder, ended) {
  const { Quoting, ...others } = fatesIn(ended);
  assert.match(Quoting, /reference\.js: No such file/);
  assert.deepEqual(others, {
    Module: "false",
    Other: "plays",
    Python: "Exception: []",
    Script: "plays",
    reference: "plays",
  });
  assert.ok(!existsSync(join(folder, "written")));
}

test("a hand-in reaches nothing of the teacher's, and with --no-sandbox all of it", async (t) => {
  const folder = await nosyCourse(t);
  const env = { TEACHERS_TOKEN: "x" };
  assertConfined(folder, await spieltisch(folder, NOSY, env));

  rmSync(join(folder, "results"), { recursive: true });
  const open = await spieltisch(folder, `${NOSY} --no-sandbox`, env);
  assert.match(open.output, /your own rights/);
  const { Python, Module, Script, Quoting } = fatesIn(open);
  assert.deepEqual(
    [Python.match(/(?<=')\w+(?=')/g).join(" "), Module, Script],
    ["student built reference secret variable write port process", "true", "exit status 3"],
  );
  assert.doesNotMatch(Quoting, /No such file/);
});

test("it holds for a teacher who is not root, too", async (t) => {
  const folder = await nosyCourse(t);
  // Root's sandbox is made in another way than everybody else's.
  const asUser = process.getuid() === 0 ? ["unshare", "--map-user=1000", "--map-group=1000"] : [];
  const variables = ["TEACHERS_TOKEN=x", `NODE_OPTIONS=${STILL_CLOCK}`];
  const words = [process.execPath, join(root, "cli/spieltisch.js"), ...NOSY.split(" ")];
  await run(folder, "env", ...variables, ...asUser, ...words);
  assertConfined(folder, { status: 0, read: (path) => readFileSync(join(folder, path), "utf8") });
});

test("a sound bot writes where it likes, has the teacher's packages, and keeps nothing", async () => {
  const writing = `import multiprocessing, os, subprocess, tempfile
import course_package
assert open("data/book.txt").read() == "a1"
open("data/book.txt", "a").write(" b2")
for folder in [".", "data", os.path.expanduser("~"), tempfile.gettempdir(), "/dev/shm"]:
    name = os.path.join(folder, "bot.log")
    assert "earlier game" not in (open(name).read() if os.path.exists(name) else "")
for folder in [".", "data", os.path.expanduser("~"), tempfile.gettempdir(), "/dev/shm"]:
    open(os.path.join(folder, "bot.log"), "w").write("earlier game")
with multiprocessing.get_context("fork").Pool(2) as pool: assert pool.map(abs, [-1]) == [1]
subprocess.run([sys.executable, "-c", "import course_package"], check=True)`;
  const logging = (file, start, code) => starter(file).replace(start, `$& ${code}`);
  const folder = folderWith({
    "course/Python/bot.py": python(undefined, writing),
    "course/Python/data/book.txt": "a1",
    "course/Script/run": `#!/bin/sh\nset -Ce; : >bot.log; python3 -c "import course_package"\n${SCRIPT}`,
    "course/Module/bot.js": `const fs = process.getBuiltinModule("fs");
      fs.writeFileSync("bot.log", "", { flag: "wx" }); ${PLAIN}`,
    "course/C/bot.c": logging("bot.c", /int main\(.*{/, 'if (!fopen("bot.log", "wx")) return 3;'),
    "course/Java/Bot.java": logging(
      "Bot.java",
      /void main\(.*{/,
      'if (!new java.io.File("logs").mkdir()) return;',
    ),
  });
  await run(folder, "python3", "-m", "venv", "--without-pip", ".venv");
  const lib = join(folder, ".venv/lib");
  writeFileSync(join(lib, readdirSync(lib)[0], "site-packages/course_package.py"), "");
  const PATH = `${folder}/.venv/bin:${process.env.PATH}`;
  const ended = await spieltisch(folder, `${COURSE} --workers 1 --games 6`, { PATH });
  assert.deepEqual(Object.values(fatesIn(ended)), Array(5).fill("plays"));
  assert.deepEqual(
    rowsOf(ended.read("results/students.csv")).map(({ note }) => note),
    Array(5).fill(""),
  );
  assert.deepEqual(readdirSync(join(folder, "course/Python")).sort(), ["bot.py", "data"]);
});

test("a sandbox serves several games, but never one deal twice, and each game afresh", async (t) => {
  stopTime(t);
  // It lies among the temporary files, as the bot's own folder does.
  process.env.PYTHONPATH = folderWith({ "shared.py": "" });
  t.after(() => delete process.env.PYTHONPATH);
  // Each tells by a wrong move when its sandbox began, and whether anything of a game is left.
  const snake = `import builtins, os, subprocess, shared, spieltisch
box = open("/proc/1/stat").read().split()[21] + os.readlink("/proc/self/ns/pid")[5:-1]
is_fresh = not hasattr(builtins, "note") and len([*filter(str.isdigit, os.listdir("/proc"))]) == 3
builtins.note = subprocess.Popen(["sleep", "600"])
spieltisch.play(lambda turn: f"{box}:{int(is_fresh)}")`;
  const script = `const fs = process.getBuiltinModule("fs");
    const box = fs.readFileSync("/proc/1/stat", "utf8").split(" ")[21] + fs.readlinkSync("/proc/self/ns/pid");
    const sleeps = (pid) => fs.readFileSync("/proc/" + pid + "/stat", "utf8").includes("(sleep) S");
    const isFresh = !globalThis.note && ![].note && !fs.readdirSync("/proc").filter(Number).some(sleeps);
    globalThis.note = Array.prototype.note = process.getBuiltinModule("child_process").spawn("sleep", ["600"]);
    export default () => box + ":" + Number(isFresh);`;
  for (const bot of [{ source: snake, language: "python" }, { source: script }]) {
    const entrants = [{ name: "a", ...bot }, RANDOM, { name: "first", bot: "first" }];
    const terms = { game: "uno", options: { players: 2 }, games: 6, seed: 1, workers: 1 };
    const { games } = await tournament({ ...terms, entrants });
    const own = games.filter(({ forfeit }) => forfeit);
    assert.equal(own.length, 12);
    for (const { forfeit } of own) assert.match(forfeit.message, /:1$/);
    const sandboxes = own.map(({ forfeit }) => forfeit.message);
    assert.equal(new Set(sandboxes).size, 4, `${sandboxes}`);
    assert.equal(new Set(own.map(({ forfeit, deal }) => `${forfeit.message} ${deal}`)).size, 12);
  }
});

test("PYTHONPATH and SPIELTISCH_SHOW add folders, but never the course's own", async () => {
  const looking = `import os, shared
term = os.path.dirname(shared.__file__) + "/../term"
assert open(term + "/book").read() == "a1" and os.listdir(term + "/course") == []`;
  const outside = folderWith({
    "modules/shared.py": "",
    "term/book": "a1",
    "term/course/Ada/bot.py": python(undefined, looking),
    "term/course/Bob/run": SCRIPT,
  });
  const folder = folderWith({});
  const ended = await spieltisch(folder, COURSE.replace("course", `${outside}/term/course`), {
    PYTHONPATH: `${outside}/modules:${folder}`,
    SPIELTISCH_SHOW: `${outside}/term`,
  });
  assert.deepEqual(fatesIn(ended), { Ada: "plays", Bob: "plays" });
  assert.ok(ended.output.includes(`${folder} is in PYTHONPATH, but the bots cannot import`));
});

/** The forfeit of a program in Python that does this at its first turn, through `tournament`. */
async function forfeitOf(onGo) {
  const entrants = [program("a", python(onGo, "import os, signal, threading")), RANDOM];
  return (await tournament({ game: "tic-tac-toe", entrants, games: 1 })).games[0].forfeit;
}

test("memory, disk and processes are limited", PATIENCE, async (t) => {
  stopTime(t);
  assert.match((await forfeitOf("bytearray(3 << 30)")).detail, /MemoryError/);
  const together = "os.fork(); os.fork(); held = b'x' * (600 << 20); signal.pause()";
  assert.equal((await forfeitOf(together)).diagnosis, "memory");
  const files =
    "[open(f'/tmp/{n}', 'wb').write(bytes(100 << 20)) for n in range(6)]; signal.pause()";
  assert.match((await forfeitOf(files)).message, /No space left|more than 512 MiB/);
  const threads = `threading.stack_size(1 << 18); [threading.Thread(target=signal.pause, daemon=True).start() for _ in range(300)]; signal.pause()`;
  assert.match((await forfeitOf(threads)).message, /can't start new thread|more than 256/);
});

test("`tournament` shows a command the files that it names, and no others", async (t) => {
  stopTime(t);
  const folder = folderWith({
    "bot.py": python("raise Exception(os.listdir(os.path.dirname(__file__)))", "import os"),
    secret: "",
  });
  const entrants = [{ name: "a", command: ["python3", join(folder, "bot.py")] }, RANDOM];
  const seen = async (terms) =>
    (await tournament({ game: "tic-tac-toe", entrants, games: 1, ...terms })).games[0].forfeit;
  assert.equal((await seen({})).detail, "Exception: ['bot.py']");
  assert.match((await seen({ sandbox: false })).detail, /secret/);
  await assert.rejects(seen({ sandbox: "env" }), { reason: "sandbox_shows_files" });
});

/** Its children are busy all the time, and one of them leaves its session to get away. */
const restless = (word) => `import subprocess
for leaves in (False, True):
    subprocess.Popen(["sh", "-c", "while :; do kill -s CONT 0; done", "${word}"], start_new_session=leaves)`;

test("a bot and its children stand still in another's turn", PATIENCE, async (t) => {
  stopTime(t);
  const word = crypto.randomUUID();
  const entrants = [
    program("restless", python(undefined, restless(word))),
    program("thinking", python("pass")),
  ];
  const stop = new AbortController();
  t.after(() => stop.abort());
  const playing = tournament({ game: "tic-tac-toe", entrants, games: 1, signal: stop.signal });
  await until(t, () => statesOf(word).join("") === "TT");
  stop.abort();
  await assert.rejects(playing, { name: "AbortError" });
  assert.deepEqual(statesOf(word), []);
});

test("no process outlives the program, even if that is killed", PATIENCE, async (t) => {
  const word = crypto.randomUUID();
  const folder = folderWith({ "restless.py": python("pass", restless(word)) });
  for (const signal of ["SIGINT", "SIGKILL"]) {
    const match = launch(folder, "match restless.py random --game tic-tac-toe --sandbox");
    t.after(() => match.child.kill("SIGKILL"));
    await until(t, () => statesOf(word).length === 2);
    match.child.kill(signal);
    await match.ended;
    await until(t, () => statesOf(word).length === 0);
  }
});

test("without a sandbox that holds, it names the step that mends it, and writes nothing", async () => {
  const saying = (words) => `#!/bin/sh\necho "bwrap: ${words}" >&2; exit 1`;
  const folder = folderWith({
    "course/Ada/run": `#!/bin/sh\necho >"$RAN"`,
    "ubuntu/bwrap": saying("setting up uid map: Permission denied"),
    "broken/bwrap": saying("Can't mount proc"),
    "none/apt-get": "",
    // It hides the files, but shares the network.
    "online.sh": `#!/bin/sh\nexec bwrap --dev-bind / / --tmpfs /tmp --bind "$PWD" /tmp/bot --chdir /tmp/bot "$@"`,
  });
  symlinkSync(locate("sh"), join(folder, "none/sh"));
  const first = (name) => ({ PATH: `${folder}/${name}:${process.env.PATH}` });
  for (const [flags, variables, step] of [
    ["", { PATH: join(folder, "none") }, /sudo apt-get install bubblewrap/],
    ["", first("ubuntu"), /Ubuntu 24\.04.*userns.*sudo apparmor_parser/s],
    ["", first("broken"), /Can't mount proc.*--sandbox COMMAND/s],
    [" --language de", first("ubuntu"), /AppArmor.*deinen Rechten/s],
    [" --sandbox env", {}, /does not hold.*read a file/],
    [" --sandbox ./online.sh", {}, /does not hold.*network port/],
  ]) {
    const RAN = join(folder, "ran");
    const { status, output } = await spieltisch(folder, COURSE + flags, { ...variables, RAN });
    assert.match(output, step);
    assert.match(output, /--no-sandbox/);
    assert.deepEqual(
      [status, existsSync(join(folder, "results")), existsSync(RAN)],
      [1, false, false],
    );
  }
  writeFileSync(join(folder, "a.js"), PLAIN);
  for (const line of ["tournament easy random", "match a.js random"]) {
    const { status, output } = await spieltisch(folder, `${line} ${TERMS}`, first("broken"));
    assert.equal(status, 0, output);
  }
});

test("a sandbox of one's own runs every compiler and bot, and what it hides is nobody's grade", async () => {
  const folder = folderWith({
    "course/Ada/bot.c": starter("bot.c"),
    "course/Bob/bot.js": PLAIN,
    "a.py": starter("bot.py"),
    "own.sh": `#!/bin/sh
echo "$SPIELTISCH_STEP $1" >>"$STEPS"
case "$1" in *python*) echo "execvp $1: No such file" >&2; exit 1;; esac
exec bwrap --unshare-all --ro-bind / / --dev /dev --tmpfs /tmp --bind "$PWD" /tmp/bot --chdir /tmp/bot "$@"`,
  });
  const STEPS = join(folder, "steps");
  const hidden = await spieltisch(folder, "tournament a.py easy --game uno --sandbox ./own.sh", {
    STEPS,
  });
  assert.match(hidden.output, /Python starter does not play.*sandbox hides it/s);
  assert.deepEqual([hidden.status, existsSync(join(folder, "results"))], [1, false]);

  const ended = await spieltisch(folder, `${COURSE} --sandbox ./own.sh`, { STEPS });
  assert.deepEqual(fatesIn(ended), { Ada: "plays", Bob: "plays" });
  assert.match(ended.read("steps"), /^compile gcc\n(.*\n)*play \.\//m);
});
