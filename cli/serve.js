// A static file server, for this machine only unless it is given another address.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fail } from "./shell.js";

/** @type {Record<string, string>} */
export const TYPES = {
  ".avif": "image/avif",
  ".css": "text/css; charset=utf-8",
  ".csv": "text/csv; charset=utf-8",
  ".gif": "image/gif",
  ".htm": "text/html; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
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
 * @param {string} [host]
 * @returns {Promise<{ server: import("node:http").Server, url: string }>}
 */
export function serve(listener, port, host = "127.0.0.1") {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).on("error", reject);
    server.listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${address.port}/` });
    });
  });
}

/**
 * Serves at the port in `PORT` until the program is stopped.
 * @param {import("node:http").RequestListener} listener
 * @param {string} [host]
 */
export function serveAtPort(listener, host) {
  const port = Number(process.env.PORT || 8080);
  return serve(listener, port, host).catch((error) =>
    fail(`Cannot serve on port ${port} (${error.code}). Set PORT to another one.`),
  );
}
