// What a visitor's browser fetches from a host.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf } from "../../cli/serve.js";
import { host } from "./browser.js";

/** Serves the folder, and these pages by their paths. `take` gives what was fetched since it last did. */
export async function countingHost(folder, pages = {}) {
  const files = filesOf(folder);
  const paths = [];
  const { url } = await host((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    paths.push(pathname);
    if (pages[pathname]) response.setHeader("Content-Type", "text/html").end(pages[pathname]);
    else files(request, response);
  });
  function take() {
    const fetched = paths.splice(0);
    const sizes = fetched.map((path) => gzipSync(pages[path] ?? readFileSync(join(folder, path))));
    return { fetched, bytes: sizes.reduce((sum, { length }) => sum + length, 0) };
  }
  return { url, take };
}

export const HEAD = "<!doctype html><meta charset=utf-8><link rel=icon href=data:,>";

/** The most bytes until the first move, gzipped. */
export const BUDGETS = { "tic-tac-toe": 120_000, uno: 200_000 };
