// Sound hand-ins that were written on another system, or for another compiler.

import assert from "node:assert/strict";
import { folderWith, rowsOf, spieltisch } from "./hand-ins.js";

/** Has the program try these students' files, and gives each one's status and note. */
export async function checked(students) {
  const files = Object.entries(students).flatMap(([name, own]) =>
    Object.entries(own).map(([path, file]) => [`course/${name}/${path}`, file]),
  );
  const { status, output, read } = await spieltisch(
    folderWith(Object.fromEntries(files)),
    "tournament course --layout folders --game tic-tac-toe --against random --check",
  );
  assert.equal(status, 0, output);
  const rows = rowsOf(read("results/students.csv"));
  return Object.fromEntries(rows.map((row) => [row.name, `${row.status} ${row.note}`.trim()]));
}

const CHOOSE = "import spieltisch\nspieltisch.play(lambda turn: turn.legal[0])\n";

/** The rest of a bot in C++, after its includes. It does `check` first, which must be true. */
const cpp = (check) => `
int main() {
  if (!(${check})) return 3;
  std::string word, move;
  while (std::cin >> word) {
    if (word == "legal") std::cin >> move;
    if (word == "go") std::cout << move << std::endl;
  }
}
`;

/** By what they show. */
export const C_FAMILY = {
  contest: {
    "bot.cpp": `#include <bits/stdc++.h>
#include <malloc.h>
using namespace std;
bool check() {
  register int six = 6;
  vector<int> all{1, 2};
  random_shuffle(all.begin(), all.end());
  int sizes[] = {all.size()};
  return __gcd(4, six) == sizes[0] && __lg(9) == 3;
}${cpp("check()")}`,
  },
  mixed: {
    "README.md": "",
    "test/main.cpp": `#include <fstream>
#include <iostream>
extern "C" int seven();
${cpp('seven() == 7 && std::ifstream("DATA\\\\book.txt").get() == 49')}`,
    "test/seven.c": "int seven(void) { int class = 7; return same(class); }",
    "test/same.c": "int same(int new) { return new; }",
    "test/Data/Book.txt": "1",
  },
  c_as_cpp: {
    "main.cpp": `#include <iostream>\n#include "test_rules.h"\n${cpp("seven() == 7")}`,
    "test_rules.h": "int seven();",
    "test_rules.c": "int seven() { return 7; }",
  },
};

export const JAVA = {
  package_test: {
    "README.md": "",
    "src/bot/Bot.java": `package bot;
public class Bot {
  public static void main(String[] words) throws Exception {
    new java.io.FileReader("data\\\\WEIGHTS.txt");
    var in = new java.util.Scanner(System.in);
    while (in.hasNext()) if (in.next().equals("legal")) test.Say.it(in.next());
  }
}`,
    "src/test/Say.java":
      "package test;\npublic class Say { public static void it(String a) { System.out.println(a); } }",
    "src/test/SayTest.java": "package test;\nimport org.junit.Test;\nclass SayTest {}",
    "Data/weights.txt": "",
  },
};

export const PYTHON = {
  data_names: {
    "README.md": "",
    "src/bot.py": String.raw`import glob, os, pathlib
here = os.path.dirname(__file__)
level = 2
for path in [
    "weights.txt",
    "WEIGHTS.TXT",
    here + "\\weights.txt",
    pathlib.Path(here) / "weights.txt",
    os.path.join("tables", "open.csv"),
    ".\\Tables\\Open.csv",
    r"tables\open.csv",
    f"tables\\book{level}.dat",
    "tables\\book" + str(level) + ".dat",
    glob.glob("Tables\\*.csv")[0],
]:
    assert open(path).read() == "1", path
assert len("tables\n".splitlines()[0]) == 6
${CHOOSE}`,
    "src/Weights.txt": "1",
    "src/Tables/Open.csv": "1",
    "src/Tables/Book2.DAT": "1",
  },
};
