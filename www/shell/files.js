// Files in and out of the page.

import { button, h } from "../common/dom.js";
import { decode_text } from "../engine.js";

/** Enough for the engine to see that a larger file is too large. */
const MOST_BYTES_READ = 9 << 20;

/**
 * The text of a file, whatever its encoding and line ends.
 * @param {Blob} file
 */
export async function readText(file) {
  return decode_text(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
}

/**
 * @param {string} name
 * @param {string | Uint8Array | (string | Uint8Array)[]} content It may come in pieces.
 */
export function download(name, content) {
  const parts = /** @type {BlobPart[]} */ (Array.isArray(content) ? content : [content]);
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** For the name of a file. */
export const today = () => new Date().toISOString().slice(0, 10);

/**
 * A button that asks for files, or with `webkitdirectory` for all files in a folder.
 * @param {string} label
 * @param {import("../common/dom.js").Attributes} attributes Those of the file input.
 * @param {(files: File[]) => unknown} onfiles
 */
export function fileButton(label, attributes, onfiles) {
  const input = h("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    onfiles([...(input.files ?? [])]);
    // So that the same file can be chosen again.
    input.value = "";
  });
  const opener = button(label, () => input.click());
  return h("span", {}, opener, !attributes.webkitdirectory && input);
}
