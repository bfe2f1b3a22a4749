// Reads an export that a test gives as texts by path.

import { readExport } from "../../www/arena/core/hand-ins/students.js";

export function readFiles(files, layout) {
  const items = Object.entries(files).map(([path, content]) => {
    const bytes = new Uint8Array(Buffer.from(content));
    return { path, size: bytes.length, read: async () => bytes };
  });
  return readExport("course", items, layout);
}
