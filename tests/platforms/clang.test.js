// Hand-ins in C and C++ where g++ and gcc are clang with libc++, as on a Mac.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { putOnPath } from "../../cli/shell.js";
import { cache } from "../../cli/site/tools.js";
import { starter } from "../support/hand-ins.js";
import { C_FAMILY, checked } from "../support/other-systems.js";

const programs = join(cache, "clang/bin");
for (const [name, line] of [
  ["g++", "clang++ -stdlib=libc++"],
  ["gcc", "clang"],
]) {
  const script = `#!/bin/sh\nexec "\${0%/*}"/${line} "$@"\n`;
  writeFileSync(join(programs, name), script, { mode: 0o755 });
}
putOnPath(programs);

const only = (macro) => `#ifndef ${macro}\n#error This is another compiler\n#endif\n`;

test("sound hand-ins play in the sandbox, and broken ones get their error", async () => {
  const sound = {
    ...C_FAMILY,
    starter_in_c: { "bot.c": starter("bot.c") + only("__clang__") },
    starter_in_cpp: { "bot.cpp": starter("bot.cpp") + only("_LIBCPP_VERSION") },
  };
  const { unlinked, unparsed, ...rest } = await checked({
    ...sound,
    unlinked: { "bot.cpp": "int choose();\nint main() { return choose(); }" },
    unparsed: { "bot.cpp": "int main() {\n  return choose();\n}" },
  });
  assert.deepEqual(rest, Object.fromEntries(Object.keys(sound).map((name) => [name, "plays"])));
  assert.match(unlinked, /^faulty .*undefined reference to .choose/);
  assert.match(unparsed, /^faulty .*bot\.cpp:2:10: error: use of undeclared identifier 'choose'/);
});
