// A static file server for this machine only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fail } from "./shell.js";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function filesOf(folder) {
  return async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      if (!file.startsWith(join(folder, sep))) throw new Error("outside the folder");
      const body = await readFile(file);
      response.setHeader("Content-Type", TYPES[extname(file)] ?? "text/plain; charset=utf-8");
      response.setHeader("Cache-Control", "no-cache");
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}

/**
 * @param {import("node:http").RequestListener} listener
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ server: import("node:http").Server, url: string }>}
 */
export function serve(listener, port) {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).on("error", reject);
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${address.port}/` });
    });
  });
}

/**
 * Serves a folder at the port in `PORT` until the program is stopped, and says where.
 * @param {string} folder
 */
export async function start(folder) {
  const port = Number(process.env.PORT || 8080);
  const { url } = await serve(filesOf(folder), port).catch((error) =>
    fail(`Cannot serve on port ${port} (${error.code}). Set PORT to another one.`),
  );
  console.log(`Spieltisch is at ${url}`);
}
