// A game in a link: `#game=1.<length>.<data>`. The data is the record in UTF-8, compressed with
// zlib, in base64url. The length shows a link that was cut, and zlib's checksum one that was altered.

import { problem } from "../texts/problem.js";

const START = "#game=";
/** Some messengers escape the sign. */
const ESCAPED_START = /^#game%3D/i;
const VERSION = "1";
/** Past the largest record, so that the engine is the one to refuse it. */
const MOST_BYTES = 5 << 20;

/** @param {string} record */
export async function fragmentOf(record) {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${START}${VERSION}.${data.length}.${data}`;
}

/**
 * Whether this is a game's fragment, or the beginning of one.
 * @param {string} fragment
 */
export function carriesGame(fragment) {
  return (
    fragment.length > 1 &&
    START.startsWith(fragment.replace(ESCAPED_START, START).slice(0, START.length))
  );
}

/**
 * The fragment of a link in a message, which a mail may have wrapped and quoted. A record has none,
 * whatever its tags and comments say.
 * @param {string} text
 */
export function fragmentAmid(text) {
  const start =
    /spieltisch\s+\d/i.test(text) && /moves\s*:/i.test(text) ? -1 : text.search(/#game(=|%3D)/i);
  return start < 0 ? undefined : text.slice(start).replace(/[\s>\p{Cf}]+/gu, "");
}

/**
 * The record in a fragment. Whatever a messenger has stuck on behind it is ignored.
 * @param {string} fragment
 */
export async function recordIn(fragment) {
  const [version, length, rest] = fragment
    .replace(ESCAPED_START, START)
    .slice(START.length)
    .split(".");
  if (version && version !== VERSION)
    throw problem(/^\d+$/.test(version) ? "link_version" : "link_damaged");
  const data = /^[\w-]*/.exec(rest ?? "")?.[0] ?? "";
  if (rest === undefined || data.length < Number(length)) throw problem("link_cut");
  try {
    const binary = atob(data.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/"));
    return await inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  } catch {
    throw problem("link_damaged");
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks = [];
  for (let size = 0; size < MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(chunks).text();
}
