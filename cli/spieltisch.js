#!/usr/bin/env node
// The program `spieltisch`.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { start } from "../scripts/serve.js";
import { fail } from "../scripts/shell.js";
import { buildSite } from "./site.js";

const USAGE = `Usage: spieltisch site [CRATE] [--out FOLDER] [--serve]

Builds a static site with the games in a crate's catalogue.

  CRATE         the crate's folder (default: this one)
  --out FOLDER  where the site goes (default: site, in the crate's folder)
  --serve       then serves it on this machine, at the port in PORT or at 8080`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        out: { type: "string" },
        serve: { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    return fail(`${Object(error).message}\n\n${USAGE}`);
  }
}

const { values, positionals } = readArguments();
const [command, crate = ".", ...surplus] = positionals;
if (values.help) {
  console.log(USAGE);
} else if (command === "site" && surplus.length === 0) {
  const site = await buildSite(crate, values.out ?? join(crate, "site"));
  if (values.serve) await start(site);
} else {
  fail(USAGE);
}
