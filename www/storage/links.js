// A game in a link: `#game=1.<length>.<data>`. The data is the record in UTF-8, compressed with
// zlib, in base64url. The length shows a link that was cut, and zlib's checksum one that was altered.

import { base64UrlOf, bytesOfBase64Url } from "../common/base64.js";
import { problem } from "../texts/problem.js";

const VERSION = "1";
/** Past the largest record, so that the engine is the one to refuse it. */
const MOST_BYTES = 5 << 20;

/**
 * Some messengers escape the sign.
 * @param {string} fragment
 */
const unescaped = (fragment) => fragment.replace(/^(#\w+)%3D/i, "$1=");

/**
 * @param {string} text
 * @param {string} [name] What it is. The codes that pair devices are packed like a game.
 */
export async function fragmentOf(text, name = "game") {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return `#${name}=${packed(bytes)}`;
}

/** @param {Uint8Array} bytes */
export function packed(bytes) {
  const data = base64UrlOf(bytes);
  return `${VERSION}.${data.length}.${data}`;
}

/**
 * Whether this is a game's fragment, or the beginning of one.
 * @param {string} fragment
 */
export function carriesGame(fragment) {
  return fragment.length > 1 && "#game=".startsWith(unescaped(fragment).slice(0, "#game=".length));
}

/** @param {string} text Whether it holds a room's link or a code for pairing. */
export const isInvitation = (text) => ["room", "join"].some((name) => fragmentAmid(text, name));

/**
 * A mail filter puts a link inside one of its own, with its signs escaped once or more. Proofpoint
 * writes `-` for `%`, or else `*` for `#`.
 * @param {string} text
 */
function unfiltered(text) {
  const escapes = /urldefense\S*\/v2\//.test(text)
    ? /-([2-7][\dA-F])/g
    : /%(?:25)*([2-7][\dA-F])/gi;
  return text.replace(escapes, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/**
 * The fragment of a link in a message, which a mail may have wrapped and quoted. A record has none,
 * whatever its tags and comments say.
 * @param {string} text
 * @param {string} [name]
 */
export function fragmentAmid(text, name = "game") {
  const isRecord = /spieltisch\s+\d/i.test(text) && /moves\s*:/i.test(text);
  const plain = unfiltered(text);
  const start = isRecord ? -1 : plain.search(new RegExp(`[#*]${name}=`, "i"));
  return start < 0 ? undefined : `#${plain.slice(start + 1).replace(/[\s>\p{Cf}]+/gu, "")}`;
}

/**
 * What `packed` has made, with or without the fragment's name. Whatever a messenger has stuck on
 * behind it is ignored.
 * @param {string} fragment
 */
export function unpacked(fragment) {
  const [version, length, rest] = unescaped(fragment)
    .replace(/^#\w*=?/, "")
    .split(".");
  if (version && version !== VERSION)
    throw problem(/^\d+$/.test(version) ? "link_version" : "link_damaged");
  const data = /^[\w-]*/.exec(rest ?? "")?.[0] ?? "";
  if (rest === undefined || data.length < Number(length)) throw problem("link_cut");
  try {
    return bytesOfBase64Url(data.slice(0, Number(length)));
  } catch {
    throw problem("link_damaged");
  }
}

/**
 * The text in a fragment.
 * @param {string} fragment
 */
export async function recordIn(fragment) {
  return inflate(unpacked(fragment)).catch(() => Promise.reject(problem("link_damaged")));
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
